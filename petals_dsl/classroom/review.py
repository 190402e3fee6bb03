"""Reads the rows of a review sheet, and sorts them by essay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from petals_dsl.classroom.decisions import CHOICES, Decision
from petals_dsl.classroom.row_keys import DECIDING, RowKey, Ticket, as_cell, cell_code
from petals_dsl.classroom.sheets import tables_in
from petals_dsl.diagnostics import InputError, Location, did_you_mean
from petals_dsl.learner.keys import folded, short_code
from petals_dsl.tables import Table

COLUMNS = ("decision", "learner", "sentence", "fix", "comment", "rule", "verdict", "note", "code", "key")
WHOLE_ESSAY = "Whole essay"
# In the Rule cell of the rows that have nothing to decide, and of a repair's.
NOT_CHECKED, REMARK, REPAIR = "(not checked)", "(your remark)", "(fixed)"
NOT_RULES = (NOT_CHECKED, REMARK, REPAIR)
_NEEDED = ("decision", "comment", "rule", "code", "key")
_MEANINGS = {
    **dict.fromkeys(("keep", "k", "yes", "y", "ok", "add"), "keep"),
    **dict.fromkeys(("reword", "r", "reworded"), "reword"),
    **dict.fromkeys(("drop", "d", "no", "n"), "drop"),
    "": "",
}


class Line(NamedTuple):
    place: Location
    # Only of the columns that the sheet has.
    cells: Mapping[str, str]
    choice: str
    key: RowKey | None = None

    def changed(self, name: str) -> bool:
        written = self.key.written if self.key else {}
        return name in self.cells and name in written and cell_code(self.cells[name]) != written[name]

    @property
    def is_untouched(self) -> bool:
        return not any(map(self.changed, DECIDING))


@dataclass
class EssayRows:
    code: str
    ticket: Ticket
    whole: Line
    # By code. A row that was deleted is in the ticket only.
    rows: dict[str, Line] = field(default_factory=dict)
    # Those that the teacher added.
    added: list[Line] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.whole.cells.get("learner") or self.ticket.learner

    @property
    def decision(self) -> Decision:
        """Its wording is a note to the learner."""
        return Decision(self.whole.choice, self.whole.cells["comment"])

    @property
    def is_untouched(self) -> bool:
        return short_code("w", *self.decision[:2]) == self.ticket.written


class Sheet(NamedTuple):
    path: Path
    saved: float
    table: Table
    essays: dict[str, EssayRows]
    # Added rows that are nobody's.
    problems: list[InputError]

    @property
    def name_code(self) -> str:
        return name_code(self.path)


def name_code(sheet: Path) -> str:
    return short_code("n", folded(sheet.name))


def read_review(path: Path) -> Sheet:
    """A drafted row that cannot be understood stops it all, so that nothing is handed out by mistake."""
    table = tables_in(path, {name: (name,) for name in COLUMNS}, _NEEDED)[0]
    lines = [_line(Location(str(path), number), cells) for number, cells in table.rows]
    coded: dict[str, Line] = {}
    for line in lines:
        if (code := line.cells["code"]).startswith(("t-", "f-", "x-")) and coded.setdefault(code, line) is not line:
            cause = f"This row repeats line {coded[code].place.line}. Delete it, or to add an error, empty its Code."
            raise InputError(line.place, cause)
    essays = {code: EssayRows(code, _ticket(line), line) for code, line in coded.items() if code.startswith("t-")}
    essay_of = {code: essay for essay in essays.values() for code in (essay.code, *essay.ticket.findings)}
    sheet, above = Sheet(path, path.stat().st_mtime, table, essays, []), None
    for line in lines:
        if (code := line.cells["code"]) not in coded:
            if _adds_an_error(line):
                _give_to_essay(_without_copied(line), above, sheet)
            continue
        if not (above := essay_of.get(code)):
            raise InputError(line.place, f'The "{WHOLE_ESSAY}" row for this one is gone. Put it back, or delete both.')
        if code not in essays:
            above.rows[code] = line._replace(key=_row_key(line))
        if code.startswith("x-") and _adds_an_error(line):
            above.added.append(line._replace(choice="keep"))
    if not essays:
        raise InputError(Location(str(path)), "This sheet has no essays in it. Make one with the draft command.")
    return sheet


def _line(place: Location, cells: Mapping[str, str]) -> Line:
    choice = _MEANINGS.get(normalize("NFKC", cells["decision"]).casefold().rstrip("."))
    if choice is None and (cells["code"] or (cells.get("sentence") and (cells.get("fix") or cells["comment"]))):
        raise InputError(place, f'The decision is "{cells["decision"]}". Use one of: {", ".join(CHOICES)}.')
    tidied = {name: text if name == "key" else as_cell(text) for name, text in cells.items()}
    return Line(place, tidied, choice or "")


def _ticket(line: Line) -> Ticket:
    try:
        return Ticket.read(line.cells["key"])
    except (ValueError, TypeError, AttributeError, KeyError) as error:
        raise _key_changed(line) from error


def _row_key(line: Line) -> RowKey:
    try:
        if not line.cells["key"].startswith("k-"):
            raise _key_changed(line)
        return RowKey.read(line.cells["key"])
    except (ValueError, TypeError, AttributeError) as error:
        raise _key_changed(line) from error


def _key_changed(line: Line) -> InputError:
    cause = "The Key of this row was changed. Undo that. If you sorted the rows, sort every column together."
    return InputError(line.place, cause)


def _adds_an_error(line: Line) -> bool:
    """A teacher's own notes under the table do not, and nor does a row that was only there to be read."""
    cells = line.cells
    if cells.get("sentence") == WHOLE_ESSAY and cells["key"]:
        raise InputError(line.place, "This row has lost its Code. Undo that, or delete the essay's rows.")
    if cells["rule"] in NOT_RULES:
        return bool(cells["comment"] or cells.get("fix"))
    filled = [name for name in ("learner", "sentence", "fix", "comment") if cells.get(name)]
    return len(filled) + bool(line.choice) > 1 or "[" in cells.get("sentence", "")


def _without_copied(line: Line) -> Line:
    """In a copy of another row, the comment and the rule are about other words until the teacher changes them."""
    try:
        copied = line._replace(key=_row_key(line))
    except InputError:
        return line
    return line._replace(cells={**line.cells, **{name: "" for name in ("comment", "rule") if not copied.changed(name)}})


def _give_to_essay(line: Line, above: EssayRows | None, sheet: Sheet) -> None:
    """With no name, it belongs with the row above it."""
    name, essays = line.cells.get("learner", ""), list(sheet.essays.values())
    shown = {essay.label: essay for essay in essays}
    found = [essay for label, essay in shown.items() if folded(label) == folded(name)]
    found = found or [
        each for each in essays if folded(name) in (folded(each.ticket.learner), folded(str(each.ticket.who)))
    ]
    if not name:
        found = [above] if above else []
    if len(found) == 1:
        found[0].added.append(line)
    elif line.choice != "drop":
        hint = did_you_mean(name, shown, "Copy the name from the learner's own rows.")
        sheet.problems.append(InputError(line.place, f"This added row is left out: whose is it? {hint}"))
