"""A YAML file's data, and the place of each value in it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from petals_dsl.diagnostics import Location

# Keys and list indexes from the top of the file. A last step of None means the key itself, not its value.
KeyPath = tuple[str | int | None, ...]
Positions = dict[KeyPath, tuple[int, int]]

_SEARCHED_LINES = 20


@dataclass
class Document:
    name: str
    text: str
    data: Any
    positions: Positions

    def locate(self, path: KeyPath) -> Location:
        """The place of the value, or of the nearest thing that holds it."""
        while path and path not in self.positions:
            path = path[:-1]
        return Location(self.name, *self.positions.get(path, (1, 1)))

    def locate_inside(self, path: KeyPath, value: str, offset: int) -> Location:
        """The place of one character of a text, however YAML has quoted, folded or indented it."""
        start = self.locate(path)
        wanted = [char for char in value[: offset + 1] if not char.isspace()]
        found = 0
        for row in range(start.line - 1, len(self.lines)):
            line = self.lines[row]
            column = start.column - 1 if row == start.line - 1 else 0
            if row == start.line - 1 and line[column : column + 1] in ("'", '"'):
                column += 1
            for index in range(column, len(line)):
                if found < len(wanted) and line[index] == wanted[found]:
                    found += 1
                    if found == len(wanted):
                        return Location(self.name, row + 1, index + 1)
        return start

    def find(self, path: KeyPath, part: str) -> Location:
        """The place of one of the comma-separated parts of a text."""
        start = self.locate(path)
        pattern = re.compile(rf"(?<![\w-]){re.escape(part)}(?![\w-])")
        for row in range(start.line - 1, min(start.line + _SEARCHED_LINES, len(self.lines))):
            if found := pattern.search(self.lines[row], start.column - 1 if row == start.line - 1 else 0):
                return Location(self.name, row + 1, found.start() + 1)
        return start

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()
