"""HILDA's tree building: join the likeliest two neighbours, until one part is left."""

import heapq
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.model.discourse import Join, Nuclearity


class Subtree(NamedTuple):
    start: int
    end: int
    # The unit that its nuclei lead down to.
    head: int
    top: Join | None = None


Score = Callable[[Subtree, Subtree], float]
Label = Callable[[Subtree, Subtree], tuple[Nuclearity, str]]


def leaves(start: int, end: int) -> list[Subtree]:
    return [Subtree(index, index + 1, index) for index in range(start, end)]


def joined(left: Subtree, right: Subtree, nuclearity: Nuclearity, relation: str) -> Subtree:
    join = Join(left.start, left.end, right.end, nuclearity, relation)
    return Subtree(left.start, right.end, right.head if nuclearity == "SN" else left.head, join)


def build(parts: Sequence[Subtree], score: Score, label: Label, joins: list[Join]) -> Subtree:
    """The one tree over `parts`, whose joins are added to `joins`. Of equal scores, the first in the text wins."""
    starting, ending = {part.start: part for part in parts}, {part.end: part for part in parts}

    def candidate(left: Subtree, right: Subtree) -> tuple[float, int, int, int]:
        return -score(left, right), left.start, left.end, right.end

    queue = sorted(candidate(*pair) for pair in pairwise(parts))
    while queue:
        _, start, middle, end = heapq.heappop(queue)
        left, right = starting.get(start), starting.get(middle)
        if not (left and right and left.end == middle and right.end == end):
            continue
        del starting[middle], ending[middle]
        both = starting[start] = ending[end] = joined(left, right, *label(left, right))
        assert both.top
        joins.append(both.top)
        if start in ending:
            heapq.heappush(queue, candidate(ending[start], both))
        if end in starting:
            heapq.heappush(queue, candidate(both, starting[end]))
    return starting[parts[0].start]
