"""The errors in a text that someone corrected: those that they fixed, and those that they left alone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from unicodedata import normalize

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.diagnosis import Diagnoser
from petals_dsl.identify.edits.align import find_edits
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.explained_edits import EditExplainer
from petals_dsl.identify.finders.checkable_text import Prose
from petals_dsl.identify.finders.checker import Checker
from petals_dsl.identify.findings import overlap
from petals_dsl.identify.respelt_text import Respelt, respellings
from petals_dsl.model import Edit, ErrorPointer, Sentence, Source, Submission, Word


def corrected_errors(
    submission: Submission,
    before: Sequence[Sentence],
    after: Sequence[Sentence],
    diagnoser: Diagnoser,
    curriculum: Curriculum,
    trace: bool,
) -> list[ErrorPointer]:
    """Spelling comes first, as it does for the finders, because the tagger can only guess at a misspelt word."""
    text, corrected = submission.source.text, submission.corrected or ""
    explainer = EditExplainer(diagnoser, curriculum, trace)
    pointers, twins = _aligned(text, before, corrected, after)
    spellings = _spellings_in_the_way(pointers)
    if not spellings:
        return explainer.explain_all(pointers, twins)
    respelt = Respelt(text, before, spellings)
    rest = explainer.explain_all(*_aligned(respelt.text, respelt.sentences, corrected, after))
    taken = [edit for pointer in rest for edit in respelt.changed_again(pointer)]
    if len(set(taken)) < len(taken):
        # Two edits of one short form cannot both take over its respelling.
        return explainer.explain_all(pointers, twins)
    alone = set(spellings).difference(taken)
    # The corrected text has the better parse, so it explains a respelling that is a whole edit.
    whole = {pointer.edit: pointer for pointer in pointers}
    steps, step_twins = place_changes(text, before, respelt.sentences, spellings, "correction")
    spelt = [
        explainer.explain(whole[step.edit], twins) if step.edit in whole else explainer.explain(step, step_twins)
        for step in steps
        if step.edit in alone
    ]
    return sorted([*spelt, *map(respelt.in_source, rest)], key=lambda pointer: (pointer.start, pointer.end))


def _aligned(
    text: str, before: Sequence[Sentence], corrected: str, after: Sequence[Sentence]
) -> tuple[list[ErrorPointer], dict[Word, Word]]:
    pointers, twins = place_changes(text, before, after, find_edits(text, before, corrected, after), "correction")
    return [pointer for pointer in pointers if not _only_layout(pointer)], twins


def _spellings_in_the_way(pointers: Sequence[ErrorPointer]) -> list[Edit]:
    """The respellings in sentences that have other corrections too."""
    found = [(pointer, list(respellings(pointer))) for pointer in pointers]
    busy = {pointer.parsed_sentence for pointer, edits in found if edits != [pointer.edit]}
    return [edit for pointer, edits in found if pointer.parsed_sentence in busy for edit in edits]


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
