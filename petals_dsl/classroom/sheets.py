"""Reads a table from a workbook or from CSV."""

import csv
import io
import warnings
import zipfile
import zlib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import MAX_FILE_BYTES, read_bytes, read_text
from petals_dsl.tables import Row, read_table

_MAX_ROWS, _MAX_COLUMNS = 100_000, 100
# What zipfile and openpyxl raise on a damaged, encrypted or foreign file.
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, LookupError, ValueError, SyntaxError, TypeError)


def read_sheet(path: Path, columns: Mapping[str, Sequence[str]], required: Collection[str]) -> list[Row]:
    """As `read_table`. Of a workbook, the first sheet that has the columns is read, and lines are its rows."""
    name, suffix = str(path), path.suffix.lower()
    if suffix in (".ods", ".xls", ".numbers"):
        raise InputError(Location(name), f"A {suffix} file cannot be read. Save it as .xlsx or .csv.")
    failures = []
    for text in _sheets_as_csv(path) if suffix == ".xlsx" else [read_text(path)]:
        try:
            return read_table(text, name, columns, required)
        except InputError as error:
            failures.append(error)
    raise failures[0]


def _sheets_as_csv(path: Path) -> list[str]:
    import openpyxl

    data, place = io.BytesIO(read_bytes(path)), Location(str(path))
    try:
        with zipfile.ZipFile(data) as package, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in package.infolist()) > MAX_FILE_BYTES:
                raise InputError(place, f"This workbook unpacks to over the limit of {MAX_FILE_BYTES // 10**6} MB.")
            texts = []
            for sheet in openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets:
                rows = sheet.iter_rows(1, _MAX_ROWS + 1, 1, _MAX_COLUMNS, values_only=True)
                cells = [["" if cell is None else " ".join(str(cell).split()) for cell in row] for row in rows]
                if any(any(row) for row in cells[_MAX_ROWS:]):
                    raise InputError(place, f"This sheet is over the limit of {_MAX_ROWS:,} rows. Split it.")
                csv.writer(text := io.StringIO()).writerows(cells)
                texts.append(text.getvalue())
            return texts or [""]
    except _DAMAGE as error:
        raise InputError(place, "This is not a workbook, or it is damaged or has a password.") from error
