"""Remembers what was written where, to tell an untouched output from one that a person has changed.

It holds only digests. Without it, every file looks like someone else's.
"""

import hashlib
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from platformdirs import user_data_path

_TABLE = """PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS written (place BLOB, content BLOB, owner TEXT, meaning TEXT, UNIQUE (content, place));
    CREATE INDEX IF NOT EXISTS written_by_place ON written (place)"""


class Origin(NamedTuple):
    state: Literal["absent", "untouched", "edited", "foreign"]
    # As given to `note`.
    owner: str = ""
    meaning: str = ""


def origin(path: Path) -> Origin:
    """A file that was moved is still known by its content. An empty one, or a device, has nothing to lose."""
    if not path.is_file() or not path.stat().st_size:
        return Origin("absent")
    with path.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").digest()
    query = """SELECT iif(content = ?1, 'untouched', 'edited'), owner, meaning FROM written
        WHERE content = ?1 OR place = ?2 ORDER BY content = ?1 DESC, place = ?2 DESC, rowid DESC"""
    if _file().exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(_file())) as connection:
            if row := connection.execute(query, (content, _place(path))).fetchone():
                return Origin(*row)
    return Origin("foreign")


def note(path: Path, content: bytes, owner: str, meaning: str) -> None:
    row = _place(path), hashlib.sha256(content).digest(), owner, meaning
    with suppress(OSError, sqlite3.Error):
        _file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(_file(), isolation_level=None)) as connection:
            connection.executescript(_TABLE).execute("INSERT OR REPLACE INTO written VALUES (?, ?, ?, ?)", row)


def _file() -> Path:
    return user_data_path("petals-dsl") / "written.sqlite"


def _place(path: Path) -> bytes:
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).digest()
