"""Lays out a parse as words under arcs, in pixels."""

from itertools import accumulate
from typing import NamedTuple

from petals_dsl.dsl.primitives.vocabulary import Labels, Vocabulary
from petals_dsl.model import NO_WORD, Sentence, Word

_LETTER, _GAP, _STOREY = 8, 22, 20


class Arc(NamedTuple):
    head: int
    dependent: int
    height: int


class ParseDrawing(NamedTuple):
    # Each with its labels and the middle of its column.
    words: list[tuple[Word, Labels, int]]
    arcs: list[Arc]
    width: int
    # Of the arcs.
    height: int


def draw_parse(sentence: Sentence, vocabulary: Vocabulary) -> ParseDrawing:
    words = sentence.words
    labels = [vocabulary.labels(word) for word in words]
    widths = [_LETTER * max(map(len, (word.text, word.lemma, *labels[word.index]))) + _GAP for word in words]
    middles = [right - width // 2 for right, width in zip(accumulate(widths), widths, strict=True)]
    # How many arcs pass over the gap after each word. Short arcs go first, so a long one clears those under it.
    storeys, arcs = [0] * len(words), []
    dependents = (word for word in words if word.head is not NO_WORD)
    for word in sorted(dependents, key=lambda word: abs(word.index - word.head.index)):
        left, right = sorted((word.index, word.head.index))
        storey = max(storeys[left:right]) + 1
        storeys[left:right] = [storey] * (right - left)
        arcs.append(Arc(middles[word.head.index], middles[word.index], storey * _STOREY))
    return ParseDrawing(list(zip(words, labels, middles, strict=True)), arcs, sum(widths), max(storeys) * _STOREY + 4)
