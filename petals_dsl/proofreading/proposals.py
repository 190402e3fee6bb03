"""From the network's scores to the words that it would write."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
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
    """`words` takes the place of `[start, end)`, which is empty for an addition."""

    start: int
    end: int
    words: str
    confidence: float


class _Choice(NamedTuple):
    words: str
    confidence: float


def propose(model: Model, text: str, tokens: Sequence[Span], floor: float) -> list[Proposal]:
    """One round of changes to one sentence, in order, each with a confidence of at least `floor`."""
    spans = word_spans(text, tokens)
    words = spaced_words(text, spans)
    reading = model.read(words, floor)
    proposals: list[Proposal] = []
    gap = first = spans[0][0]
    for place, (start, end) in enumerate(spans):
        if end <= gap:
            continue
        if added := _insertion(reading, place, model.pieces, floor):
            proposals.append(Proposal(gap, gap, *added))
        old = text[start:end]
        new, confidence = _change(reading, place, words, model.pieces, floor) or (old, 1)
        if new != old and new.lower() == "".join(word.strip() for word in words[place : place + 2]).lower():
            end = spans[place + 1][1]
        changed = Proposal(start, end, new.replace("'", "’") if "’" in old else new, confidence)
        # A word such as "iPhone" is written as its owner chose.
        recase = float(reading.gates[place, RECASE]) if old[1:] == old[1:].lower() else 0
        if proposals and proposals[-1].end == gap and new and _moves_the_start(proposals[-1], first):
            changed = _with_capital(proposals.pop(), changed, recase)
        elif recase >= floor and new:
            changed = Proposal(start, end, with_other_case(changed.words), min(confidence, recase))
        if changed.words != old:
            proposals.append(changed)
        gap = end
    last = _insertion(reading, len(spans), model.pieces, floor)
    return [*proposals, Proposal(gap, gap, *last)] if last else proposals


def suspicion(model: Model, text: str, tokens: Sequence[Span], start: int, end: int) -> float:
    """The highest chance that something is wrong at a word in this stretch of the sentence."""
    spans = word_spans(text, tokens)
    gates = _gates(model, tuple(spaced_words(text, spans)))
    return float(gates[[place for place, span in enumerate(spans) if span[0] < end and start < span[1]]].max())


@lru_cache(1)
def _gates(model: Model, words: tuple[str, ...]) -> Floats:
    """A sentence's findings are asked about one after another."""
    return model.read(words, open_from=1).gates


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


def _moves_the_start(proposal: Proposal, first: int) -> bool:
    """It ends a sentence, or adds or removes the first word of one."""
    return proposal.words in _STOPS or (proposal.start == first and (proposal.end == first or not proposal.words))


def _with_capital(before: Proposal, word: Proposal, recase: float) -> Proposal:
    """One proposal for both, with the capital on the word that now comes first."""
    if not before.words or before.words in _STOPS:
        words = f"{before.words} {_capitalised(word.words)}".strip()
    else:
        # Only the network knows whether the word is a name. It also doubts the word before, so its bar is lower.
        is_name = recase < before.confidence / 4 or word.words == "I"
        words = f"{_capitalised(before.words)} {word.words if is_name else word.words[:1].lower() + word.words[1:]}"
    return Proposal(before.start, word.end, words, min(before.confidence, word.confidence))


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
