"""All the exercises that one learner can be asked: written, made from the curriculum, and made from their errors."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.recall import OwnError
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.making import OWN, MadeExercise, Maker, made_id, own_id
from petals_dsl.practice.revisions import Mistake
from petals_dsl.tutor import Tutor

# Each takes some tens of milliseconds to check, and most of a learner's sentences give no sure exercise.
_MOST_OWN_TRIED, _MOST_SENTENCES_TRIED = 30, 3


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
        errors = self.own_errors.values()
        due = [each for each in errors if each[0].rule in rules and each[0].is_due(days, now)]
        due.sort(key=lambda each: not each[0].right_in_a_row)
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
            if rule == OWN and (errors := self.own_errors.get(name)) and (own := self._from_own(errors)):
                return own
            if self._maker and rule in self._tutor.curriculum.rules and (mistake := self.made(rule).get(name)):
                return self._maker.exercise(rule, mistake)
            raise

    @property
    def own_errors(self) -> dict[str, list[OwnError]]:
        """By the id of the exercise that they may give. The latest is first, and says when the exercise is due."""
        errors = defaultdict(list)
        for each in self._tutor.record.own_errors():
            errors[own_id(each.rule, _mistake(each))].append(each)
        return dict(errors)

    def _from_own(self, errors: Sequence[OwnError]) -> MadeExercise | None:
        """In a sentence of their own if that can be made surely right, and else in another."""
        rule, mistakes = errors[0].rule, [_mistake(each) for each in errors if not self._leaves_out(each.sentence)]
        if not ((maker := self._maker) and mistakes):
            return None
        own = (maker.from_own(rule, each) for each in mistakes[:_MOST_SENTENCES_TRIED])
        return next(filter(None, own), None) or maker.like_own(rule, mistakes[0])


def _mistake(error: OwnError) -> Mistake:
    return Mistake(error.sentence, error.original, error.mended)
