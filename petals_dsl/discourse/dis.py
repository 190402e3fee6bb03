"""The bracketed .dis format of the RST Discourse Treebank."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.binarising import Child, binarise
from petals_dsl.discourse.building import Subtree
from petals_dsl.model.discourse import Join, Tree

_TOKEN = re.compile(
    r"\(\s*(?:(?P<role>root|nucleus|satellite)\b|leaf\s+(?P<leaf>\d{1,9})\s*\)|span\s+\d+\s+\d+\s*\)"
    r"|rel2par\s+(?P<relation>[^()]*)\)|text\s+_!(?P<text>.*?)_!\s*\))|(?P<close>\))|(?P<stray>\S)",
    re.IGNORECASE | re.DOTALL,
)
_MAX_INDENT = 40


@dataclass
class _Node:
    location: Location
    is_nucleus: bool
    relation: str = ""
    leaf: int = 0
    text: str = ""
    children: list[Child] = field(default_factory=list)


def read_dis(text: str, name: str) -> Tree:
    units: dict[int, str] = {}
    joins: list[Join] = []
    stack = [_Node(Location(name), True)]
    for token, location in _tokens(text, name):
        node = stack[-1]
        if token["role"]:
            stack.append(_Node(location, token["role"].lower() != "satellite"))
        elif token["stray"] or len(stack) == 1:
            raise InputError(location, f'"{token[0][0]}" cannot go here in a .dis file.')
        elif token["close"]:
            stack.pop()
            stack[-1].children.append(Child(_finish(node, units, joins), node.is_nucleus, node.relation))
        else:
            node.leaf = int(token["leaf"] or node.leaf)
            node.relation = (token["relation"] or node.relation).strip()
            node.text = " ".join((token["text"] or node.text).replace("<P>", " ").split())
    if len(stack) > 1:
        raise InputError(stack[-1].location, "This bracket is never closed.")
    if len(stack[0].children) != 1 or min(units) != 1:
        raise InputError(Location(name), 'A .dis file holds one tree, which starts with "( Root" and has a leaf 1.')
    return Tree(tuple(units[number] for number in sorted(units)), tuple(joins))


def _tokens(text: str, name: str) -> Iterator[tuple[re.Match[str], Location]]:
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        yield token, Location(name, line)


def _finish(node: _Node, units: dict[int, str], joins: list[Join]) -> Subtree:
    if node.children:
        return binarise(node.children, joins, node.location)
    if not (node.leaf and node.text) or node.leaf in units:
        raise InputError(node.location, "A leaf needs a number of its own, and its text between _! and _!.")
    units[node.leaf] = node.text
    return Subtree(node.leaf - 1, node.leaf, node.leaf - 1)


def write_dis(tree: Tree) -> str:
    lines: list[str] = []
    # The indents of the brackets that are still open.
    unclosed: list[str] = []
    for (start, end), depth, is_nucleus, relation, join in tree.branches():
        while len(unclosed) > depth:
            lines.append(f"{unclosed.pop()})")
        indent = "  " * min(depth, _MAX_INDENT)
        role = "Root" if not depth else "Nucleus" if is_nucleus else "Satellite"
        to_parent = f" (rel2par {relation})" if depth else ""
        if join:
            lines.append(f"{indent}( {role} (span {start + 1} {end}){to_parent}")
            unclosed.append(indent)
        else:
            text = tree.units[start].replace("_!", "_ !")
            lines.append(f"{indent}( {role} (leaf {end}){to_parent} (text _!{text}_!) )")
    return "".join(f"{line}\n" for line in [*lines, *(f"{indent})" for indent in reversed(unclosed))])
