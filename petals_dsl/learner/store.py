"""Learners' records: reading a learner's past, and adding a text to it."""

import hashlib
import json
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from petals_dsl.curriculum.entries import Entry
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner.database import Database
from petals_dsl.learner.record import Evidence, Telling
from petals_dsl.model import Explanation

MAX_NAME_LENGTH = 200
# Of a very long sentence, the characters kept on each side of the error.
_CONTEXT = 200


class Profile(NamedTuple):
    name: str
    level: str | None = None
    personality: str | None = None


class HandIn(NamedTuple):
    """One text, with all that was found in it and said about it."""

    text: str
    at: float
    checked: bool
    explanations: Sequence[Explanation]
    uses: Mapping[str, int]
    told: Mapping[Entry, int]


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

    def profile(self, name: str) -> Profile | None:
        rows = self.rows("SELECT name, level, personality FROM learners WHERE key = ?", _key(name))
        return Profile(*rows[0]) if rows else None

    def id_of(self, name: str) -> int:
        if rows := self.rows("SELECT id FROM learners WHERE key = ?", _key(name)):
            return int(rows[0][0])
        hint = did_you_mean(name, (known for (known,) in self.rows("SELECT name FROM learners")))
        raise PetalsError(f'There is no learner "{name}". {hint}'.rstrip())

    def past(self, name: str, apart_from: str | None = None) -> "StoredPast":
        """A text's own record is left out when it is explained again, so it gets the same paragraphs."""
        query = (
            "SELECT l.id, t.id FROM learners l LEFT JOIN texts t ON t.learner = l.id AND t.digest = ? WHERE l.key = ?"
        )
        ((learner, text),) = self.rows(query, apart_from and _digest(apart_from), _key(name)) or [(None, None)]
        return StoredPast(self, learner, text)

    def set_profile(self, profile: Profile) -> None:
        """A field that is None stays as it was, and one that is "" is cleared."""
        with self._database.writing() as connection:
            _enrol(connection, profile)

    def record(self, profile: Profile, hand_in: HandIn) -> None:
        """A text handed in again replaces its record, but what a person checked is not replaced by what was not."""
        with self._database.writing() as connection:
            learner, digest = _enrol(connection, profile), _digest(hand_in.text)
            connection.execute(
                "INSERT OR IGNORE INTO texts (learner, digest, at, checked) VALUES (?, ?, ?, 0)",
                (learner, digest, hand_in.at),
            )
            query = "SELECT id, checked FROM texts WHERE learner = ? AND digest = ?"
            text, was_checked = connection.execute(query, (learner, digest)).fetchone()
            if hand_in.checked or not was_checked:
                _write_evidence(connection, learner, text, hand_in)
            _write_history(connection, learner, text, hand_in)

    def delete(self, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM learners WHERE id = ?", (self.id_of(name),))
        # Rebuilding the file leaves no stale copy of a key in an index page.
        self.rows("VACUUM")


class StoredPast:
    """Each question is one indexed look-up, so a long record costs about what a short one does."""

    def __init__(self, store: Store, learner: int | None, apart_from: int | None) -> None:
        self._store, self._learner, self._apart_from = store, learner, apart_from

    def evidence(self, rule: str, limit: int) -> Sequence[Evidence]:
        query = """SELECT errors, uses, checked FROM evidence e JOIN texts t ON t.id = e.text
            WHERE e.learner = ? AND rule = ? AND text IS NOT ? ORDER BY text DESC LIMIT ?"""
        return [Evidence(*row) for row in self._store.rows(query, self._learner, rule, self._apart_from, limit)]

    def telling(self, kind: str, entry: str) -> Telling:
        query = "SELECT total(times), max(at) FROM told WHERE learner = ? AND kind = ? AND entry = ? AND text IS NOT ?"
        ((times, last),) = self._store.rows(query, self._learner, kind, entry, self._apart_from)
        return Telling(int(times), last or 0.0)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _key(name: str) -> str:
    """ "Zoë  Li" and "zoë li" are one learner."""
    key = _plain(name).casefold()
    if not key or len(key) > MAX_NAME_LENGTH or any(unicodedata.category(char) in ("Cc", "Cs") for char in key):
        raise PetalsError(f"A learner's name is ordinary text of 1 to {MAX_NAME_LENGTH} characters.")
    return key


def _digest(text: str) -> bytes:
    return hashlib.sha256(_plain(text).encode(errors="replace")).digest()


def _enrol(connection: sqlite3.Connection, profile: Profile) -> int:
    name, level, personality = profile
    connection.execute("INSERT OR IGNORE INTO learners (key, name) VALUES (?, ?)", (_key(name), _plain(name)))
    connection.execute(
        """UPDATE learners SET level = nullif(coalesce(?, level), ''),
        personality = nullif(coalesce(?, personality), '') WHERE key = ?""",
        (level, personality, _key(name)),
    )
    return int(connection.execute("SELECT id FROM learners WHERE key = ?", (_key(name),)).fetchone()[0])


def _write_evidence(connection: sqlite3.Connection, learner: int, text: int, hand_in: HandIn) -> None:
    errors = Counter(each.rule for each in hand_in.explanations if each.rule and each.verdict == "wrong")
    connection.execute("UPDATE texts SET checked = ? WHERE id = ?", (hand_in.checked, text))
    connection.execute("DELETE FROM evidence WHERE text = ?", (text,))
    connection.executemany(
        "INSERT INTO evidence VALUES (?, ?, ?, ?, ?)",
        [(learner, rule, text, errors[rule], hand_in.uses.get(rule, 0)) for rule in {*errors, *hand_in.uses}],
    )


def _write_history(connection: sqlite3.Connection, learner: int, text: int, hand_in: HandIn) -> None:
    """What was said stays said. Saying the very same again only renews its date."""
    connection.executemany(
        """INSERT INTO told VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (learner, kind, entry, text) DO UPDATE SET times = max(times, excluded.times), at = excluded.at""",
        [(learner, entry.kind, entry.id, text, times, hand_in.at) for entry, times in hand_in.told.items()],
    )
    rows = [_history_row(each, hand_in.text) for each in hand_in.explanations]
    query = "SELECT rowid, rule, verdict, sentence, original, replacement, propositions FROM history WHERE text = ?"
    again = set(rows)
    repeated = [(row[0],) for row in connection.execute(query, (text,)) if row[1:] in again]
    connection.executemany("DELETE FROM history WHERE rowid = ?", repeated)
    connection.executemany(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [(text, hand_in.at, *row) for row in rows]
    )


def _history_row(explanation: Explanation, text: str) -> tuple[str | None, ...]:
    start = max(explanation.sentence[0], explanation.start - _CONTEXT)
    end = min(explanation.sentence[1], explanation.end + _CONTEXT)
    return (
        explanation.rule,
        explanation.verdict,
        _plain(text[start:end]),
        explanation.original,
        explanation.replacement,
        json.dumps(explanation.propositions, ensure_ascii=False),
    )
