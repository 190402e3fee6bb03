"""Adds the answer to a learner's question to the record of the explanation that they asked about."""

import json
from collections.abc import Iterable

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.hand_ins import write_told
from petals_dsl.learner.keys import digest, finding_code, name_key, text_code
from petals_dsl.learner.store import Store
from petals_dsl.model import Explanation, Proposition

_LATEST = """SELECT h.rowid, h.propositions, t.id, t.learner FROM learners l JOIN texts t ON t.learner = l.id
    JOIN history h ON h.text = t.id WHERE l.key = ? AND t.digest = ? AND h.finding = ? ORDER BY h.rowid DESC LIMIT 1"""


def record_answer(
    store: Store, name: str, text: str, about: Explanation, answer: Proposition, told: Iterable[Entry], at: float
) -> None:
    """Nothing is added if the explanation is not in the record, as when it was retracted."""
    key = name_key(name), digest(text), finding_code(text_code(name, text), about)
    with store.writing() as connection:
        for row, stored, text_id, learner in connection.execute(_LATEST, key).fetchall():
            if list(answer) not in (said := json.loads(stored)):
                propositions = json.dumps([*said, answer], ensure_ascii=False)
                connection.execute("UPDATE history SET propositions = ? WHERE rowid = ?", (propositions, row))
            write_told(connection, learner, text_id, dict.fromkeys(told, 1), at)
