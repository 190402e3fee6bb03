"""Learners' records: reading a learner's past, and adding a text to it."""

import math
import sqlite3
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner.database import Database
from petals_dsl.learner.hand_ins import HandIn, write_hand_in
from petals_dsl.learner.keys import digest, name_key, tidy
from petals_dsl.learner.record import Evidence, Telling


class Profile(NamedTuple):
    name: str
    level: str | None = None
    personality: str | None = None


def default_path() -> Path:
    return user_data_path("petals-dsl") / "learners.sqlite"


class Store:
    def __init__(self, path: Path | None) -> None:
        self._database = Database(path)

    def close(self) -> None:
        self._database.connection.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._database.plain_errors():
            return self._database.connection.execute(query, values).fetchall()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._database.writing()

    def profile(self, name: str) -> Profile | None:
        rows = self.rows("SELECT name, level, personality FROM learners WHERE key = ?", name_key(name))
        return Profile(*rows[0]) if rows else None

    def id_of(self, name: str) -> int:
        if rows := self.rows("SELECT id FROM learners WHERE key = ?", name_key(name)):
            return int(rows[0][0])
        hint = did_you_mean(name, (known for (known,) in self.rows("SELECT name FROM learners")))
        raise PetalsError(f'There is no learner "{name}". {hint}'.rstrip())

    def past(self, name: str, apart_from: str | None = None, until: float = math.inf) -> "StoredPast":
        """A text's own record is left out when it is explained again, so it gets the same paragraphs.

        So are the texts that were handed in after `until`.
        """
        query = (
            "SELECT l.id, t.id FROM learners l LEFT JOIN texts t ON t.learner = l.id AND t.digest = ? WHERE l.key = ?"
        )
        ((learner, text),) = self.rows(query, apart_from and digest(apart_from), name_key(name)) or [(None, None)]
        return StoredPast(self, learner, text, until)

    def set_profile(self, profile: Profile) -> None:
        """A field that is None stays as it was, and one that is "" is cleared."""
        with self.writing() as connection:
            _enrol(connection, profile)

    def record(self, profile: Profile, hand_in: HandIn) -> None:
        with self.writing() as connection:
            write_hand_in(connection, _enrol(connection, profile), profile.name, hand_in)

    def delete(self, name: str) -> None:
        with self.writing() as connection:
            connection.execute("DELETE FROM learners WHERE id = ?", (self.id_of(name),))
        # Rebuilding the file leaves no stale copy of a key in an index page.
        self.rows("VACUUM")


class StoredPast:
    """Each question is one indexed look-up, so a long record costs about what a short one does."""

    def __init__(self, store: Store, learner: int | None, apart_from: int | None, until: float) -> None:
        self._store, self._learner, self._texts = store, learner, (apart_from, until)

    def evidence(self, rule: str, limit: int) -> Sequence[Evidence]:
        query = """SELECT errors, uses, checked FROM evidence e JOIN texts t ON t.id = e.text
            WHERE e.learner = ? AND rule = ? AND text IS NOT ? AND t.at <= ? ORDER BY text DESC LIMIT ?"""
        return [Evidence(*row) for row in self._store.rows(query, self._learner, rule, *self._texts, limit)]

    def telling(self, kind: str, entry: str) -> Telling:
        query = """SELECT total(times), max(told.at) FROM told JOIN texts t ON t.id = told.text
            WHERE told.learner = ? AND kind = ? AND entry = ? AND text IS NOT ? AND t.at <= ?"""
        ((times, last),) = self._store.rows(query, self._learner, kind, entry, *self._texts)
        return Telling(int(times), last or 0.0)


def _enrol(connection: sqlite3.Connection, profile: Profile) -> int:
    name, level, personality = profile
    connection.execute("INSERT OR IGNORE INTO learners (key, name) VALUES (?, ?)", (name_key(name), tidy(name)))
    connection.execute(
        """UPDATE learners SET level = nullif(coalesce(?, level), ''),
        personality = nullif(coalesce(?, personality), '') WHERE key = ?""",
        (level, personality, name_key(name)),
    )
    return int(connection.execute("SELECT id FROM learners WHERE key = ?", (name_key(name),)).fetchone()[0])
