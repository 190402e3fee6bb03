"""Matches a roster's learners with the essays in a folder."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from petals_dsl.classroom.sheets import read_sheet
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.identify.readers import read_submissions
from petals_dsl.learner.keys import folded, name_key, tidy
from petals_dsl.model import LEVELS, Submission
from petals_dsl.tables import Row

_COLUMNS = {
    "learner": ("learner", "learner name", "student", "student name", "name", "full name", "pupil"),
    "class": ("class", "group", "course"),
    "level": ("level", "cefr", "cefr level"),
    "file": ("file", "file name", "filename", "essay", "document"),
}
_READABLE = (".docx", ".txt", ".md")
_ESSAYS = (*_READABLE, ".doc", ".odt", ".rtf", ".pdf", ".pages")


class Entrant(NamedTuple):
    learner: str
    class_name: str
    level: str | None
    file: Path


def read_essay(file: Path) -> Submission:
    if file.suffix.lower() not in _READABLE:
        raise InputError(Location(str(file)), "This kind of file cannot be read as an essay. Save it as .docx.")
    (submission,) = read_submissions(file)
    if not submission.source.text.strip():
        raise InputError(Location(str(file)), "This essay has no text in it.")
    return submission


def read_roster(roster: Path, folder: Path) -> tuple[list[Entrant], list[InputError]]:
    """The learners whose essay is in `folder`, and every learner or file that has no match."""
    rows = read_sheet(roster, _COLUMNS, required=["learner"])
    if not rows:
        raise InputError(Location(str(roster)), "This roster has no learners in it.")
    files = _Files(folder)
    matched: dict[int, Entrant] = {}
    problems = []
    for row in rows:
        try:
            matched[row.line] = _entrant(row, files)
        except PetalsError as error:
            problems.append(InputError(Location(str(roster), row.line), str(error)))
    same_file = _shared(matched, lambda each: each.file.resolve(), "give the same file to different rows")
    same_name = _shared(matched, lambda each: name_key(each.learner), "have the same learner. Give each their own name")
    clashes = dict([*same_file, *same_name])
    problems += [InputError(Location(str(roster), line), cause) for line, cause in clashes.items()]
    problems.sort(key=lambda problem: problem.location)
    problems += [
        InputError(Location(str(file)), "No learner on the roster has this file.") for file in files.unclaimed()
    ]
    return [entrant for line, entrant in matched.items() if line not in clashes], problems


class _Files:
    """A file's name matches whatever its capitals, and with or without its ending."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._claimed: set[Path] = set()
        self._listings: dict[Path, list[Path]] = {}
        self._essays_in(folder)

    def claim(self, name: str, learner: str) -> Path:
        wanted = self._folder / PureWindowsPath(name).as_posix()
        essays = self._essays_in(wanted.parent)
        found = (
            [file for file in essays if file == wanted]
            or [file for file in essays if folded(file.name) == folded(wanted.name)]
            or [file for file in essays if folded(file.stem) == folded(wanted.name)]
        )
        self._claimed.update(file.resolve() for file in found)
        if len(found) > 1:
            raise PetalsError(f"The essay of {learner} could be {' or '.join(file.name for file in found)}. Say which.")
        if not found:
            raise PetalsError(f'{learner} has no essay: "{name}" is not in {self._folder} (see --essays).')
        return found[0]

    def unclaimed(self) -> list[Path]:
        return [file for files in self._listings.values() for file in files if file.resolve() not in self._claimed]

    def _essays_in(self, folder: Path) -> list[Path]:
        if folder not in self._listings:
            # Word keeps a file that starts with ~$ beside each open document.
            files = (file for file in folder.glob("*") if not file.name.startswith(("~$", ".", "README")))
            self._listings[folder] = sorted(file for file in files if file.suffix.lower() in _ESSAYS)
        return self._listings[folder]


def _entrant(row: Row, files: _Files) -> Entrant:
    learner, level = tidy(row.cells["learner"]), row.cells.get("level", "")
    name_key(learner)
    file = files.claim(row.cells.get("file") or learner, learner)
    if level and level.upper() not in LEVELS:
        raise PetalsError(f'The level of {learner} is "{level}". Use one of: {", ".join(LEVELS)}.')
    return Entrant(learner, tidy(row.cells.get("class", "")), level.upper() or None, file)


def _shared(entrants: dict[int, Entrant], key: Callable[[Entrant], object], cause: str) -> Iterator[tuple[int, str]]:
    lines: dict[object, list[int]] = defaultdict(list)
    for line, entrant in entrants.items():
        lines[key(entrant)].append(line)
    for same in lines.values():
        for line in same if len(same) > 1 else ():
            yield line, f"{entrants[line].learner} is left out: lines {' and '.join(map(str, same))} {cause}."
