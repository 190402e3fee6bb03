"""Syntax trees, and the text they came from."""

import marshal
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from petals_dsl.diagnostics import Diagnostic, Location

# A node as nested plain tuples, which is how trees are cached.
PlainNode = tuple[str, int, int, str, tuple[Any, ...]]
# A block's kind, its id and where that stands, whether a syntax error left only those, and its tree, still packed.
PackedBlock = tuple[str, str, int, bool, bytes]
# A syntax error as plain data: offset, message and hint.
Slip = tuple[int, str, str]


class Node(NamedTuple):
    kind: str
    start: int
    end: int
    value: str
    children: tuple["Node", ...]

    @staticmethod
    def load(plain: PlainNode) -> "Node":
        kind, start, end, value, children = plain
        return Node(kind, start, end, value, tuple(map(Node.load, children)))

    def moved(self, by: int) -> "Node":
        children = tuple(child.moved(by) for child in self.children)
        return self._replace(start=self.start + by, end=self.end + by, children=children)

    def child(self, kind: str) -> "Node | None":
        return next((child for child in self.children if child.kind == kind), None)

    def all(self, *kinds: str) -> list["Node"]:
        return [child for child in self.children if child.kind in kinds]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class CompileError(Exception):
    """Stops the compiling of one clause. It has no diagnostic when the cause was reported elsewhere."""

    def __init__(self, diagnostic: Diagnostic | None = None) -> None:
        self.diagnostic = diagnostic


@dataclass(frozen=True, slots=True)
class Origin:
    """The text that a tree's offsets count in, and the way from an offset to a place in a file."""

    text: str
    locate: Callable[[int], Location]

    def place(self, node: Node) -> Location:
        return self.locate(node.start)

    def quote(self, node: Node) -> str:
        lines = self.text[node.start : node.end].splitlines()
        return " ".join(line.strip() for line in lines if not line.lstrip().startswith("#"))

    def mistake(self, node: Node, code: str, message: str, hint: str) -> CompileError:
        return CompileError(Diagnostic(code, self.place(node), message, hint))


class Block:
    """One plan, malrule, diagnosis, usage, definition or link. Its first child is its name."""

    def __init__(self, packed: PackedBlock, origin: Origin) -> None:
        self.kind, self.id, self._name_offset, self.broken, self._tree = packed
        self.origin = origin

    @staticmethod
    def pack(plain: PlainNode) -> PackedBlock:
        kind, _, _, state, ((_, offset, _, name, _), *_) = plain
        return kind, name, offset, state == "broken", marshal.dumps(plain)

    @cached_property
    def node(self) -> Node:
        return Node.load(marshal.loads(self._tree))

    @cached_property
    def location(self) -> Location:
        return self.origin.locate(self._name_offset)

    def followed_by(self, other: "Block") -> "Block":
        """With the other's clauses too. Its text is put after this one's, so each clause keeps its own place."""
        size = len(self.origin.text)

        def locate(offset: int) -> Location:
            return self.origin.locate(offset) if offset < size else other.origin.locate(offset - size)

        whole = copy(self)
        whole.origin = Origin(self.origin.text + other.origin.text, locate)
        added = (clause.moved(size) for clause in other.node.children[1:])
        whole.node = self.node._replace(children=(*self.node.children, *added))
        return whole
