"""A table with one text a row, and perhaps its correction."""

from petals_dsl.model import Source, Submission
from petals_dsl.tables import read_table

_COLUMNS = {
    "text": ("original", "original text", "original sentence", "text", "sentence", "essay", "source", "answer"),
    "corrected": (
        "corrected", "corrected text", "corrected sentence", "correction", "corrections", "corrected version", "target",
    ),
}  # fmt: skip


def read_spreadsheet(text: str, name: str) -> list[Submission]:
    """A row whose correction is blank is searched for errors like any other text."""
    rows = read_table(text, name, _COLUMNS, required=["text"])
    return [
        Submission(Source(row.cells["text"], name, record), corrected=row.cells.get("corrected") or None)
        for record, row in enumerate(rows, 1)
        if row.cells["text"]
    ]
