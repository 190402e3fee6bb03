"""Beam search through ordered subsets, a whole level at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence.ngrams import Floats, Integers
from petals_dsl.sequence.problem import Problem, Solution, best_first

# A set of items and a context share one 64-bit key.
MAX_ITEMS = 40


class _Level(NamedTuple):
    """The hypotheses of one length: each is a row of the level before, and one more item."""

    parents: Integers
    items: Integers


def search(problem: Problem, width: int) -> Iterator[Solution]:
    """Finished orders, best first; of equals, the shorter and then the one with earlier items first.

    Hypotheses with the same items and context have the same future, so only the best of them goes on: when those fit
    in `width`, the result is exact. Every hypothesis can be finished, so pruning never breaks a constraint.
    """
    steps, contexts, pairs, gains, score, constraints = problem
    size = len(gains)
    bits = 1 << np.arange(size)
    brings, after = np.array(constraints.brings, dtype=np.int64), np.array(constraints.after, dtype=np.int64)
    closes = bits | after | np.array(constraints.clashes, dtype=np.int64)
    context_keys = contexts << size
    hopes, debts = np.maximum(gains, 0), np.minimum(gains, 0)

    # One row for each hypothesis, always in the order of their items. `closed` items can no longer be added.
    chosen, owed, closed = np.array([[0], [constraints.required], [constraints.barred]])
    before = last = np.array([size])
    path, gain = np.zeros((2, 1))
    onward = steps[before, last]
    levels: list[_Level] = []
    finished: list[tuple[Integers, Floats, Floats]] = []
    for length in range(1, size + 1):
        to_come = (owed[:, None] | brings) & ~chosen[:, None] | bits
        parents, items = np.nonzero(to_come & (closed[:, None] | after) == 0)
        if not len(parents):
            break
        if pairs is not None:
            onward[:, :size] += (chosen[:, None] & bits != 0) @ pairs
        path = path[parents] + onward[parents, items]
        chosen = chosen[parents] | bits[items]
        before = last[parents]
        kept = _best_of_each(chosen | context_keys[before, items], path)
        parents, items = parents[kept], items[kept]
        owed = to_come[parents, items] ^ bits[items]
        closed = closed[parents] | closes[items]
        gain = gain[parents] + gains[items]
        if len(kept) > width:
            # Counting what is still to be won or paid stops the beam from rushing to the surest items first.
            outlook = gain + (closed[:, None] & bits == 0) @ hopes + (owed[:, None] & bits != 0) @ debts
            best = np.sort(np.argsort(-score(path[kept], outlook, length), kind="stable")[:width])
            kept, parents, items = kept[best], parents[best], items[best]
            owed, closed, gain = owed[best], closed[best], gain[best]
        path, chosen, last = path[kept], chosen[kept], items
        onward = steps[before[kept], last]
        levels.append(_Level(parents, items))
        rows = np.flatnonzero(owed == 0)
        finished.append((rows, path[rows] + onward[rows, size], gain[rows]))

    if not finished:
        return
    rows, path, gain = (np.concatenate(column) for column in zip(*finished, strict=True))
    lengths = np.repeat(np.arange(1, len(finished) + 1), [len(level[0]) for level in finished])
    scores = score(path, gain, lengths)
    for index in best_first(scores):
        order = _walk_back(levels[: lengths[index]], rows[index])
        yield Solution(order, float(scores[index]), float(path[index]), float(gain[index]))


def _best_of_each(keys: Integers, paths: Floats) -> Integers:
    """The rising indexes of the first highest path for each key."""
    ranked = np.lexsort((-paths, keys))
    keys = keys[ranked]
    first = np.ones(len(keys), dtype=bool)
    first[1:] = keys[1:] != keys[:-1]
    return np.sort(ranked[first])


def _walk_back(levels: list[_Level], row: int) -> tuple[int, ...]:
    order = []
    for parents, items in reversed(levels):
        order.append(int(items[row]))
        row = parents[row]
    return tuple(reversed(order))
