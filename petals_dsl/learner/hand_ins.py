"""Writes one text into a learner's record."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.counting import recount, teachers_verdict
from petals_dsl.learner.identity import who_is
from petals_dsl.learner.keys import digest, finding_code, folded, text_code, tidy
from petals_dsl.learner.marks import mark_in
from petals_dsl.learner.record import Coursework, HandIn
from petals_dsl.model import Explanation, Unchecked

# Of a very long sentence, the characters kept on each side of the error.
_CONTEXT = 200
_WORD = re.compile(r"\S+")
# A kind in the table `told`.
UNCHECKED = "unchecked"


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
    mark: str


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


def write_hand_in(connection: sqlite3.Connection, learner: int, hand_in: HandIn) -> None:
    """A text handed in again replaces its record, but not what a person checked or reviewed with what they did not."""
    key, coursework = (learner, digest(hand_in.text)), hand_in.coursework
    if coursework:
        # An earlier version may have read the same file a little otherwise.
        connection.execute(
            "UPDATE OR IGNORE texts SET digest = ?2 WHERE learner = ?1 AND code = ?3", (*key, coursework.code)
        )
    connection.execute(
        "INSERT OR IGNORE INTO texts VALUES (NULL, ?1, ?2, ?3, ?4, ?4, ?4, 0)",
        (*key, code_of(connection, learner, hand_in.text), hand_in.at),
    )
    query = """SELECT id, code, at, checked, assignment FROM texts t LEFT JOIN hand_ins h ON h.text = t.id
        WHERE learner = ? AND digest = ?"""
    text, code, first_at, was_checked, was_for = connection.execute(query, key).fetchone()
    unchecked = unchecked_words(hand_in.text, hand_in.unchecked, hand_in.explanations)
    if coursework:
        _start_afresh(connection, text, coursework, len(hand_in.text.split()) - unchecked.total(), was_for)
        # Printing a hand-out again does not teach it again.
        hand_in = hand_in._replace(at=first_at) if was_for else hand_in
    elif was_for:
        return
    codes = coursework.findings if coursework else [finding_code(code, each) for each in hand_in.explanations]
    retracted = {each for (each,) in connection.execute("SELECT finding FROM retracted WHERE learner = ?", (learner,))}
    found = zip(codes, hand_in.explanations if coursework else map(_as_counted, hand_in.explanations), strict=True)
    rows = [history_row(each, finding, hand_in.text) for finding, each in found if finding not in retracted]
    if hand_in.checked or coursework or not was_checked:
        _write_evidence(connection, learner, text, hand_in, rows)
        _write_unchecked(connection, learner, text, unchecked, hand_in.at)
    write_history(connection, learner, text, hand_in, rows)
    for assignment in filter(None, {was_for, coursework and coursework.assignment}):
        recount(connection, learner, assignment)


def _as_counted(explanation: Explanation) -> Explanation:
    """With no review to say otherwise, a teacher's correction counts. What was said of it stays as it was."""
    return replace(explanation, verdict=teachers_verdict(explanation))


def code_of(connection: sqlite3.Connection, learner: int, text: str) -> str:
    """A text keeps its code, and so its findings keep theirs, whatever its writer is called later."""
    query = """SELECT code FROM texts WHERE learner = ?1 AND digest = ?2
        UNION ALL SELECT code FROM reviews WHERE learner = ?1 AND digest = ?2"""
    row = connection.execute(query, (learner, digest(text))).fetchone()
    return str(row[0]) if row else text_code(who_is(connection, learner).name, text)


def _start_afresh(
    connection: sqlite3.Connection, text: int, coursework: Coursework, words: int, was_for: str | None
) -> None:
    for table in ("history", "told", "fixed", "hand_ins"):
        connection.execute(f"DELETE FROM {table} WHERE text = ?", (text,))
    # A newer sheet for the same text does not make it a later draft.
    stays = folded(was_for or "") == folded(coursework.assignment)
    connection.execute(
        """UPDATE texts SET code = ?1, placed = iif(?4, min(placed, ?2), ?2), drafted = iif(?4, min(drafted, ?3), ?3)
        WHERE id = ?5""",
        (coursework.code, coursework.placed, coursework.drafted, stays, text),
    )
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


def write_history(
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


def history_row(explanation: Explanation, finding: str, text: str) -> HistoryRow:
    replacement = explanation.replacement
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
        explanation.verdict == "wrong",
        mark_in(text, explanation),
    )
