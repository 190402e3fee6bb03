"""From the network's scores to the words that it would write."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from petals_dsl.english.features import Floats
from petals_dsl.model import Span
from petals_dsl.proofreading.changes import JOIN, in_case_of, results, with_other_case
from petals_dsl.proofreading.model import CHANGE, INSERT, RECASE, Model, Reading, chances
from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.proofreading.words import spaced_words, word_spans

_STOPS = (".", "?", "!")
# Less likely answers add too little to any word's chance to matter.
_NEGLIGIBLE = 0.01


class Proposal(NamedTuple):
    """`words` takes the place of the word at `[start, end)`, or goes into the gap there."""

    start: int
    end: int
    words: str
    confidence: float
    adds: bool = False


class _Choice(NamedTuple):
    words: str
    confidence: float


def propose(model: Model, text: str, tokens: Sequence[Span], floor: float) -> list[Proposal]:
    """One round of changes to one sentence, in order, each with a confidence of at least `floor`."""
    spans = word_spans(text, tokens)
    words = spaced_words(text, spans)
    reading = model.read(words, floor)
    proposals: list[Proposal] = []
    joined = None
    for place, (start, end) in enumerate([*spans, (spans[-1][1],) * 2]):
        if place == joined:
            continue
        added = _insertion(reading, place, model.pieces, floor)
        if added:
            word = _capitalised(added.words) if place == 0 else added.words
            proposals.append(Proposal(spans[place - 1][1] if place else start, start, word, added.confidence, True))
        if place == len(spans):
            break
        old = text[start:end]
        new = _change(reading, place, words, model.pieces, floor) or _Choice(old, 1)
        if place + 1 < len(words) and new.words.lower() == (words[place] + words[place + 1].strip()).strip().lower():
            joined, end = place + 1, spans[place + 1][1]
        if "’" in old:
            new = new._replace(words=new.words.replace("'", "’"))
        before = proposals[-1] if proposals and (added or proposals[-1].end == spans[place - 1][1]) else None
        new = _recased(new, float(reading.gates[place, RECASE]), before, spans[0][0], floor)
        if new.words != old:
            proposals.append(Proposal(start, end, new.words, new.confidence))
    return proposals


def _insertion(reading: Reading, place: int, pieces: Pieces, floor: float) -> _Choice | None:
    if place not in reading.insertions:
        return None
    likelihoods = chances(reading.insertions[place]) * reading.gates[place, INSERT]
    best = int(likelihoods[: pieces.count].argmax())
    word = pieces.word(best)
    return _Choice(in_case_of("", word), float(likelihoods[best])) if word and likelihoods[best] >= floor else None


def _change(reading: Reading, place: int, words: Sequence[str], pieces: Pieces, floor: float) -> _Choice | None:
    if place not in reading.changes:
        return None
    word, following = words[place].strip(), "".join(words[place + 1 : place + 2]).strip()
    totals: dict[str, float] = defaultdict(float)
    for new, chance in _answers(reading.changes[place], word.lower(), following.lower(), pieces):
        totals[new] += chance * float(reading.gates[place, CHANGE])
    best = max(totals, key=totals.__getitem__, default=None)
    return _Choice(in_case_of(word, best), totals[best]) if best is not None and totals[best] >= floor else None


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


def _recased(new: _Choice, chance: float, before: Proposal | None, first: int, floor: float) -> _Choice:
    """`before` is a change right before this word. Where that moves a sentence's start, the capital goes with it."""
    if before and (before.words in _STOPS or (before.start == first and not before.words)):
        return _Choice(_capitalised(new.words), min(new.confidence, before.confidence))
    if before and before.start == first and before.adds:
        # Only the network knows whether the word is a name. It also doubts the word before, so its bar is lower.
        is_name = chance < before.confidence / 4 or new.words == "I"
        return (
            new if is_name else _Choice(new.words[:1].lower() + new.words[1:], min(new.confidence, before.confidence))
        )
    return _Choice(with_other_case(new.words), min(new.confidence, chance)) if chance >= floor and new.words else new


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
