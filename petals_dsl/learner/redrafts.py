"""Knows a redraft by its words, and adds to the record of its first draft only what is new in it."""

import sqlite3
from collections import Counter
from itertools import pairwise
from zlib import crc32

from petals_dsl.learner.hand_ins import code_of, history_row, write_hand_in, write_history
from petals_dsl.learner.identity import enrol
from petals_dsl.learner.keys import digest, finding_code
from petals_dsl.learner.marks import paired, words_of
from petals_dsl.learner.own_record import OwnRecord
from petals_dsl.learner.record import HandIn, Past
from petals_dsl.learner.store import Moment, StoredPast

# Two drafts share this much of their pairs of words, or the longer holds this much of the shorter.
_SHARED, _HELD = 0.5, 0.8
_LATEST_DRAFTS = 200
_BYTES = 3


class DraftRecord(OwnRecord):
    """For a learner who checks a text as often as they like. All its drafts are one text in the record."""

    def past(self, apart_from: str | None = None) -> Past:
        learner = self.store.find(self.profile.name)
        first = self.store.read(_first_draft, learner, apart_from or "")
        return super().past(apart_from) if first is None else StoredPast(self.store, learner, first, Moment())

    def add(self, hand_in: HandIn) -> None:
        self.store.change(lambda connection: _write(connection, enrol(connection, self.profile.name), hand_in))


def _sketch(text: str) -> set[bytes]:
    """Short digests of each pair of neighbouring words, in no order."""
    pairs = pairwise(["", *words_of(text), ""])
    return {crc32(" ".join(pair).encode(errors="replace")).to_bytes(4)[:_BYTES] for pair in pairs}


def _likeness(one: set[bytes], stored: bytes) -> float:
    """0 for two different texts."""
    other = {stored[start : start + _BYTES] for start in range(0, len(stored), _BYTES)}
    common = len(one & other)
    shared = 2 * common / (len(one) + len(other))
    return shared if shared >= _SHARED or common >= _HELD * min(len(one), len(other)) else 0


def _first_draft(connection: sqlite3.Connection, learner: int | None, text: str) -> int | None:
    query = "SELECT text, sketch FROM sketches s JOIN texts ON id = text WHERE learner = ? ORDER BY at DESC LIMIT ?"
    sketch, drafts = _sketch(text), connection.execute(query, (learner, _LATEST_DRAFTS))
    likeness, first = max(((_likeness(sketch, stored), first) for first, stored in drafts), default=(0, None))
    return first if likeness else None


def _write(connection: sqlite3.Connection, learner: int, hand_in: HandIn) -> None:
    if (first := _first_draft(connection, learner, hand_in.text)) is None:
        write_hand_in(connection, learner, hand_in)
        query = "SELECT id FROM texts WHERE learner = ? AND digest = ?"
        (first,) = connection.execute(query, (learner, digest(hand_in.text))).fetchone()
    elif not _was_checked_by_a_person(connection, first):
        _add_what_is_new(connection, learner, first, hand_in)
    sketch = b"".join(sorted(_sketch(hand_in.text)))
    connection.execute("INSERT OR IGNORE INTO sketches VALUES (?, ?)", (first, sketch))


def _was_checked_by_a_person(connection: sqlite3.Connection, text: int) -> bool:
    query = "SELECT checked OR id IN (SELECT text FROM hand_ins) FROM texts WHERE id = ?"
    return bool(connection.execute(query, (text,)).fetchone()[0])


def _add_what_is_new(connection: sqlite3.Connection, learner: int, first: int, hand_in: HandIn) -> None:
    query = """SELECT finding, mark FROM history WHERE text = ?1
        UNION ALL SELECT finding, mark FROM retracted JOIN texts USING (learner, digest) WHERE id = ?1 AND mark != ''"""
    code = code_of(connection, learner, hand_in.text)
    rows = [history_row(each, finding_code(code, each), hand_in.text) for each in hand_in.explanations]
    known = paired(dict(connection.execute(query, (first,))), {row: row.mark for row in rows})
    new = [row for row in rows if row not in known]
    write_history(connection, learner, first, hand_in, new)
    errors = Counter(row.rule for row in new if row.rule and row.counted)
    connection.executemany(
        """INSERT INTO evidence VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, rule, text)
        DO UPDATE SET errors = errors + excluded.errors, uses = max(uses, excluded.uses)""",
        [(learner, rule, first, errors[rule], hand_in.uses.get(rule, 0)) for rule in {*errors, *hand_in.uses}],
    )
    connection.execute("UPDATE texts SET at = ?1, placed = ?1, drafted = ?1 WHERE id = ?2", (hand_in.at, first))
