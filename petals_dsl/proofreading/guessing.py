"""Ranks a misspelling's suggestions by how well each fits the whole sentence."""

from collections.abc import Sequence

import numpy as np

from petals_dsl.english.features import Floats
from petals_dsl.english.spelling import straighten
from petals_dsl.model import Span
from petals_dsl.proofreading.model import Model, chances
from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.proofreading.words import BLANK, spaced, spaced_words, word_spans
from petals_dsl.spelling import Misspelling, Suggestion

# The network's share in the log probability of a word. The speller's word counts have the rest.
_TRUST = 0.8
# How much likelier than by its count the network can make a word of which it only guesses the first piece.
_MOST_GAIN = 3.0


def scores_in_context(
    model: Model, text: str, tokens: Sequence[Span], misspellings: Sequence[Misspelling]
) -> list[list[float]]:
    """The log probability of each suggestion, give or take a constant for each misspelling."""
    spans = word_spans(text, tokens)
    words: list[str] = []
    blanks: dict[Misspelling, int] = {}
    for (start, end), word in zip(spans, spaced_words(text, spans), strict=True):
        misspelling = next((each for each in misspellings if start < each.end and each.start < end), None)
        if misspelling is None:
            words.append(word)
        elif misspelling not in blanks:
            blanks[misspelling] = len(words)
            words.append(BLANK)
    guesses = model.read(words, open_from=0.5).changes
    scores = []
    for misspelling in misspellings:
        guess = guesses.get(blanks.get(misspelling, -1))
        likelihoods = None if guess is None else chances(guess)
        scores.append([each.fit + _prior(each, likelihoods, model.pieces) for each in misspelling.candidates])
    return scores


def _prior(suggestion: Suggestion, likelihoods: Floats | None, pieces: Pieces) -> float:
    if likelihoods is None:
        return suggestion.prior
    word = straighten(suggestion.text)
    guessed = []
    for first, *rest in (pieces.of_word(spaced(spelling)) for spelling in {word, word.lower()}):
        likelihood = float(np.log(likelihoods[first] + 1e-12))
        guessed.append(min(likelihood, suggestion.prior + _MOST_GAIN) if rest else likelihood)
    return _TRUST * max(guessed) + (1 - _TRUST) * suggestion.prior
