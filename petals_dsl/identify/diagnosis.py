"""Finds the rule behind a correction that someone else made."""

from collections.abc import Iterator, Mapping, Sequence

from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.patterns.triggers import TriggerIndex
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.dsl.priorities import DEFAULT_PRIORITY
from petals_dsl.dsl.values import TWINS, Env
from petals_dsl.identify.findings import Finding, PatternSet
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Sentence, Word


class Diagnoser:
    def __init__(self, diagnoses: Sequence[Pattern], malrules: PatternSet) -> None:
        """`diagnoses` are in order of priority."""
        self._diagnoses, self._malrules = diagnoses, malrules
        self._old, self._new = (TriggerIndex([each.triggers[side] for each in self._diagnoses]) for side in (0, 1))
        self._latest: tuple[Sentence | None, float, list[Finding]] = None, 0, []
        self._sizes = [each.sizes for each in diagnoses]
        self._by_size: dict[tuple[int, int], frozenset[int]] = {}

    def diagnose(self, pointer: ErrorPointer, twins: Mapping[Word, Word]) -> tuple[Pattern, Env] | None:
        """The diagnosis of highest priority, unless a malrule of that priority or more makes the very same fix."""
        assert pointer.replacement is not None
        best = next(self._matches(pointer, twins), None)
        edit = pointer.edit
        for finding in self._findings(pointer.parsed_sentence, best[0].priority if best else 0):
            if makes(finding, edit, pointer.text):
                return finding.pattern, finding.env
        return best

    def capital_on_the_way(self, pointer: ErrorPointer) -> Pattern | None:
        """The malrule that asks for the capital which a word gains with another change: "monday" to "Mondays"."""
        if not (len(pointer.old) == len(pointer.new) == 1):
            return None
        (old,), (new,) = pointer.old, pointer.new
        if not (old.text.islower() and new.text[0] == old.text[0].upper() != old.text[0] and old.lower != new.lower):
            return None
        step = Edit(old.start, old.end, old.text.capitalize())
        return next((each.pattern for each in self._findings(old.sentence, 0) if makes(each, step, pointer.text)), None)

    def _findings(self, sentence: Sentence, min_priority: float) -> list[Finding]:
        """A sentence often has several corrections, so its findings are kept until the next sentence."""
        known, lowest, findings = self._latest
        if known is not sentence or lowest > min_priority:
            lowest = min_priority if min_priority > DEFAULT_PRIORITY else 0
            findings = self._malrules.findings(sentence.words, lowest)
            self._latest = sentence, lowest, findings
        return [finding for finding in findings if finding.pattern.priority >= min_priority]

    def _matches(self, pointer: ErrorPointer, twins: Mapping[Word, Word]) -> Iterator[tuple[Pattern, Env]]:
        by_old = self._fitting(len(pointer.old), len(pointer.new)).intersection(
            self._old.candidates(pointer.old[0] if pointer.old else NO_WORD)
        )
        env = diagnosis_env(pointer, twins)
        for number in self._new.candidates(pointer.new[0] if pointer.new else NO_WORD):
            if number in by_old and self._diagnoses[number].match(env, NO_WORD):
                yield self._diagnoses[number], env

    def _fitting(self, old: int, new: int) -> frozenset[int]:
        """The diagnoses that can take this many old and new words."""
        if (old, new) not in self._by_size:
            self._by_size[old, new] = frozenset(
                number
                for number, ((fewest_old, most_old), (fewest_new, most_new)) in enumerate(self._sizes)
                if fewest_old <= old <= most_old and fewest_new <= new <= most_new
            )
        return self._by_size[old, new]


def diagnosis_env(pointer: ErrorPointer, twins: Mapping[Word, Word]) -> Env:
    return {"error": ErrorView(pointer), TWINS: twins}


def makes(finding: Finding, edit: Edit, text: str) -> bool:
    """Whether the finding's fix and the edit give the same text, wherever each draws its edges."""
    start, end = min(edit.start, finding.edit.start), max(edit.end, finding.edit.end)
    one, other = (text[start : each.start] + each.replacement + text[each.end : end] for each in (edit, finding.edit))
    return finding.fix.words is not None and one.replace("’", "'") == other.replace("’", "'")
