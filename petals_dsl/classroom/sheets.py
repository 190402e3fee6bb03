"""Reads a table from a workbook or from CSV."""

from collections.abc import Collection
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.tables import Columns, Row, Table, read_tables


def tables_in(path: Path, columns: Columns, required: Collection[str]) -> list[Table]:
    """Of a workbook, each worksheet that has the columns."""
    if (suffix := path.suffix.lower()) in (".ods", ".xls", ".numbers"):
        raise InputError(Location(str(path)), f"A {suffix} file cannot be read. Save it as .xlsx or .csv.")
    return read_tables(path, columns, required)[0]


def read_sheet(path: Path, columns: Columns, required: Collection[str]) -> list[Row]:
    return tables_in(path, columns, required)[0].rows
