"""Collects a roster's essays from a folder or a download."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from petals_dsl.classroom.folders import files_under
from petals_dsl.classroom.matching import Matching, match, no_essay, not_read
from petals_dsl.classroom.roster import Roster
from petals_dsl.classroom.unpacking import unpack
from petals_dsl.classroom.workplace import Workplace, is_output, is_working_file
from petals_dsl.diagnostics import InputError
from petals_dsl.learner.identity import Who


class Collected(NamedTuple):
    folder: Path
    is_unpacked: bool
    files: list[Path]
    matching: Matching
    left_packed: list[InputError]

    def problems(self, is_in_sheet: Callable[[Who], bool], in_sheet: Collection[str]) -> list[InputError]:
        """Every learner and file with no match, but for those that an earlier run put in the sheet."""
        absent = [no_essay(pupil, self.folder) for pupil in self.matching.absent if not is_in_sheet(pupil.who)]
        strays = [file for file in self.matching.strays if os.path.realpath(file) not in in_sheet]
        strays = [file for file in strays if not is_output(file)]
        of_roster = sorted([*self.matching.problems, *absent], key=lambda problem: problem.location)
        return [*of_roster, *not_read(strays, self.folder, self.files), *self.left_packed]


def collect(roster: Roster, essays: Path, place: Workplace, inputs: Sequence[Path]) -> Collected:
    is_packed = not essays.is_dir()
    folder, left_packed = (place.essays, unpack(essays, place.essays)) if is_packed else (essays, [])
    own = [*inputs, place.sheet]
    files = files_under(folder, lambda path: is_working_file(path, own)) if folder.is_dir() else []
    return Collected(folder, is_packed and bool(files), files, match(roster, folder, files), left_packed)
