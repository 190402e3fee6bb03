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

    def moved(offset: int) -> int:
        return offset + shifts[bisect_right(ends, offset)]

    old = {(moved(sentence.start), _text(sentence)) for sentence in before}
    new = {(sentence.start, _text(sentence)) for sentence in after}
    changed = (sentence for sentence in after if (sentence.start, _text(sentence)) not in old)
    remaining = {(each.edit.start, each.edit.replacement) for sentence in changed for each in malrules.find(sentence)}
    for sentence in before:
        unchanged = (moved(sentence.start), _text(sentence)) in new
        for finding in malrules.find(sentence):
            start, end, replacement = finding.edit
            near = edits[bisect_left(ends, start) : bisect_right(starts, end)]
            holds = unchanged or (moved(start), replacement) in remaining
            if holds and not any(overlap(finding.edit, edit) for edit in near):
                yield sentence, finding


def _text(sentence: Sentence) -> str:
    return sentence.source_text[sentence.start : sentence.end]
