"""Adds the answer to a learner's question to the record of the explanation that they asked about."""

import json
import sqlite3
from collections.abc import Iterable

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.hand_ins import code_of, write_told
from petals_dsl.learner.identity import find
from petals_dsl.learner.keys import digest, finding_code
from petals_dsl.learner.store import Store
from petals_dsl.model import Explanation, Proposition

_LATEST = """SELECT h.rowid, h.propositions, t.id FROM texts t JOIN history h ON h.text = t.id
    WHERE t.learner = ? AND t.digest = ? AND h.finding = ? ORDER BY h.rowid DESC LIMIT 1"""


def record_answer(
    store: Store, name: str, text: str, about: Explanation, answer: Proposition, told: Iterable[Entry], at: float
) -> None:
    """Nothing is added if the explanation is not in the record, as when it was retracted."""
    once_each = dict.fromkeys(told, 1)

    def add(connection: sqlite3.Connection) -> None:
        if (learner := find(connection, name)) is None:
            return
        key = learner, digest(text), finding_code(code_of(connection, learner, text), about)
        for row, stored, text_id in connection.execute(_LATEST, key).fetchall():
            if list(answer) not in (said := json.loads(stored)):
                propositions = json.dumps([*said, answer], ensure_ascii=False)
                connection.execute("UPDATE history SET propositions = ? WHERE rowid = ?", (propositions, row))
            write_told(connection, learner, text_id, once_each, at)

    store.change(add)
