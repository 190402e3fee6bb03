"""Validated YAML entries, before they are compiled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from petals_dsl.curriculum.documents import Document, KeyPath
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.templates import Snippet
from petals_dsl.dsl.tree import Node, Origin, PlainNode


@dataclass
class KbFile(Document):
    # The parsed form of each condition and template. One with a syntax error has none.
    trees: dict[KeyPath, PlainNode]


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
    id: str
    location: Location
    fields: dict[str, Field]
    # A mistake in it was reported, so its missing fields are no news.
    damaged: bool = False

    def get(self, key: str, default: Any = "") -> Any:
        return self.fields[key].value if key in self.fields else default

    def items(self, key: str) -> Iterator[Field]:
        return self.fields[key].items() if key in self.fields else iter(())
