"""A learner's own repair of a sentence on their page: into the text, and into their record."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz.distance import Postfix, Prefix

from petals_dsl.learner.keys import digest, tidy
from petals_dsl.learner.marks import mark_in
from petals_dsl.learner.record import HandIn
from petals_dsl.model import Edit, Explanation
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.revisions import Mistake
from petals_dsl.tutor import Tutor
from petals_dsl.web.cards import Card, overlap
from petals_dsl.web.hints import without_answer
from petals_dsl.web.sittings import Sitting, Tutors

_PIECE = re.compile(r"\w+(?:['’]\w+)*|.", re.DOTALL)


def try_repair(sitting: Sitting, card: Card, typed: str, tutors: Tutors, recorder: Tutor) -> None:
    """It goes into the text unless it is wrong, or is another sentence."""
    text, error, tutor = sitting.text, card.explanation, tutors(sitting.in_steps)
    marking = Coach(tutor).mark_repair(Mistake.of(text, error), typed, hint=sitting.in_steps)
    if marking.answer == tidy(text[slice(*card.sentence)]):
        # Nothing was tried, so the next try is still the first.
        card.is_untouched = True
        return
    if marking.outcome == "right":
        _record(sitting, card, marking.answer, recorder)
    shown = list(_beside(card, marking.explanations, tutor.curriculum.labels["look-again"]))
    card.attempt, card.is_untouched = marking._replace(explanations=shown), False
    if marking.outcome in ("right", "unforeseen"):
        sitting.mend(card, _edit(text, card, typed.strip()), marking.outcome, tutors)


def _beside(card: Card, found: Sequence[Explanation], look_again: str) -> Iterator[Explanation]:
    """None repeats the card's paragraph. A hint may quote its sentence as if the other errors were mended."""
    said, errors = "" if card.step == "code" else card.explanation.text, [card.explanation, *found]
    for each in found:
        new = [text for *_, text in each.propositions if text not in said]
        safe = [text for text in new if not any(error.is_given_away_by(text) for error in errors)]
        yield replace(without_answer(each), text=" ".join(safe) or look_again)


def _record(sitting: Sitting, card: Card, attempt: str, recorder: Tutor) -> None:
    """All the repairs of one text are one entry, or a few would push the text's errors out of the latest entries."""
    neighbours = (each for each in sitting.cards if not each.mending and overlap(each.sentence, card.sentence))
    for each in neighbours:
        error = each.explanation
        is_repaired = each is card or Mistake.of(sitting.text, error).is_fixed_in(attempt)
        if is_repaired and each.is_unaided and error.verdict == "wrong" and error.rule:
            sitting.repaired[mark_in(sitting.text, error)] = error.rule
    if sitting.repaired:
        name = f"repairs of {digest(sitting.first_text).hex()}"
        recorder.record.add(HandIn(name, recorder.clock(), True, (), Counter(sitting.repaired.values()), {}))


def _edit(text: str, card: Card, typed: str) -> Edit:
    """The whole words from the first change to the last."""
    start, end = card.sentence
    old, new = _PIECE.findall(text[start:end].strip()), _PIECE.findall(typed)
    start += len(text[start:end]) - len(text[start:end].lstrip())
    ahead = Prefix.similarity(old, new)
    behind = Postfix.similarity(old[ahead:], new[ahead:])
    start += len("".join(old[:ahead]))
    taken, put = ("".join(pieces[ahead : len(pieces) - behind]) for pieces in (old, new))
    return Edit(start, start + len(taken), put)
