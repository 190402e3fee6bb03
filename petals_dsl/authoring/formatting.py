"""Lays out the `.petals` files of a curriculum."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from petals_dsl.curriculum.layers import FOLDERS, curriculum_files
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.dsl.syntax.formatting import format_file
from petals_dsl.dsl.syntax.parsing import parse_file
from petals_dsl.files import decode, read_bytes


class Untidy(NamedTuple):
    path: Path
    read: bytes
    tidy: str


def untidy_files(given: Path) -> Iterator[Untidy | InputError]:
    """Those of a curriculum's folder, or the one file given. A file that cannot be read does not stop the rest."""
    paths = [path for _, path in curriculum_files(given)] if given.is_dir() else [given]
    paths = [path for path in paths if path.suffix.lower() in FOLDERS["rules"]]
    if not paths:
        raise InputError(Location(str(given)), "Only .petals files are laid out, and there is none here.")
    for path in paths:
        try:
            data = read_bytes(path)
            text = "".join(f"{line}\n" for line in decode(data, str(path)).splitlines())
            if (tidy := formatted(text, str(path))) != text:
                yield Untidy(path, data, tidy)
        except InputError as error:
            yield error


def formatted(text: str, name: str) -> str:
    for offset, message, hint in parse_file(text)[1]:
        place = Location(name, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
        raise InputError(place, f"{message} {hint} Until then the file is left as it is.")
    return format_file(text)
