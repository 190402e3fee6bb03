"""A sentence as the proofreader reads it: "don't" is one word, and spaces and quotes are made regular."""

import re
from collections.abc import Sequence

from petals_dsl.english.spelling import straighten
from petals_dsl.model import Span

# Stands for a word that the model is to guess.
BLANK = " <mask>"

_CLITIC = re.compile(r"n't|'(?:s|m|d|re|ve|ll)", re.IGNORECASE)
_CLOSING = re.compile(r"[,;:.!?%)\]]+")


def word_spans(text: str, tokens: Sequence[Span]) -> list[Span]:
    spans: list[Span] = []
    for start, end in tokens:
        token = straighten(text[start:end])
        touches = bool(spans) and spans[-1][1] == start
        if touches and (_CLITIC.fullmatch(token) or (token.isalpha() and text[start - 1].isalpha())):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def spaced_words(text: str, spans: Sequence[Span]) -> list[str]:
    """Each word with the space before it, if it should have one. The encoder's pieces include that space."""
    words: list[str] = []
    previous_end = -1
    for start, end in spans:
        word = straighten(text[start:end])
        touches = start == previous_end and not (word[0].isalpha() and _CLOSING.fullmatch(words[-1]))
        words.append(word if touches else spaced(word))
        previous_end = end
    return words


def spaced(word: str) -> str:
    return word if _CLOSING.fullmatch(word) else " " + word
