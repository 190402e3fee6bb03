"""The log-odds score, and the thesis's composite of Markov, Value and Brevity."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from petals_dsl.sequence import ngrams, precedence
from petals_dsl.sequence.ngrams import Corpus, Floats, Integers
from petals_dsl.sequence.problem import GRID, Solution, on_grid
from petals_dsl.sequence.settings import OrderingSettings

# The largest logarithm whose number can still be weighted without overflow.
_MAX_LOG = 600.0


class Style(NamedTuple):
    """What a corpus teaches about order."""

    ngrams: ngrams.Ngrams
    precedence: Floats | None
    # Always the pooled corpus's: an author's own would cancel that author's favourite symbols.
    base_rates: Floats
    # How much more an author's steps score than the corpus's, merely for being more predictable.
    habit: float = 0.0
    # The logarithm of how many times more an author adds to a first symbol than the corpus does.
    wordiness: float = 0.0


def learn(corpus: Corpus, symbols: int, settings: OrderingSettings, part: Corpus | None = None) -> Style:
    """The style of the corpus, or of one `part` of it, smoothed toward the whole."""
    model = ngrams.train(corpus, symbols, trigrams=settings.model != "bigram", smoothing=settings.smoothing)
    pairs = precedence.train(corpus, symbols, settings.smoothing) if settings.model == "precedence" else None
    if part is None:
        return Style(model, pairs, model.unigram)
    if pairs is not None:
        pairs = precedence.adapt(pairs, part, settings.personality_smoothing)
    own = ngrams.adapt(model, part, settings.personality_smoothing)
    habit = _mean_step(own, model.unigram) - _mean_step(model, model.unigram)
    usual = _mean_extra(corpus, 1, 1)
    wordiness = math.log(_mean_extra(part, usual, settings.personality_smoothing) / usual)
    return Style(own, pairs, model.unigram, habit, wordiness)


def _mean_step(model: ngrams.Ngrams, base_rates: Floats) -> float:
    bigram = model.rows[: len(base_rates)]
    return float(model.unigram @ (bigram * np.log(bigram / base_rates)).sum(axis=1))


def _mean_extra(corpus: Corpus, prior: float, weight: float) -> float:
    """The smoothed mean number of symbols after the first."""
    return (sum(len(sequence[1:]) for sequence in corpus) + weight * prior) / (len(corpus) + weight)


class LogOdds:
    """Certainties decide what is chosen, and the corpus decides in which order."""

    obeys_certainty = True

    def __init__(self, style: Style, settings: OrderingSettings) -> None:
        self._weight = settings.certainty_weight
        # Wordiness multiplies the odds of each optional item. Without the habit, a terse author of set formulas
        # would say the most.
        self._cost = settings.proposition_cost + style.habit - self._weight * style.wordiness
        self.rows = on_grid(np.log(style.ngrams.rows / style.base_rates))
        # A pair in its usual order scores 0, so precedence is never a reason to say more.
        pairs = style.precedence
        self.pairs = None if pairs is None else on_grid(np.log(pairs / np.maximum(pairs, pairs.T)))

    def gains(self, certainties: Sequence[float]) -> Floats:
        weight, cost = self._weight, self._cost
        gains = [weight * math.log(each / (1 - each)) - cost if 0 < each < 1 else 0.0 for each in certainties]
        return np.array([round(gain / GRID) * GRID for gain in gains])

    def score(self, path: Floats, gain: Floats, length: Integers | int) -> Floats:
        return path + gain

    def subscores(self, solution: Solution, certainties: Sequence[float]) -> dict[str, float]:
        """Three terms that add up to the score."""
        cost = self._cost * sum(certainties[item] < 1 for item in solution.order)
        return {"order": solution.path, "certainty": solution.gain + cost, "cost": 0.0 - cost}


class Composite:
    """The thesis's weighted sum. Its Markov subscore can outweigh any certainty, even 0 or 1."""

    obeys_certainty = False
    pairs = None

    def __init__(self, style: Style, settings: OrderingSettings) -> None:
        self._settings = settings
        rows, last = style.ngrams.rows, ngrams.last_symbols(style.ngrams)
        if style.precedence is not None:
            # These scorers see only neighbours, so precedence can only tilt the chances of the next symbol.
            rows = rows * np.pad(2 * style.precedence, (0, 1), constant_values=1)[last]
            rows /= rows.sum(axis=1, keepdims=True)
        if settings.scorer == "product-over-average":
            rows = rows / rows.mean()
        elif settings.scorer == "swapper":
            rows = rows / rows[: rows.shape[1]].T[last]
        self._multiplies = settings.scorer not in ("sum", "average")
        self.rows = on_grid(np.log(rows) if self._multiplies else rows)

    def gains(self, certainties: Sequence[float]) -> Floats:
        return on_grid(np.array(certainties, dtype=float) / (sum(certainties) or 1))

    def score(self, path: Floats, gain: Floats, length: Integers | int) -> Floats:
        settings = self._settings
        markov = settings.markov_weight * self._markov(path, length)
        return markov + settings.value_weight * gain + settings.brevity_weight / length

    def subscores(self, solution: Solution, certainties: Sequence[float]) -> dict[str, float]:
        """The three subscores before they are weighted."""
        length = len(solution.order)
        markov = float(self._markov(np.array(solution.path), length))
        return {"markov": markov, "value": solution.gain, "brevity": 1 / length}

    def _markov(self, path: Floats, length: Integers | int) -> Floats:
        if self._multiplies:
            return np.asarray(np.exp(np.minimum(path, _MAX_LOG)))
        return path / (length + 1) if self._settings.scorer == "average" else path
