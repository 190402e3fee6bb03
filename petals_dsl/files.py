"""Reading users' files, and finding the data that ships with the package."""

import math
from pathlib import Path
from typing import BinaryIO

from petals_dsl.diagnostics import InputError, Location

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

MAX_FILE_BYTES = 50_000_000
# In order of preference: almost any bytes are valid in the last.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]


def read_bytes(path: Path, name: str | None = None) -> bytes:
    """The file's bytes. `name` is what messages call it."""
    name = name or str(path)
    try:
        with path.open("rb") as file:
            return read_stream(file, name)
    except OSError as error:
        raise InputError(Location(name), f"This file cannot be read: {error.strerror}.") from error


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(Location(name), f"This file is over the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it.")
    return data


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # A short text can look untidy in its true encoding, so tidiness decides nothing.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise InputError(Location(name), "This is not a text file. Save it as UTF-8 text.")
    return str(match)


def read_text(path: Path, name: str | None = None) -> str:
    """The file's text, with its line ends as they were saved."""
    return decode(read_bytes(path, name), name or str(path))
