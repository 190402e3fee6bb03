"""The task that both searches solve: choose some of a few items, and put them in order."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence.constraints import Constraints
from petals_dsl.sequence.ngrams import Floats, Integers

# Numbers on this grid add up without rounding, so equal scores are equal whatever the order of addition.
GRID = 2.0**-32


class Problem(NamedTuple):
    """Items count from 0, and the number after the last is the boundary that starts and ends each order.

    An order's path is the sum of its `steps` and `pairs`; its gain is the sum of its `gains`. All lie on `GRID`.
    """

    # At [a, b, c], for c straight after a and b.
    steps: Floats
    # Equal at two places when, from either, every continuation takes the same steps.
    contexts: Integers
    # At [a, b], for a anywhere before b.
    pairs: Floats | None
    gains: Floats
    # From path, gain and length. It never falls when the path rises.
    score: Callable[[Floats, Floats, Integers | int], Floats]
    constraints: Constraints


class Solution(NamedTuple):
    order: tuple[int, ...]
    score: float
    path: float
    gain: float


def on_grid(values: Floats) -> Floats:
    return np.round(values / GRID) * GRID


def best_first(scores: Floats) -> Iterator[int]:
    """Indexes by falling score, the earlier of equals first. Most callers stop at one, which needs no sorting."""
    if len(scores):
        yield int(scores.argmax())
        yield from np.argsort(-scores, kind="stable")[1:].tolist()
