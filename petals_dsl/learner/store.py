"""Learners' records: reading a learner's past, and adding a text to it."""

import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from platformdirs import user_data_path

from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner import identity
from petals_dsl.learner.database import Database
from petals_dsl.learner.hand_ins import write_hand_in
from petals_dsl.learner.identity import Who
from petals_dsl.learner.keys import digest
from petals_dsl.learner.record import Evidence, HandIn, Telling

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]


class Profile(NamedTuple):
    name: str
    level: str | None = None
    personality: str | None = None
    unit: str | None = None
    language: str | None = None


class Moment(NamedTuple):
    """A text's place in a record, as in the table `texts`."""

    placed: float = math.inf
    drafted: float = math.inf


def default_path() -> Path:
    return user_data_path("petals-dsl") / "learners.sqlite"


class Store:
    """Wherever a `name` is asked for, "Ana (7B)", an id, an e-mail address or a handle will do too.

    A name that more than one learner has raises `PetalsError`, which lists them.
    """

    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)
        self._waiting: list[Change] | None = None

    def close(self) -> None:
        self._database.connection.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._database.plain_errors():
            return self._database.connection.execute(query, values).fetchall()

    def read(self, reader: Callable[..., T], *arguments: object) -> T:
        """What `reader` makes of the connection and these arguments."""
        with self._database.plain_errors():
            return reader(self._database.connection, *arguments)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._database.writing()

    def change(self, change: Change) -> None:
        with self.writing() as connection:
            change(connection)
        if self._waiting is not None:
            self._waiting.append(change)

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Each `change` shows at once to this store alone, and reaches the file only if the block ends well.

        No lock is held meanwhile, so a slow reader of the output keeps nobody waiting.
        """
        file, waiting = self._database, list[Change]()
        self._database, self._waiting = file.copy(), waiting
        try:
            with closing(self._database.connection):
                yield
        finally:
            self._database, self._waiting = file, None
        with self.writing() as connection:
            for change in waiting:
                change(connection)

    def find(self, who: Who | str) -> int | None:
        return self.read(identity.find, who)

    def id_of(self, name: str) -> int:
        if (learner := self.find(name)) is None:
            hint = did_you_mean(name, self.labels().values())
            raise PetalsError(f'There is no learner "{name}". {hint}'.rstrip())
        return learner

    def labels(self) -> dict[int, str]:
        """Each learner's name, with their class or id if they have a namesake."""
        names = self.rows("SELECT DISTINCT key FROM learners ORDER BY key")
        return {learner: label for (key,) in names for learner, label in self.read(identity.namesakes, key).items()}

    def handle(self, name: str) -> str:
        """What leads to this learner for good, through renaming, merging and the coming of namesakes."""
        query = "SELECT min(key) FROM known_as WHERE learner = ? AND kind = 'handle'"
        return str(self.rows(query, self.id_of(name))[0][0])

    def profile(self, who: Who | str) -> Profile | None:
        if (learner := self.find(who)) is None:
            return None
        (defaults,) = self.rows("SELECT level, personality, unit, language FROM learners WHERE id = ?", learner)
        return Profile(self.read(identity.label, learner), *defaults)

    def past(self, who: Who | str, apart_from: str | None = None, before: Moment | None = None) -> "StoredPast":
        """A text's own record is left out when it is explained again, so it gets the same paragraphs.

        With `before`, so are later assignments and drafts, and whatever was recorded after that draft.
        """
        learner = self.find(who)
        own = self.rows("SELECT id FROM texts WHERE learner = ? AND digest = ?", learner, digest(apart_from or ""))
        return StoredPast(self, learner, own[0][0] if own and apart_from else None, before or Moment())

    def set_profile(self, profile: Profile) -> None:
        """A field that is None stays as it was, and one that is "" is cleared."""
        self.change(lambda connection: _enrol(connection, profile))

    def record(self, profile: Profile, hand_in: HandIn) -> None:
        self.change(lambda connection: write_hand_in(connection, _enrol(connection, profile), hand_in))

    def delete(self, name: str) -> None:
        with self.writing() as connection:
            connection.execute("DELETE FROM learners WHERE id = ?", (self.id_of(name),))
        # Rebuilding the file leaves no stale copy of a key in an index page.
        self.rows("VACUUM")


class StoredPast:
    """Each question is one indexed look-up, so a long record costs about what a short one does."""

    _AMONG = "text IS NOT ? AND t.placed <= ? AND t.at <= ?"

    def __init__(self, store: Store, learner: int | None, apart_from: int | None, before: Moment) -> None:
        self._store, self._learner, self._texts = store, learner, (apart_from, *before)

    def evidence(self, rule: str, limit: int) -> Sequence[Evidence]:
        query = f"""SELECT errors, uses, checked FROM evidence e JOIN texts t ON t.id = e.text
            WHERE e.learner = ? AND rule = ? AND {self._AMONG} ORDER BY placed DESC, drafted DESC, text DESC LIMIT ?"""
        return [Evidence(*row) for row in self._store.rows(query, self._learner, rule, *self._texts, limit)]

    def telling(self, kind: str, entry: str) -> Telling:
        query = f"""SELECT total(times), max(told.at) FROM told JOIN texts t ON t.id = told.text
            WHERE told.learner = ? AND kind = ? AND entry = ? AND {self._AMONG}"""
        ((times, last),) = self._store.rows(query, self._learner, kind, entry, *self._texts)
        return Telling(int(times), last or 0.0)


def _enrol(connection: sqlite3.Connection, profile: Profile) -> int:
    learner = identity.enrol(connection, profile.name)
    connection.execute(
        """UPDATE learners SET level = nullif(coalesce(?, level), ''),
        personality = nullif(coalesce(?, personality), ''), unit = nullif(coalesce(?, unit), ''),
        language = nullif(coalesce(?, language), '') WHERE id = ?""",
        (*profile[1:], learner),
    )
    return learner
