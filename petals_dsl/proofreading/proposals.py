"""The proofreader's opinion of a sentence, as changes to its text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from petals_dsl.model import Span
from petals_dsl.proofreading.changes import with_other_case
from petals_dsl.proofreading.model import RECASE, Model
from petals_dsl.proofreading.opinions import LEAST_CONFIDENCE, Choice, opinion_of
from petals_dsl.proofreading.words import spaced_words, word_spans

_STOPS = (".", "?", "!")


class Proposal(NamedTuple):
    """`words` takes the place of `[start, end)`, which is empty for an addition."""

    start: int
    end: int
    words: str
    confidence: float


def propose(model: Model, text: str, tokens: Sequence[Span], floor: float) -> list[Proposal]:
    """One round of changes to one sentence, in order, each with a confidence of at least `floor`."""
    spans = word_spans(text, tokens)
    words = spaced_words(text, spans)
    opinion, floor = opinion_of(model, tuple(words)), max(floor, LEAST_CONFIDENCE)
    changes, insertions = _confident(opinion.changes, floor), _confident(opinion.insertions, floor)
    proposals: list[Proposal] = []
    gap = first = spans[0][0]
    for place, (start, end) in enumerate(spans):
        if end <= gap:
            continue
        if added := insertions.get(place):
            proposals.append(Proposal(gap, gap, *added))
        old = text[start:end]
        new, confidence = changes.get(place, (old, 1))
        if new != old and new.lower() == "".join(word.strip() for word in words[place : place + 2]).lower():
            end = spans[place + 1][1]
        changed = Proposal(start, end, new.replace("'", "’") if "’" in old else new, confidence)
        # A word such as "iPhone" is written as its owner chose.
        recase = float(opinion.gates[place, RECASE]) if old[1:] == old[1:].lower() else 0
        if proposals and proposals[-1].end == gap and new and _moves_the_start(proposals[-1], first):
            changed = _with_capital(proposals.pop(), changed, recase)
        elif recase >= floor and new:
            changed = Proposal(start, end, with_other_case(changed.words), min(confidence, recase))
        if changed.words != old:
            proposals.append(changed)
        gap = end
    last = insertions.get(len(spans))
    return [*proposals, Proposal(gap, gap, *last)] if last else proposals


def suspicion(model: Model, text: str, tokens: Sequence[Span], start: int, end: int) -> float:
    """The highest chance that something is wrong at a word in this stretch of the sentence."""
    spans = word_spans(text, tokens)
    gates = opinion_of(model, tuple(spaced_words(text, spans))).gates
    return float(gates[[place for place, span in enumerate(spans) if span[0] < end and start < span[1]]].max())


def count_doubts(model: Model, text: str, tokens: Sequence[Span], least: float) -> int:
    """How many errors in the sentence have at least this chance."""
    return int((opinion_of(model, tuple(spaced_words(text, word_spans(text, tokens)))).gates >= least).sum())


def _confident(choices: Mapping[int, Choice], floor: float) -> dict[int, Choice]:
    return {place: choice for place, choice in choices.items() if choice.confidence >= floor}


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
