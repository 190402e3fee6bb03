"""Reads a roster: who is in it, and what it says of their essays."""

import re
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from petals_dsl.classroom.sheets import tables_in
from petals_dsl.curriculum.languages import Languages
from petals_dsl.curriculum.units import Units
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.learner.identity import Who, may_be_same
from petals_dsl.learner.keys import MAX_NAME_LENGTH, folded, name_key, tidy
from petals_dsl.model import LEVELS
from petals_dsl.tables import Table

_NAMES = {
    "learner": ("learner", "learner name", "student", "student name", "name", "full name", "pupil"),
    "first": ("first name", "firstname", "given name", "forename", "first names"),
    "last": ("last name", "lastname", "surname", "family name"),
}
_COLUMNS = {
    **_NAMES,
    "class": ("class", "group", "course", "groups"),
    "level": ("level", "cefr", "cefr level"),
    "unit": ("unit", "coursebook unit", "current unit"),
    "language": ("feedback language", "language"),
    "file": ("file", "file name", "filename", "essay", "document"),
    "id": ("learner id", "student id", "pupil id", "id number", "student number", "id"),
    "email": ("email", "e-mail", "email address", "e-mail address"),
    # In Moodle's grading worksheet. It is a new number for each assignment, so it only tells whose a file is.
    "participant": ("identifier",),
}


class Pupil(NamedTuple):
    place: Location
    who: Who
    level: str | None = None
    # The roster's cell, which may be empty.
    file: str = ""
    participant: str = ""
    unit: str | None = None
    language: str | None = None


class Roster(NamedTuple):
    pupils: list[Pupil]
    # By the place of a row: why it cannot be used. Such a pupil still has their files, so that nobody else gets them.
    problems: dict[Location, str]
    notices: list[str]


def read_roster(path: Path, units: Units, languages: Languages) -> Roster:
    roster = Roster([], {}, [])
    for table in _tables(path):
        for line, cells in table.rows:
            pupil = _pupil(Location(table.name, line), cells)
            pupil = pupil._replace(language=_language(tidy(cells.get("language", "")), pupil.place, languages, roster))
            try:
                name_key(pupil.who.name)
                roster.pupils.append(pupil)
                _check(pupil)
                # Under a curriculum with no units, the column is about something else.
                units.place_of(pupil.unit if units.ids else None)
            except PetalsError as error:
                roster.problems[pupil.place] = str(error)
    if not roster.pupils and not roster.problems:
        raise InputError(Location(str(path)), "This roster has no learners in it.")
    _find_doubles(roster)
    return roster


def _tables(path: Path) -> list[Table]:
    try:
        return tables_in(path, _COLUMNS, ["learner"])
    except InputError as error:
        try:
            return tables_in(path, _COLUMNS, ["first"])
        except InputError:
            raise error from None


def _pupil(place: Location, cells: dict[str, str]) -> Pupil:
    cell = {field: tidy(cells.get(field, "")) for field in _COLUMNS}
    # "Name" may be the whole name, or the part that the other column lacks.
    words = set(re.split("[ ,]+", folded(cell["learner"])))
    first, last = ("" if set(folded(cell[part]).split()) <= words else cell[part] for part in ("first", "last"))
    name = tidy(f"{first} {last}" if first and last else f"{first} {cell['learner']} {last}")
    # Rosters have "-" or "none" for an id that is not known.
    is_known = any(map(str.isalnum, cell["id"])) and folded(cell["id"]) not in ("n/a", "none")
    an_id = _whole(cell["id"]) if is_known else ""
    ids = filter(None, (an_id, cell["email"] if "@" in cell["email"] and cell["email"] != an_id else ""))
    participant = "".join(re.findall(r"\d+$", cell["participant"]))
    who = Who(name, cell["class"], tuple(ids))
    return Pupil(
        place, who, cell["level"].upper() or None, cells.get("file", ""), participant, _whole(cell["unit"]) or None
    )


def _language(cell: str, place: Location, languages: Languages, roster: Roster) -> str | None:
    """A learner whose language has no translation still gets their feedback."""
    try:
        return languages.require(cell)
    except PetalsError as error:
        if not any(str(error) in notice for notice in roster.notices):
            roster.notices.append(f"{place}: {error}")
        return languages.codes[0]


def _whole(cell: str) -> str:
    """A spreadsheet may save 3 as 3.0."""
    return re.sub(r"^(\d+)\.0$", r"\1", cell)


def _check(pupil: Pupil) -> None:
    if pupil.level and pupil.level not in LEVELS:
        raise PetalsError(f'The level of {pupil.who.name} is "{pupil.level}". Use one of: {", ".join(LEVELS)}.')
    if any(len(each) > MAX_NAME_LENGTH for each in (pupil.who.class_name, *pupil.who.ids)):
        raise PetalsError(f"The class or id of {pupil.who.name} is over {MAX_NAME_LENGTH} characters long.")


def _find_doubles(roster: Roster) -> None:
    sharing: dict[tuple[bool, str], list[Pupil]] = {}
    for pupil in roster.pupils:
        for key in ((False, folded(pupil.who.name)), *((True, folded(each)) for each in pupil.who.ids)):
            sharing.setdefault(key, []).append(pupil)
    for (is_id, shared), pupils in sharing.items():
        for one, other in combinations(pupils, 2):
            if is_id or may_be_same(one.who, other.who):
                cure = f'the same id, "{shared}"' if is_id else "the same learner. Give namesakes a class or an id each"
                for pupil in (one, other):
                    cause = f"{pupil.who.name} is left out: lines {one.place.line} and {other.place.line} have {cure}."
                    roster.problems.setdefault(pupil.place, cause)
