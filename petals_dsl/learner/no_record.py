"""Stands in for a record where nothing is stored. It needs none of the store's code."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.record import HandIn, NoPast, Past
from petals_dsl.model import Explanation, Proposition

if TYPE_CHECKING:
    from petals_dsl.learner.recall import OwnError


class NoRecord:
    """It writes nothing. A learner with no name has no past either, and is new at every text."""

    def __init__(self, past: Past | None = None) -> None:
        self._past = past or NoPast()

    def past(self, apart_from: str | None = None) -> Past:
        return self._past

    def add(self, hand_in: HandIn) -> None:
        pass

    def add_answer(self, text: str, about: Explanation, answer: Proposition, told: Iterable[Entry], at: float) -> None:
        pass

    def own_errors(self) -> list["OwnError"]:
        return []

    def add_recall(self, error: "OwnError", is_right: bool, at: float) -> None:
        pass
