"""Reads pairs of wrong and right sentences, as they are typed or saved."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.files import read_text
from petals_dsl.tables import read_tables

MAX_SENTENCES, MAX_WORDS = 60, 60
_ARROW = re.compile(r"[-=–—]+ ?>|[\u2190-\u21ff\u2794-\u27be\u27f5-\u27ff\uf0e0\uf0e8\U0001f800-\U0001f8ff]\ufe0f?|\t+")
_BULLET = re.compile(r"\A(?:[-*•–·]|\(?\d{1,2}[.)])\s+")
_QUOTED = re.compile(r"""["“„'‘]([^"“”]*)["”“'’]""")
# Teachers mark the error with brackets or bold type, and pasted text brings signs that do not show.
_DROPPED = re.compile(r"\*\*|[\[\]\u00ad\u200b-\u200f\u2060\ufeff]")
_COLUMNS = {
    "wrong": ("wrong", "incorrect", "error", "mistake", "original", "wrong sentence", "incorrect sentence"),
    "right": ("right", "correct", "corrected", "correction", "right sentence", "correct sentence"),
}
_HOW = 'Write each pair as "wrong sentence => right sentence".'
_STOPS = (".", "?", "!")


class Pair(NamedTuple):
    # Empty if the sentence is only given as correct English.
    wrong: str
    right: str
    location: Location


def read_pairs(given: Sequence[str]) -> tuple[list[Pair], list[str]]:
    """Each item is a file's name, a pair or a correct sentence. Also gives notices of what was not read."""
    pairs: list[Pair] = []
    notices: list[str] = []
    for item in given:
        if _names_a_file(item):
            pairs += _in_file(Path(item), notices)
        else:
            pairs += (_typed(line, Location(f'"{line}"')) for line in item.splitlines() if line.strip())
    pairs = list({pair[:2]: pair for pair in pairs if pair.right}.values())
    if not any(pair.wrong for pair in pairs):
        raise PetalsError(f"No wrong sentence is given. {_HOW} On the command line, put quotes around the pair.")
    if len(pairs) > MAX_SENTENCES:
        raise PetalsError(f"There are {len(pairs)} examples. Give at most {MAX_SENTENCES}, all of one error.")
    return pairs, notices


def _names_a_file(item: str) -> bool:
    if _ARROW.search(item):
        return False
    try:
        return bool(item) and (bool(re.search(r"\.[a-zA-Z]{3,4}\Z", item)) or Path(item).exists())
    except OSError:
        return False


def _in_file(path: Path, notices: list[str]) -> Iterator[Pair]:
    suffix = path.suffix.lower()
    lines = [] if suffix == ".xlsx" else read_text(path).splitlines()
    if suffix in (".xlsx", ".csv") or any(map(_is_header, lines)):
        tables, unread = read_tables(path, _COLUMNS, _COLUMNS, 'Head the two columns "wrong" and "right".')
        notices += unread
        for table in tables:
            yield from (
                _pair(row.cells["wrong"], row.cells["right"], Location(table.name, row.line)) for row in table.rows
            )
        return
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#") and not _is_header(_ARROW.sub("\t", line)):
            pair = _typed(line, Location(str(path), number))
            if pair.wrong or pair.right.rstrip("\"'”’)").endswith(_STOPS):
                yield pair
            else:
                notices.append(f"{pair.location}: This is not read, as it has no arrow and no full stop: {pair.right}")


def _is_header(line: str) -> bool:
    cells = {cell.strip(' ":').casefold() for cell in re.split("[\t,;]", line)}
    return all(cells.intersection(headings) for headings in _COLUMNS.values())


def _typed(line: str, location: Location) -> Pair:
    sides = _ARROW.split(re.sub(r"\s+(?=[-=→])|(?<=[>→])\s+", " ", _BULLET.sub("", line.strip())))
    if len(sides) > 2:
        raise InputError(location, f"This line has more than two parts. {_HOW}")
    return _pair(sides[0] if len(sides) > 1 else "", sides[-1], location)


def _pair(wrong: str, right: str, location: Location) -> Pair:
    wrong, right = _tidy(wrong, location), _tidy(right, location)
    if wrong and not right:
        raise InputError(location, "This wrong sentence has no right one beside it.")
    return Pair(*_evened(wrong, right), location) if wrong and wrong != right else Pair("", right, location)


def _tidy(text: str, location: Location) -> str:
    text = " ".join(_DROPPED.sub("", normalize("NFC", text)).split())
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1].strip()
    if "{" in text or "}" in text:
        raise InputError(location, "A sentence cannot hold { or }. Leave them out.")
    if len(text.split()) > MAX_WORDS:
        raise InputError(location, f"This is over {MAX_WORDS} words long. Give one short sentence.")
    return text


def _evened(wrong: str, right: str) -> tuple[str, str]:
    """A first capital, last stop or curly apostrophe on one side alone is a slip, unless nothing else differs."""
    stop = next((text[-1] for text in (right, wrong) if text.endswith(_STOPS)), "")
    one, other = (text if text.endswith(_STOPS) else text + stop for text in (wrong, right))
    one, other = (text.replace("’", "'") for text in (one, other))
    if one[0].isupper() or other[0].isupper():
        one, other = (text[0].upper() + text[1:] for text in (one, other))
    return (wrong, right) if one == other else (one, other)
