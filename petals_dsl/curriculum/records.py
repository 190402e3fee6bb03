"""Validated YAML entries, before they are compiled."""

import marshal
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from petals_dsl.curriculum.documents import Document, KeyPath, Positions
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.templates import Snippet
from petals_dsl.dsl.syntax.tree import Node, Origin, PlainNode


class KbFile(Document):
    """Most runs need few of its positions and trees, so they stay packed until then."""

    def __init__(self, name: str, text: str, data: Any, positions: bytes, trees: bytes) -> None:
        self.name, self.text, self.data, self._positions, self._trees = name, text, data, positions, trees

    @cached_property
    def positions(self) -> Positions:  # type: ignore[override]
        return cast(Positions, marshal.loads(self._positions))

    @cached_property
    def trees(self) -> dict[KeyPath, PlainNode]:
        """The parsed form of each condition and template. One with a syntax error has none."""
        return cast(dict[KeyPath, PlainNode], marshal.loads(self._trees))


class Field(NamedTuple):
    value: Any
    file: KbFile
    path: KeyPath

    @property
    def location(self) -> Location:
        """An item of a list that was written as one text is looked for inside that text."""
        if self.path in self.file.positions or not isinstance(self.value, str):
            return self.file.locate(self.path)
        return self.file.find(self.path, self.value)

    @property
    def key_location(self) -> Location:
        return self.file.locate((*self.path, None))

    def items(self) -> Iterator["Field"]:
        for index, item in enumerate(self.value):
            yield Field(item, self.file, (*self.path, index))

    def fields(self) -> dict[str, "Field"]:
        return {key: Field(item, self.file, (*self.path, key)) for key, item in self.value.items()}

    def snippet(self) -> Snippet | None:
        if (tree := self.file.trees.get(self.path)) is None:
            return None
        origin = Origin(self.value, lambda offset: self.file.locate_inside(self.path, self.value, offset))
        return Snippet(Node.load(tree), origin)

    def wordings(self) -> Iterator[tuple[Snippet | None, Snippet]]:
        """Each choice of a template, with its condition."""
        for item in self.items():
            parts = item.fields() if isinstance(item.value, dict) else {"text": item}
            if text := parts["text"].snippet():
                yield parts["when"].snippet() if "when" in parts else None, text


@dataclass
class Record:
    # Its id, or in the map one of its codes.
    name: Field
    fields: dict[str, Field]
    # A mistake in it was reported, so its missing fields are no news.
    damaged: bool = False
    # The name of the file that first has it, with no folder or ending.
    topic: str = ""

    @property
    def id(self) -> str:
        return str(self.name.value)

    @property
    def location(self) -> Location:
        return self.name.location

    def get(self, key: str, default: Any = "") -> Any:
        return self.fields[key].value if key in self.fields else default

    def items(self, key: str) -> Iterator[Field]:
        return self.fields[key].items() if key in self.fields else iter(())
