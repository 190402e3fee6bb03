"""The speller's and the proofreader's proposals, and the curriculum's say in which are said, and how surely."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.identify.diagnosis import Diagnoser, makes
from petals_dsl.identify.finders.drafts import Version
from petals_dsl.identify.findings import PatternSet, adopt
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Step, Word

# No model is certain, so a threshold of 1 is never reached.
_MOST_CONFIDENT = 0.99
# A malrule starts within this many words of its fix.
_NEAR = 6


class Proposed(NamedTuple):
    edit: Edit
    confidence: float
    alternatives: tuple[str, ...] = ()


class Offer(NamedTuple):
    """What is proposed for one sentence, in order, and the result if it is at hand."""

    proposed: list[Proposed]
    result: Version | None = None


class Refusal(NamedTuple):
    """A proposal that is not said."""

    pointer: ErrorPointer
    # The rule that would have explained it.
    rule: str | None
    reason: str


def rounded(confidence: float) -> float:
    """What is shown is then what was compared with the thresholds."""
    return min(round(confidence, 2), _MOST_CONFIDENT)


class Judge:
    def __init__(self, curriculum: Curriculum, malrules: PatternSet, diagnoser: Callable[[], Diagnoser]) -> None:
        self._curriculum, self._malrules, self._usual_diagnoser = curriculum, malrules, diagnoser

    @cached_property
    def lowest_confidence(self) -> float:
        """Below this, no rule would mention a proposal."""
        return min((rule.thresholds.check_from for rule in self._curriculum.rules.values()), default=1)

    @cached_property
    def _diagnoser(self) -> Diagnoser:
        """It knows the rules that are switched off too, or a looser rule would say what they no longer do."""
        curriculum = self._curriculum
        if not curriculum.silenced:
            return self._usual_diagnoser()
        patterns = sorted((*curriculum.patterns, *curriculum.silenced), key=lambda each: (-each.priority, each.id))
        diagnoses, malrules = (
            [each for each in patterns if each.block.kind == kind] for kind in ("diagnosis", "malrule")
        )
        return Diagnoser(diagnoses, PatternSet(malrules))

    def decide(self, pointer: ErrorPointer, twins: Mapping[Word, Word], trace: bool) -> ErrorPointer | Refusal:
        """The proposal as it is to be said, or why it is not."""
        explained, confidence = self.explain(pointer, twins, trace), pointer.confidence
        assert confidence is not None
        if isinstance(explained, Refusal):
            return explained
        check_from, sure_from, _ = self._curriculum.rules[explained.rule or ""].thresholds
        # A non-word is worth checking, however unsure the speller is of what was meant.
        if pointer.found_by == "proofreader" and confidence < check_from:
            return Refusal(pointer, explained.rule, f"the rule {explained.rule} has check-from {check_from:g}")
        return explained.as_unsure() if confidence < sure_from else explained

    def explain(self, pointer: ErrorPointer, twins: Mapping[Word, Word], trace: bool) -> ErrorPointer | Refusal:
        """The same, whatever its confidence, unless the rule is never to be proposed."""
        found = self._diagnoser.diagnose(pointer, twins)
        if not found:
            return Refusal(pointer, None, "no diagnosis explains it")
        rule = self._curriculum.rules.get(found[0].rule)
        if rule is None:
            return Refusal(pointer, found[0].rule, f"the rule {found[0].rule} is switched off")
        if rule.general or rule.verdict == "optional":
            return Refusal(pointer, rule.id, f"the rule {rule.id} is {'general' if rule.general else 'optional'}")
        check_from, sure_from, _ = rule.thresholds
        if pointer.found_by == "proofreader":
            if check_from > _MOST_CONFIDENT:
                return Refusal(pointer, rule.id, f"the rule {rule.id} has check-from {check_from:g}")
            if excuse := self._excuse(pointer):
                return Refusal(pointer, rule.id, excuse)
        if trace:
            limits = (("check-from", f"{check_from:g}"), ("sure-from", f"{sure_from:g}"))
            pointer = pointer.with_step(Step(described(pointer), None, limits))
        return adopt(pointer, *found, self._curriculum, trace)

    def _excuse(self, pointer: ErrorPointer) -> str:
        """An author who stops a malrule's false alarm must not see the proofreader raise it again."""
        edit = pointer.edit
        place = (*pointer.old, pointer.previous if pointer.previous is not NO_WORD else pointer.next)[0].index
        for finding, name in self._malrules.excused(
            pointer.parsed_sentence.words[max(place - _NEAR, 0) : place + _NEAR]
        ):
            fills_the_same_gap = edit.start == edit.end and finding.edit[:2] == edit[:2]
            if fills_the_same_gap or makes(finding, edit, pointer.text):
                return f"the malrule {finding.pattern.id} has the exception {name}"
        return ""


def described(pointer: ErrorPointer) -> str:
    error = ErrorView(pointer)
    confidence = "" if pointer.confidence is None else f" with confidence {pointer.confidence:.2f}"
    return f'the {pointer.found_by} proposes "{error.original}" -> "{error.fix}"{confidence}'
