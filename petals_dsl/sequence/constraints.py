"""What may be chosen together, and in which order. Sets of items are bit masks."""

from collections.abc import Sequence
from typing import NamedTuple


class Constraints(NamedTuple):
    # For each item: itself and all that it needs, however indirectly.
    brings: Sequence[int]
    # For each item: all that one of those excludes, or is excluded by.
    clashes: Sequence[int]
    # For each item: all that may not follow it.
    after: Sequence[int]
    required: int
    barred: int


def settle(needs: Sequence[int], after: Sequence[int], excludes: Sequence[int], always: int, never: int) -> Constraints:
    """Follows every constraint to its consequences. `after` has no cycle.

    An item of `always` is given up only when it cannot be chosen at all, or not with an earlier one.
    """
    items = range(len(needs))
    brings = [needed | 1 << item for item, needed in enumerate(needs)]
    if not any(needs) and not any(excludes):
        return Constraints(brings, excludes, after, always, never)
    for middle in items:
        if needs[middle]:
            brings = [brought | brings[middle] if brought >> middle & 1 else brought for brought in brings]
    clashes = [0] * len(needs)
    for item in items:
        if excludes[item]:
            for other, brought in enumerate(brings):
                if brought >> item & 1:
                    clashes[other] |= excludes[item]
                if brought & excludes[item]:
                    clashes[other] |= 1 << item
    required = 0
    barred = never | sum(1 << item for item in items if brings[item] & clashes[item])
    for item in items:
        if always >> item & 1 and not brings[item] & barred:
            required |= brings[item]
            barred |= clashes[item]
    return Constraints(brings, clashes, after, required, barred)
