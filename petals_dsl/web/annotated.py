"""A text as LanguageTool's clients send it: prose, perhaps between markup, with offsets in UTF-16 units."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any, NamedTuple

from petals_dsl.diagnostics import PetalsError
from petals_dsl.model import Span
from petals_dsl.web.endpoints import read_json, usable_text

# Editors send a whole chapter at once.
MAX_DOCUMENT_LENGTH = 100_000
_SHAPE = '"data" must be like {"annotation": [{"text": "A "}, {"markup": "<br>", "interpretAs": "\\n"}]}.'


class Part(NamedTuple):
    sent: str
    read_as: str
    is_markup: bool = False


class Annotated:
    """`sent` is the whole document, and `prose` what a reader sees of it."""

    def __init__(self, parts: Iterable[Part]) -> None:
        parts = list(parts)
        self.sent = "".join(part.sent for part in parts).encode(errors="replace").decode()
        self.prose = usable_text("".join(part.read_as for part in parts), MAX_DOCUMENT_LENGTH)
        self._two_unit_places = [place for place, character in enumerate(self.sent) if character > "\uffff"]
        # For each character of the prose, where it is in `sent`, or None if it stands for markup.
        self._places: list[int | None] = []
        position = 0
        for sent, read_as, is_markup in parts:
            self._places += [None] * len(read_as) if is_markup else range(position, position + len(sent))
            position += len(sent)

    def locate(self, start: int, end: int) -> Span | None:
        """Where a stretch of the prose is in `sent`, unless it starts or ends in markup."""
        first, last = self._places[start], self._places[end - 1]
        return None if first is None or last is None else (first, last + 1)

    def locate_prose_in(self, start: int, end: int) -> Span | None:
        """As `locate`, less any markup at either end."""
        places = [place for place in self._places[start:end] if place is not None]
        return (places[0], places[-1] + 1) if places else None

    def in_utf16(self, place: int) -> int:
        return place + bisect_left(self._two_unit_places, place)


def from_data(data: str) -> Annotated:
    document = read_json(data, '"data"')
    if not isinstance(document, dict):
        raise PetalsError(_SHAPE)
    items = document.get("annotation", [document])
    if not isinstance(items, list):
        raise PetalsError(_SHAPE)
    return Annotated(map(_part, items))


def _part(item: Any) -> Part:
    match item:
        case {"text": str(text)} if "markup" not in item:
            return Part(text, text)
        case {"markup": str(markup)} if "text" not in item and isinstance(item.get("interpretAs") or "", str):
            return Part(markup, item.get("interpretAs") or "", is_markup=True)
    raise PetalsError(_SHAPE)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
