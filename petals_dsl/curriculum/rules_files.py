"""A parsed .petals file. Most runs need only its blocks' names, so its text and trees stay in the cache until then."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import cast

from petals_dsl.curriculum.parsing import Parsed
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.syntax.tree import Block, Origin


class RulesFile:
    def __init__(self, name: str, parts: Parsed) -> None:
        self._name, self._parts = name, parts

    @cached_property
    def origin(self) -> Origin:
        return Origin(self._parts["text"], self._locate)

    def packed_tree(self, number: int) -> bytes:
        return cast(bytes, self._parts["trees"][number])

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.origin.text))]

    def _locate(self, offset: int) -> Location:
        line = bisect_right(self._line_starts, offset)
        return Location(self._name, line, offset - self._line_starts[line - 1] + 1)


class StoredBlock(Block):
    def __init__(self, head: tuple[str, str, int, bool, int], file: RulesFile) -> None:
        """`head` is a packed block, with its number in the file in place of its tree."""
        self.kind, self.id, self._name_offset, self.broken, self._number = head
        self._file = file

    @cached_property
    def origin(self) -> Origin:  # type: ignore[override]
        return self._file.origin

    @property
    def _tree(self) -> bytes:  # type: ignore[override]
        return self._file.packed_tree(self._number)
