"""The file that a draft writes: a new workbook, or the teacher's own with rows added."""

import os
from collections.abc import Iterable
from pathlib import Path

from petals_dsl.classroom.cells import rule_names
from petals_dsl.classroom.drafting import Drafted
from petals_dsl.classroom.essays import file_at
from petals_dsl.classroom.lasting import copy_of
from petals_dsl.classroom.review import Sheet, read_review
from petals_dsl.classroom.review_workbook import ReviewBook, has_fragile_parts
from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes, refusing_damage
from petals_dsl.learner.keys import folded
from petals_dsl.render.saving import Destination


class SheetFile:
    def __init__(self, path: Path, assignment: str, inputs: Iterable[Path]) -> None:
        self.path, self._assignment, self._destination = path, assignment, Destination(inputs, named=False)
        self._data = b"" if self._destination.origin(path).state == "absent" else read_bytes(path)
        try:
            self.sheet = read_review(path) if self._data else None
        except InputError as error:
            cause = f"{error.cause} The file was not replaced: mend it, or name another with --output."
            raise InputError(error.location, cause) from error
        if self.sheet and (other := self._other_assignment(self.sheet)):
            raise InputError(Location(str(path)), f'This is the sheet of "{other}". Name another with --output.')
        copy = copy_of(path)
        self.copy = copy if copy and not self._other_assignment(copy) else None

    def _other_assignment(self, sheet: Sheet) -> str | None:
        names = (rows.ticket.assignment for rows in sheet.essays.values())
        return next((name for name in names if folded(name) != folded(self._assignment)), None)

    @property
    def essay_files(self) -> set[str]:
        essays = self.sheet.essays.values() if self.sheet else ()
        return {os.path.realpath(file_at(rows.ticket.file, self.path)) for rows in essays}

    def save(self, drafted: Drafted, curriculum: Curriculum) -> Path | None:
        """With nothing to add or change, the file is not touched. Returns the copy of it, if one had to be kept."""
        if not drafted.rows and not drafted.cells:
            return None
        with refusing_damage(str(self.path), "Rows cannot be added to this workbook. Name another with --output."):
            book = ReviewBook.load(self._data, self.sheet.table) if self.sheet else ReviewBook.new(self._assignment)
            book.update(drafted.cells)
            book.append(drafted.rows)
        content = book.as_bytes(rule_names(curriculum))
        if not self.sheet:
            self._destination.write(self.path, content)
            return None
        backup = self._destination.keep_copy(self.path, "backup") if has_fragile_parts(self._data) else None
        self._destination.update(self.path, self._data, content)
        return backup
