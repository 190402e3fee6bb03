"""A maximum-entropy classifier: the chance of each outcome, given the predicates that hold of a context.

A feature is a predicate with an outcome that it was seen with, so the weights are sparse.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence.minimise import minimise
from petals_dsl.sequence.ngrams import Floats, Integers


class Event(NamedTuple):
    predicates: tuple[str, ...]
    outcome: str
    # The outcomes that could have come here, this one among them. None allows all.
    allowed: frozenset[str] | None = None


class Maxent:
    """Predicate `p` has the features from `starts[p]` to `starts[p + 1]`: each an outcome's index, and a weight.

    The five arguments are kept under their names, and are all that a saved model needs.
    """

    def __init__(
        self, predicates: Sequence[str], outcomes: Sequence[str], starts: Integers, targets: Integers, weights: Floats
    ) -> None:
        self.predicates, self.outcomes = predicates, outcomes
        self.starts, self.targets, self.weights = starts, targets, weights
        self._numbers = {predicate: number for number, predicate in enumerate(predicates)}

    def scores(self, contexts: Sequence[Iterable[str]]) -> Floats:
        """A row for each context and a column for each outcome, to give to `log_softmax`."""
        cells, features = self.active(contexts)
        return _add_up(cells, self.weights[features], (len(contexts), len(self.outcomes)))

    def seen_with(self, predicate: str) -> Integers:
        """The indexes of the outcomes that this predicate came with in training."""
        number = self._numbers.get(predicate)
        return self.targets[:0] if number is None else self.targets[self.starts[number] : self.starts[number + 1]]

    def active(self, contexts: Sequence[Iterable[str]]) -> tuple[Integers, Integers]:
        """Each feature that fires, after the cell of the flattened `scores` that it adds to."""
        find = self._numbers.get
        known = [[number for number in map(find, context) if number is not None] for context in contexts]
        numbers = np.fromiter(chain.from_iterable(known), np.int64)
        rows = np.repeat(np.arange(len(known)) * len(self.outcomes), list(map(len, known)))
        firsts = self.starts[numbers]
        sizes = self.starts[numbers + 1] - firsts
        features = np.repeat(firsts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        return np.repeat(rows, sizes) + self.targets[features], features


def log_softmax(scores: Floats) -> Floats:
    """Log chances along each row. Set a score to minus infinity to rule its outcome out."""
    shifted: Floats = scores - scores.max(axis=1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return shifted


def train(events: Iterable[Event], variance: float = 1.0, cutoff: int = 1, iterations: int = 100) -> Maxent:
    """The likeliest weights under a Gaussian prior. A predicate must hold in `cutoff` events to count.

    There is at least one event.
    """
    counted = Counter(events)
    model, observed = _features(counted, cutoff)
    columns = {outcome: column for column, outcome in enumerate(model.outcomes)}
    contexts = dict.fromkeys((event.predicates, event.allowed) for event in counted)
    rows = {context: row for row, context in enumerate(contexts)}
    counts = np.zeros((len(rows), len(columns)))
    for (predicates, outcome, allowed), count in counted.items():
        counts[rows[predicates, allowed], columns[outcome]] = count
    totals, happened = counts.sum(axis=1, keepdims=True), counts.nonzero()
    masks = {
        allowed: np.array([0 if allowed is None or outcome in allowed else -np.inf for outcome in columns])
        for allowed in {allowed for _, allowed in contexts}
    }
    barred = np.array([masks[allowed] for _, allowed in contexts])
    cells, features = model.active([predicates for predicates, _ in contexts])
    possible = barred.ravel()[cells] == 0
    cells, features = cells[possible], features[possible]

    def measure(weights: Floats) -> tuple[float, Floats]:
        chances = log_softmax(_add_up(cells, weights[features], counts.shape) + barred)
        expected = _add_up(features, (np.exp(chances) * totals).ravel()[cells], weights.shape)
        loss = weights @ weights / (2 * variance) - counts[happened] @ chances[happened]
        return float(loss), expected - observed + weights / variance

    model.weights = minimise(measure, 1 / (observed + 1 / variance), iterations)
    return model


def _features(counted: Counter[Event], cutoff: int) -> tuple[Maxent, Floats]:
    """A model whose weights are 0, and how often each of its features fired."""
    seen: dict[str, dict[str, int]] = {}
    for (predicates, outcome, _), count in counted.items():
        for predicate in predicates:
            tally = seen.setdefault(predicate, {})
            tally[outcome] = tally.get(outcome, 0) + count
    kept = sorted(predicate for predicate, tally in seen.items() if sum(tally.values()) >= cutoff)
    columns = {outcome: column for column, outcome in enumerate(sorted({event.outcome for event in counted}))}
    pairs = [pair for predicate in kept for pair in sorted(seen[predicate].items())]
    starts = np.cumsum([0, *(len(seen[predicate]) for predicate in kept)])
    targets = np.array([columns[outcome] for outcome, _ in pairs], dtype=np.int64)
    observed = np.array([count for _, count in pairs], dtype=np.float64)
    return Maxent(kept, list(columns), starts, targets, np.zeros(len(pairs))), observed


def _add_up(places: Integers, amounts: Floats, shape: tuple[int, ...]) -> Floats:
    return np.bincount(places, amounts, int(np.prod(shape))).astype(np.float64, copy=False).reshape(shape)
