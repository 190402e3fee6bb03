"""The errors in a text that someone corrected: those that they fixed, and those that they left alone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from unicodedata import normalize

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.diagnosis import Diagnoser
from petals_dsl.identify.edits.align import find_edits
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.checkable_text import Prose
from petals_dsl.identify.finders.checker import Checker
from petals_dsl.identify.findings import adopt, overlap
from petals_dsl.model import ErrorPointer, Sentence, Source, Step, Submission


def corrected_errors(
    submission: Submission,
    before: Sequence[Sentence],
    after: Sequence[Sentence],
    diagnoser: Diagnoser,
    curriculum: Curriculum,
    trace: bool,
) -> Iterator[ErrorPointer]:
    text = submission.source.text
    edits = find_edits(text, before, submission.corrected or "", after)
    pointers, twins = place_changes(text, before, after, edits, "correction")
    for pointer in pointers:
        if _only_layout(pointer):
            continue
        pointer = replace(pointer, verdict="depends")
        if found := diagnoser.diagnose(pointer, twins):
            yield adopt(pointer, *found, curriculum, trace)
        else:
            yield pointer.with_step(Step("no diagnosis or malrule explains this edit")) if trace else pointer


def _only_layout(pointer: ErrorPointer) -> bool:
    """How a file was saved is no correction: its line wraps, outer spaces, kinds of space and forms of accent."""
    old, new = pointer.text[pointer.start : pointer.end], pointer.replacement or ""
    at_edge = pointer.start == 0 or pointer.end == len(pointer.text)
    rewrapped = not (old + new).strip() and (at_edge or (bool(old and new) and "\n" in old + new))
    return rewrapped or len({normalize("NFC", re.sub(r"\s", " ", side)) for side in (old, new)}) == 1


def left_uncorrected(
    checker: Checker,
    found: Sequence[ErrorPointer],
    before: Sequence[Sentence],
    after: Sequence[Sentence],
    corrections: Sequence[ErrorPointer],
) -> Iterator[ErrorPointer]:
    """The findings that no correction touches, and that hold in the corrected text too.

    Once "She go" is corrected to "They go", nothing is wrong with "go", though no edit touched it.
    """
    edits = [correction.edit for correction in corrections]
    starts, ends = [edit.start for edit in edits], [edit.end for edit in edits]
    shifts = [0, *accumulate(len(replacement) - (end - start) for start, end, replacement in edits)]

    def moved(offset: int) -> int:
        return offset + shifts[bisect_right(ends, offset)]

    old = {(moved(sentence.start), sentence.text) for sentence in before}
    new = {(sentence.start, sentence.text) for sentence in after}
    changed = [sentence for sentence in after if (sentence.start, sentence.text) not in old]
    again = checker.check(changed, Prose(Submission(Source(changed[0].source_text)))).pointers if changed else []
    remaining = {(each.start, each.replacement) for each in again}
    for pointer in found:
        first, last = pointer.sentence
        is_unchanged = (moved(first), pointer.text[first:last]) in new
        holds = is_unchanged or (moved(pointer.start), pointer.replacement) in remaining
        near = edits[bisect_left(ends, pointer.start) : bisect_right(starts, pointer.end)]
        if holds and not any(overlap(pointer.edit, edit) for edit in near):
            yield pointer
