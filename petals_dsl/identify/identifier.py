"""The error identification phase: any submission to diagnosed error pointers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.diagnosis import Diagnoser
from petals_dsl.identify.finders.checkable_text import Prose, add_unchecked
from petals_dsl.identify.finders.checker import Checker
from petals_dsl.identify.finders.proposals import Judge
from petals_dsl.identify.findings import PatternSet
from petals_dsl.identify.parsing import Parsed, parse_all
from petals_dsl.identify.reports import ReportedErrors
from petals_dsl.identify.uses import count_uses
from petals_dsl.model import ErrorPointer, Sentence, Submission, Unchecked

_STRETCH_SENTENCES = 100


class Identified(NamedTuple):
    submission: Submission
    # In text order. Read them all before asking for the next submission.
    pointers: Iterable[ErrorPointer]
    # These two are complete once the pointers have been read. Correct uses, by rule, are counted if asked for.
    uses: Counter[str]
    unchecked: list[Unchecked]


class Identifier:
    def __init__(self, curriculum: Curriculum, rules_only: bool = False) -> None:
        self.curriculum = curriculum
        self.malrules = PatternSet(curriculum.malrules)
        judge = Judge(curriculum, self.malrules, lambda: self.diagnoser)
        self.checker = Checker(curriculum, self.malrules, judge, rules_only)

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(self.curriculum.diagnoses, self.malrules)

    @cached_property
    def _reported(self) -> ReportedErrors:
        return ReportedErrors(self.curriculum, self.malrules, self.diagnoser)

    @cached_property
    def _usages(self) -> PatternSet:
        return PatternSet(self.curriculum.usages)

    def identify(
        self, submissions: Iterable[Submission], trace: bool = False, with_uses: bool = False
    ) -> Iterator[Identified]:
        for parsed in parse_all((each, self._corrected(each)) for each in submissions):
            uses: Counter[str] = Counter()
            unchecked: list[Unchecked] = []
            pointers = self._pointers(parsed, uses if with_uses else None, unchecked, trace)
            yield Identified(parsed.submission, pointers, uses, unchecked)

    def _corrected(self, submission: Submission) -> str | None:
        if submission.reports is None:
            return submission.corrected
        return self._reported.corrected(submission.source.text, submission.reports)

    def _pointers(
        self, parsed: Parsed, uses: Counter[str] | None, unchecked: list[Unchecked], trace: bool
    ) -> Iterator[ErrorPointer]:
        prose = Prose(parsed.submission)
        for sentences, pointers in self._stretches(parsed, prose, unchecked, trace):
            if uses is not None:
                uses.update(count_uses(self._usages, sentences, pointers))
            yield from (pointer for pointer in pointers if prose.holds(pointer.start, pointer.end))

    def _stretches(
        self, parsed: Parsed, prose: Prose, unchecked: list[Unchecked], trace: bool
    ) -> Iterator[tuple[list[Sentence], list[ErrorPointer]]]:
        """Errors are looked for a stretch at a time, so that a long text's parse is never all in memory."""
        submission, text = parsed.submission, parsed.submission.source.text
        if submission.reports is None and submission.corrected is None:
            stream = iter(parsed.before)
            while stretch := list(islice(stream, _STRETCH_SENTENCES)):
                checked = self.checker.check(stretch, prose, trace)
                add_unchecked(unchecked, checked.unchecked, text)
                yield checked.sentences, checked.pointers
            return
        before, after = list(parsed.before), list(parsed.after)
        if submission.reports is None:
            # Aligning two texts takes libraries that finding errors in one does not.
            from petals_dsl.identify.corrections import corrected_errors, left_uncorrected

            sentences = before
            pointers = corrected_errors(submission, before, after, self.diagnoser, self.curriculum, trace)
            if submission.partly_corrected:
                checked = self.checker.check(before, prose, trace)
                add_unchecked(unchecked, checked.unchecked, text)
                sentences = checked.sentences
                pointers += left_uncorrected(self.checker, checked.pointers, before, after, pointers)
            yield sentences, sorted(pointers, key=lambda pointer: (pointer.start, pointer.end))
        else:
            yield before, list(self._reported.pointers(text, submission.reports, before, after, trace))
