"""All the exercises that one learner can be asked: written, made from the curriculum, and made from their errors."""

from collections.abc import Callable, Collection, Iterator

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.recall import OwnError
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.making import OWN, MadeExercise, Maker, made_id
from petals_dsl.practice.revisions import Mistake
from petals_dsl.tutor import Tutor

# Each takes some tens of milliseconds to check, and most of a learner's sentences give no sure exercise.
_MOST_OWN_TRIED = 40


class Stock:
    """With no `maker`, it has the written ones alone. `leaves_out` refuses sentences of the learner's."""

    def __init__(self, tutor: Tutor, grammar: Grammar, maker: Maker | None, leaves_out: Callable[[str], bool]) -> None:
        self._tutor, self.grammar, self._maker, self._leaves_out = tutor, grammar, maker, leaves_out

    def written(self, rule: str) -> list[Exercise]:
        return [each for each in self.grammar.exercises if rule in each.rules]

    def made(self, rule: str) -> dict[str, Mistake]:
        """By id. `exercise` gives each its form, which takes longer."""
        return {made_id(rule, each): each for each in self._maker.mistakes(rule)} if self._maker else {}

    def has_any(self, rule: str) -> bool:
        return bool(self.written(rule) or (self._maker and next(self._maker.mistakes(rule), None)))

    def due(self, rules: Collection[str]) -> Iterator[MadeExercise]:
        """The learner's own errors under these rules whose time has come. Those that they have met before are first."""
        days, now = self._tutor.curriculum.settings.learner.return_after_days, self._tutor.clock()
        due = [each for each in self.own_errors.values() if each.rule in rules and each.is_due(days, now)]
        due.sort(key=lambda each: not each.right_in_a_row)
        keys = set()
        for exercise in filter(None, map(self._from_own, due[:_MOST_OWN_TRIED])):
            # One sentence's key would give away the answer to its other errors.
            if exercise.key not in keys:
                keys.add(exercise.key)
                yield exercise

    def exercise(self, name: str) -> Exercise:
        """By its id, or a written one by its prompt."""
        rule = name.rpartition("-")[0]
        try:
            return self.grammar.exercise(name)
        except PetalsError:
            if rule == OWN and (error := self.own_errors.get(name)) and (own := self._from_own(error)):
                return own
            if self._maker and rule in self._tutor.curriculum.rules and (mistake := self.made(rule).get(name)):
                return self._maker.exercise(rule, mistake)
            raise

    @property
    def own_errors(self) -> dict[str, OwnError]:
        """By the id of the exercise that each may give. An error that several texts have goes by the first."""
        return {made_id(OWN, _mistake(each)): each for each in self._tutor.record.own_errors()}

    def _from_own(self, error: OwnError) -> MadeExercise | None:
        if not self._maker or self._leaves_out(error.sentence):
            return None
        return self._maker.from_own(error.rule, _mistake(error))


def _mistake(error: OwnError) -> Mistake:
    return Mistake(error.sentence, error.original, error.mended)
