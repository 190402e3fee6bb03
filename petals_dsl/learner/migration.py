"""Brings a store of format 1 up to date. The caller holds the transaction, so it happens whole or not at all."""

import sqlite3

from rapidfuzz.distance import Prefix

from petals_dsl.learner.keys import folded, new_handle, short_code
from petals_dsl.learner.marks import mark_of
from petals_dsl.learner.schema import TABLES

_OLD_TABLES = ("learners", "texts", "evidence", "told", "history", "hand_ins", "fixed", "retracted")
_OLD_INDEXES = ("evidence_by_text", "told_by_text", "history_by_text")
_COPYING = (
    """INSERT INTO learners SELECT id, key, name, coalesce((SELECT class FROM old_hand_ins h
        JOIN old_texts t ON t.id = h.text WHERE t.learner = l.id ORDER BY t.id DESC), ''), level, personality,
        NULL, NULL FROM old_learners l""",
    # A name was one record across all classes, and stays so.
    """INSERT OR IGNORE INTO known_as SELECT key, 'name', folded(coalesce(class, '')), l.id FROM old_learners l
        LEFT JOIN (SELECT learner, class FROM old_hand_ins h JOIN old_texts t ON t.id = h.text) ON learner = l.id""",
    "INSERT INTO known_as SELECT new_handle(), 'handle', '', id FROM old_learners",
    """INSERT INTO texts SELECT t.id, learner, digest, text_code(key, digest), at,
        iif(h.text IS NULL, at, min(at) OVER (PARTITION BY folded(h.assignment), folded(h.class))), at, checked
        FROM old_texts t JOIN old_learners l ON l.id = t.learner LEFT JOIN old_hand_ins h ON h.text = t.id""",
    *(f"INSERT INTO {table} SELECT * FROM old_{table}" for table in ("evidence", "told", "hand_ins", "fixed")),
    """INSERT INTO history SELECT *, mark(sentence, original, replacement, mended, rule)
        FROM old_history ORDER BY rowid""",
    """INSERT OR IGNORE INTO retracted SELECT learner, digest, finding, ''
        FROM old_retracted r JOIN old_texts t ON t.id = r.text""",
)


def from_format_1(connection: sqlite3.Connection) -> None:
    """Foreign keys must be off, or dropping one old table would empty the others."""
    connection.create_function("folded", 1, lambda name: name and folded(name))
    connection.create_function("new_handle", 0, new_handle)
    connection.create_function("text_code", 2, lambda key, digest: short_code("t", key, digest))
    connection.create_function("mark", 5, _mark)
    for statement in (
        *(f"DROP INDEX {index}" for index in _OLD_INDEXES),
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _OLD_TABLES),
        *TABLES,
        *_COPYING,
        *(f"DROP TABLE old_{table}" for table in _OLD_TABLES),
    ):
        connection.execute(statement)


def _mark(sentence: str, original: str, replacement: str | None, mended: str | None, rule: str | None) -> str:
    """The error's place was not kept, but it is where the sentence and its mended form part."""
    words = original.strip()
    parting = Prefix.similarity(sentence, mended) if mended else len(sentence)
    start = max(sentence.rfind(words, 0, parting + len(words) + 1), 0) if words else parting
    return mark_of(sentence[:start], words, sentence[start + len(words) :], replacement, rule)
