"""What a learner can do, after SLALOM: from errors and correct uses, levels and prerequisites."""

from typing import NamedTuple

from petals_dsl.curriculum.entries import Idea, Rule, Settings
from petals_dsl.learner.record import Past


class Standing(NamedTuple):
    """Totals over the latest texts that broke or used a rule."""

    errors: int = 0
    uses: int = 0
    checked_uses: int = 0
    texts_with_errors: int = 0


class Competence:
    def __init__(self, settings: Settings, level: int | None, past: Past, unit: int | None) -> None:
        self._settings, self._level, self._past, self._unit = settings, level, past, unit
        self.has_a_unit = unit is not None
        self._standings: dict[Rule, Standing] = {}

    def standing(self, rule: Rule) -> Standing:
        if rule not in self._standings:
            texts = self._past.evidence(rule.id, self._settings.learner.recent_texts)
            self._standings[rule] = Standing(
                sum(text.errors for text in texts),
                sum(text.uses for text in texts),
                sum(text.uses for text in texts if text.checked),
                sum(text.errors > 0 for text in texts),
            )
        return self._standings[rule]

    def mastered(self, rule: Rule) -> bool:
        """Malrules miss most errors, so only checked uses count toward this. Every error counts against it."""
        errors, _, checked, _ = self.standing(rule)
        limits = self._settings.learner
        return checked >= limits.mastery_uses and checked >= limits.mastery_share * (checked + errors)

    def struggling(self, rule: Rule) -> bool:
        standing = self.standing(rule)
        return standing.texts_with_errors > 1 and standing.errors > standing.uses

    def taught(self, rule: Rule) -> bool:
        return self._settings.units.treatment(rule.id, self._unit) == "explain"

    def ready(self, entry: Rule | Idea) -> bool:
        # A coursebook knows better than a level what has been taught.
        if isinstance(entry, Rule) and self.has_a_unit:
            is_in_a_unit = entry.id in self._settings.units.places
            if is_in_a_unit or not self.taught(entry):
                return self.taught(entry)
        # A guessed level is no reason to hold a lesson back.
        if self._level is None or entry.level <= self._level:
            return True
        requires = entry.requires if isinstance(entry, Rule) else ()
        if entry.level <= self._level + self._settings.levels_ahead:
            return not any(map(self.struggling, requires))
        return bool(requires) and all(map(self.mastered, requires))

    def status(self, rule: Rule) -> str:
        if self.mastered(rule):
            return "mastered"
        if self.standing(rule).uses and not self.standing(rule).errors:
            return "no errors found"
        return "ready to learn" if self.ready(rule) else "too early"
