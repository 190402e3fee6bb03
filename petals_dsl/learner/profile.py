"""A learner who lives only as long as one text."""

from collections import Counter
from collections.abc import Iterable

from petals_dsl.curriculum.entries import Entry, Idea, Rule, Settings


class Learner:
    def __init__(self, settings: Settings, level: int | None, wants_hints: bool = False) -> None:
        self.level = settings.default_level if level is None else level
        self.wants_hints = wants_hints
        # A guessed level is no reason to hold a lesson back.
        self._ready_up_to = None if level is None else level + settings.levels_ahead
        self._told: Counter[Entry] = Counter()
        self._errors: Counter[Rule] = Counter()

    def ready(self, entry: Rule | Idea) -> bool:
        return self._ready_up_to is None or entry.level <= self._ready_up_to

    def awareness(self, entry: Entry) -> float:
        return float(entry in self._told)

    def times_told(self, entry: Entry) -> int:
        return self._told[entry]

    def errors_here(self, rule: Rule) -> int:
        return self._errors[rule]

    def note(self, rule: Rule, told: Iterable[Entry]) -> None:
        """Called once an explanation is final, with what it really said."""
        self._errors[rule] += bool(rule.id)
        self._told.update(told)
