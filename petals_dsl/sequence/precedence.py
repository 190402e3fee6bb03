"""Which of two symbols comes first, at any distance (after Shaw and Hatzivassiloglou, 1999)."""

from itertools import combinations

import numpy as np

from petals_dsl.sequence.ngrams import Corpus, Floats


def train(corpus: Corpus, symbols: int, smoothing: float) -> Floats:
    """P(a is before b, given both) at `[a, b]`. Pairs with little evidence lean on chains through other symbols."""
    counts = _count(corpus, symbols)
    chains = _closure(np.maximum(2 * _interpolate(counts, 0.5, smoothing) - 1, 0))
    return _interpolate(counts, (1 + chains - chains.T) / 2, smoothing)


def adapt(pooled: Floats, corpus: Corpus, smoothing: float) -> Floats:
    """The model of one part of the pooled corpus."""
    return _interpolate(_count(corpus, len(pooled)), pooled, smoothing)


def _count(corpus: Corpus, symbols: int) -> Floats:
    pairs = [first * symbols + second for sequence in corpus for first, second in combinations(sequence, 2)]
    return np.bincount(np.array(pairs, dtype=np.int64), minlength=symbols**2).reshape(symbols, symbols).astype(float)


def _interpolate(counts: Floats, prior: Floats | float, weight: float) -> Floats:
    return (counts + weight * prior) / (counts + counts.T + weight)


def _closure(strengths: Floats) -> Floats:
    """The strongest chain from each symbol to each other, where a chain is as strong as the product of its links."""
    for middle in range(len(strengths)):
        strengths = np.maximum(strengths, np.outer(strengths[:, middle], strengths[middle]))
    return strengths
