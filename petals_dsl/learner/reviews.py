"""What a teacher decided about an essay, and the record that follows from it."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from petals_dsl.learner.counting import recount
from petals_dsl.learner.hand_ins import write_hand_in
from petals_dsl.learner.identity import Who, enrol, find
from petals_dsl.learner.keys import folded
from petals_dsl.learner.record import HandIn
from petals_dsl.learner.store import Profile, Store

# An assignment's name that comes round again after this long is another assignment.
_HALF_A_YEAR = 183 * 86_400


class SavedReview(NamedTuple):
    """As in the table `reviews`."""

    digest: bytes
    code: str
    assignment: str
    drafted: float
    sheet: str
    saved: float
    decisions: Sequence[Any]


def record_review(store: Store, who: Who, profile: Profile, review: SavedReview, hand_in: HandIn) -> None:
    assert hand_in.coursework
    with store.writing() as connection:
        learner = enrol(connection, who)
        write_hand_in(connection, learner, hand_in)
        _save(connection, learner, review)
        # Going back to an old sheet does not move a learner back to the level, unit or class they had then.
        connection.execute(
            """UPDATE learners SET level = coalesce(?1, level), class = iif(?2 = '', class, ?2),
            unit = coalesce(?5, unit), language = coalesce(?6, language) WHERE id = ?3 AND
            NOT EXISTS (SELECT 1 FROM texts t JOIN hand_ins h ON h.text = t.id WHERE learner = ?3 AND placed > ?4)""",
            (profile.level, who.class_name, learner, hand_in.coursework.placed, profile.unit, profile.language),
        )


def recorded_from(store: Store, learner: int | None, code: str, assignment: str, drafted: float) -> int | None:
    """The text that this essay's row put in the record. Another sheet may hold the same text, and is not its source."""
    query = """SELECT t.id, h.assignment FROM texts t JOIN hand_ins h ON h.text = t.id
        LEFT JOIN reviews r USING (learner, digest) WHERE learner = ? AND t.code = ? AND coalesce(r.drafted = ?, 1)"""
    rows = store.rows(query, learner, code, drafted)
    return next((text for text, name in rows if folded(name) == folded(assignment)), None)


def withdraw(store: Store, who: Who, text: int, assignment: str) -> None:
    """Takes a text out of the record. The decisions on it are kept."""
    with store.writing() as connection:
        connection.execute("DELETE FROM texts WHERE id = ?", (text,))
        if (learner := find(connection, who)) is not None:
            recount(connection, learner, assignment)


def _save(connection: sqlite3.Connection, learner: int, review: SavedReview) -> None:
    connection.execute("DELETE FROM reviews WHERE learner = ? AND code = ?", (learner, review.code))
    row = learner, *review[:-1], json.dumps(review.decisions, ensure_ascii=False)
    connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def reviews_of(store: Store, learner: int | None, assignment: str) -> list[SavedReview]:
    """Of every draft, the one that was saved first coming first."""
    query = f"SELECT {', '.join(SavedReview._fields)} FROM reviews WHERE learner = ? ORDER BY drafted, saved"
    reviews = (SavedReview._make((*row[:-1], json.loads(row[-1]))) for row in store.rows(query, learner))
    return [review for review in reviews if folded(review.assignment) == folded(assignment)]


def assignment_dates(store: Store, assignment: str, now: float) -> dict[str, float]:
    """By folded class: when the first essay for it was drafted. A late essay takes that date."""
    query = """SELECT assignment, class, min(placed) FROM hand_ins h JOIN texts t ON t.id = h.text
        WHERE at > ? GROUP BY assignment, class ORDER BY 3 DESC"""
    rows = store.rows(query, now - _HALF_A_YEAR)
    return {folded(class_name): placed for name, class_name, placed in rows if folded(name) == folded(assignment)}
