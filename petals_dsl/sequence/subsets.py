"""The exact search for a few items: a table of the best way to finish with each subset (Held and Karp).

It gives what a beam that never prunes would give. As the table's layout is known beforehand, it needs no sorting.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from math import comb
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence.constraints import Constraints
from petals_dsl.sequence.ngrams import Floats, Integers
from petals_dsl.sequence.problem import Problem, Solution, best_first

MAX_ITEMS = 10


class _Subsets(NamedTuple):
    """Every subset, smallest first. The last axis of each array runs over them."""

    masks: Integers
    lengths: Integers
    # 1 where it holds the item.
    holds: Floats
    # For each item, the flat index of [item, the subset without it]. Where it lacks the item, one that is never filled.
    rests: Integers
    # For each length but 0 and the longest, where its subsets lie, and their `rests`.
    levels: list[tuple[slice, Integers]]


def search(problem: Problem) -> Iterator[Solution]:
    """The best order of each allowed subset with each first item. Best first; of equals, shorter and earlier first."""
    steps, contexts, pairs, gains, score, constraints = problem
    size = len(gains)
    subsets = _subsets(size)
    count = len(subsets.masks)
    if (contexts == contexts[size]).all():
        # Only the last item matters, so one row serves for any item before it.
        steps = steps[size:]
    # At [c, subset]: what c earns for coming before the others.
    leads = np.zeros((size, count)) if pairs is None else (pairs - np.diag(pairs.diagonal())) @ subsets.holds
    if any(constraints.after):
        leads[np.array(constraints.after)[:, None] & subsets.masks != 0] = -np.inf

    # At [a, b, subset]: the best path through the whole subset to the end, straight after a and b.
    best = np.full((len(steps), size + 1, count), -np.inf)
    best[:, :, 0] = steps[:, :, size]
    flat, onward = best.reshape(len(steps), -1), steps[:, :, :size, None]
    for level, rests in subsets.levels:
        np.maximum.reduce(onward + (flat.take(rests, axis=1) + leads[:, level]), axis=2, out=best[:, :, level])

    def walk(item: int, subset: int) -> tuple[int, ...]:
        order, left = [size, item], [each for each in range(size) if subsets.holds.item(each, subset)]
        while len(left) > 1:
            left.remove(item)
            subset = subsets.rests.item(item, subset) % count
            before, last = order[-2] % len(steps), item % len(steps)
            goal = best.item(before, item, subset)
            for following in left:
                rest = flat.item(last, subsets.rests.item(following, subset))
                if steps.item(before, item, following) + leads.item(following, subset) + rest == goal:
                    break
            order.append(item := following)
        return tuple(order[1:])

    allowed = _allowed(subsets.masks, constraints)
    openings = (flat[-1].take(subsets.rests.take(allowed, axis=1)) + leads.take(allowed, axis=1) + onward[-1, size]).T
    columns, firsts = (openings > -np.inf).nonzero()
    path, chosen = openings[columns, firsts], allowed.take(columns)
    gain = (gains @ subsets.holds).take(chosen)
    scores = score(path, gain, subsets.lengths.take(chosen))
    for index in best_first(scores):
        order = walk(firsts.item(index), chosen.item(index))
        yield Solution(order, scores.item(index), path.item(index), gain.item(index))


def _allowed(masks: Integers, constraints: Constraints) -> Integers:
    wrong: Integers = (masks & (constraints.required | constraints.barred)) ^ constraints.required
    for item, (brings, clashes) in enumerate(zip(constraints.brings, constraints.clashes, strict=True)):
        if clashes or brings != 1 << item:
            wrong |= ((masks & (brings | clashes)) ^ brings) * (masks >> item & 1)
    return np.flatnonzero(wrong == 0)


@cache
def _subsets(size: int) -> _Subsets:
    masks = np.array(sorted(range(1 << size), key=int.bit_count))
    items = np.arange(size)[:, None]
    holds = masks >> items & 1
    rests = np.where(holds, items * len(masks) + masks.argsort()[masks ^ 1 << items], len(masks) - 1)
    ends = pairwise(accumulate(comb(size, length) for length in range(size)))
    levels = [(slice(start, end), rests[:, start:end].copy()) for start, end in ends]
    return _Subsets(masks, holds.sum(axis=0), holds.astype(float), rests, levels)
