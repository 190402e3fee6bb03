"""Tables with one text a row, and perhaps its correction."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.model import Source, Submission
from petals_dsl.tables import Table, heading_key, read_tables

_ORIGINAL = ("original", "original text", "original sentence")
_TEXT = (*_ORIGINAL, "text", "sentence", "essay", "source", "answer")
_CORRECTED = (
    "corrected", "corrected text", "corrected sentence", "correction", "corrections", "corrected version", "target",
)  # fmt: skip
_STOP = re.compile(r"\w[.!](?:\s|\Z)")
_HOW = "Name the column of the learners' texts with --column."


def read_spreadsheet(path: Path, column: str | None = None) -> list[Submission]:
    """The rows of every worksheet, numbered on. A row whose correction is blank is searched like any other text."""
    columns = {
        "text": [column] if column else _TEXT,
        "corrected": [each for each in _CORRECTED if each != heading_key(column or "")],
    }
    tables, notices = read_tables(path, columns, ["text"], hint="" if column else "Or name one with --column.")
    notices += [] if column else [notice for table in tables for notice in _doubts(table)]
    rows = (row for table in tables for row in table.rows)
    submissions = [
        Submission(Source(row.cells["text"], str(path), record), corrected=row.cells.get("corrected") or None)
        for record, row in enumerate(rows, 1)
        if row.cells["text"]
    ]
    return [replace(each, notices=tuple(notices)) for each in submissions[:1]] + submissions[1:]


def _doubts(table: Table) -> Iterator[str]:
    """A column headed "Essay" may hold the titles. Where another looks more like the writing, the user must say."""
    place = table.positions["text"]
    heading, texts = table.headings[place], table.column(place)
    if heading_key(heading) in _ORIGINAL:
        return
    for position, other in enumerate(table.headings):
        if position in table.positions.values():
            continue
        rivals, is_text_heading = table.column(position), heading_key(other) in _TEXT
        has_the_sentences = any(map(_STOP.search, rivals)) and not any(map(_STOP.search, texts))
        if _words(rivals) > _words(texts) and (
            is_text_heading or (has_the_sentences and "corrected" not in table.positions)
        ):
            cause = f'The texts could be under "{heading}" or under "{other}", which has more words. {_HOW}'
            raise InputError(Location(table.name, table.line), cause)
        if is_text_heading and any(rivals):
            yield f'The column "{heading}" is read, and "{other}" is not. {_HOW}'


def _words(cells: Sequence[str]) -> int:
    return sum(len(cell.split()) for cell in cells)
