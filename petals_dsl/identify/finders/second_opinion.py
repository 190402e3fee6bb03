"""Asks for more evidence where false alarms are likelier: in a text with few errors, and for shakier kinds of error."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from petals_dsl.curriculum import Curriculum
from petals_dsl.model import ErrorPointer, Sentence, Step

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

# A shorter text shows too little of its writer.
_FEWEST_WORDS = 150
# It finds an error likelier than not.
_AGREES = 0.5


def doubted(
    sentences: Sequence[Sentence], pointers: Sequence[ErrorPointer], curriculum: Curriculum, model: "Model", trace: bool
) -> Iterator[ErrorPointer]:
    """The findings of one text that are still said."""
    words = sum(word.text[0].isalnum() for sentence in sentences for word in sentence.words)
    errors = sum(pointer.verdict == "wrong" for pointer in pointers)
    is_careful = words >= _FEWEST_WORDS and 100 * errors < curriculum.settings.careful_below * words
    for pointer in pointers:
        if is_careful and pointer.found_by == "proofreader" and pointer.verdict != "wrong":
            continue
        rule = curriculum.rules[pointer.rule or ""]
        may_be_doubted = pointer.found_by == "malrule" and not pointer.respelt[0]
        if may_be_doubted and (is_careful or rule.thresholds.second_opinion) and not curriculum.has_own_malrule(rule):
            pointer = _with_second_opinion(pointer, model, trace)
        yield pointer


def _with_second_opinion(pointer: ErrorPointer, model: "Model", trace: bool) -> ErrorPointer:
    """Unless the proofreader sees something wrong there too, the finding is only something to check."""
    from petals_dsl.proofreading.proposals import suspicion

    words = [word for word in (*pointer.old, pointer.previous, pointer.next) if word.tag]
    sentence = words[0].sentence
    tokens = [(word.start, word.end) for word in sentence.words]
    start, end = min(word.start for word in words), max(word.end for word in words)
    confidence = round(suspicion(model, sentence.source_text, tokens, start, end), 2)
    pointer = replace(pointer, confidence=confidence)
    if trace:
        step = Step(f"asked for a second opinion, the proofreader has confidence {confidence:.2f}")
        pointer = pointer.with_step(step)
    return pointer.as_unsure() if confidence < _AGREES else pointer
