"""Limited-memory BFGS, for smooth convex functions."""

from collections import deque
from collections.abc import Callable

import numpy as np

from petals_dsl.sequence.ngrams import Floats

_MEMORY = 10
# It stops when a step gains less than this share of the value.
_TOLERANCE = 1e-5
_SMALLEST_STEP = 1e-10


def minimise(measure: Callable[[Floats], tuple[float, Floats]], scales: Floats, iterations: int) -> Floats:
    """The lowest point found from 0. `measure` gives the value and the gradient.

    `scales` holds a rough guess at the inverse of the curvature along each axis.
    """
    point = np.zeros(len(scales))
    value, slope = measure(point)
    history: deque[tuple[Floats, Floats, float]] = deque(maxlen=_MEMORY)
    for _ in range(iterations):
        step = -_against_curvature(slope, scales, history)
        while (trial := measure(point + step))[0] > value + 1e-4 * (slope @ step):
            step /= 2
            if np.abs(step).max() < _SMALLEST_STEP:
                return point
        change, gain = trial[1] - slope, value - trial[0]
        point, (value, slope) = point + step, trial
        if gain <= _TOLERANCE * abs(value):
            break
        history.append((step, change, float(step @ change)))
    return point


def _against_curvature(slope: Floats, scales: Floats, history: deque[tuple[Floats, Floats, float]]) -> Floats:
    direction, shares = slope.copy(), []
    for step, change, product in reversed(history):
        shares.append(step @ direction / product)
        direction -= shares[-1] * change
    direction *= scales
    if history:
        _, change, product = history[-1]
        direction *= product / (change @ (scales * change))
    for (step, change, product), share in zip(history, reversed(shares), strict=True):
        direction += (share - change @ direction / product) * step
    return direction
