"""Takes a recorded finding back."""

from typing import Any

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.store import Store

_OF_LEARNER = "text IN (SELECT id FROM texts WHERE learner = ?)"


def findings_of(store: Store, name: str) -> list[dict[str, Any]]:
    columns = ("finding", "assignment", "rule", "original", "replacement", "sentence")
    query = f"""SELECT {", ".join(columns)} FROM history LEFT JOIN hand_ins USING (text)
        WHERE {_OF_LEARNER} GROUP BY finding ORDER BY text, min(history.rowid)"""
    return [dict(zip(columns, row, strict=True)) for row in store.rows(query, store.id_of(name))]


def retracted(store: Store) -> set[str]:
    return {finding for (finding,) in store.rows("SELECT finding FROM retracted")}


def retract(store: Store, name: str, finding: str) -> None:
    """Only its code is kept, so that it is not recorded again. A lesson that came with it was still told."""
    learner = store.id_of(name)
    with store.writing() as connection:
        query = f"SELECT text, rule, counted FROM history WHERE {_OF_LEARNER} AND finding = ? ORDER BY rowid DESC"
        if not (latest := connection.execute(query, (learner, finding)).fetchone()):
            raise PetalsError(f'The record of {name} has no finding "{finding}". "learner findings" lists them.')
        text, rule, counted = latest
        connection.execute("DELETE FROM history WHERE text = ? AND finding = ?", (text, finding))
        connection.execute(f"DELETE FROM fixed WHERE {_OF_LEARNER} AND finding = ?", (learner, finding))
        connection.execute("INSERT INTO retracted VALUES (?, ?)", (text, finding))
        connection.execute(
            "UPDATE evidence SET errors = max(errors - ?, 0) WHERE text = ? AND rule = ?", (counted, text, rule)
        )
        connection.execute("DELETE FROM evidence WHERE text = ? AND errors = 0 AND uses = 0", (text,))


def allow_again(store: Store, name: str, finding: str) -> None:
    learner = store.id_of(name)
    with store.writing() as connection:
        query = f"DELETE FROM retracted WHERE {_OF_LEARNER} AND finding = ?"
        if not connection.execute(query, (learner, finding)).rowcount:
            raise PetalsError(f'No finding "{finding}" of {name} was retracted.')
