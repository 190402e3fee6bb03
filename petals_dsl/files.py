"""Reading users' files, and finding the data that ships with the package."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

from petals_dsl.diagnostics import InputError, Location

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

MAX_FILE_BYTES = 50_000_000
_SMALL_FILE_BYTES = 100_000
# Each further code page makes short Western texts likelier to be misread.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1250", "cp1251", "cp1253"]
_NOT_TEXT = "This is not a text file. Save it as UTF-8 text."


def package_file(package: str, name: str) -> Path:
    """Found without importing the package, which would be slow."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / name


def read_bytes(path: Path | str, name: str | None = None) -> bytes:
    """The file's bytes. `name` is what messages call it."""
    name = name or str(path)
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            return read_stream(file, name)
    except OSError as error:
        raise InputError(Location(name), f"This file cannot be read: {error.strerror}.") from error


def read_stream(stream: BinaryIO, name: str) -> bytes:
    # Room is made for all that is asked for, which is slow, and most files are small.
    data = stream.read(_SMALL_FILE_BYTES)
    if len(data) == _SMALL_FILE_BYTES:
        data += stream.read(MAX_FILE_BYTES)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(Location(name), f"This file is over the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it.")
    return data


def decode(data: bytes, name: str) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES)["encoding"]
    with refusing_damage(name, _NOT_TEXT):
        text = data.decode(encoding or "utf-8")
    if "\0" in text:
        raise InputError(Location(name), _NOT_TEXT)
    return text


def read_text(path: Path, name: str | None = None) -> str:
    """The file's text, with its line ends as they were saved."""
    return decode(read_bytes(path, name), name or str(path))


def unpack(data: bytes, name: str, *, pictures: bool = False) -> dict[str, bytes]:
    """The parts of an office document, by path. Without `pictures`, all but its XML parts are empty.

    No part is unpacked past the size that it declares. Call this inside `refusing_damage`.
    """
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = {part.filename: part for part in package.infolist()}
        sizes = {path: part.file_size * path.lower().endswith((".xml", ".rels")) for path, part in parts.items()}
        check_unpacked_size(sum(sizes.values()), name)
        if pictures:
            sizes = {path: part.file_size for path, part in parts.items()}
            if sum(sizes.values()) > (limit := 4 * MAX_FILE_BYTES):
                cause = f"With its pictures, this document unpacks to over {limit // 1_000_000} MB."
                raise InputError(Location(name), cause)
        unpacked = {}
        for path, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(path)
            with package.open(part) as file:
                unpacked[path] = file.read(sizes[path])
        return unpacked


def repack(parts: dict[str, bytes]) -> io.BytesIO:
    import zipfile

    with zipfile.ZipFile(packed := io.BytesIO(), "w") as package:
        for path, content in parts.items():
            package.writestr(path, content)
    return packed


def check_unpacked_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        cause = f"This document unpacks to over the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it."
        raise InputError(Location(name), cause)


@contextmanager
def refusing_damage(name: str, cause: str) -> Iterator[None]:
    """Libraries raise nearly anything on a damaged, encrypted or foreign file."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(Location(name), cause) from error
