"""Counts each error of an assignment once, in the first draft in which it stands approved."""

import sqlite3

from petals_dsl.learner.keys import folded
from petals_dsl.learner.marks import paired
from petals_dsl.model import ErrorPointer, Explanation, Verdict


def teachers_verdict(error: ErrorPointer | Explanation) -> Verdict:
    """A rule may depend on the meaning, but the teacher who made the correction has read the essay."""
    return "wrong" if (error.found_by, error.verdict) == ("correction", "depends") else error.verdict


def drafts_of(connection: sqlite3.Connection, learner: int | None, assignment: str) -> list[int]:
    """The texts that are recorded for it, earliest first."""
    query = """SELECT id, assignment FROM texts t JOIN hand_ins h ON h.text = t.id
        WHERE learner = ? ORDER BY drafted, id"""
    return [text for text, name in connection.execute(query, (learner,)) if folded(name) == folded(assignment)]


def recount(connection: sqlite3.Connection, learner: int, assignment: str) -> None:
    """From the records alone, so the counts do not depend on the order in which drafts came, changed or went."""
    unfixed: dict[str, str] = {}
    for text in drafts_of(connection, learner, assignment):
        query = "SELECT finding, mark FROM history WHERE text = ? AND verdict = 'wrong' ORDER BY rowid"
        errors = dict(connection.execute(query, (text,)))
        carried = paired(unfixed, errors)
        connection.executemany(
            "UPDATE history SET counted = ? WHERE text = ? AND finding = ?",
            [(code not in carried, text, code) for code in errors],
        )
        count_errors(connection, learner, text)
        for (code,) in connection.execute("SELECT finding FROM fixed WHERE text = ?", (text,)):
            unfixed.pop(code, None)
        unfixed.update({carried.get(code, code): mark for code, mark in errors.items()})


def count_errors(connection: sqlite3.Connection, learner: int, text: int) -> None:
    connection.execute("UPDATE evidence SET errors = 0 WHERE text = ?", (text,))
    connection.execute(
        """INSERT INTO evidence SELECT ?, rule, text, count(*), 0 FROM history
        WHERE text = ? AND counted AND rule IS NOT NULL GROUP BY rule
        ON CONFLICT (learner, rule, text) DO UPDATE SET errors = excluded.errors""",
        (learner, text),
    )
    connection.execute("DELETE FROM evidence WHERE text = ? AND errors = 0 AND uses = 0", (text,))
