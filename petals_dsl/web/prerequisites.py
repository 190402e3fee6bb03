"""The prerequisites of some chosen rules: their neighbours, and where each is drawn, in pixels."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from petals_dsl.curriculum.entries import Rule

_LETTER, _PADDING, _GAP, _ROW = 7.3, 48, 48, 34

# A prerequisite, and a rule that needs it.
Arrow = tuple[Rule, Rule]


class Node(NamedTuple):
    rule: Rule
    x: int
    y: int
    width: int


class Graph(NamedTuple):
    nodes: list[Node]
    edges: list[tuple[Node, Node]]
    width: int
    height: int


class Neighbourhood(NamedTuple):
    chosen: Collection[Rule]
    arrows: list[Arrow]
    # One for each group that arrows join, the largest first.
    graphs: list[Graph]
    # The chosen rules that have no arrow.
    alone: list[Rule]


def neighbourhood(chosen: Collection[Rule], rules: Iterable[Rule]) -> Neighbourhood:
    """The chosen rules, those that they need, and those that need them."""
    inside = set(chosen)
    arrows = [(needed, rule) for rule in rules for needed in rule.requires if needed in inside or rule in inside]
    joined = {rule for arrow in arrows for rule in arrow}
    graphs = [_draw(family) for family in sorted(_families(arrows), key=len, reverse=True)]
    return Neighbourhood(inside, arrows, graphs, [rule for rule in chosen if rule not in joined])


def _families(arrows: Iterable[Arrow]) -> list[list[Arrow]]:
    families: list[list[Arrow]] = []
    for arrow in arrows:
        touched = [family for family in families if any(rule in other for other in family for rule in arrow)]
        families = [family for family in families if family not in touched]
        families.append([*(other for family in touched for other in family), arrow])
    return families


def _draw(arrows: Sequence[Arrow]) -> Graph:
    """A rule stands one column to the right of its deepest prerequisite, and from that one's row down."""
    needs: dict[Rule, list[Rule]] = {rule: [] for arrow in arrows for rule in arrow}
    for needed, rule in arrows:
        needs[rule].append(needed)
    columns: dict[Rule, int] = {}
    followers: dict[Rule | None, list[Rule]] = defaultdict(list)
    for rule in TopologicalSorter(needs).static_order():
        parent = max(needs[rule], key=columns.__getitem__, default=None)
        columns[rule] = columns[parent] + 1 if parent else 0
        followers[parent].append(rule)
    widths = [0] * (max(columns.values()) + 1)
    for rule, column in columns.items():
        widths[column] = max(widths[column], round(len(rule.id) * _LETTER) + _PADDING)

    def last_first(parent: Rule | None) -> list[Rule]:
        return sorted(followers[parent], key=lambda rule: (rule.level, rule.id), reverse=True)

    nodes, waiting, row = {}, last_first(None), 0
    while waiting:
        column = columns[rule := waiting.pop()]
        nodes[rule] = Node(rule, 2 + sum(widths[:column]) + column * _GAP, row * _ROW + _ROW // 2, widths[column])
        waiting += last_first(rule)
        row += not followers[rule]
    edges = [(nodes[needed], nodes[rule]) for needed, rule in arrows]
    return Graph(list(nodes.values()), edges, 4 + sum(widths) + (len(widths) - 1) * _GAP, row * _ROW)
