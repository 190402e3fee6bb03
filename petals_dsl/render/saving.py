"""Names and writes output files: never over an input, and never over what a person has changed."""

import errno
import os
import secrets
import shutil
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, groupby
from pathlib import Path

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.render import ledger
from petals_dsl.render.handout import Handout

# A whole name has at most 255 bytes on most systems.
_MAX_STEM, _MAX_STEM_BYTES = 60, 180
_NOT_REPLACED = {
    "edited": "This file was changed after it was written, so it is not replaced.",
    "foreign": "This file is there already and may hold someone's work, so it is not replaced.",
}


def file_stem(name: str) -> str:
    """A name that any system takes for one file. Vowel signs, as in Hindi and Thai, are part of their words."""

    def is_kept(character: str) -> bool:
        return character in "_'’" or unicodedata.category(character)[0] in "LMN"

    words = ("".join(run) for kept, run in groupby(unicodedata.normalize("NFC", name), is_kept) if kept)
    return "-".join(words)[:_MAX_STEM].encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip("-") or "unnamed"


def distinct_stems(choices: Sequence[Sequence[str]]) -> list[str]:
    """For each, the first of its names that gives a stem of its own, even where capitals are ignored.

    Nothing depends on their order, so two files never swap names between runs.
    """
    stems = [file_stem(names[0]) for names in choices]
    for step in range(1, max(map(len, choices), default=0) + 1):
        times = Counter(stem.casefold() for stem in stems)
        for index, names in enumerate(choices):
            if times[stems[index].casefold()] > 1:
                stems[index] = file_stem(names[step]) if step < len(names) else sealed_stem(names)
    return stems


def sealed_stem(names: Sequence[str]) -> str:
    """The last resort, for names that differ only in what a file's name cannot hold."""
    return f"{file_stem(names[0])}-{zlib.crc32(ascii(list(names)).encode()):08x}"


def as_document(handouts: Sequence[Handout], curriculum: Curriculum, output_format: str) -> bytes:
    if output_format == "docx":
        from petals_dsl.render.word import as_docx

        return as_docx(handouts, curriculum)
    from petals_dsl.render.html import as_html

    return as_html(handouts, curriculum).encode()


class Destination:
    """The one way in which outputs are written. A file keeps its permissions, and a link stays a link.

    A file that this program never wrote is replaced only if the user `named` it.
    """

    def __init__(self, inputs: Iterable[Path | None], named: bool = True) -> None:
        self._inputs = {_identity(path) for path in inputs if path}
        self._named = named

    def check(self, *paths: Path) -> None:
        """Raises what `write` would, so that no work is done in vain."""
        for path in paths:
            self._refuse(path, self.origin(path))

    def origin(self, path: Path) -> ledger.Origin:
        if _identity(path) in self._inputs:
            cause = "This file is an input, so it is not overwritten. Name another with --output."
            raise InputError(Location(str(path)), cause)
        with _explaining(path), suppress(FileNotFoundError):
            # A name that is too long, or a loop of links, fails here.
            path.stat()
            return ledger.origin(path)
        return ledger.Origin("absent")

    def write(self, path: Path, content: bytes, owner: str = "", meaning: str = "") -> bool:
        """False if a person has changed the file, and it already had this `meaning`: there is nothing new to tell."""
        origin = self.origin(path)
        if origin.state == "edited" and meaning and origin.meaning == meaning:
            return False
        self._refuse(path, origin)
        with _explaining(path):
            _replace(path, content)
        ledger.note(path, content, owner, meaning)
        return True

    def update(self, path: Path, read: bytes, content: bytes) -> None:
        """For `content` that was made from what was `read` there, and so holds every change made until then."""
        self.origin(path)
        with _explaining(path):
            if (path.read_bytes() if path.exists() else b"") != read:
                raise InputError(Location(str(path)), "This file was saved meanwhile, so it is left. Run this again.")
            _replace(path, content)

    def keep_copy(self, path: Path, name: str) -> Path:
        """Under a name that is free, and as private as the file is."""
        names = (path.with_stem(f"{path.stem}-{name}-{number}") for number in count(1))
        with _explaining(copy := next(each for each in names if not os.path.lexists(each))):
            _replace(copy, content := path.read_bytes(), like=path)
        ledger.note(copy, content, "", "")
        return copy

    def remove(self, path: Path) -> bool:
        """Only what is still as it was written. Of a link, the file that it leads to."""
        if is_untouched := self.origin(path).state == "untouched":
            with _explaining(path):
                Path(os.path.realpath(path)).unlink()
        return is_untouched

    def _refuse(self, path: Path, origin: ledger.Origin) -> None:
        if origin.state == "edited" or (origin.state == "foreign" and not self._named):
            raise InputError(Location(str(path)), f"{_NOT_REPLACED[origin.state]} Move or delete it to get a new one.")


def _replace(path: Path, content: bytes, like: Path | None = None) -> None:
    """A file that is there already stays whole until the new one is."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".petals-{secrets.token_hex(4)}")
    model = like or (target if target.exists() else None)
    mode = 0o600 if model else 0o666
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if model:
            # Some systems and disks have no groups or modes.
            with suppress(OSError, AttributeError):
                shutil.chown(partial, group=model.stat().st_gid)
            with suppress(OSError):
                shutil.copymode(model, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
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
