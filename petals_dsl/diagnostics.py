"""Located problems, and the one exception root."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1; 0 means the whole file or line."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    location: Location
    message: str
    hint: str
    severity: Severity = "error"

    def __str__(self) -> str:
        return f"{self.location}: {self.message} {self.hint}".rstrip()


class PetalsError(Exception):
    """Anything a user can put right. Its text is the whole message."""


class InputError(PetalsError):
    """A file or text that cannot be used."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(f"{location}: {cause}")
        self.location = location
        self.cause = cause


class CurriculumError(PetalsError):
    """A curriculum with mistakes in it. `texts` holds its files by name, for excerpts."""

    def __init__(self, diagnostics: Iterable[Diagnostic], texts: Mapping[str, str] | None = None) -> None:
        self.texts = texts or {}
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint naming the closest known spelling, or `otherwise` when none is close."""
    from rapidfuzz import fuzz, process

    match = process.extractOne(name, sorted(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=66)
    return f'Did you mean "{match[0]}"?' if match else otherwise
