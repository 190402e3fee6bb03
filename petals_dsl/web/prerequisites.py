"""The prerequisite graph: which rules belong together, and where each is drawn, in pixels."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from petals_dsl.curriculum.entries import Rule

_LETTER, _PADDING, _GAP, _ROW = 7.3, 48, 48, 34


class Node(NamedTuple):
    rule: Rule
    x: int
    y: int
    width: int


class Graph(NamedTuple):
    nodes: list[Node]
    # From a prerequisite to a rule that needs it.
    edges: list[tuple[Node, Node]]
    width: int
    height: int


def families(rules: Collection[Rule]) -> list[list[Rule]]:
    """The groups of rules that prerequisites join, the largest first."""
    needed_by, groups = _needed_by(rules), []
    seen: set[Rule] = set()
    for rule in rules:
        if rule not in seen:
            groups.append(_reach(rule, lambda each: (*each.requires, *needed_by[each])))
            seen.update(groups[-1])
    return sorted(groups, key=len, reverse=True)


def kin_of(rule: Rule, rules: Iterable[Rule]) -> list[Rule]:
    """The rule, all that it needs, and all that need it."""
    return [*_reach(rule, lambda each: each.requires), *_reach(rule, _needed_by(rules).__getitem__)[1:]]


def draw_prerequisites(rules: Sequence[Rule]) -> Graph:
    """A rule stands one column to the right of its deepest prerequisite, and from that one's row down."""
    inside = set(rules)
    needs = {rule: [each for each in rule.requires if each in inside] for rule in rules}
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
    edges = [(nodes[needed], nodes[rule]) for rule in rules for needed in needs[rule]]
    return Graph(list(nodes.values()), edges, 4 + sum(widths) + (len(widths) - 1) * _GAP, row * _ROW)


def _needed_by(rules: Iterable[Rule]) -> dict[Rule, list[Rule]]:
    needed_by = defaultdict(list)
    for rule in rules:
        for needed in rule.requires:
            needed_by[needed].append(rule)
    return needed_by


def _reach(start: Rule, neighbours: Callable[[Rule], Iterable[Rule]]) -> list[Rule]:
    found, waiting = {start: None}, [start]
    while waiting:
        new = [each for each in neighbours(waiting.pop()) if each not in found]
        found.update(dict.fromkeys(new))
        waiting += new
    return list(found)
