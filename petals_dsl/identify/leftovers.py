"""The errors that a partial correction left alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from petals_dsl.identify.checker import Checker
from petals_dsl.identify.drafts import edit_of
from petals_dsl.identify.findings import overlap
from petals_dsl.identify.prose import Prose
from petals_dsl.model import ErrorPointer, Sentence, Source, Submission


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
    edits = list(map(edit_of, corrections))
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
        holds = (moved(first), pointer.text[first:last]) in new or (
            moved(pointer.start),
            pointer.replacement,
        ) in remaining
        near = edits[bisect_left(ends, pointer.start) : bisect_right(starts, pointer.end)]
        if holds and not any(overlap(edit_of(pointer), edit) for edit in near):
            yield pointer
