"""Places in a text, as the checker counts them and as an editor does."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from petals_dsl.diagnostics import Location

NAME = r"[^\W\d][\w-]*"
_NAME_SO_FAR = re.compile(r"(?:\w|-(?!>))+")
_LINE_END = re.compile(r"\r\n?|\n")


def name_around(text: str, offset: int) -> tuple[int, int]:
    """The start and end of the name that touches the offset. Where there is none, both are the offset."""
    names = _NAME_SO_FAR.finditer(text, text.rfind("\n", 0, offset) + 1)
    found = next((name for name in names if name.end() >= offset), None)
    return found.span() if found and found.start() <= offset else (offset, offset)


class Text:
    """The checker ends a line at more characters than an editor does, such as a word processor's soft break."""

    def __init__(self, uri: str, source: str, codec: PositionCodec) -> None:
        self.uri, self.source, self._codec = uri, source, codec

    @cached_property
    def _editor_starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.source))]

    @cached_property
    def _checker_starts(self) -> list[int]:
        return [0, *accumulate(map(len, self.source.splitlines(keepends=True)))]

    def rest_of_line(self, offset: int) -> str:
        end = _LINE_END.search(self.source, offset)
        return self.source[offset : end.start() if end else None]

    def offset_of(self, location: Location) -> int:
        start = self._checker_starts[min(max(location.line, 1), len(self._checker_starts)) - 1]
        return start + min(max(location.column, 1) - 1, len(self.rest_of_line(start)))

    def offset_at(self, position: Position) -> int:
        if position.line >= len(self._editor_starts):
            return len(self.source)
        offset, units = self._editor_starts[position.line], 0
        for character in self.rest_of_line(offset):
            if units >= position.character:
                break
            offset, units = offset + 1, units + self._codec.client_num_units(character)
        return offset

    def range(self, start: int, end: int) -> Range:
        return Range(self._position(start), self._position(end))

    def _position(self, offset: int) -> Position:
        line = bisect_right(self._editor_starts, offset) - 1
        return Position(line, self._codec.client_num_units(self.source[self._editor_starts[line] : offset]))
