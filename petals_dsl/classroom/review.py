"""The review sheet: what its rows mean, and reading the teacher's decisions from it.

Each row carries its own key, so rows may be sorted, filtered or deleted, and the sheet saved as CSV.
"""

import json
from pathlib import Path
from typing import NamedTuple

from petals_dsl.classroom.sheets import read_sheet
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.keys import short_code, tidy
from petals_dsl.render.text import xml_line
from petals_dsl.tables import Row

DECISIONS = ("keep", "reword", "drop")
# In the Rule cell of a row that shows unchecked sentences.
NOT_CHECKED = "(not checked)"
_MEANINGS = {
    **dict.fromkeys(("keep", "k", "yes", "y", "ok"), "keep"),
    **dict.fromkeys(("reword", "r", "reworded"), "reword"),
    **dict.fromkeys(("drop", "d", "no", "n"), "drop"),
    "": "",
}
_NEEDED = ("decision", "comment", "rule", "code", "key")
_COLUMNS = {name: (name,) for name in (*_NEEDED, "sentence")}


class Ticket(NamedTuple):
    """All that an essay's draft was made from. It is the key of the essay's own row."""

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
    findings: list[str]
    # None in a sheet from 0.1.0, whose findings were made by the malrules of its day.
    rules_only: bool | None = None

    def as_key(self) -> str:
        # One cell holds 32,767 characters, so the codes go without quotes and commas.
        fields = json.dumps(list({**self._asdict(), "findings": " ".join(self.findings)}.values()))
        return f"{short_code('k', fields)} {fields}"


class Shown(NamedTuple):
    """A finding's cells, as the teacher left them."""

    sentence: str
    comment: str
    rule: str


class Decision(NamedTuple):
    # One of DECISIONS, or empty while the teacher has not decided.
    choice: str
    # The teacher's own words, if they changed the comment.
    wording: str = ""
    # The `comment_key` of the comment as drafted.
    drafted: str = ""
    # The teacher emptied the rule's cell.
    ruleless: bool = False
    shown: Shown | None = None

    @property
    def approved(self) -> bool:
        return self.choice in ("keep", "reword")


DELETED = Decision("drop")


class Review(NamedTuple):
    """What the teacher decided about one essay."""

    ticket: Ticket
    # Of the essay's own row: its wording is a note to the learner.
    whole: Decision
    findings: dict[str, Decision]


def comment_key(comment: str) -> str:
    return short_code("k", _plain(comment))


def _plain(comment: str) -> str:
    return tidy(xml_line(comment))


def read_review(sheet: Path) -> dict[str, Review]:
    """By the essay's code. Any row that cannot be understood stops it all, so that nothing is handed out by mistake."""
    decisions: dict[str, Decision] = {}
    tickets: dict[str, Ticket] = {}
    places: dict[str, Location] = {}
    for row in read_sheet(sheet, _COLUMNS, required=_NEEDED):
        code, place = row.cells["code"], Location(str(sheet), row.line)
        if not code.startswith(("t-", "f-")) or not row.cells["key"].startswith("k-"):
            if code or row.cells["comment"] or (row.cells["decision"] and row.cells["rule"] != NOT_CHECKED):
                cause = "This row has lost its Code or Key. To add a correction of your own, track it in the essay."
                raise InputError(place, cause)
            continue
        if code in places:
            raise InputError(place, f"This row repeats line {places[code].line}. Delete one of them.")
        places[code], decisions[code] = place, _decision(row, place)
        if code.startswith("t-"):
            tickets[code] = _ticket(row.cells["key"], place)
    listed = {code for ticket in tickets.values() for code in ticket.findings}
    if orphan := next((code for code in places if code not in tickets and code not in listed), None):
        raise InputError(places[orphan], 'The "Whole essay" row for this finding is gone. Put it back, or delete both.')
    if not tickets:
        raise InputError(Location(str(sheet)), "This sheet has no essays in it. Make one with the draft command.")
    return {
        code: Review(ticket, decisions[code], {each: decisions.get(each, DELETED) for each in ticket.findings})
        for code, ticket in tickets.items()
    }


def _decision(row: Row, place: Location) -> Decision:
    cells = row.cells
    choice = _MEANINGS.get(cells["decision"].casefold().rstrip("."))
    if choice is None:
        raise InputError(place, f'The decision is "{cells["decision"]}". Use one of: {", ".join(DECISIONS)}.')
    if cells["code"].startswith("t-"):
        return Decision(choice, _plain(cells["comment"]))
    changed = comment_key(cells["comment"]) != cells["key"]
    shown = Shown(cells.get("sentence", ""), _plain(cells["comment"]), cells["rule"])
    decision = Decision(choice, shown.comment if changed else "", cells["key"], not cells["rule"], shown)
    if decision.approved and not cells["comment"]:
        raise InputError(place, "This comment is empty. Write one, or set the decision to drop.")
    if decision.approved and not changed and (choice == "reword" or decision.ruleless):
        what = "The decision is reword" if choice == "reword" else "The rule was removed"
        raise InputError(place, f"{what}, but the comment is as it was. Type your words in its cell.")
    return decision


def _ticket(key: str, place: Location) -> Ticket:
    seal, _, fields = key.partition(" ")
    try:
        if seal != short_code("k", fields):
            raise ValueError(seal)
        values = dict(zip(Ticket._fields, json.loads(fields), strict=False))
        return Ticket(**{**values, "findings": values["findings"].split()})
    except (ValueError, TypeError, AttributeError, KeyError) as error:
        raise InputError(place, "The Key of this row was changed. Undo that, or draft a new sheet.") from error
