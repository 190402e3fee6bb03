"""Validated YAML entries, before they are compiled."""

import marshal
from collections.abc import Iterator, Mapping
from copy import copy
from functools import cached_property
from pathlib import PurePath
from typing import Any, NamedTuple, cast

from petals_dsl.curriculum.documents import Document, KeyPath, Positions
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.templates import Snippet
from petals_dsl.dsl.syntax.tree import Node, Origin, PlainNode


class KbFile(Document):
    """Most runs need only its data, so the other parts stay in the cache until they are asked for."""

    def __init__(self, name: str, data: Any, parts: Mapping[str, Any]) -> None:
        self.name, self.data, self._parts = name, data, parts

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return cast(str, self._parts["text"])

    @cached_property
    def positions(self) -> Positions:  # type: ignore[override]
        return cast(Positions, self._parts["positions"])

    @cached_property
    def trees(self) -> dict[KeyPath, PlainNode]:
        """The parsed form of each condition and template. One with a syntax error has none."""
        return cast(dict[KeyPath, PlainNode], self._parts["trees"])

    @cached_property
    def topic(self) -> str:
        return PurePath(self.name).stem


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
    def file_name(self) -> str:
        return self.file.name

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


class Record:
    """One entry. Its values are given their places, and a long one is unpacked, only when that is asked for."""

    def __init__(self, values: dict[str, Any], file: KbFile, path: KeyPath, damaged: bool, topic: str) -> None:
        self._values, self._file, self._path = values, file, path
        self.id = str(values.get("id"))
        # A mistake in it was reported, so its missing fields are no news.
        self.damaged = damaged
        # The name of the file that first has it, with no folder or ending.
        self.topic = topic

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {key: Field(self.get(key), self._file, (*self._path, key)) for key in self._values}

    @cached_property
    def name(self) -> Field:
        """Its id, or in the map one of its codes."""
        return Field(self._values["id"], self._file, (*self._path, "id"))

    @property
    def location(self) -> Location:
        return self.name.location

    @property
    def file_name(self) -> str:
        return self._file.name

    def get(self, key: str, default: Any = "") -> Any:
        value = self._values.get(key, default)
        return marshal.loads(value) if isinstance(value, bytes) else value

    def items(self, key: str) -> Iterator[Field]:
        return self.fields[key].items() if key in self._values else iter(())

    def over(self, below: "Record", kept: dict[str, Field]) -> "Record":
        """In the place of `below`, and with the `kept` fields that it does not have itself."""
        record = copy(self)
        record.topic, record.fields = below.topic, kept | self.fields
        record._values = {key: field.value for key, field in record.fields.items()}
        return record
