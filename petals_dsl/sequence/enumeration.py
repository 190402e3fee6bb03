"""Scores every ordered subset at once, which for a few items is quicker than a beam."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence.ngrams import Floats, Integers
from petals_dsl.sequence.problem import Problem, Solution, best_first

MAX_ITEMS = 6


class _Orders(NamedTuple):
    """Every order of some of the items, shortest first. The last axis of each array runs over them."""

    orders: list[tuple[int, ...]]
    lengths: Integers
    # Flat indexes into a problem's steps, padded with the index past the last.
    steps: Integers
    # Whether it holds each item, as a matrix and as a bit mask.
    holds: Floats
    chosen: Integers
    # Bit `size * a + b` is set when a is before b.
    precedes: Integers


def search(problem: Problem) -> Iterator[Solution]:
    """Every order that keeps the constraints, ranked as `beam.search` ranks them."""
    steps, _, pairs, gains, score, constraints = problem
    size = len(gains)
    table = _orders(size)

    wrong = (table.chosen & (constraints.required | constraints.barred)) ^ constraints.required
    backwards = 0
    for item, (brings, clashes, after) in enumerate(zip(*constraints[:3], strict=True)):
        backwards |= after << size * item
        if clashes or brings != 1 << item:
            wrong |= ((table.chosen & (brings | clashes)) ^ brings) * (table.chosen >> item & 1)
    if backwards:
        wrong |= table.precedes & backwards
    rows = (wrong == 0).nonzero()[0]

    path = np.concatenate((steps.ravel(), (0.0,))).take(table.steps.take(rows, axis=1)).sum(axis=0)
    if pairs is not None:
        path += (table.precedes[rows, None] >> np.arange(size * size) & 1) @ pairs.ravel()
    gain = gains @ table.holds.take(rows, axis=1)
    scores = score(path, gain, table.lengths.take(rows))
    for index in best_first(scores):
        yield Solution(table.orders[rows[index]], float(scores[index]), float(path[index]), float(gain[index]))


@cache
def _orders(size: int) -> _Orders:
    orders = [order for length in range(1, size + 1) for order in permutations(range(size), length)]
    lengths = np.array([len(order) for order in orders], dtype=np.int64)
    framed = np.array([(size, size, *order) + (size,) * (size + 1 - len(order)) for order in orders], dtype=np.int64)
    framed = np.ascontiguousarray(framed.reshape(len(orders), size + 3).T)
    steps = np.ravel_multi_index((framed[:-2], framed[1:-1], framed[2:]), (size + 1,) * 3)
    steps = np.where(np.arange(size + 1)[:, None] <= lengths, steps, (size + 1) ** 3)
    is_at = framed == np.arange(size)[:, None, None]
    holds, positions = is_at.any(axis=1), is_at.argmax(axis=1)
    precedes = (holds[:, None] & holds & (positions[:, None] < positions)).reshape(size * size, len(orders))
    bits = 1 << np.arange(size * size)
    return _Orders(orders, lengths, steps, holds.astype(float), bits[:size] @ holds, bits @ precedes)
