"""A block's tokens, each with what may stand before it when it is laid out."""

from collections.abc import Iterator
from typing import NamedTuple

from lark import Token, Tree

from petals_dsl.dsl.syntax.parsing import NOUNS

# A line breaks at the lowest rank that it holds. These rank below and above any depth of nesting.
AFTER_HEADING, LAST_RESORT = -1, 1000
_CLOSING = frozenset({",", ")", "]", ":"})
_JOINING = frozenset({"or", "and", "fallback", "add", "subtract", "multiply", "divide"})
_PLACES = frozenset(
    {"wording", "certainty", "only_with", "after", "before", "instead_of", "place_before", "place_after"}
)


class Placed(NamedTuple):
    token: Token
    spaced: bool = False
    # None where no line may start.
    rank: int | None = None
    # If the line breaks at this rank, it breaks here too, however much room is left.
    insists: bool = False


def placed(tree: Tree[Token] | Token, depth: int = 0) -> Iterator[Placed]:
    if isinstance(tree, Token):
        yield Placed(tree)
        return
    for index, child in enumerate(tree.children):
        # A chain of "else if" is one choice, and not a deepening nest.
        chained = tree.data == "if" and index == len(tree.children) - 1 and _kind(child) == "<if>"
        first, *rest = placed(child, depth + (0 if chained else 2))
        if index:
            before = tree.children[index - 1]
            spaced = _is_spaced(str(tree.data), _kind(before), _kind(child))
            # At the start of a line, a name such as "link" would be read as the word of the language.
            rank = None if first.token in NOUNS else _rank(tree, _kind(before), _kind(child), depth)
            first = Placed(first.token, spaced, rank, _insists(tree))
        yield from (first, *rest)


def _kind(part: Tree[Token] | Token) -> str:
    if isinstance(part, Token):
        return part.type if part.type in ("NAME", "STRING", "NUMBER", "ATTRIBUTE") else str(part)
    return f"<{part.data}>"


def _is_spaced(parent: str, before: str, this: str) -> bool:
    if this in _CLOSING or before in ("(", "[") or this in ("ATTRIBUTE", "<parameters>"):
        return False
    if parent == "sequence":
        return before != "<" and this != ">"
    return parent not in ("piece", "attribute", "negative") and not (parent == "call" and this == "(")


def _rank(tree: Tree[Token], before: str, this: str, depth: int) -> int | None:
    parent = tree.data
    if parent == "define" and before == ":":
        return AFTER_HEADING
    if parent in _JOINING:
        return depth if this in ("or", "and", "otherwise", "+", "-", "*", "/") else None
    if parent == "if":
        return {"else": depth, "then": depth + 1}.get(this)
    if before == "," or (this.strip("<>") in _PLACES and this.startswith("<")):
        return depth
    if parent == "sequence":
        return depth if before != "<" and this != ">" else None
    if parent == "piece":
        return LAST_RESORT if this == "/" else None
    if this == "->":
        return depth
    return LAST_RESORT if before in (":", "=") or this in ("is", "in", "has", "of", "<comparator>") else None


def _insists(tree: Tree[Token]) -> bool:
    """Choices that have parts of their own are easier to tell apart on a line each."""
    return tree.data == "if" or (tree.data == "or" and "<and>" in map(_kind, tree.children))
