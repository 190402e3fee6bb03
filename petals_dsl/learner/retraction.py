"""Takes a recorded finding back."""

from typing import Any

from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.counting import recount
from petals_dsl.learner.store import Store


def findings_of(store: Store, name: str) -> list[dict[str, Any]]:
    columns = ("finding", "assignment", "rule", "original", "replacement", "sentence")
    query = f"""SELECT {", ".join(columns)} FROM history JOIN texts ON id = text LEFT JOIN hand_ins USING (text)
        WHERE learner = ? GROUP BY finding ORDER BY placed, drafted, text, min(history.rowid)"""
    return [dict(zip(columns, row, strict=True)) for row in store.rows(query, store.id_of(name))]


def retract(store: Store, name: str, finding: str) -> None:
    """Only its code and mark are kept, so that it is not recorded again. A lesson that came with it was still told."""
    learner = store.id_of(name)
    with store.writing() as connection:
        query = """SELECT text, digest, assignment, rule, counted, mark FROM history JOIN texts ON id = text
            LEFT JOIN hand_ins USING (text) WHERE learner = ? AND finding = ? ORDER BY history.rowid DESC"""
        if not (latest := connection.execute(query, (learner, finding)).fetchone()):
            raise PetalsError(f'The record of {name} has no finding "{finding}". "learner findings" lists them.')
        text, digest, assignment, rule, counted, mark = latest
        connection.execute("DELETE FROM history WHERE text = ? AND finding = ?", (text, finding))
        connection.execute("INSERT INTO retracted VALUES (?, ?, ?, ?)", (learner, digest, finding, mark))
        connection.execute(
            "UPDATE evidence SET errors = max(errors - ?, 0) WHERE text = ? AND rule = ?", (counted, text, rule)
        )
        connection.execute("DELETE FROM evidence WHERE text = ? AND errors = 0 AND uses = 0", (text,))
        if assignment:
            recount(connection, learner, assignment)


def retracted(store: Store, learner: int | None) -> set[str]:
    return {finding for (finding,) in store.rows("SELECT finding FROM retracted WHERE learner = ?", learner)}


def allow_again(store: Store, name: str, finding: str) -> None:
    learner = store.id_of(name)
    with store.writing() as connection:
        query = "DELETE FROM retracted WHERE learner = ? AND finding = ?"
        if not connection.execute(query, (learner, finding)).rowcount:
            raise PetalsError(f'No finding "{finding}" of {name} was retracted.')
