"""Judges whole phrases, for faults that no single choice shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from petals_dsl.sequence.derivations import STOP, Example, Words, attribute_of, group_of, kind_of
from petals_dsl.sequence.maxent import Event, log_softmax, train

# Each is in log odds.
_CLARITY = 2.0
_UNSEEN_PAIR = -2.0
# Every choice costs something, so a model that has to guess leaves out linking words. This gives some of it back.
_PER_WORD = 0.5


class Reranker:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples_of = Counter(example.attributes for example in examples)
        self._pairs = {pair for example in examples for pair in _pairs(example.words)}
        groups = defaultdict(set)
        for attributes in self._examples_of:
            for attribute in attributes:
                groups[kind_of(attribute)].add(group_of(attribute))
        self._rivals = {kind: frozenset(some) for kind, some in groups.items() if len(some) > 1}
        readings = [event for example in examples for event in self._readings(example.words)]
        self._reader = train(readings) if readings else None

    def merit(self, words: Words) -> float:
        """What to add to the phrase's log chance."""
        unseen = sum(pair not in self._pairs for pair in _pairs(words))
        guesswork = 1 / (1 + self._examples_of[Example(words).attributes])
        return _CLARITY * self._clarity(words) + _UNSEEN_PAIR * unseen + _PER_WORD * guesswork * len(words)

    def _clarity(self, words: Words) -> float:
        """The log chance that a reader takes each value for the right attribute of its kind."""
        readings = list(self._readings(words))
        if not readings or not self._reader:
            return 0
        groups = self._reader.outcomes
        possible = [[group in (each.allowed or ()) for group in groups] for each in readings]
        chances = log_softmax(np.where(possible, self._reader.scores([each.predicates for each in readings]), -np.inf))
        return float(sum(row[groups.index(each.outcome)] for row, each in zip(chances, readings, strict=True)))

    def _readings(self, words: Words) -> Iterator[Event]:
        """The clues to each attribute that has a rival: a value of "{to.town}" looks like one of "{from.town}"."""
        padded = (STOP, *words, STOP)
        for at, word in enumerate(words):
            if attribute_of(word) and (rivals := self._rivals.get(kind_of(word))):
                earlier = [each for each in words[:at] if not attribute_of(each)]
                beside = f"kind {kind_of(word)}", f"left {group_of(padded[at])}", f"right {kind_of(padded[at + 2])}"
                near = (f"near {each}" for each in earlier[-2:])
                yield Event((*beside, *near, *sorted(set(earlier))), group_of(word), rivals)


def _pairs(words: Words) -> Iterator[tuple[str, str]]:
    return ((group_of(first), second) for first, second in pairwise((STOP, *words, STOP)))
