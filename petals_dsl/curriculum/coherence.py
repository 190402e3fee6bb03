"""Mistakes that lie between entries: circles, contradictions, and slots that a malrule leaves empty."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from petals_dsl.curriculum.entries import RULE_TEMPLATES, Rule
from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, Location
from petals_dsl.dsl.blocks.plans import Plan
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.syntax.tree import Node


def _circles(edges: dict[str, set[str]]) -> Iterator[list[str]]:
    """Each circle as a path from its alphabetically first member back to it. Every circle found is then cut."""
    while True:
        try:
            TopologicalSorter({name: sorted(edges[name]) for name in sorted(edges)}).prepare()
        except CycleError as error:
            members = error.args[1][:0:-1]
            first = members.index(min(members))
            circle = [*members[first:], *members[: first + 1]]
            edges[circle[0]].discard(circle[1])
            yield circle
        else:
            return


def check_rule_cycles(rules: Mapping[str, Record]) -> Iterator[Diagnostic]:
    for key, verb in (("requires", "require"), ("gives-way-to", "give way to")):
        links = {name: record.fields[key] for name, record in rules.items() if key in record.fields}
        items = {name: list(field.items()) if key == "requires" else [field] for name, field in links.items()}
        for circle in _circles({name: {item.value for item in found} for name, found in items.items()}):
            location = next(item.location for item in items[circle[0]] if item.value == circle[1])
            message = f"These rules {verb} each other in a circle: {' -> '.join(circle)}."
            yield Diagnostic("cycle", location, message, f'Remove one of the "{key}".')


def check_ordering(plans: Iterable[Plan]) -> Iterator[Diagnostic]:
    places: dict[tuple[str, str], Location] = {}
    for say in (say for plan in plans for say in plan.says):
        for pair in [*((say.tag, tag) for tag in say.after), *((tag, say.tag) for tag in say.before)]:
            places.setdefault(pair, say.location)
        for tag in sorted(set(say.only_with) & set(say.instead_of)):
            message = f'This cannot be said both only with "{tag}" and instead of it.'
            yield Diagnostic("contradiction", say.location, message, "Keep one of the two.")
    follows: dict[str, set[str]] = defaultdict(set)
    for later, earlier in places:
        follows[later].add(earlier)
    for circle in _circles(follows):
        # An author's own line is the one to point at, and the built-in ones sort first.
        *others, location = sorted(places[pair] for pair in pairwise(circle))
        message = f"No order can have {' after '.join(circle)}."
        elsewhere = ", ".join(map(str, others))
        hint = f"Remove this, or the one at {elsewhere}." if others else 'Remove this "after" or "before".'
        yield Diagnostic("contradiction", location, message, hint)


def check_slots(rules: Iterable[Rule], faulty: Collection[str]) -> Iterator[Diagnostic]:
    for rule in rules:
        named = {name for pattern in rule.patterns for name in pattern.names}
        partial = [pattern for pattern in rule.patterns if len(pattern.names) < len(named) and pattern.id not in faulty]
        templates: list[Template] = [*(getattr(rule, name) for name in RULE_TEMPLATES), *rule.says.values()]
        for template in templates if partial else ():
            # A wording with a "when" says for itself which sentences it is for.
            if all(choice.when for choice in template.choices):
                continue
            needed = [
                [node for node in _needed(template.source(choice).node) if node.value in named]
                for choice in template.choices
            ]
            for pattern in partial:
                missing = [[node for node in nodes if node.value not in pattern.names] for nodes in needed]
                if all(missing):
                    node, block = missing[-1][0], pattern.block
                    message = f'The {block.kind} "{block.id}" ({block.location}) names no "{node.value}".'
                    hint = "Name it there too, or add a second wording without it."
                    yield Diagnostic(
                        "unbound-slot", template.source(template.choices[-1]).origin.place(node), message, hint
                    )


def _needed(node: Node) -> Iterator[Node]:
    """The names without which this comes out empty."""
    if node.kind == "name":
        yield node
    elif node.kind not in ("if", "fallback"):
        for child in {"attribute": node.children[:1], "call": node.children[1:]}.get(node.kind, node.children):
            yield from _needed(child)
