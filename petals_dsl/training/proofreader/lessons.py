"""What the network is shown, and in which order: mostly injected errors at first, and mostly learners' own at last."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.training.proofreader.aligning import Link, align
from petals_dsl.training.proofreader.examples import Example, example, partly_mended, respelt
from petals_dsl.training.proofreader.injecting import Injector, Tagged, tagged

_BATCH_PIECES = 1000
# Each pair is the value at the start of training and at its end.
_LEARNERS_SHARE = 0.3, 0.8
# Edited prose ends up nearly free of errors, so that the model learns to expect few in text like it.
_PROSE_SPOILT = 0.9, 0.15
_SEVERITIES = 0.5, 1, 1, 1.5
_MENDED_SHARES = 0, 0, 0, 0.3, 0.6

Item = TypeVar("Item")


class Lessons:
    def __init__(self, prose: Sequence[list[str]], corrected: Sequence[list[Link]], pieces: Pieces, seed: int) -> None:
        self._pieces, self._random = pieces, Random(seed)
        corrected = [respelt(links) for links in corrected]
        self._injector = Injector(corrected)
        self._prose, self._corrected = self._endless(prose), self._endless(corrected)

    def _endless(self, items: Sequence[Item]) -> Iterator[Item]:
        while True:
            yield from self._random.sample(items, len(items))

    def batches(self, size: int, progress: float) -> list[list[Example]]:
        """About `size` pieces, in batches of sentences of like length. `progress` runs from 0 to 1."""
        learners_share, spoilt = (first + progress * (last - first) for first, last in (_LEARNERS_SHARE, _PROSE_SPOILT))
        examples = [*self._learners(size * learners_share), *self._injected(size * (1 - learners_share), spoilt)]
        batches: list[list[Example]] = [[]]
        for each in sorted(examples, key=lambda each: len(each.pieces)):
            if len(batches[-1]) * len(each.pieces) >= _BATCH_PIECES:
                batches.append([])
            batches[-1].append(each)
        return self._random.sample(batches, len(batches))

    def _learners(self, size: float) -> Iterator[Example]:
        while size > 0:
            links = partly_mended(next(self._corrected), self._random.choice(_MENDED_SHARES), self._random)
            yield (made := example(list(links), self._pieces, self._random))
            size -= len(made.pieces)

    def _injected(self, size: float, spoilt: float) -> Iterator[Example]:
        sentences = []
        while size > 0:
            sentences.append(next(self._prose))
            size -= len(self._pieces.of_sentence(sentences[-1])[0])
        for sentence in tagged(sentences):
            written = self._spoil(sentence) if self._random.random() < spoilt else sentence.words
            yield example(align(written, sentence.words), self._pieces, self._random)

    def _spoil(self, sentence: Tagged) -> list[str]:
        return self._injector.spoil(sentence, self._random.choice(_SEVERITIES), self._random) or sentence.words
