"""Tables as spreadsheets save them and people type them."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location

MAX_LINES_ABOVE_HEADER = 50
_SEPARATORS = ",;\t"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)', re.IGNORECASE)
# Splits nothing, so that a table of one column keeps the commas typed in it.
_NO_SEPARATOR = "\x1f"


class Row(NamedTuple):
    """`cells` has a trimmed entry for each field whose column the table has."""

    line: int
    cells: dict[str, str]


class _Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    positions: dict[str, int]


def read_table(text: str, name: str, columns: Mapping[str, Sequence[str]], required: Collection[str]) -> list[Row]:
    """The rows under the header. `columns` maps each field to its header names, the preferred one first."""
    lines = io.StringIO(text, newline="").readlines()
    header = _find_header(lines, name, columns, required)
    rows = []
    for line, cells in _records(lines, header, name):
        if any(cells[len(header.names) :]):
            cause = f'This row has more cells than the header. Put "..." around text that holds {header.separator!r}.'
            raise InputError(Location(name, line), cause)
        if any(cells):
            cells += [""] * (len(header.names) - len(cells))
            rows.append(Row(line, {field: cells[position] for field, position in header.positions.items()}))
    return rows


def _normal(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _find_header(
    lines: Sequence[str], name: str, columns: Mapping[str, Sequence[str]], required: Collection[str]
) -> _Header:
    declared = _DECLARED_SEPARATOR.match(lines[0]) if lines else None
    separators = declared[1] if declared else _SEPARATORS
    closest = _Header(0, "", [], {})
    for number, line in enumerate(islice(lines, MAX_LINES_ABOVE_HEADER + 1), 1):
        readings = (_as_header(line[: csv.field_size_limit()], number, mark, columns) for mark in separators)
        header = max(readings, key=lambda reading: (len(reading.positions), len(reading.names)))
        if header.positions and header.positions.keys() >= set(required):
            for position in header.positions.values():
                if header.names.count(header.names[position]) > 1:
                    cause = f'Two columns are headed "{header.names[position]}". Rename one of them.'
                    raise InputError(Location(name, number), cause)
            return header if len(header.names) > 1 else header._replace(separator=_NO_SEPARATOR)
        closest = max(closest, header, key=lambda reading: len(reading.positions))
    missing = next(field for field in required or columns if field not in closest.positions)
    headings = " or ".join(f'"{heading}"' for heading in columns[missing])
    raise InputError(Location(name, closest.line), f"This table needs a header row with a column named {headings}.")


def _as_header(line: str, number: int, separator: str, columns: Mapping[str, Sequence[str]]) -> _Header:
    names = [_normal(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    positions: dict[str, int] = {}
    for field, headings in columns.items():
        for heading in map(_normal, headings):
            if heading in names:
                positions.setdefault(field, names.index(heading))
    return _Header(number, separator, names, positions)


def _records(lines: Sequence[str], header: _Header, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[header.line :], delimiter=header.separator, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        cause = (
            'A cell that starts with " must end with one, and each " inside it must be doubled. '
            f"A cell can hold {csv.field_size_limit():,} characters."
        )
        raise InputError(Location(name, line), f"This row cannot be read. {cause}") from error
