"""The speller's and the proofreader's part in a text, read from a traced run of the real checker."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from petals_dsl.authoring.answers import Answer
from petals_dsl.authoring.sightings import led_to, outcomes
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.finders.checkable_text import Prose
from petals_dsl.identify.finders.proposals import described
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Edit, ErrorPointer, Sentence, Source, Submission


class Run:
    def __init__(self, text: str, sentences: Sequence[Sentence], identifier: Identifier) -> None:
        self.text, self._identifier, self._curriculum = text, identifier, identifier.curriculum
        self.checked = identifier.checker.check(sentences, Prose(Submission(Source(text))), trace=True)
        pointers = self.checked.pointers
        self._menders = [each for each in pointers if identifier.checker.speller and _mends_spelling(each)]
        edits = [each.edit for each in pointers if each.found_by == "speller" or each in self._menders]
        edits += [_respelling(each) for each in pointers if each.respelt[0]]
        self._is_respelt = bool(edits)
        gaps = [Edit(stretch.start, stretch.end, "\n\n") for stretch in self.checked.unchecked]
        # The sentences that were checked, as the malrules read them.
        self.respelt = analyse(apply_edits(text, sorted(edits + gaps))) if edits else self.checked.sentences
        self._proposals = list(dict.fromkeys([*self._said(), *self._refused()]))

    def read_by(self, malrule: Pattern) -> Sequence[Sentence]:
        """One that mends a misspelling comes before the speller."""
        return self.checked.sentences if _found_by(malrule, self._menders) else self.respelt

    def as_it_turned_out(self, malrule: Pattern, first_look: Iterable[Answer]) -> Iterator[Answer]:
        """What became of its findings. The first look's answers add the matches that never became findings."""
        is_respelt = self._is_respelt and not _found_by(malrule, self._menders)
        sighted = list(outcomes(malrule, self.checked, is_respelt))
        yield from sighted
        for answer in first_look:
            has_matched = answer.location == malrule.block.location
            if sighted and (answer.fired or not has_matched):
                continue
            outcome = f"in the text as respelt, {answer.outcome}" if is_respelt else answer.outcome
            if answer.fired:
                outcome += ", but another change has those words first"
            yield answer._replace(fired=False, outcome=outcome)

    def leads_to(self, rules: Collection[str]) -> bool:
        return any(rule in rules for rule, _ in self._proposals)

    def proposals(self, rules: Collection[str]) -> list[Answer]:
        """Those that led to these rules or, if none did, all that there were."""
        if self._proposals:
            its_own = [answer for rule, answer in self._proposals if rule in rules]
            return its_own or [answer for _, answer in self._proposals]
        checker = self._identifier.checker
        quiet = ["the speller has no respelling"] if checker.speller else []
        if checker.model:
            quiet.append(f"the proofreader has no change with confidence {checker.judge.lowest_confidence:g} or more")
        return [Answer("a proposal", False, ", and ".join(quiet), verb="made")] if quiet else []

    def _said(self) -> Iterator[tuple[str | None, Answer]]:
        """In a finding's steps, a proposal has thresholds and no location. The pattern that explained it follows."""
        rule_at = {pattern.block.location: pattern.rule for pattern in self._curriculum.patterns}
        for pointer in self.checked.pointers:
            if pointer.replacement is None and pointer.alternatives:
                repairs = " or ".join(f'"{repair}"' for repair in pointer.alternatives)
                outcome = f"it cannot choose, and the likelier repair leads to rule {pointer.rule}"
                yield pointer.rule, Answer(f"the proofreader offers {repairs}", True, outcome, verb="said")
            for proposal, explained in pairwise(pointer.steps):
                if proposal.location or not (proposal.values and explained.location):
                    continue
                if explained is not [step for step in pointer.steps if step.location][-1]:
                    how = f"it is said with the fix of the rule {pointer.rule}"
                elif pointer.sure:
                    how = f"its verdict is {pointer.verdict}"
                else:
                    how = "it is below sure-from, so its verdict is depends"
                outcome = f"{explained.what}, and {how}"
                answer = Answer(proposal.what, True, outcome, explained.location, proposal.values, "said")
                yield rule_at[explained.location], answer

    def _refused(self) -> Iterator[tuple[str | None, Answer]]:
        for pointer, rule_id, reason in self.checked.refusals:
            answer = Answer(described(pointer), False, reason, verb="said")
            if rule := self._curriculum.rules.get(rule_id or ""):
                check_from, sure_from, _ = rule.thresholds
                answer = answer._replace(
                    outcome=f"it leads to rule {rule.id}, but {reason}",
                    location=self._curriculum.records["rules"][rule.id].location,
                    values=(("check-from", f"{check_from:g}"), ("sure-from", f"{sure_from:g}")),
                )
            yield rule_id, answer


def _mends_spelling(pointer: ErrorPointer) -> bool:
    return pointer.found_by == "malrule" and not pointer.respelt[0] and any(map(is_misspelt, pointer.old))


def _respelling(pointer: ErrorPointer) -> Edit:
    """The speller's part of a fix that took its words over."""
    written, right = pointer.respelt
    return Edit(pointer.start, pointer.end, pointer.text[pointer.start : pointer.end].replace(written, right, 1))


def _found_by(malrule: Pattern, pointers: Sequence[ErrorPointer]) -> bool:
    return any(each.found_by == "malrule" and led_to(malrule, each) for each in pointers)
