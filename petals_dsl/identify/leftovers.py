"""The errors that a partial correction left alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from petals_dsl.identify.findings import Finding, PatternSet, overlap
from petals_dsl.model import Edit, ErrorPointer, Sentence


def left_uncorrected(
    malrules: PatternSet, before: Sequence[Sentence], after: Sequence[Sentence], corrections: Sequence[ErrorPointer]
) -> Iterator[tuple[Sentence, Finding]]:
    """Findings that no correction touches, and that hold in the corrected text too.

    Once "She go" is corrected to "They go", nothing is wrong with "go", though no edit touched it.
    """
    edits = [Edit(each.start, each.end, each.replacement or "") for each in corrections]
    starts, ends = [edit.start for edit in edits], [edit.end for edit in edits]
    shifts = [0, *accumulate(len(replacement) - (end - start) for start, end, replacement in edits)]
    remaining = {(each.edit.start, each.edit.replacement) for sentence in after for each in malrules.find(sentence)}
    for sentence in before:
        for finding in malrules.find(sentence):
            start, end, replacement = finding.edit
            near = edits[bisect_left(ends, start) : bisect_right(starts, end)]
            moved_to = start + shifts[bisect_right(ends, start)]
            if (moved_to, replacement) in remaining and not any(overlap(finding.edit, edit) for edit in near):
                yield sentence, finding
