"""Ratnaparkhi's three trainable generators: from a set of attributes to the phrases that say them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Protocol

from petals_dsl.sequence.derivations import Attributes, DownTheTree, Example, WordByWord, Words
from petals_dsl.sequence.generation import Learned, Phrase


class Generator(Protocol):
    def generate(self, attributes: Iterable[str], count: int = 1) -> list[Phrase]:
        """Up to `count` phrases, the likeliest first. Each says every attribute exactly once, and no other."""


class Commonest:
    """NLG1. It has nothing to say of a set that no example has."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._phrases: dict[Attributes, Counter[Words]] = defaultdict(Counter)
        for example in examples:
            self._phrases[example.attributes][example.words] += 1

    def generate(self, attributes: Iterable[str], count: int = 1) -> list[Phrase]:
        phrases = self._phrases.get(tuple(sorted(attributes)), Counter())
        best = sorted(phrases, key=lambda words: (-phrases[words], len(words), words))[:count]
        return [Phrase(words, phrases[words] / phrases.total()) for words in best]


# Each trains on at least one example.
GENERATORS: dict[str, Callable[[Sequence[Example]], Generator]] = {
    "nlg1": Commonest,
    "nlg2": partial(Learned, WordByWord()),
    "nlg3": partial(Learned, DownTheTree()),
}
