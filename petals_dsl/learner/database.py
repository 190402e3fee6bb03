"""The SQLite file that holds learners' records: how it is safely opened and changed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.schema import FORMAT_VERSION, TABLES

_APPLICATION_ID = int.from_bytes(b"PTLS")
_WAIT_SECONDS = 60


class Database:
    """With no path it lives in memory. A file that is not whole, not ours or too new is refused before any write."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._location = path, Location(str(path or "memory"))
        if path:
            self._create_private(path)
        with self.plain_errors():
            file = path.absolute() if path else ":memory:"
            self.connection = sqlite3.connect(file, timeout=_WAIT_SECONDS, isolation_level=None)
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

    def copy(self) -> "Database":
        """One in memory."""
        copy = Database(None)
        with self.plain_errors():
            self.connection.backup(copy.connection)
        return copy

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
        self.connection.executescript("PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF")
        if self._is_blank():
            with self.writing() as connection:
                if self._is_blank():
                    for statement in TABLES:
                        connection.execute(statement)
                    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        if self._pragma("application_id") != _APPLICATION_ID:
            raise self._refusal("is not a learner store")
        if (version := self._pragma("user_version")) not in (1, FORMAT_VERSION):
            cause = f"This store has format {version}, from a newer petals-dsl. Upgrade to open it; it was not changed."
            raise InputError(self._location, cause)
        if self._pragma("quick_check(1)") != "ok":
            raise self._refusal("is damaged")
        if version == 1:
            self._migrate()
        self.connection.execute("PRAGMA foreign_keys = ON")

    def _migrate(self) -> None:
        from petals_dsl.learner.migration import from_format_1

        # A backup that may not be written to can still be read.
        assert self._path
        if is_read_only := not (os.access(self._path, os.W_OK) and os.access(self._path.parent, os.W_OK)):
            with closing(self.connection) as file:
                self.connection = sqlite3.connect(":memory:", isolation_level=None)
                file.backup(self.connection)
        with self.writing() as connection:
            # Another run may have done it while this one waited for the lock.
            if self._pragma("user_version") == 1:
                from_format_1(connection)
                connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self.connection.execute(f"PRAGMA query_only = {is_read_only}")

    def _is_blank(self) -> bool:
        # SQLite takes a file of one byte for an empty database, but it is somebody's file.
        size = self._path.stat().st_size if self._path else 0
        return size != 1 and self._pragma("schema_version") == 0 and self._pragma("user_version") == 0

    def _pragma(self, name: str) -> object:
        return self.connection.execute(f"PRAGMA {name}").fetchone()[0]

    def _refusal(self, state: str) -> InputError:
        return InputError(self._location, f"This file {state}. It was not changed. Restore a backup, or use another.")
