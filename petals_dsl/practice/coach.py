"""Practice for one learner, with no terminal or page in it."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.hand_ins import HandIn
from petals_dsl.model import ErrorPointer, Explanation, Source, Submission
from petals_dsl.planning.planner import Paragraph
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH, tidied
from petals_dsl.practice.choosing import choose, rules_to_practise
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.judging import judge
from petals_dsl.practice.prompts import prompt_of
from petals_dsl.practice.repairs import Outcome, judge_repair
from petals_dsl.practice.revisions import Mistake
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
    """

    def __init__(self, tutor: Tutor, grammar: Grammar | None = None) -> None:
        self.tutor, self._grammar = tutor, grammar

    @cached_property
    def grammar(self) -> Grammar:
        return self._grammar or grammar_of(self.tutor.curriculum)

    def choose(self, rules: Sequence[str] = (), count: int = 5, seed: int | None = None) -> list[Exercise]:
        """For these rules, or else for those that the learner's record calls for."""
        curriculum, audience, rng = self.tutor.curriculum, self.tutor.audience(), random.Random(seed)
        competence = Competence(curriculum.settings, audience.level, audience.past, audience.unit)
        rules = rules or rules_to_practise(self.grammar, curriculum, competence, rng)
        return choose(self.grammar, rules, count, audience.past, rng)

    def prompt(self, exercise: Exercise) -> str:
        """With its instruction in the learner's language."""
        return self.tutor.curriculum.translation.of(prompt_of(exercise))

    def mark(self, exercise: Exercise, answer: str, *, hint: bool = False) -> Marking:
        """A first try, which goes into the record as checked evidence. With `hint`, no fix is given away."""
        marking, told = self._marking(exercise, tidied(answer), hint, tidied(answer))
        if marking.outcome != "skipped":
            uses = dict.fromkeys(exercise.rules, 1) if marking.outcome == "right" else {}
            told[exercise] += 1
            checked = marking.outcome != "unforeseen"
            self.tutor.record.add(HandIn(marking.answer, self.tutor.clock(), checked, marking.explanations, uses, told))
        return marking

    def mark_again(self, exercise: Exercise, first: str, second: str) -> Marking:
        """The try after a hint, which is no evidence. If it is empty, the first is explained in full."""
        first = tidied(first)
        marking, told = self._marking(exercise, tidied(second) or first, False, first)
        self.tutor.record.add(HandIn(first, self.tutor.clock(), False, (), {}, told))
        return marking

    def mark_repair(self, mistake: Mistake, attempt: str, *, hint: bool = False) -> Marking:
        """A learner's own repair of a sentence, as `judge_repair` sees it. It records nothing."""
        attempt = tidied(attempt, len(mistake.sentence) + MAX_ANSWER_LENGTH)
        outcome, errors, _ = judge_repair(self.tutor.identifier, mistake, attempt)
        shown, _ = self._explained(attempt, errors, hint, attempt)
        return Marking(outcome, attempt, shown, None if hint else mistake.mended)

    def _marking(self, exercise: Exercise, answer: str, hint: bool, first: str) -> tuple[Marking, Counter[Entry]]:
        outcome, model, errors = judge(exercise, answer, self.tutor.engine.identifier(rules_only=True))
        hint = hint and outcome == "wrong"
        shown, told = self._explained(answer, errors, hint, first)
        return Marking(outcome, answer, shown, None if hint else model), told

    def _explained(
        self, answer: str, errors: Sequence[ErrorPointer], hint: bool, first: str
    ) -> tuple[list[Explanation], Counter[Entry]]:
        engine = self.tutor.engine
        lesson = engine.lesson(Submission(Source(answer)), self.tutor.audience(apart_from=first)._replace(hints=hint))
        for error in errors:
            paragraph = lesson.draft(error)
            lesson.add(_silenced_unless_hint(paragraph) if hint else paragraph)
        look_again = self.tutor.curriculum.labels["look-again"]
        shown = [
            replace(each, text=look_again) if hint and not each.propositions else each for each in lesson.explanations()
        ]
        return shown, lesson.told


def _silenced_unless_hint(paragraph: Paragraph) -> Paragraph:
    """A rule that cannot be worked out has no hint, and its paragraph would give the answer."""
    return paragraph if paragraph.withheld else paragraph._replace(said=(), ideas=[], withheld=True)
