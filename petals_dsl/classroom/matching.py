"""Matches a roster's learners with the files in a folder, and accounts for every file."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from petals_dsl.classroom.essays import is_readable
from petals_dsl.classroom.file_names import Claimant, Fit, read_name
from petals_dsl.classroom.roster import Pupil, Roster
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.keys import folded

# How well each file fits a learner. One that the roster gives in full fits best.
Fits = dict[Path, tuple[int, ...]]
_EXACT = (max(Fit) + 1,)


class Matching(NamedTuple):
    essays: dict[Pupil, Path]
    # Those with no essay, and the files that are nobody's.
    absent: list[Pupil]
    strays: list[Path]
    problems: list[InputError]


def match(roster: Roster, folder: Path, files: Sequence[Path]) -> Matching:
    """It never guesses: a file that fits two learners as well, or two files that fit one, are left with a question."""
    causes = dict(roster.problems)
    owned = _owned(roster.pupils, folder, files)
    owners: dict[str, list[Pupil]] = defaultdict(list)
    for pupil, found in owned.items():
        if len(found) > 1:
            names = " or ".join(f'"{_shown(file, folder)}"' for file in found)
            causes.setdefault(pupil.place, f"The essay of {pupil.who} could be {names}. Say which in a file column.")
        for file in found:
            owners[os.path.realpath(file)].append(pupil)
    for real, pupils in owners.items():
        for pupil in pupils if len(pupils) > 1 else ():
            lines = " and ".join(str(each.place.line) for each in pupils)
            cause = f'lines {lines} lead to the same file, "{Path(real).name}". Give each their own in a file column.'
            causes.setdefault(pupil.place, f"{pupil.who} is left out: {cause}")
    usable = [pupil for pupil in roster.pupils if pupil.place not in causes]
    return Matching(
        {pupil: owned[pupil][0] for pupil in usable if pupil in owned},
        [pupil for pupil in usable if pupil not in owned],
        [file for file in files if os.path.realpath(file) not in owners],
        [InputError(place, cause) for place, cause in causes.items()],
    )


def _owned(pupils: Sequence[Pupil], folder: Path, files: Sequence[Path]) -> dict[Pupil, list[Path]]:
    """The files that fit each learner best. A file that the roster names is nobody else's."""
    fits = {pupil: its for pupil in pupils if pupil.file and (its := _named(pupil.file, folder, files))}
    taken = {file for its in fits.values() for file in its}
    unnamed = [pupil for pupil in pupils if pupil not in fits]
    fits |= _by_names(unnamed, folder, [file for file in files if file not in taken])
    other_work = _folders_of_other_work(fits, folder)
    best = {
        pupil: _best({file: fit for file, fit in its.items() if fit == _EXACT or _top(file, folder) not in other_work})
        for pupil, its in fits.items()
    }
    return {pupil: found for pupil, found in best.items() if found}


def _top(file: Path, folder: Path) -> Path:
    """What holds it directly in the folder: a subfolder, or the file itself."""
    return folder / file.relative_to(folder).parts[0] if file.is_relative_to(folder) else file


def _folders_of_other_work(fits: dict[Pupil, Fits], folder: Path) -> set[Path]:
    """Subfolders with several learners' essays, one of whom has as likely an essay elsewhere, as another week's has.

    Nobody's essay is taken from there, or a learner who missed this week would be marked on another.
    """
    top = partial(_top, folder=folder)
    learners = Counter(place for its in fits.values() for place in set(map(top, its)))
    shared = {place for place, count in learners.items() if count > 1}
    other_work: set[Path] = set()
    for its in fits.values():
        best = {top(file) for file in _best({file: fit for file, fit in its.items() if top(file) in (*shared, file)})}
        other_work |= shared.intersection(map(top, its)) - (best if len(best) == 1 else set())
    return set(filter(os.path.isdir, other_work))


def _shown(file: Path, folder: Path) -> str:
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()


def _named(cell: str, folder: Path, files: Sequence[Path]) -> Fits:
    """A file's name matches whatever its capitals, with or without its ending, and in any subfolder."""
    wanted = PureWindowsPath(cell)
    # Path.is_file would raise on a name that is too long.
    if os.path.isfile(exact := folder / wanted.as_posix()):  # noqa: PTH113
        return {exact: _EXACT}
    *folders, name = [folded(part) for part in wanted.parts] or [""]
    near = [file for file in files if not folders or list(map(folded, file.parts[-len(wanted.parts) : -1])) == folders]
    found = [file for file in near if folded(file.name) == name] or [file for file in near if folded(file.stem) == name]
    return dict.fromkeys(found, ())


def _by_names(pupils: Sequence[Pupil], folder: Path, files: Sequence[Path]) -> dict[Pupil, Fits]:
    claimants = list(map(Claimant, pupils))
    fits: dict[Pupil, Fits] = defaultdict(dict)
    for file in files:
        name = read_name(file.relative_to(folder))
        claims = [(fit, claimant.pupil) for claimant in claimants if (fit := claimant.fit(name))]
        best = max((fit for fit, _ in claims), default=())
        for fit, pupil in claims:
            if fit == best:
                fits[pupil][file] = fit[:2]
    return fits


def _best(fits: Fits) -> list[Path]:
    """One that can be read, then the best fit, then the one nearest the top."""
    ranks = {file: (is_readable(file), fit, -len(file.parts)) for file, fit in fits.items()}
    best = max(ranks.values(), default=None)
    return [file for file, rank in ranks.items() if rank == best]


def no_essay(pupil: Pupil, folder: Path) -> InputError:
    what = f'"{pupil.file}" is not' if pupil.file else "no file with their name is"
    return InputError(
        pupil.place,
        f"{pupil.who.name} has no essay: {what} in {folder if folder.name else 'this folder'} (see --essays).",
    )


def not_read(strays: Sequence[Path], folder: Path, files: Sequence[Path]) -> Iterator[InputError]:
    """A subfolder of which nothing is read is listed once."""
    top = partial(_top, folder=folder)
    held, unread = Counter(map(top, files)), Counter(map(top, strays))
    for place in dict.fromkeys(top(file) if 1 < held[top(file)] == unread[top(file)] else file for file in strays):
        if unread[place] > 1:
            cause = f"None of the {unread[place]:,} files in this folder is read. To use them, name it with --essays."
        elif place.suffix.lower() == ".zip":
            cause = "This file is not read. To read the essays in it, name it with --essays."
        elif is_readable(place):
            cause = "This file is not read, as no learner on the roster has it. Name it in the roster's file column."
        else:
            cause = "This file is not read, as it is not in a form that an essay can have."
        yield InputError(Location(str(place)), cause)
