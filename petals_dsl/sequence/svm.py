"""Linear support vector machines, each for one outcome against the rest.

They are trained by dual coordinate descent on the squared hinge loss (Hsieh et al. 2008).
"""

from collections.abc import Collection, Sequence

import numpy as np

from petals_dsl.sequence.ngrams import Floats

_PASSES = 6
# Half the inverse of the cost of a mistake.
_SLACK = 0.5


class Svm:
    """A context is a set of predicates, scaled to length 1 so that a short one counts as much as a long one."""

    def __init__(self, examples: Sequence[tuple[Collection[str], str]]) -> None:
        self.outcomes = sorted({outcome for _, outcome in examples})
        self._numbers: dict[str, int] = {}
        contexts = [
            np.array([self._numbers.setdefault(each, len(self._numbers)) for each in sorted(context)])
            for context, _ in examples
        ]
        signs = np.array([[1.0 if outcome == each else -1.0 for each in self.outcomes] for _, outcome in examples])
        self._weights, duals = np.zeros((len(self._numbers), len(self.outcomes))), np.zeros(signs.shape)
        shuffler = np.random.default_rng(0)
        for _ in range(_PASSES):
            for index in shuffler.permutation(len(examples)).tolist():
                context, dual = contexts[index], duals[index]
                weights, value = self._weights[context], signs[index] * len(context) ** -0.5
                step = np.maximum((1 - value * weights.sum(axis=0) - _SLACK * dual) / (1 + _SLACK), -dual)
                dual += step
                self._weights[context] = weights + step * value

    def scores(self, context: Collection[str]) -> dict[str, float]:
        """About 1 for an outcome that fits, and -1 for one that does not."""
        known = sorted(self._numbers[each] for each in context if each in self._numbers)
        sums: Floats = self._weights[known].sum(axis=0) * len(context) ** -0.5
        return dict(zip(self.outcomes, sums.tolist(), strict=True))
