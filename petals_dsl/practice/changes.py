"""Changes to a grammar's lists of responses, and the answers marked incorrect that can veto them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from petals_dsl.dsl.syntax.responses import Response
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.matching import Answer


class Change(NamedTuple):
    # An exercise's own responses, a template's, or the fillers of a slot.
    responses: list[Response]
    new: Response
    # Of the response that `new` widens. Without one, it is added.
    place: int | None = None


class Vetoed(NamedTuple):
    new: Response
    exercise: Exercise
    answer: str


class Editor:
    """Makes each change unless it would let in one of the `wrong` answers, which the grammar now rejects."""

    def __init__(self, grammar: Grammar, wrong: Iterable[tuple[Exercise, Answer]]) -> None:
        self.vetoed: list[Vetoed] = []
        self._wrong: dict[Exercise, list[Answer]] = defaultdict(list)
        for exercise, answer in wrong:
            if not exercise.accepts(answer):
                self._wrong[exercise].append(answer)
        # Lists are told apart by identity, as two may hold the same responses.
        self._users: dict[int, list[Exercise]] = defaultdict(list)
        for exercise in grammar.exercises:
            for responses, fillers in exercise.sources():
                for each in (responses, *fillers.values()):
                    self._users[id(each)].append(exercise)

    def users(self, responses: list[Response]) -> list[Exercise]:
        return self._users[id(responses)]

    def make(self, *changes: Change) -> bool:
        """All of them, or none."""
        before = [(change.responses, [*change.responses]) for change in changes]
        for responses, new, place in changes:
            if place is None:
                responses.append(new)
            else:
                responses[place] = new
        veto = next(filter(None, map(self._veto, changes)), None)
        if veto:
            self.vetoed.append(veto)
            for responses, old in before:
                responses[:] = old
        return veto is None

    def _veto(self, change: Change) -> Vetoed | None:
        for exercise in self.users(change.responses):
            for responses, fillers in exercise.sources():
                tried = [change.new] if responses is change.responses else responses
                if tried is not responses or any(each is change.responses for each in fillers.values()):
                    for answer in self._wrong[exercise]:
                        if answer.fits(tried, fillers):
                            return Vetoed(change.new, exercise, answer.text)
        return None
