"""In a text with few errors, more findings are false alarms, so each takes more evidence."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from petals_dsl.curriculum import Curriculum
from petals_dsl.model import ErrorPointer, Sentence, Step

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

# A shorter text shows too little of its writer.
_FEWEST_WORDS = 150


def is_careful(sentences: Sequence[Sentence], pointers: Sequence[ErrorPointer], curriculum: Curriculum) -> bool:
    words = sum(word.text[0].isalnum() for sentence in sentences for word in sentence.words)
    errors = sum(pointer.verdict == "wrong" for pointer in pointers)
    return words >= _FEWEST_WORDS and 100 * errors < curriculum.settings.careful_below * words


def with_more_doubt(
    pointers: Sequence[ErrorPointer], curriculum: Curriculum, model: "Model", trace: bool
) -> Iterator[ErrorPointer]:
    """The proofreader must be sure, and a built-in malrule needs it to see something wrong there too."""
    from petals_dsl.proofreading.proposals import suspicion

    for pointer in pointers:
        if pointer.found_by == "proofreader" and pointer.verdict != "wrong":
            continue
        rule = curriculum.rules[pointer.rule or ""]
        if pointer.found_by == "malrule" and not pointer.respelt[0] and not curriculum.has_own_malrule(rule):
            words = [word for word in (*pointer.old, pointer.previous, pointer.next) if word.tag]
            sentence = words[0].sentence
            tokens = [(word.start, word.end) for word in sentence.words]
            start, end = min(word.start for word in words), max(word.end for word in words)
            pointer.confidence = round(suspicion(model, sentence.source_text, tokens, start, end), 2)
            if pointer.confidence < rule.thresholds.check_from:
                pointer.sure, pointer.verdict = False, "optional" if pointer.verdict == "optional" else "depends"
            if trace:
                what = f"the text has few errors, so the proofreader is asked: its confidence is {pointer.confidence}"
                pointer.steps += (Step(what, None, (("check-from", f"{rule.thresholds.check_from:g}"),)),)
        yield pointer
