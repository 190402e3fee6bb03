"""The SQLite file that holds learners' records: its tables, and how it is safely opened and changed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"PTLS")
_WAIT_SECONDS = 60

_TABLES = (
    """CREATE TABLE learners (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, level TEXT, personality TEXT)""",
    # Only a digest of each text is kept.
    """CREATE TABLE texts (
        id INTEGER PRIMARY KEY, learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        digest BLOB NOT NULL, at REAL NOT NULL, checked INTEGER NOT NULL, UNIQUE (learner, digest))""",
    """CREATE TABLE evidence (
        learner INTEGER NOT NULL, rule TEXT NOT NULL, text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
        errors INTEGER NOT NULL, uses INTEGER NOT NULL, PRIMARY KEY (learner, rule, text)) WITHOUT ROWID""",
    "CREATE INDEX evidence_by_text ON evidence (text)",
    # The kind "unchecked" is for what a learner was told was not checked: `entry` is why, and `times` counts words.
    """CREATE TABLE told (
        learner INTEGER NOT NULL, kind TEXT NOT NULL, entry TEXT NOT NULL,
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, times INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, kind, entry, text)) WITHOUT ROWID""",
    "CREATE INDEX told_by_text ON told (text)",
    # `propositions` is a JSON list of [tag, certainty, text], and `mended` is the sentence with the fix made.
    # An error is `counted` unless it is carried over from an earlier draft, or is not surely wrong.
    """CREATE TABLE history (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, at REAL NOT NULL, finding TEXT NOT NULL, rule TEXT,
        verdict TEXT NOT NULL, sentence TEXT NOT NULL, original TEXT NOT NULL, replacement TEXT, mended TEXT,
        propositions TEXT NOT NULL, counted INTEGER NOT NULL)""",
    "CREATE INDEX history_by_text ON history (text)",
    # The texts that a teacher reviewed. Those of one learner and assignment are its drafts.
    # `words` counts those that were checked.
    """CREATE TABLE hand_ins (
        text INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
        assignment TEXT NOT NULL, class TEXT NOT NULL, words INTEGER NOT NULL)""",
    # The findings of earlier drafts that a text put right.
    """CREATE TABLE fixed (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, finding TEXT NOT NULL,
        PRIMARY KEY (text, finding)) WITHOUT ROWID""",
    """CREATE TABLE retracted (
        text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE, finding TEXT NOT NULL,
        PRIMARY KEY (text, finding)) WITHOUT ROWID""",
)


class Database:
    """With no path it lives in memory. A file that is not whole, not ours or too new is refused before any write."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._location = path, Location(str(path or "memory"))
        if path:
            self._create_private(path)
        with self.plain_errors():
            file = path.absolute() if path else ":memory:"
            self.connection = sqlite3.connect(file, _WAIT_SECONDS, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.connection.close()
                raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. The lock is taken first, so that two writers queue and never deadlock."""
        with self.plain_errors(), self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise InputError(self._location, f"The learner store cannot be used just now: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise self._refusal("is damaged, or is not a learner store") from error

    def _create_private(self, path: Path) -> None:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise InputError(self._location, f"The learner store cannot be made: {error.strerror}.") from error

    def _prepare(self) -> None:
        # Deleted rows are overwritten, and no write-ahead log keeps old copies of them.
        self.connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF"
        )
        if self._is_blank():
            with self.writing() as connection:
                if self._is_blank():
                    for statement in _TABLES:
                        connection.execute(statement)
                    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        if self._pragma("application_id") != _APPLICATION_ID:
            raise self._refusal("is not a learner store")
        if (version := self._pragma("user_version")) != FORMAT_VERSION:
            cause = f"This store has format {version}, from a newer petals-dsl. Upgrade to open it; it was not changed."
            raise InputError(self._location, cause)
        if self._pragma("quick_check(1)") != "ok":
            raise self._refusal("is damaged")

    def _is_blank(self) -> bool:
        # SQLite takes a file of one byte for an empty database, but it is somebody's file.
        size = self._path.stat().st_size if self._path else 0
        return size != 1 and self._pragma("schema_version") == 0 and self._pragma("user_version") == 0

    def _pragma(self, name: str) -> object:
        return self.connection.execute(f"PRAGMA {name}").fetchone()[0]

    def _refusal(self, state: str) -> InputError:
        return InputError(self._location, f"This file {state}. It was not changed. Restore a backup, or use another.")
