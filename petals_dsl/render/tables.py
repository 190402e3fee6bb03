"""Tables of users' text, for a terminal or a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from petals_dsl.render.text import one_line, plain

# A spreadsheet takes a cell that starts with one of these for a formula.
FORMULA_STARTS = ("=", "+", "-", "@")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None)
    for column in header:
        table.add_column(plain(column), overflow="fold")
    for row in rows:
        table.add_row(*(plain("" if value is None else str(value)) for value in row))
    console = Console()
    (console if console.is_terminal else Console(width=200)).print(table)


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(map(_cell, row) for row in (header, *rows))
    return file.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = one_line(value).strip()
    return "'" + text if text.startswith(FORMULA_STARTS) else text
