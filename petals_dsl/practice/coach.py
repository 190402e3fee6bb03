"""Practice for one learner, with no terminal or page in it."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.record import HandIn
from petals_dsl.model import ErrorPointer, Explanation, Source, Submission
from petals_dsl.planning.planner import Paragraph
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH, tidied
from petals_dsl.practice.choosing import MAX_RULES, choose, one_more, require_exercises, rules_to_practise
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.judging import Note, judge
from petals_dsl.practice.making import Maker
from petals_dsl.practice.prompts import asked
from petals_dsl.practice.repairs import Outcome, judge_repair
from petals_dsl.practice.revisions import Mistake
from petals_dsl.practice.stock import Stock
from petals_dsl.tutor import Tutor


class Marking(NamedTuple):
    outcome: Outcome
    # Tidied, and the whole sentence where only a gap was filled. The explanations' offsets count in it.
    answer: str
    explanations: Sequence[Explanation]
    # The nearest accepted response. It is None while the learner has another try.
    model: str | None
    # For an unforeseen answer, the label that says what is known of it.
    note: Note = "unforeseen"


class Coach:
    """Asks and marks exercises for the tutor's learner. Only that learner's record carries over between calls.

    Given a `grammar`, it makes no exercises, unless it is given a `maker` too. Coaches can share both.
    It makes none from those of the learner's own sentences that `leaves_out` names.
    """

    def __init__(
        self,
        tutor: Tutor,
        grammar: Grammar | None = None,
        maker: Maker | None = None,
        leaves_out: Callable[[str], bool] = lambda sentence: False,
    ) -> None:
        self.tutor, self._grammar, self._maker, self._leaves_out = tutor, grammar, maker, leaves_out

    @cached_property
    def stock(self) -> Stock:
        maker = self._maker or (None if self._grammar else Maker(self.tutor.identifier))
        return Stock(self.tutor, self._grammar or grammar_of(self.tutor.curriculum), maker, self._leaves_out)

    @property
    def grammar(self) -> Grammar:
        """The written exercises."""
        return self.stock.grammar

    def exercise(self, name: str) -> Exercise:
        """Any exercise by its id, or a written one by its prompt."""
        return self.stock.exercise(name)

    def offers(self, rule: str | None) -> bool:
        """Whether the rule has been taught, and has exercises."""
        entry = self.tutor.curriculum.rules.get(rule or "")
        return bool(entry and self._competence().taught(entry) and self.stock.has_any(entry.id))

    def choose(self, rules: Sequence[str] = (), count: int = 5, seed: int | None = None) -> list[Exercise]:
        """For these rules, or else for those that the learner's record calls for."""
        curriculum, past, rng = self.tutor.curriculum, self.tutor.audience().past, random.Random(seed)
        require_exercises(self.stock, curriculum, rules)
        if rules:
            return choose(self.stock, rules, rules, count, past, rng)
        competence = self._competence()
        ready = {name for name, rule in curriculum.rules.items() if competence.ready(rule)}
        rules = rules_to_practise(self.stock, curriculum, competence, past, rng)
        return choose(self.stock, rules or self._revision(competence, rng), ready, count, past, rng)

    def one_more(self, rule: str, so_far: Counter[str]) -> Exercise:
        """The next exercise on a rule. `so_far` counts those that were asked by id, and this one is added to it."""
        require_exercises(self.stock, self.tutor.curriculum, [rule])
        exercise = one_more(self.stock, rule, so_far, self.tutor.audience().past, random.Random())
        so_far[exercise.id] += 1
        return exercise

    def prompt(self, exercise: Exercise) -> str:
        """With its instruction in the learner's language."""
        return " ".join(filter(None, asked(exercise, self.tutor.curriculum)))

    def mark(self, exercise: Exercise, answer: str, *, hint: bool = False) -> Marking:
        """A first try, which goes into the record as checked evidence. With `hint`, no fix is given away."""
        marking, told = self._marking(exercise, tidied(answer), hint)
        if marking.outcome == "skipped":
            return marking
        uses = dict.fromkeys(exercise.rules, 1) if marking.outcome == "right" else {}
        told[exercise] += 1
        checked, now = marking.outcome != "unforeseen", self.tutor.clock()
        for own in self.stock.own_errors.get(exercise.id, [])[:1] if checked else ():
            if not uses or own.is_due(self.tutor.curriculum.settings.learner.return_after_days, now):
                self.tutor.record.add_recall(own, marking.outcome == "right", now)
        self.tutor.record.add(HandIn(marking.answer, now, checked, marking.explanations, uses, told))
        return marking

    def mark_again(self, exercise: Exercise, first: str, second: str, *, hint: bool = False) -> Marking:
        """A later try, which is no evidence. If it is empty, the first is explained in full."""
        first = tidied(first, 2 * MAX_ANSWER_LENGTH)
        marking, told = self._marking(exercise, tidied(second) or first, hint, first)
        if told and not hint:
            self.tutor.record.add(HandIn(first, self.tutor.clock(), False, (), {}, told + Counter([exercise])))
        return marking

    def mark_repair(self, mistake: Mistake, attempt: str, *, hint: bool = False) -> Marking:
        """A learner's own repair of a sentence, as `judge_repair` sees it. It records nothing."""
        attempt = tidied(attempt, len(mistake.sentence) + MAX_ANSWER_LENGTH)
        repair = judge_repair(self.tutor.identifier, mistake, attempt)
        shown, _ = self._explained(attempt, repair.errors, hint, attempt)
        note: Note = "doubtful" if repair.is_doubted else "unforeseen"
        return Marking(repair.outcome, attempt, shown, None if hint else mistake.mended, note)

    def _competence(self) -> Competence:
        audience = self.tutor.audience()
        return Competence(self.tutor.curriculum.settings, audience.level, audience.past, audience.unit)

    def _revision(self, competence: Competence, rng: random.Random) -> list[str]:
        """When nothing is left to learn in the units so far, their rules. With no unit, any exercise will do."""
        if not competence.has_a_unit:
            return []
        taught = sorted(name for name, rule in self.tutor.curriculum.rules.items() if competence.taught(rule))
        if not (rules := list(islice(filter(self.stock.has_any, rng.sample(taught, len(taught))), MAX_RULES))):
            raise PetalsError("No rule that has been taught so far has exercises. Give a later --unit, or a --rule.")
        return rules

    def _marking(
        self, exercise: Exercise, answer: str, hint: bool, first: str | None = None
    ) -> tuple[Marking, Counter[Entry]]:
        outcome, answer, model, errors, note = judge(exercise, answer, self.tutor.identifier)
        hint = hint and outcome in ("wrong", "unforeseen")
        shown, told = self._explained(answer, errors, hint, first or answer)
        # A stand-alone curriculum may have no words for the other notes.
        note = note if self.tutor.curriculum.labels[note] else "unforeseen"
        return Marking(outcome, answer, shown, None if hint else model, note), told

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
