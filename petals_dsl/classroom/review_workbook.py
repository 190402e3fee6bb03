"""Lays out the review sheet as a workbook."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Color, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from petals_dsl.classroom.review import DECISIONS
from petals_dsl.render.results import Excerpt
from petals_dsl.render.tables import FORMULA_STARTS
from petals_dsl.render.text import xml_line

_WIDTHS = {"Decision": 11, "Learner": 16, "Sentence": 42, "Comment": 66, "Rule": 22, "Note": 26, "Code": 14, "Key": 14}
_HELP = (
    "Set each decision to keep or drop. To reword a comment, type over it. If its rule is wrong too, empty the Rule. "
    'A comment in a "Whole essay" row is a note to that learner.'
)
_HEADER_ROW = 3
_LINE_POINTS, _MAX_POINTS = 15, 400
_ERROR_FONT = InlineFont(rFont="Calibri", sz=11, b=True, color=Color("FFB3261E"))


class SheetRow(NamedTuple):
    decision: str
    learner: str
    # An essay's own row has none.
    sentence: Excerpt | None
    comment: str
    rule: str
    note: str
    code: str
    key: str


def as_workbook(assignment: str, rows: Iterable[SheetRow]) -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "Review"
    _add_styles(workbook)
    sheet["A1"], sheet["A2"] = f"Review: {xml_line(assignment)}", _HELP
    sheet["A1"].font = Font(name="Calibri", size=14, bold=True)
    _add_row(sheet, _HEADER_ROW, list(_WIDTHS), "heading")
    number = _HEADER_ROW
    for number, row in enumerate(rows, _HEADER_ROW + 1):
        before, marked, after = map(xml_line, row.sentence or ("", "", ""))
        sentence = f"{before}[{marked}]{after}" if row.sentence else "Whole essay"
        _add_row(sheet, number, [*row[:2], sentence, *row[3:]], "finding" if row.sentence else "essay")
        if row.sentence and not sentence.startswith(FORMULA_STARTS):
            parts = (before, TextBlock(_ERROR_FONT, f"[{marked}]"), after)
            sheet.cell(number, 3).value = CellRichText([part for part in parts if part])
    _add_controls(sheet, number)
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def _add_styles(workbook: Workbook) -> None:
    looks = {"heading": ("FFFFFF", "1D5C8F"), "essay": ("1F2933", "DDE8F2"), "finding": ("1F2933", "")}
    for name, (ink, paper) in looks.items():
        style = NamedStyle(name, Font(name="Calibri", size=11, bold=bool(paper), color=ink))
        style.alignment = Alignment(vertical="top", wrap_text=True)
        style.border = Border(bottom=Side("thin", color="D9DEE3"))
        style.fill = PatternFill("solid", paper) if paper else PatternFill()
        workbook.add_named_style(style)


def _add_row(sheet: Worksheet, number: int, texts: list[str], style: str) -> None:
    for column, text in enumerate(map(xml_line, texts), 1):
        cell = sheet.cell(number, column, text)
        cell.style, cell.data_type = style, "s"
        if text.startswith(FORMULA_STARTS):
            # It then stays text even after the teacher edits the cell.
            cell.quotePrefix = True
    # Excel does not always fit a row to its wrapped text, and the key is hidden.
    lines = max(len(text) // (width - 2) + 1 for text, width in zip(texts[:-1], _WIDTHS.values(), strict=False))
    sheet.row_dimensions[number].height = min(lines * _LINE_POINTS + 3, _MAX_POINTS)


def _add_controls(sheet: Worksheet, last_row: int) -> None:
    for letter, (name, width) in zip("ABCDEFGH", _WIDTHS.items(), strict=True):
        sheet.column_dimensions[letter].width = width
        sheet.column_dimensions[letter].hidden = name == "Key"
    first_row = _HEADER_ROW + 1
    sheet.freeze_panes = f"A{first_row}"
    sheet.auto_filter.ref = f"A{_HEADER_ROW}:H{last_row}"
    choices = DataValidation(type="list", formula1=f'"{",".join(DECISIONS)}"', allow_blank=True)
    choices.add(f"A{first_row}:A{last_row}")
    sheet.add_data_validation(choices)
    struck = DifferentialStyle(font=Font(strike=True, color="8A949E"))
    sheet.conditional_formatting.add(
        f"B{first_row}:F{last_row}", Rule("expression", dxf=struck, formula=[f'$A{first_row}="drop"'])
    )
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
