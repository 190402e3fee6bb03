"""A learner's own errors, which come back in practice at growing intervals."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from petals_dsl.learner.identity import find
from petals_dsl.learner.store import Store

# A kind in the table `told`: `entry` is a finding, and `times` counts the right answers since the last wrong one.
RECALLED = "recalled"
_DAY = 86_400
_MOST = 300

# A wrong answer in practice is no sentence of the learner's own.
_LATEST = """SELECT h.text, finding, rule, sentence, original, mended, coalesce(r.times, 0), coalesce(r.at, min(h.at))
    FROM history h JOIN texts t ON t.id = h.text
    LEFT JOIN told r ON r.learner = t.learner AND r.text = h.text AND r.kind = ?1 AND r.entry = finding
    WHERE t.learner = ?2 AND counted AND rule IS NOT NULL AND mended IS NOT NULL
    AND (r.at IS NOT NULL OR NOT EXISTS (SELECT 1 FROM told WHERE text = h.text AND kind = 'exercise'))
    GROUP BY h.text, finding ORDER BY h.text DESC, min(h.rowid) LIMIT ?3"""


class OwnError(NamedTuple):
    text: int
    finding: str
    rule: str
    sentence: str
    original: str
    mended: str
    right_in_a_row: int
    # When it was made, or last practised.
    last: float

    def is_due(self, days: Sequence[float], now: float) -> bool:
        """After a right answer at the last interval, it never is."""
        return self.right_in_a_row < len(days) and now >= self.last + days[self.right_in_a_row] * _DAY


def own_errors(store: Store, name: str) -> list[OwnError]:
    """The latest text's first."""
    return list(map(OwnError._make, store.rows(_LATEST, RECALLED, store.find(name), _MOST)))


def record_recall(store: Store, name: str, error: OwnError, is_right: bool, at: float) -> None:
    def add(connection: sqlite3.Connection) -> None:
        row = find(connection, name), RECALLED, error.finding, error.text, (error.right_in_a_row + 1) * is_right, at
        connection.execute("INSERT OR REPLACE INTO told VALUES (?, ?, ?, ?, ?, ?)", row)

    store.change(add)
