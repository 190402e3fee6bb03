"""Writes one text into a learner's record."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.keys import digest, finding_code, text_code, tidy
from petals_dsl.model import Explanation, Unchecked

# Of a very long sentence, the characters kept on each side of the error.
_CONTEXT = 200
_WORD = re.compile(r"\S+")
# A kind in the table `told`.
UNCHECKED = "unchecked"


class Coursework(NamedTuple):
    """Where a text that a teacher reviewed belongs, and how it stands to its earlier drafts."""

    assignment: str
    class_name: str
    # Codes: its own findings that an earlier draft already counted, and earlier findings that it put right.
    carried: Collection[str] = ()
    fixed: Collection[str] = ()


class HandIn(NamedTuple):
    """One text, with all that was found in it and said about it."""

    text: str
    at: float
    checked: bool
    explanations: Sequence[Explanation]
    uses: Mapping[str, int]
    told: Mapping[Entry, int]
    coursework: Coursework | None = None
    unchecked: Sequence[Unchecked] = ()


class HistoryRow(NamedTuple):
    finding: str
    rule: str | None
    verdict: str
    sentence: str
    original: str
    replacement: str | None
    mended: str | None
    propositions: str
    counted: bool


def unchecked_words(text: str, unchecked: Sequence[Unchecked], explanations: Sequence[Explanation]) -> Counter[str]:
    """By reason. A sentence in which a teacher marked an error was checked after all, as that error is counted."""
    if not unchecked:
        return Counter()
    reasons: list[str | None] = [None] * len(text)
    for start, end, reason in unchecked:
        reasons[start:end] = [reason] * (end - start)
    for start, end in {each.sentence for each in explanations}:
        reasons[start:end] = [None] * (end - start)
    return Counter(filter(None, (reasons[word.start()] for word in _WORD.finditer(text))))


def write_hand_in(connection: sqlite3.Connection, learner: int, name: str, hand_in: HandIn) -> None:
    """A text handed in again replaces its record, but not what a person checked or reviewed with what they did not."""
    key = learner, digest(hand_in.text)
    connection.execute(
        "INSERT OR IGNORE INTO texts (learner, digest, at, checked) VALUES (?, ?, ?, 0)", (*key, hand_in.at)
    )
    query = """SELECT id, at, checked, id IN (SELECT text FROM hand_ins) FROM texts WHERE learner = ? AND digest = ?"""
    text, first_at, was_checked, was_reviewed = connection.execute(query, key).fetchone()
    unchecked = unchecked_words(hand_in.text, hand_in.unchecked, hand_in.explanations)
    if hand_in.coursework:
        _start_afresh(connection, text, hand_in.coursework, len(hand_in.text.split()) - unchecked.total())
        # Printing a hand-out again does not teach it again.
        hand_in = hand_in._replace(at=first_at) if was_reviewed else hand_in
    elif was_reviewed:
        return
    retracted = {finding for (finding,) in connection.execute("SELECT finding FROM retracted WHERE text = ?", (text,))}
    code = text_code(name, hand_in.text)
    rows = [_history_row(each, finding_code(code, each), hand_in) for each in hand_in.explanations]
    rows = [row for row in rows if row.finding not in retracted]
    if hand_in.checked or hand_in.coursework or not was_checked:
        _write_evidence(connection, learner, text, hand_in, rows)
        _write_unchecked(connection, learner, text, unchecked, hand_in.at)
    _write_history(connection, learner, text, hand_in, rows)


def _start_afresh(connection: sqlite3.Connection, text: int, coursework: Coursework, words: int) -> None:
    for table in ("history", "told", "fixed", "hand_ins"):
        connection.execute(f"DELETE FROM {table} WHERE text = ?", (text,))
    connection.execute(
        "INSERT INTO hand_ins VALUES (?, ?, ?, ?)",
        (text, tidy(coursework.assignment), tidy(coursework.class_name), words),
    )
    connection.executemany("INSERT INTO fixed VALUES (?, ?)", [(text, finding) for finding in coursework.fixed])


def _write_evidence(
    connection: sqlite3.Connection, learner: int, text: int, hand_in: HandIn, rows: Sequence[HistoryRow]
) -> None:
    errors = Counter(row.rule for row in rows if row.rule and row.counted)
    connection.execute("UPDATE texts SET checked = ? WHERE id = ?", (hand_in.checked, text))
    connection.execute("DELETE FROM evidence WHERE text = ?", (text,))
    connection.executemany(
        "INSERT INTO evidence VALUES (?, ?, ?, ?, ?)",
        [(learner, rule, text, errors[rule], hand_in.uses.get(rule, 0)) for rule in {*errors, *hand_in.uses}],
    )


def _write_unchecked(
    connection: sqlite3.Connection, learner: int, text: int, words: Mapping[str, int], at: float
) -> None:
    connection.execute("DELETE FROM told WHERE text = ? AND kind = ?", (text, UNCHECKED))
    connection.executemany(
        "INSERT INTO told VALUES (?, ?, ?, ?, ?, ?)",
        [(learner, UNCHECKED, reason, text, count, at) for reason, count in words.items()],
    )


def write_told(connection: sqlite3.Connection, learner: int, text: int, told: Mapping[Entry, int], at: float) -> None:
    connection.executemany(
        """INSERT INTO told VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (learner, kind, entry, text) DO UPDATE SET times = max(times, excluded.times), at = excluded.at""",
        [(learner, entry.kind, entry.id, text, times, at) for entry, times in told.items()],
    )


def _write_history(
    connection: sqlite3.Connection, learner: int, text: int, hand_in: HandIn, rows: Sequence[HistoryRow]
) -> None:
    """What was said stays said. Saying the very same again only renews its date."""
    write_told(connection, learner, text, hand_in.told, hand_in.at)
    query = f"SELECT rowid, {', '.join(HistoryRow._fields)} FROM history WHERE text = ?"
    again = set(rows)
    repeated = [(row[0],) for row in connection.execute(query, (text,)) if row[1:] in again]
    connection.executemany("DELETE FROM history WHERE rowid = ?", repeated)
    connection.executemany(
        f"INSERT INTO history VALUES (?, ?{', ?' * len(HistoryRow._fields)})",
        [(text, hand_in.at, *row) for row in rows],
    )


def _history_row(explanation: Explanation, finding: str, hand_in: HandIn) -> HistoryRow:
    text, replacement = hand_in.text, explanation.replacement
    before = text[max(explanation.sentence[0], explanation.start - _CONTEXT) : explanation.start]
    after = text[explanation.end : min(explanation.sentence[1], explanation.end + _CONTEXT)]
    return HistoryRow(
        finding,
        explanation.rule,
        explanation.verdict,
        tidy(before + explanation.original + after),
        explanation.original,
        replacement,
        None if replacement is None else tidy(before + replacement + after),
        json.dumps(explanation.propositions, ensure_ascii=False),
        explanation.verdict == "wrong" and not (hand_in.coursework and finding in hand_in.coursework.carried),
    )
