"""One learner's record, as their tutor reads it and adds to it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.follow_ups import record_answer
from petals_dsl.learner.recall import OwnError, own_errors, record_recall
from petals_dsl.learner.record import HandIn, Past
from petals_dsl.learner.store import Profile, Store, default_path
from petals_dsl.model import Explanation, Proposition


class OwnRecord(NamedTuple):
    store: Store
    # Its level, unit and language, if it has them, are stored with each text.
    profile: Profile

    def past(self, apart_from: str | None = None) -> Past:
        return self.store.past(self.profile.name, apart_from)

    def add(self, hand_in: HandIn) -> None:
        self.store.record(self.profile, hand_in)

    def add_answer(self, text: str, about: Explanation, answer: Proposition, told: Iterable[Entry], at: float) -> None:
        record_answer(self.store, self.profile.name, text, about, answer, told, at)

    def own_errors(self) -> list[OwnError]:
        return own_errors(self.store, self.profile.name)

    def add_recall(self, error: OwnError, is_right: bool, at: float) -> None:
        record_recall(self.store, self.profile.name, error, is_right, at)


def open_record(
    store: Store | Path | str | None, name: str, level: str | None, unit: str | None, language: str | None
) -> tuple[OwnRecord, Profile]:
    """With the profile that is stored already."""
    store = store if isinstance(store, Store) else Store(Path(store or default_path()))
    return OwnRecord(store, Profile(name, level, unit=unit, language=language)), store.profile(name) or Profile(name)
