"""The error identification phase: any submission to diagnosed error pointers."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from petals_dsl.curriculum import Curriculum
from petals_dsl.english.language import is_foreign, is_foreign_text
from petals_dsl.identify.corrections import place_changes
from petals_dsl.identify.diagnosis import Diagnoser
from petals_dsl.identify.findings import PatternSet, adopt, point_at
from petals_dsl.identify.leftovers import left_uncorrected
from petals_dsl.identify.parsing import Parsed, parse_all
from petals_dsl.identify.reports import ReportedErrors
from petals_dsl.identify.uses import count_uses
from petals_dsl.model import ErrorPointer, Sentence, Span, Step, Submission

_SURELY_ENGLISH_WORDS = 10
_STRETCH_SENTENCES = 100


class Identified(NamedTuple):
    submission: Submission
    # In text order. Read them all before asking for the next submission.
    pointers: Iterable[ErrorPointer]
    # Correct uses by rule, if they were asked for. It is complete once the pointers have been read.
    uses: Counter[str]


class Identifier:
    def __init__(self, curriculum: Curriculum) -> None:
        self.curriculum = curriculum
        self.malrules = PatternSet(curriculum.malrules)

    @cached_property
    def diagnoser(self) -> Diagnoser:
        return Diagnoser(self.curriculum, self.malrules)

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
            pointers = self._pointers(parsed, uses if with_uses else None, trace)
            yield Identified(parsed.submission, _in_prose(pointers, parsed.submission), uses)

    def _corrected(self, submission: Submission) -> str | None:
        if submission.reports is None:
            return submission.corrected
        return self._reported.corrected(submission.source.text, submission.reports)

    def _pointers(self, parsed: Parsed, uses: Counter[str] | None, trace: bool) -> Iterator[ErrorPointer]:
        for sentences, pointers in self._stretches(parsed, trace):
            if uses is not None:
                uses.update(count_uses(self._usages, sentences, pointers))
            yield from pointers

    def _stretches(self, parsed: Parsed, trace: bool) -> Iterator[tuple[list[Sentence], list[ErrorPointer]]]:
        """Malrules go a stretch at a time, so that a long text's parse is never all in memory."""
        submission, text = parsed.submission, parsed.submission.source.text
        if submission.reports is None and submission.corrected is None:
            sentences = _in_english(parsed.before, text)
            while stretch := list(islice(sentences, _STRETCH_SENTENCES)):
                found = self.malrules.find_in_each(stretch)
                yield stretch, [point_at(each, at, self.curriculum, trace) for at in stretch for each in found[at]]
            return
        before, after = list(parsed.before), list(parsed.after)
        if submission.reports is None:
            pointers = list(self._corrections(submission, before, after, trace))
            if submission.partly_corrected:
                pointers += [
                    point_at(finding, sentence, self.curriculum, trace)
                    for sentence, finding in left_uncorrected(self.malrules, before, after, pointers)
                ]
            yield before, sorted(pointers, key=lambda pointer: (pointer.start, pointer.end))
        else:
            yield before, list(self._reported.pointers(text, submission.reports, before, after, trace))

    def _corrections(
        self, submission: Submission, before: list[Sentence], after: list[Sentence], trace: bool
    ) -> Iterator[ErrorPointer]:
        from petals_dsl.identify.alignment import find_edits

        text = submission.source.text
        edits = find_edits(text, before, submission.corrected or "", after)
        pointers, twins = place_changes(text, before, after, edits, "correction")
        for pointer in pointers:
            if not _only_layout(pointer):
                pointer.verdict = "depends"
                if found := self.diagnoser.diagnose(pointer, twins):
                    adopt(pointer, *found, self.curriculum, trace)
                elif trace:
                    pointer.steps += (Step("no diagnosis or malrule explains this edit"),)
                yield pointer


def _in_english(sentences: Iterable[Sentence], text: str) -> Iterator[Sentence]:
    """In a text of another language, the odd short sentence looks English too. There, it takes a longer one."""
    fewest = _SURELY_ENGLISH_WORDS if is_foreign_text(text) else 0
    return (
        each for each in sentences if len(each.words) >= fewest and not is_foreign(word.text for word in each.words)
    )


def _in_prose(pointers: Iterable[ErrorPointer], submission: Submission) -> Iterator[ErrorPointer]:
    """Leaves out what lies between the passages, or rests on code or markup inside one."""
    passages, protected = submission.passages, submission.protected
    for pointer in pointers:
        if passages:
            # The last passage that starts no later than the pointer ends.
            index = bisect_left(passages, (pointer.end + 1, 0)) - 1
            if index < 0 or passages[index][1] < pointer.start:
                continue
        named = pointer.words.values() if protected and pointer.found_by == "malrule" else ()
        spans = [(pointer.start, pointer.end), *((word.start, word.end) for word in named if word.tag)]
        if not (protected and any(_touches(protected, *span) for span in spans)):
            yield pointer


def _touches(protected: Sequence[Span], start: int, end: int) -> bool:
    index = bisect_left(protected, (max(end, start + 1), 0))
    return index > 0 and protected[index - 1][1] > start and (start < end or protected[index - 1][0] < start)


def _only_layout(pointer: ErrorPointer) -> bool:
    """How a file was saved is no correction: its line wraps, outer spaces, kinds of space and forms of accent."""
    old, new = pointer.text[pointer.start : pointer.end], pointer.replacement or ""
    at_edge = pointer.start == 0 or pointer.end == len(pointer.text)
    rewrapped = not (old + new).strip() and (at_edge or (bool(old and new) and "\n" in old + new))
    return rewrapped or len({normalize("NFC", re.sub(r"\s", " ", side)) for side in (old, new)}) == 1
