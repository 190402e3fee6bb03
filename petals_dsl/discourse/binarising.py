"""From a node of a file, with any number of children in any order, to binary joins in reading order."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.building import Subtree, build
from petals_dsl.model.discourse import Join, Nuclearity


class Child(NamedTuple):
    tree: Subtree
    is_nucleus: bool
    relation: str


def binarise(children: Sequence[Child], joins: list[Join], location: Location) -> Subtree:
    """Nuclei are joined first, from the right; then the satellites after them, and last those before."""
    parts = sorted(child.tree for child in children)
    if not any(child.is_nucleus for child in children):
        raise InputError(location, "This node has no nucleus.")
    for left, right in pairwise(parts):
        if left.end != right.start:
            raise InputError(
                location, f"This node joins units {left.end} and {right.start + 1}, which are not neighbours."
            )
    of_head = {child.tree.head: child for child in children}

    def score(left: Subtree, right: Subtree) -> float:
        return 2 * of_head[left.head].is_nucleus + of_head[right.head].is_nucleus + left.start / parts[-1].end

    def label(left: Subtree, right: Subtree) -> tuple[Nuclearity, str]:
        first, second = of_head[left.head], of_head[right.head]
        if not first.is_nucleus:
            return "SN", first.relation
        return "NN" if second.is_nucleus else "NS", second.relation

    return build(parts, score, label, joins)
