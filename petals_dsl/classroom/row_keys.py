"""The hidden Key of each row of the review sheet: all that the row was drafted from.

So rows may be sorted, filtered or deleted, the sheet saved as CSV, and the curriculum changed before it is handed out.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from petals_dsl.classroom.decisions import Finding
from petals_dsl.learner.identity import Who
from petals_dsl.learner.keys import short_code, tidy
from petals_dsl.learner.store import Moment
from petals_dsl.render.text import xml_line

# Excel's limit, in UTF-16 units.
MAX_CELL = 32_767
# The cells of a row that hold the teacher's say.
DECIDING = ("decision", "fix", "comment", "rule", "verdict")
_LONGEST_FIX = 2000


def as_cell(text: str) -> str:
    line = tidy(xml_line(text))
    if len(units := line.encode("utf-16-le")) <= 2 * MAX_CELL:
        return line
    return units[: 2 * MAX_CELL - 2].decode("utf-16-le", "ignore") + "…"


def cell_code(text: str) -> str:
    return short_code("k", as_cell(text))


def exact_code(text: str) -> str:
    """A text's own code overlooks spacing, but the places of its findings do not."""
    return short_code("c", text)


class Ticket(NamedTuple):
    """The key of an essay's own row. New fields go last, as older sheets end sooner."""

    learner: str
    class_name: str
    level: str | None
    personality: str | None
    hints: bool
    assignment: str
    # From the sheet's folder.
    file: str
    # A code for the text and its tracked changes.
    content: str
    drafted: float
    # It was drafted from another store than the default one.
    own_store: bool
    # The codes of its rows, so that a deleted one is known.
    findings: Sequence[str]
    # None in a sheet from 0.1.0, whose findings were made by the malrules of its day.
    rules_only: bool | None = None
    ids: Sequence[str] = ()
    # The date of the assignment, which a late essay takes too.
    placed: float | None = None
    # The `exact_code` of the text.
    text: str = ""
    # The codes of the rows that are only there to be read.
    listed: Sequence[str] = ()
    # Of the hand-out's name.
    stem: str = ""
    # The codes of the other sources whose decisions the sheet has taken in.
    absorbed: Sequence[str] = ()
    # The decision and note that the row was written with.
    written: str = short_code("w", "keep", "")
    unit: str | None = None
    # Only when handing out.
    codes: bool = False
    language: str | None = None

    @property
    def who(self) -> Who:
        return Who(self.learner, self.class_name, tuple(self.ids))

    @property
    def moment(self) -> Moment:
        return Moment(self.placed or self.drafted, self.drafted)

    def as_key(self) -> str:
        # The codes go without quotes and commas, to fit in one cell.
        return _sealed(list({**self._asdict(), "findings": " ".join(self.findings)}.values()))

    @classmethod
    def read(cls, key: str) -> "Ticket":
        values = dict(zip(cls._fields, _unsealed(key), strict=False))
        return cls(**{**values, "findings": values["findings"].split()})


class RowKey(NamedTuple):
    """The key of a finding's row, or of a repair's."""

    # A `cell_code` for each deciding cell, as it was written.
    written: Mapping[str, str]
    finding: Finding | None = None
    # The other comments were worded with this one among them.
    planned: bool = True
    # The finding is as the teacher wanted it in an earlier sheet.
    overruled: bool = False

    @classmethod
    def of(cls, cells: Mapping[str, str], finding: Finding | None, planned: bool, overruled: bool) -> "RowKey":
        return cls({name: cell_code(cells.get(name, "")) for name in DECIDING}, finding, planned, overruled)

    def as_key(self) -> str:
        finding = self.finding
        if finding and len(finding.replacement or "") > _LONGEST_FIX:
            finding = finding._replace(replacement=None)
        return _sealed([" ".join(self.written[name] for name in DECIDING), finding, self.planned, self.overruled])

    @classmethod
    def read(cls, key: str) -> "RowKey":
        if " " not in key:
            # From 0.1.0.
            return cls({"decision": cell_code("keep"), "comment": key})
        written, finding, planned, overruled = _unsealed(key)
        return cls(dict(zip(DECIDING, written.split(), strict=True)), finding and Finding(*finding), planned, overruled)


def _sealed(values: Sequence[object]) -> str:
    # A cell's runs of spaces are not kept.
    fields = json.dumps(values).replace("  ", " \\u0020")
    return f"{short_code('k', fields)} {fields}"


def _unsealed(key: str) -> Any:
    seal, _, fields = key.partition(" ")
    if seal != short_code("k", fields):
        raise ValueError(seal)
    return json.loads(fields)
