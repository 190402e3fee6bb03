"""Whom a text is explained to, and that learner as plans see them meanwhile."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry, Rule, Settings
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.learner.awareness import Awareness
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.record import NoPast, Past
from petals_dsl.model import ErrorPointer


class Audience(NamedTuple):
    """All that makes one learner's paragraphs differ from another's."""

    # An index into `LEVELS`.
    level: int | None
    personality: str | None
    hints: bool
    past: Past = NoPast()
    # Seconds since the epoch: the moment from which the past is seen.
    now: float = 0.0
    # How far they have come in the curriculum's units.
    unit: int | None = None
    # Each error gets its correction code, and no paragraph.
    codes: bool = False
    # The code of the language that they read, if it is not the curriculum's own.
    language: str | None = None


class Learner:
    def __init__(self, settings: Settings, audience: Audience, wordiness: float) -> None:
        self.level = settings.default_level if audience.level is None else audience.level
        self.wants_hints, self.wants_codes, self.wordiness = audience.hints, audience.codes, wordiness
        self.competence = Competence(settings, audience.level, audience.past, audience.unit)
        self.awareness = Awareness(audience.past, settings.learner.half_life_days, audience.now)
        self._errors: Counter[Rule] = Counter()
        self._first: dict[Rule, ErrorPointer] = {}

    def errors_here(self, rule: Rule) -> int:
        return self._errors[rule]

    def first_here(self, rule: Rule) -> str:
        return ErrorView(self._first[rule]).in_context.rstrip(".,;:?!") if rule in self._first else ""

    def errors_before(self, rule: Rule) -> int:
        return self.competence.standing(rule).errors

    def uses_before(self, rule: Rule) -> int:
        return self.competence.standing(rule).uses

    def note(self, pointer: ErrorPointer, rule: Rule, told: Collection[Entry]) -> None:
        """Called once an explanation is final, with what it really said."""
        if rule.id:
            self._errors[rule] += 1
            # A pointer back must lead to the lesson, which is not always at the first error.
            if rule not in self._first or (rule in told and not self.awareness.told_here(rule)):
                self._first[rule] = pointer
        self.awareness.note(told)
