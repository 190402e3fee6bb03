"""Interpolated bigram and trigram models over symbols numbered from 0."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Corpus = Sequence[Sequence[int]]


class Ngrams(NamedTuple):
    """P(c | a, b) is `rows[contexts[a, b], c]`. The last symbol is the boundary: it starts and ends each sequence.

    Row `b` is the bigram estimate after `b`. Only contexts that a trigram model has seen get further rows, so a large
    vocabulary stays small.
    """

    unigram: Floats
    rows: Floats
    contexts: Integers


def train(corpus: Corpus, symbols: int, *, trigrams: bool, smoothing: float) -> Ngrams:
    """Each estimate leans on the next shorter one, and the unigram on an even spread, so none is 0."""
    size = symbols + 1
    events = _events(corpus, symbols)
    contexts = np.tile(np.arange(size), (size, 1))
    if trigrams:
        seen = np.zeros((size, size), dtype=bool)
        seen[events[0], events[1]] = True
        # After the boundary there is nothing further back to know.
        seen[:, symbols] = False
        contexts[seen] = size + np.arange(seen.sum())
    unigram = _interpolate(np.bincount(events[2], minlength=size), np.ones(size), size)
    counts = _count(events, contexts)
    bigram = _interpolate(counts[:size], unigram, smoothing)
    trigram = _interpolate(counts[size:], bigram[_backoffs(contexts)], smoothing)
    return Ngrams(unigram, np.vstack([bigram, trigram]), contexts)


def adapt(pooled: Ngrams, corpus: Corpus, smoothing: float) -> Ngrams:
    """The model of one part of the pooled corpus.

    Each estimate leans on the pooled one, tilted as the next shorter estimate is. So a few sequences already carry
    their favourite symbols, and their readiness to end, into contexts that they never reach.
    """
    size = len(pooled.unigram)
    events = _events(corpus, size - 1)
    counts = _count(events, pooled.contexts)
    unigram = _lean(np.bincount(events[2], minlength=size), pooled.unigram, smoothing)
    bigram = _lean(counts[:size], pooled.rows[:size] * unigram / pooled.unigram, smoothing)
    tilt = (bigram / pooled.rows[:size])[_backoffs(pooled.contexts)]
    trigram = _lean(counts[size:], pooled.rows[size:] * tilt, smoothing)
    return Ngrams(unigram, np.vstack([bigram, trigram]), pooled.contexts)


def log_chances(model: Ngrams, corpus: Corpus) -> Floats:
    """The logarithm of the chance of each symbol, and of each end of sequence."""
    before, last, symbol = _events(corpus, len(model.unigram) - 1)
    return np.log(model.rows[model.contexts[before, last], symbol])


def last_symbols(model: Ngrams) -> Integers:
    """The symbol that each row follows."""
    return np.concatenate([np.arange(len(model.unigram)), _backoffs(model.contexts)])


def _events(corpus: Corpus, boundary: int) -> tuple[Integers, Integers, Integers]:
    """Every symbol and end of sequence (the third array), with the two symbols before it."""
    stream = [boundary, boundary]
    for sequence in corpus:
        stream += sequence
        stream.append(boundary)
    symbols = np.array(stream)
    return symbols[:-2], symbols[1:-1], symbols[2:]


def _count(events: tuple[Integers, Integers, Integers], contexts: Integers) -> Floats:
    before, last, symbol = events
    size = len(contexts)
    counts = np.zeros((contexts.max() + 1, size))
    np.add.at(counts, (last, symbol), 1)
    rows = contexts[before, last]
    np.add.at(counts, (rows[rows >= size], symbol[rows >= size]), 1)
    return counts


def _backoffs(contexts: Integers) -> Integers:
    """The bigram row behind each trigram row."""
    return np.nonzero(contexts >= len(contexts))[1]


def _lean(counts: Floats | Integers, prior: Floats, weight: float) -> Floats:
    """The prior weighs more for each different symbol seen (Witten and Bell), so a steady habit shows early."""
    return _interpolate(counts, prior, weight * np.maximum((counts > 0).sum(axis=-1, keepdims=True), 1))


def _interpolate(counts: Floats | Integers, prior: Floats, weight: Floats | float) -> Floats:
    mixed = counts + weight * prior / prior.sum(axis=-1, keepdims=True)
    return np.asarray(mixed / mixed.sum(axis=-1, keepdims=True))
