"""The rows of a spreadsheet of answers."""

import re
from collections.abc import Callable, Iterator, Sequence

from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.practice.answers import tidied
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.learning import Marked
from petals_dsl.tables import Row

COLUMNS = {
    "exercise": ("exercise", "prompt", "question"),
    "answer": ("answer", "transcription", "response"),
    "verdict": ("verdict", "language", "correct", "mark"),
    "meaning": ("meaning",),
    "learner": ("learner", "name", "student"),
}
_VERDICTS = {
    **dict.fromkeys(("correct", "right", "yes", "y", "true", "1", "ok", "✓"), True),
    **dict.fromkeys(("incorrect", "wrong", "no", "n", "false", "0", "✗"), False),
    **dict.fromkeys(("", "unforeseen", "skipped")),
}
# Transcribers flag a word as in "ticket*z".
_TRANSCRIBERS_MARK = re.compile(r"\*[a-z]*")


def answers_in(rows: Sequence[Row], name: str, find: Callable[[str], Exercise]) -> Iterator[tuple[Row, Exercise, str]]:
    for row in rows:
        try:
            yield row, find(row.cells["exercise"]), tidied(row.cells["answer"])
        except PetalsError as error:
            raise InputError(Location(name, row.line), str(error)) from None


def marked_answers(rows: Sequence[Row], name: str, grammar: Grammar) -> list[Marked]:
    """Rows with no verdict yet are left out."""
    marked = []
    for row, exercise, answer in answers_in(rows, name, grammar.exercise):
        if (correct := _verdict(row, "verdict", name)) is not None:
            meaning = _verdict(row, "meaning", name) is not False
            marked.append(Marked(exercise.id, _TRANSCRIBERS_MARK.sub("", answer), correct, meaning))
    return marked


def _verdict(row: Row, column: str, name: str) -> bool | None:
    cell = row.cells.get(column, "")
    if cell.lower() not in _VERDICTS:
        raise InputError(Location(name, row.line), f'"{cell}" is not a verdict. Write "correct" or "incorrect".')
    return _VERDICTS[cell.lower()]
