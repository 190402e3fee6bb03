"""Names and writes output files, and never over an input."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.render.handout import Handout

_NOT_IN_NAMES = re.compile(r"[^\w'’]+")
_MAX_STEM = 60


def file_stem(name: str) -> str:
    """A name that any system takes for one file."""
    return _NOT_IN_NAMES.sub("-", name)[:_MAX_STEM].strip("-") or "unnamed"


def feedback_names(names: Iterable[str], output_format: str) -> Iterator[str]:
    """One for each name, and no two alike even where capitals are ignored."""
    taken = set()
    for name in names:
        stem, number = file_stem(name), 1
        while stem.casefold() in taken:
            number += 1
            stem = f"{file_stem(name)}-{number}"
        taken.add(stem.casefold())
        yield f"{stem}-feedback.{output_format}"


def as_document(handouts: Sequence[Handout], curriculum: Curriculum, output_format: str) -> bytes:
    if output_format == "docx":
        from petals_dsl.render.word import as_docx

        return as_docx(handouts, curriculum)
    from petals_dsl.render.html import as_html

    return as_html(handouts, curriculum).encode()


def check_name(path: Path) -> None:
    """Refuses a name that no file could have, such as one that is too long or leads through a loop of links."""
    try:
        path.stat()
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError(Location(str(path)), f"This file cannot be written: {error.strerror}.") from error


class Destination:
    def __init__(self, inputs: Iterable[Path | None]) -> None:
        self._inputs = {_identity(path) for path in inputs if path}

    def check(self, *paths: Path) -> None:
        for path in paths:
            if _identity(path) in self._inputs:
                cause = "This file is an input, so it is not overwritten. Name another with --output."
                raise InputError(Location(str(path)), cause)

    def write(self, path: Path, content: bytes) -> None:
        """A file that is there already stays whole until the new one is."""
        self.check(path)
        try:
            if path.exists() and not path.is_file():
                path.write_bytes(content)
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_name(f".petals-{os.getpid()}")
            try:
                partial.write_bytes(content)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            hint = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
            raise InputError(Location(str(path)), f"This file cannot be written: {error.strerror}.{hint}") from error


def _identity(path: Path) -> object:
    """The same for every spelling of a path, and every link to its file."""
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path)
    return status.st_dev, status.st_ino
