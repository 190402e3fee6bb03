"""From the network's scores to the word that it would write at each place. Each sentence is read only once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from petals_dsl.english.features import Floats
from petals_dsl.proofreading.changes import JOIN, in_case_of, results
from petals_dsl.proofreading.model import CHANGE, INSERT, Model, Reading, chances
from petals_dsl.proofreading.pieces import Pieces

# No caller has a use for a change with less confidence.
LEAST_CONFIDENCE = 0.25
# Less likely answers add too little to any word's chance to matter.
_NEGLIGIBLE = 0.01
# Enough for every round of a chapter that comes back after an edit.
_REMEMBERED = 4096


class Choice(NamedTuple):
    words: str
    confidence: float


class Opinion(NamedTuple):
    """As a `Reading`, with the best word in place of each list of scores."""

    gates: Floats
    changes: dict[int, Choice]
    insertions: dict[int, Choice]


@lru_cache(_REMEMBERED)
def opinion_of(model: Model, words: tuple[str, ...]) -> Opinion:
    reading = model.read(words, LEAST_CONFIDENCE)
    changes = {place: _change(reading, place, words, model.pieces) for place in reading.changes if place < len(words)}
    insertions = {place: _insertion(reading, place, model.pieces) for place in reading.insertions}
    return Opinion(reading.gates, changes, insertions)


def _insertion(reading: Reading, place: int, pieces: Pieces) -> Choice:
    likelihoods = chances(reading.insertions[place]) * reading.gates[place, INSERT]
    best = int(likelihoods[: pieces.count].argmax())
    word = pieces.word(best)
    return Choice(in_case_of("", word), float(likelihoods[best])) if word else Choice("", 0)


def _change(reading: Reading, place: int, words: Sequence[str], pieces: Pieces) -> Choice:
    word, following = words[place].strip(), "".join(words[place + 1 : place + 2]).strip()
    totals: dict[str, float] = defaultdict(float)
    for new, chance in _answers(reading.changes[place], word.lower(), following.lower(), pieces):
        totals[new] += chance * float(reading.gates[place, CHANGE])
    best = max(totals, key=totals.__getitem__, default=None)
    return Choice(word, 0) if best is None else Choice(in_case_of(word, best), totals[best])


def _answers(scores: Floats, word: str, following: str, pieces: Pieces) -> Iterator[tuple[str, float]]:
    scores[pieces.impossible_for(word)] = -np.inf
    likelihoods = chances(scores)
    named = dict(enumerate(results(word))) | {
        JOIN: word + following if (word + following).isalpha() and following else None
    }
    for answer in np.flatnonzero(likelihoods > _NEGLIGIBLE).tolist():
        new = pieces.word(answer) if answer < pieces.count else named.get(answer - pieces.count)
        if new is not None:
            yield new, float(likelihoods[answer])
