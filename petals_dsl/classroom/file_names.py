"""Tells from its name and its folders whose essay a file is.

Moodle writes "Ana Silva_1234_assignsubmission_file", as a folder or at the start of the file's name. Google Classroom
puts the name beside the title, with " - " between them. A hand-out comes back as "Ana-Silva-feedback (1).docx".
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import IntEnum
from pathlib import PurePath
from typing import NamedTuple

from petals_dsl.classroom.roster import Pupil
from petals_dsl.learner.identity import Who
from petals_dsl.learner.keys import folded
from petals_dsl.render.saving import file_stem, sealed_stem

_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_")
_RETURNED = re.compile(r"(.+?)-feedback(?![^\W\d_])", re.IGNORECASE)
_COPY_NUMBER = re.compile(r" ?\(\d+\)$")
_DASH = re.compile(r" [-–—] ")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode cannot take these apart, as it does "é".
_PLAIN_LETTERS = str.maketrans(dict(zip("łøđðħıæœþ", ("l", "o", "d", "d", "h", "i", "ae", "oe", "th"), strict=True)))


class Fit(IntEnum):
    STARTS_WITH_NAME = 1
    NAME = 2
    WHOLE_NAME = 3
    NAME_AND_MORE = 4
    NUMBER = 5


class FileName(NamedTuple):
    """What a file's path says, in the form of `_keys`."""

    stem: str
    folders: set[str]
    # Its parts that may be a name: the whole stem or a folder's name, and pieces of them.
    wholes: set[object]
    pieces: set[object]
    # The first words of a name that is in no known form.
    starts: set[object]
    participant: str
    # The learner cannot have chosen it, so it stands for any file name in the roster.
    is_given: bool


def names_for(who: Who) -> list[str]:
    """For a learner's hand-out, the shortest first."""
    return [who.name, *(f"{who.name} {detail}" for detail in (who.class_name, *who.ids) if detail)]


def read_name(path: PurePath) -> FileName:
    """`path` is from the folder of essays."""
    stem, folders = _COPY_NUMBER.sub("", path.stem), path.parts[:-1]
    in_folders = set(map(folded, folders))
    if moodle := next(filter(None, map(_MOODLE.match, path.parts)), None):
        return FileName(stem, in_folders, _keys([moodle[1]]), set(), set(), moodle[2], True)
    returned = _RETURNED.match(stem)
    pieces = [piece for part in (stem, *folders) for piece in _DASH.split(part)]
    pieces += [match[1] for match in map(_RETURNED.match, pieces) if match]
    words = _words(stem)
    starts = () if returned or _DASH.search(stem) else (" ".join(words[:end]) for end in range(2, len(words)))
    return FileName(stem, in_folders, _keys([stem, *folders]), _keys(pieces), _keys(starts), "", bool(returned))


class Claimant:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil, names = pupil, names_for(pupil.who)
        given = [PurePath(pupil.file).stem] if pupil.file else []
        self._name = _keys([pupil.who.name, file_stem(pupil.who.name), *given])
        ids = [part for each in pupil.who.ids for part in (each, each.partition("@")[0]) if len(part) > 2]
        self._more = _keys([*names[1:], *map(file_stem, names[1:]), sealed_stem(names), *ids]) - self._name

    def fit(self, name: FileName) -> tuple[int, ...] | None:
        """The higher, the surer. A folder named for their class counts, then the very spelling, then a longer name."""
        who, parts = self.pupil.who, name.wholes | name.pieces
        if self.pupil.file and not name.is_given:
            return None
        if name.participant and name.participant == self.pupil.participant:
            fit = Fit.NUMBER
        elif self._more & parts:
            fit = Fit.NAME_AND_MORE
        elif self._name & parts:
            fit = Fit.WHOLE_NAME if self._name & name.wholes else Fit.NAME
        elif self._name & name.starts:
            fit = Fit.STARTS_WITH_NAME
        else:
            return None
        is_spelt_so = folded(name.stem) in (folded(who.name), folded(f"{file_stem(who.name)}-feedback"))
        length = len(who.name) if fit == Fit.STARTS_WITH_NAME else 0
        return fit, folded(who.class_name) in name.folders, is_spelt_so, length


def _words(name: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold())).translate(_PLAIN_LETTERS)
    return "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain).split()


def _keys(names: Iterable[str]) -> set[object]:
    """Names share a key if they have the same words in any order, or differ only in accents, spaces and marks."""

    def keys(words: list[str]) -> Iterator[object]:
        yield tuple(sorted(words))
        if not any(map(str.isdecimal, words[1:-1])):
            yield "".join(words)

    return {key for words in map(_words, names) if words for key in keys(words)}
