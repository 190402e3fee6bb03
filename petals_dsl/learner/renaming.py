"""Puts right who is who: a new name or class, two records of one person, or one record of two."""

import sqlite3

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.counting import recount
from petals_dsl.learner.identity import Who, add_learner, label, may_be_same, namesakes, remember, who_is
from petals_dsl.learner.keys import folded, name_key, tidy
from petals_dsl.learner.store import Store


def rename(store: Store, name: str, new_name: str | None, class_name: str | None) -> Who:
    """The old name and class still lead to them, so older rosters and sheets keep working."""
    learner = store.id_of(name)
    with store.writing() as connection:
        old = who_is(connection, learner)
        new = Who(tidy(old.name if new_name is None else new_name), tidy(class_name or old.class_name), old.ids)
        for other, its_label in namesakes(connection, name_key(new.name)).items():
            if other != learner and may_be_same(new, who_is(connection, other)):
                raise PetalsError(f'"{its_label}" is another learner. If they are one person, use "learner merge".')
        query = "UPDATE learners SET key = ?, name = ?, class = ? WHERE id = ?"
        connection.execute(query, (name_key(new.name), new.name, new.class_name, learner))
        remember(connection, learner, new)
    return new


def merge(store: Store, name: str, into: str) -> str:
    """Of a text that both records have, the reviewed one is kept."""
    gone, kept = store.id_of(name), store.id_of(into)
    if gone == kept:
        raise PetalsError(f'"{name}" and "{into}" are one record already.')
    with store.writing() as connection:
        for loser, winner, condition in ((kept, gone, "id NOT IN (SELECT text FROM hand_ins)"), (gone, kept, "1")):
            twice = "digest IN (SELECT digest FROM texts WHERE learner = ?)"
            connection.execute(f"DELETE FROM texts WHERE learner = ? AND {twice} AND {condition}", (loser, winner))
        for table in ("texts", "evidence", "told", "retracted", "reviews", "known_as"):
            connection.execute(f"UPDATE OR IGNORE {table} SET learner = ? WHERE learner = ?", (kept, gone))
        connection.execute(
            """UPDATE learners AS l SET (class, level, personality, unit, language) = (SELECT
            iif(l.class = '', class, l.class), coalesce(l.level, level), coalesce(l.personality, personality),
            coalesce(l.unit, unit), coalesce(l.language, language)
            FROM learners WHERE id = ?) WHERE id = ?""",
            (gone, kept),
        )
        connection.execute("DELETE FROM learners WHERE id = ?", (gone,))
        remember(connection, kept, who_is(connection, kept))
        _recount_all(connection, kept)
        return label(connection, kept)


def split(store: Store, name: str, class_name: str) -> str:
    """The essays that were handed in for this class become the record of a namesake."""
    learner = store.id_of(name)
    with store.writing() as connection:
        query = """SELECT id, digest, class FROM texts t JOIN hand_ins h ON h.text = t.id
            WHERE learner = ? ORDER BY placed"""
        essays = connection.execute(query, (learner,)).fetchall()
        moving = [each for each in essays if folded(each[2]) == folded(class_name)]
        if not (staying := [each for each in essays if each not in moving]) or not moving:
            raise PetalsError(f'The record of {name} does not have essays both in "{class_name}" and in another class.')
        connection.execute("DELETE FROM known_as WHERE learner = ? AND class = ?", (learner, folded(class_name)))
        connection.execute("UPDATE learners SET class = ? WHERE id = ?", (staying[-1][2], learner))
        remember(connection, learner, who_is(connection, learner))
        new = add_learner(connection, Who(who_is(connection, learner).name, moving[-1][2]))
        for text, digest, _ in moving:
            for table in ("evidence", "told"):
                connection.execute(f"UPDATE {table} SET learner = ? WHERE text = ?", (new, text))
            for table in ("texts", "retracted", "reviews"):
                query = f"UPDATE {table} SET learner = ? WHERE learner = ? AND digest = ?"
                connection.execute(query, (new, learner, digest))
        _recount_all(connection, learner)
        _recount_all(connection, new)
        return label(connection, new)


def _recount_all(connection: sqlite3.Connection, learner: int) -> None:
    query = "SELECT DISTINCT assignment FROM hand_ins h JOIN texts t ON t.id = h.text WHERE learner = ?"
    for (assignment,) in connection.execute(query, (learner,)).fetchall():
        recount(connection, learner, assignment)
