"""Validated YAML entries, before they are compiled."""

import marshal
from collections.abc import Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple, cast

from petals_dsl.curriculum.documents import Document, KeyPath, Positions
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.templates import Snippet
from petals_dsl.dsl.syntax.tree import Node, Origin, PlainNode

# Its place in its section, whether it is damaged, the values that are at hand, and all its values, still packed.
PackedRecord = tuple[int, bool, dict[str, Any], bytes]
# Every run asks every record for these.
_AT_HAND = frozenset({"id", "codes", "rule", "caveats", "media", "includes", "remove"})


class KbFile(Document):
    """Its records hold its data. The other parts stay in the cache until they are asked for."""

    def __init__(self, name: str, parts: Mapping[str, Any]) -> None:
        self.name, self.data, self._parts = name, None, parts
        self.topic = name.rpartition("/")[2].rpartition(".")[0]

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


def pack_records(section: str, items: list[Any], holding_invalid: set[KeyPath]) -> list[PackedRecord]:
    """Each without its fields that hold a mistake."""
    packed = []
    for index, item in enumerate(items):
        if isinstance(item, dict):
            values = {key: value for key, value in item.items() if (section, index, key) not in holding_invalid}
            at_hand = {key: value for key, value in values.items() if key in _AT_HAND}
            packed.append((index, (section, index) in holding_invalid, at_hand, marshal.dumps(values)))
    return packed


class Record:
    """One entry. A short text needs few of them, so each stays packed until then."""

    def __init__(self, packed: PackedRecord, file: KbFile, section: str) -> None:
        # It is `damaged` if a mistake in it was reported, so that its missing fields are no news.
        self._index, self.damaged, self._at_hand, self._packed = packed
        self._file, self._section = file, section
        self.id: str = self._at_hand.get("id", "")
        # The name of the file that first has it, with no folder or ending.
        self.topic = file.topic

    @cached_property
    def fields(self) -> dict[str, Field]:
        return Field(marshal.loads(self._packed), self._file, (self._section, self._index)).fields()

    @cached_property
    def name(self) -> Field:
        """Its id, or in the map one of its codes."""
        return Field(self.id, self._file, (self._section, self._index, "id"))

    @property
    def location(self) -> Location:
        return self.name.location

    @property
    def file_name(self) -> str:
        return self._file.name

    def get(self, key: str, default: Any = "") -> Any:
        if key in _AT_HAND:
            return self._at_hand.get(key, default)
        return self.fields[key].value if key in self.fields else default

    def items(self, key: str) -> Iterator[Field]:
        return self.fields[key].items() if self.get(key) else iter(())

    def by_code(self) -> Iterator["Record"]:
        """An entry of the map, named by each of its codes in turn."""
        for code in Field(self.get("codes", ()), self._file, (self._section, self._index, "codes")).items():
            record = Record((self._index, self.damaged, self._at_hand, self._packed), self._file, self._section)
            record.name, record.id, record.topic = code, code.value, ""
            yield record

    def over(self, below: "Record", kept: dict[str, Field]) -> "Record":
        """In the place of `below`, and with the `kept` fields that it does not have itself."""
        record = copy(self)
        record.topic, record.fields = below.topic, kept | self.fields
        record._at_hand = {key: field.value for key, field in record.fields.items() if key in _AT_HAND}
        return record
