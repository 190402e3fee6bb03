"""Lays out the review sheet as a workbook, or adds to one that the teacher has worked in."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Color, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from petals_dsl.classroom.cells import VERDICTS
from petals_dsl.classroom.decisions import CHOICES
from petals_dsl.classroom.review import COLUMNS
from petals_dsl.classroom.row_keys import as_cell
from petals_dsl.classroom.sheet_rows import SheetRow
from petals_dsl.render.tables import FORMULA_STARTS
from petals_dsl.render.text import xml_line
from petals_dsl.tables import Table, heading_key

_WIDTHS = dict(zip(COLUMNS, (11, 16, 38, 14, 58, 22, 10, 28, 14, 14), strict=True))
_HELP = (
    "Set each decision to keep or drop, and type over any fix, comment, rule or verdict. Only “wrong” counts. "
    "To add an error, put its words under Sentence in a new row, with a fix or a comment."
)
_HEADER_ROW = 3
_RULES_SHEET = "Rule names"
_LINE_POINTS, _MAX_POINTS = 15, 400
# Below the last row, for those that the teacher adds.
_SPARE_ROWS = 200
_LONGEST_MARKED = 2000
_ERROR_FONT = InlineFont(rFont="Calibri", sz=11, b=True, color=Color("FFB3261E"))
# Parts of a workbook that openpyxl loses or simplifies.
_FRAGILE = re.compile(r"xl/(drawings/drawing|media|charts|threadedComments|embeddings|slicer|ctrlProps|pivot|richData)")


def has_fragile_parts(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return any(map(_FRAGILE.match, package.namelist()))


class ReviewBook:
    def __init__(
        self, workbook: Workbook, sheet: Worksheet, header: int, columns: Mapping[str, int], last: int
    ) -> None:
        """Rows and columns count from 1. Any column that the sheet lacks goes after all the others."""
        self._workbook, self._sheet, self._header, self._last = workbook, sheet, header, last
        self._columns = dict(columns)
        self._add_styles()
        for name in (name for name in COLUMNS if name not in columns):
            self._columns[name] = sheet.max_column + 1 if self._columns else 1
            self._write(header, name, name.capitalize()).style = "heading"
            dimensions = sheet.column_dimensions[get_column_letter(self._columns[name])]
            dimensions.width, dimensions.hidden = _WIDTHS[name], name == "key"

    @classmethod
    def new(cls, assignment: str) -> "ReviewBook":
        workbook = Workbook()
        sheet = workbook.worksheets[0]
        sheet.title = "Review"
        sheet["A1"], sheet["A2"] = f"Review: {xml_line(assignment)}", _HELP
        sheet["A1"].font = Font(name="Calibri", size=14, bold=True)
        sheet.freeze_panes = f"A{_HEADER_ROW + 1}"
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
        return cls(workbook, sheet, _HEADER_ROW, {}, _HEADER_ROW)

    @classmethod
    def load(cls, data: bytes, table: Table) -> "ReviewBook":
        """`table` is what was read from it."""
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(data), rich_text=True)
        columns = {name: position + 1 for name, position in table.positions.items()}
        sheet = next(
            each
            for each in workbook.worksheets
            if each.sheet_state == "visible" and _has_header(each, table.line, columns)
        )
        # A formula that has no value yet is no record of the table.
        last = max(cell.row for row in sheet.iter_rows() for cell in row if cell.value is not None)
        return cls(workbook, sheet, table.line, columns, last)

    def update(self, cells: Mapping[int, Mapping[str, str]]) -> None:
        for number, texts in cells.items():
            for name, text in texts.items():
                if not (cell := self._write(number, name, text)).has_style:
                    cell.style = "finding"

    def append(self, rows: Sequence[SheetRow]) -> None:
        for row in rows:
            self._last += 1
            texts = dict(row.cells)
            if row.sentence:
                before, marked, after = map(xml_line, row.sentence)
                marked = marked if len(marked) <= _LONGEST_MARKED else marked[:_LONGEST_MARKED] + "…"
                texts["sentence"] = f"{before}[{marked}]{after}"
            for name in COLUMNS:
                self._write(self._last, name, texts.get(name, ""), "finding" if row.sentence else "essay")
            if row.sentence and not texts["sentence"].startswith(FORMULA_STARTS):
                parts = (before, TextBlock(_ERROR_FONT, f"[{marked}]"), after)
                self._sheet.cell(self._last, self._columns["sentence"]).value = CellRichText([p for p in parts if p])
            # Excel does not always fit a row to its wrapped text, and the key is hidden.
            lines = max(len(text) // (_WIDTHS[name] - 2) + 1 for name, text in texts.items() if name != "key")
            self._sheet.row_dimensions[self._last].height = min(lines * _LINE_POINTS + 3, _MAX_POINTS)

    def as_bytes(self, rule_names: Sequence[str]) -> bytes:
        self._add_controls(rule_names)
        self._workbook.save(saved := io.BytesIO())
        return saved.getvalue()

    def _write(self, number: int, name: str, text: str, style: str = "") -> Any:
        cell = self._sheet.cell(number, self._columns[name])
        cell.value = text = as_cell(text)
        if style:
            cell.style = style
        cell.data_type = "s"
        if text.startswith(FORMULA_STARTS):
            # It then stays text even after the teacher edits the cell.
            cell.quotePrefix = True
        return cell

    def _add_styles(self) -> None:
        looks = {"heading": ("FFFFFF", "1D5C8F"), "essay": ("1F2933", "DDE8F2"), "finding": ("1F2933", "")}
        for name, (ink, paper) in looks.items():
            style = NamedStyle(name, Font(name="Calibri", size=11, bold=bool(paper), color=ink))
            style.alignment = Alignment(vertical="top", wrap_text=True)
            style.border = Border(bottom=Side("thin", color="D9DEE3"))
            style.fill = PatternFill("solid", paper) if paper else PatternFill()
            if name not in self._workbook.named_styles:
                self._workbook.add_named_style(style)

    def _add_controls(self, rule_names: Sequence[str]) -> None:
        """Ours are made again, to reach the new rows. The teacher's own stay."""
        sheet, first, last = self._sheet, self._header + 1, self._last + _SPARE_ROWS
        letter = {name: get_column_letter(column) for name, column in self._columns.items()}
        if not sheet.tables:
            sheet.auto_filter.ref = f"A{self._header}:{get_column_letter(sheet.max_column)}{self._last}"
        if _RULES_SHEET not in self._workbook:
            names = self._workbook.create_sheet(_RULES_SHEET)
            names.sheet_state = "hidden"
            for number, name in enumerate(rule_names, 1):
                names.cell(number, 1, as_cell(name)).data_type = "s"
        lists = {
            "decision": f'"{",".join(CHOICES)}"',
            "verdict": f'"{",".join(VERDICTS)}"',
            "rule": f"'{_RULES_SHEET}'!$A$1:$A${self._workbook[_RULES_SHEET].max_row}",
        }
        checks = sheet.data_validations
        checks.dataValidation = [each for each in checks.dataValidation if each.formula1 not in lists.values()]
        for name, choices in lists.items():
            cells = f"{letter[name]}{first}:{letter[name]}{last}"
            sheet.add_data_validation(DataValidation(type="list", formula1=choices, allow_blank=True, sqref=cells))
        is_dropped = f'${letter["decision"]}{first}="drop"'
        for ours in [
            each for each in sheet.conditional_formatting if [r.formula for r in each.rules] == [[is_dropped]]
        ]:
            del sheet.conditional_formatting[str(ours.sqref)]
        struck = Rule("expression", dxf=DifferentialStyle(font=Font(strike=True, color="8A949E")), formula=[is_dropped])
        sheet.conditional_formatting.add(f"{letter['learner']}{first}:{letter['note']}{last}", struck)


def _has_header(sheet: Worksheet, line: int, columns: Mapping[str, int]) -> bool:
    # Asking for a cell makes it, so the size is checked first.
    is_large_enough = sheet.max_row >= line and sheet.max_column >= max(columns.values())
    return is_large_enough and all(heading_key(str(sheet.cell(line, at).value)) == name for name, at in columns.items())
