"""Practice for one learner, with no terminal or page in it."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.hand_ins import HandIn
from petals_dsl.learner.record import NoPast, Past
from petals_dsl.model import ErrorPointer, Explanation, Source, Submission
from petals_dsl.planning.planner import Paragraph
from petals_dsl.practice.answers import tidied
from petals_dsl.practice.choosing import choose, rules_to_practise
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.judging import Outcome, judge
from petals_dsl.tutor import Tutor


class Marking(NamedTuple):
    outcome: Outcome
    # Tidied. The explanations' offsets count in it.
    answer: str
    explanations: Sequence[Explanation]
    # The nearest accepted response. It is None while the explanations are only hints.
    model: str | None


class Coach:
    """Asks and marks exercises for the tutor's learner. It keeps nothing between calls but that learner's record.

    A guess must not fail a learner, so whatever the tutor's setting, answers are judged without the proofreader.
    Coaches can share one such `identifier`.
    """

    def __init__(self, tutor: Tutor, grammar: Grammar | None = None, identifier: Identifier | None = None) -> None:
        self.tutor = tutor
        self.grammar = grammar or grammar_of(tutor.curriculum)
        self._identifier = identifier or Identifier(tutor.curriculum, rules_only=True)

    def choose(self, rules: Sequence[str] = (), count: int = 5, seed: int | None = None) -> list[Exercise]:
        """For these rules, or else for those that the learner's record calls for."""
        curriculum, past, rng = self.tutor.curriculum, self._past(), random.Random(seed)
        competence = Competence(curriculum.settings, self.tutor.level, past)
        rules = rules or rules_to_practise(self.grammar, curriculum, competence, rng)
        return choose(self.grammar, rules, count, past, rng)

    def mark(self, exercise: Exercise, answer: str, *, hint: bool = False) -> Marking:
        """A first try, which goes into the record as checked evidence. With `hint`, no fix is given away."""
        marking, told = self._marking(exercise, tidied(answer), hint, tidied(answer))
        if marking.outcome != "skipped":
            uses = dict.fromkeys(exercise.rules, 1) if marking.outcome == "right" else {}
            told[exercise] += 1
            checked = marking.outcome != "unforeseen"
            self._record(HandIn(marking.answer, self.tutor.clock(), checked, marking.explanations, uses, told))
        return marking

    def mark_again(self, exercise: Exercise, first: str, second: str) -> Marking:
        """The try after a hint, which is no evidence. If it is empty, the first is explained in full."""
        first = tidied(first)
        marking, told = self._marking(exercise, tidied(second) or first, False, first)
        self._record(HandIn(first, self.tutor.clock(), False, (), {}, told))
        return marking

    def _marking(self, exercise: Exercise, answer: str, hint: bool, first: str) -> tuple[Marking, Counter[Entry]]:
        outcome, model, errors = judge(exercise, answer, self._identifier)
        hint = hint and outcome == "wrong"
        learner = partial(self.tutor.new_learner, self.tutor.level, hint, self._past(first), self.tutor.clock())
        explanations, told = self.tutor.plan(
            Submission(Source(answer)), errors, learner, revise=_silenced_unless_hint if hint else None
        )
        look_again = self.tutor.curriculum.labels["look-again"]
        shown = [replace(each, text=look_again) if hint and not each.propositions else each for each in explanations]
        return Marking(outcome, answer, shown, None if hint else model), told

    def _past(self, apart_from: str | None = None) -> Past:
        if not self.tutor.record:
            return NoPast()
        store, profile = self.tutor.record
        return store.past(profile.name, apart_from)

    def _record(self, hand_in: HandIn) -> None:
        if self.tutor.record:
            store, profile = self.tutor.record
            store.record(profile, hand_in)


def _silenced_unless_hint(error: ErrorPointer, paragraph: Paragraph) -> Paragraph:
    """A rule that cannot be worked out has no hint, and its paragraph would give the answer."""
    return paragraph if paragraph.withheld else paragraph._replace(propositions=(), stated=(), ideas=[], withheld=True)
