"""Tables as spreadsheets save them and people type them."""

import csv
import io
import re
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes, read_text, refusing_damage, repack, unpack

MAX_LINES_ABOVE_HEADER = 50
MAX_ROWS, MAX_COLUMNS = 100_000, 200
_SEPARATORS = ",;\t"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)', re.IGNORECASE)
# Splits nothing, so that a table of one column keeps the commas typed in it.
_NO_SEPARATOR = "\x1f"
_LONGEST_HEADING = 5

Columns = Mapping[str, Sequence[str]]


class Row(NamedTuple):
    """`cells` has a trimmed entry for each field whose column the table has."""

    line: int
    cells: dict[str, str]


class Table(NamedTuple):
    # What messages call it: its file, and in a workbook of several, its worksheet.
    name: str
    # The line of its header.
    line: int
    headings: list[str]
    # The column of each field that it has.
    positions: dict[str, int]
    # The rows that are not empty: the line of each, and a cell for each heading.
    records: list[tuple[int, list[str]]]

    @property
    def rows(self) -> list[Row]:
        return [Row(line, {field: cells[at] for field, at in self.positions.items()}) for line, cells in self.records]

    def column(self, position: int) -> list[str]:
        return [cells[position] for _, cells in self.records]


class _NoHeaderError(InputError):
    pass


def read_table(text: str, name: str, columns: Columns, required: Collection[str]) -> list[Row]:
    """The rows under the header. `columns` maps each field to its header names, the preferred one first."""
    return _typed_table(text, name, columns, required, "").rows


def read_tables(
    path: Path, columns: Columns, required: Collection[str], hint: str = ""
) -> tuple[list[Table], list[str]]:
    """The table in a text file, or those of a workbook's worksheets; and a notice of each worksheet left unread.

    `hint` ends the message for a file in which no table has the required columns.
    """
    name = str(path)
    if path.suffix.lower() != ".xlsx":
        return [_typed_table(read_text(path), name, columns, required, hint)], []
    sheets = _worksheets(read_bytes(path), name) or {"": []}
    tables, unread = [], {}
    for title, rows in sheets.items():
        place = f"{name} [{title}]" if len(sheets) > 1 else name
        try:
            table = _under_header(rows[: MAX_LINES_ABOVE_HEADER + 1], place, columns, required, hint)
        except _NoHeaderError as error:
            unread[title] = error
            continue
        records = [(line, cells) for line, cells in enumerate(rows[table.line :], table.line + 1) if any(cells)]
        width = max((len(cells) for _, cells in records), default=0)
        headings = _padded(table.headings, width)
        records = [(line, _padded(cells, len(headings))) for line, cells in records]
        tables.append(table._replace(headings=headings, records=records))
    if not tables:
        raise max(unread.values(), key=lambda error: error.location.line > 0)
    return tables, [f'The worksheet "{title}" is not read. {error.cause}' for title, error in unread.items()]


def heading_key(heading: str) -> str:
    """The same for headings that differ only in capitals, spaces and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _worksheets(data: bytes, name: str) -> dict[str, list[list[str]]]:
    """Those that show and are not empty. Formulas give the values that were saved with them."""
    import openpyxl

    sheets = {}
    cause = "This is not a workbook, or it is damaged or has a password. Save it again as .xlsx or .csv."
    with refusing_damage(name, cause), warnings.catch_warnings(action="ignore"):
        for sheet in openpyxl.load_workbook(repack(unpack(data, name)), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state != "visible":
                continue
            # Some programs state a sheet's size wrongly.
            sheet.reset_dimensions()
            rows = []
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells = ["" if value is None else _unescaped(str(value)).strip() for value in values[:MAX_COLUMNS]]
                if line <= MAX_ROWS:
                    rows.append(cells if any(cells) else [])
                elif any(cells):
                    raise InputError(Location(name), f"This sheet is over the limit of {MAX_ROWS:,} rows. Split it.")
                elif line > 2**20:
                    break
            if any(rows):
                sheets[sheet.title] = rows
    return sheets


def _unescaped(cell: str) -> str:
    """Excel's spelling of a carriage return, which openpyxl leaves."""
    return cell.replace("_x000D_", "")


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _typed_table(text: str, name: str, columns: Columns, required: Collection[str], hint: str) -> Table:
    lines = io.StringIO(text, newline="").readlines()
    declared = _DECLARED_SEPARATOR.match(lines[0]) if lines else None
    readings = [
        max(
            ((_split(line, mark), mark) for mark in (declared[1] if declared else _SEPARATORS)),
            key=lambda reading: (len(_positions(reading[0], columns)), len(reading[0])),
        )
        for line in lines[: MAX_LINES_ABOVE_HEADER + 1]
    ]
    table = _under_header([cells for cells, _ in readings], name, columns, required, hint)
    width = len(table.headings)
    separator = readings[table.line - 1][1] if width > 1 else _NO_SEPARATOR
    for line, cells in _records(lines, table, separator):
        if any(cells[width:]):
            cause = f'This row has more cells than the header. Put "..." around text that holds {separator!r}.'
            raise InputError(Location(name, line), cause)
        if any(cells):
            table.records.append((line, _padded(cells, width)))
    return table


def _split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _positions(cells: Sequence[str], columns: Columns) -> dict[str, int]:
    names = [heading_key(cell) for cell in cells]
    positions: dict[str, int] = {}
    for field, headings in columns.items():
        for heading in map(heading_key, headings):
            if heading in names:
                positions.setdefault(field, names.index(heading))
    return positions


def _under_header(rows: list[list[str]], name: str, columns: Columns, required: Collection[str], hint: str) -> Table:
    """A table with its header found among these first rows, and no records yet."""
    readings = [Table(name, line, cells, _positions(cells, columns), []) for line, cells in enumerate(rows, 1)]
    fitting = [each for each in readings if each.positions and each.positions.keys() >= set(required)]
    if not fitting:
        closest = max([Table(name, 0, [], {}, []), *readings], key=lambda each: len(each.positions))
        missing = next(field for field in required or columns if field not in closest.positions)
        headings = " or ".join(f'"{heading}"' for heading in columns[missing])
        cause = f"This table needs a header row with a column named {headings}. {hint}".rstrip()
        raise _NoHeaderError(Location(name, closest.line), cause)
    header = fitting[0]
    for later in fitting[1:]:
        if _is_title(header, later, rows[header.line : later.line - 1]):
            header = later
    names = list(map(heading_key, header.headings))
    for position in header.positions.values():
        if names.count(names[position]) > 1:
            raise InputError(
                Location(name, header.line), f'Two columns are headed "{names[position]}". Rename one of them.'
            )
    return header


def _is_title(upper: Table, lower: Table, between: list[list[str]]) -> bool:
    """A title such as "Essay" reads as a header too, but the true one under it is wider than all that came before."""

    def width(cells: Sequence[str]) -> int:
        return sum(map(bool, cells))

    if any(len(cell.split()) > _LONGEST_HEADING for cell in lower.headings) and width(upper.headings) > 1:
        return False
    if width(upper.headings) == width(lower.headings) == 1:
        return not any(map(any, between))
    if any(width(cells) >= width(lower.headings) for cells in between):
        return False
    more_fields, more_cells = len(lower.positions) - len(upper.positions), width(lower.headings) - width(upper.headings)
    return more_fields > 0 or (more_fields == 0 and more_cells > 0)


def _records(lines: Sequence[str], table: Table, separator: str) -> Iterator[tuple[int, list[str]]]:
    """With tabs or one column, most programs add no quotes, so there a row that is not well quoted is read as it is."""
    may_be_bare = separator in ("\t", _NO_SEPARATOR)
    index = table.line
    while index < len(lines):
        rest = (lines[each] for each in range(index, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error as error:
            if not may_be_bare:
                cause = (
                    'This row cannot be read. A cell that starts with " must end with one, and each " inside it must '
                    f"be doubled. A cell can hold {csv.field_size_limit():,} characters."
                )
                raise InputError(Location(table.name, index + 1), cause) from error
            cells, taken = lines[index].split(separator), 1
        # An opening quote in one row and a closing one in a later row do not make them one.
        if may_be_bare and taken > 1 < len(table.headings):
            tabs = {line.count(separator) for line in lines[index : index + taken]}
            if tabs == {len(table.headings) - 1}:
                cells, taken = lines[index].split(separator), 1
        yield index + 1, [cell.strip() for cell in cells]
        index += taken
