"""The rules that an entry names: one by one, by class, by topic or by ERRANT's category."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from petals_dsl.curriculum.layers import Layer
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.diagnostics import Diagnostic, did_you_mean

# Narrowest first, each with what one of them is called.
GROUPS = {"rules": "rule", "classes": "class", "topics": "topic", "categories": "category"}


class Named(NamedTuple):
    rule: str
    # An index into `GROUPS`.
    breadth: int
    item: Field


def groups_of(rule: Record) -> dict[str, str]:
    return dict(zip(GROUPS, (rule.id, rule.get("class"), rule.topic, rule.get("category", "OTHER")), strict=True))


class Groups:
    """Made before anything is switched off, so that naming what is switched off is no mistake."""

    def __init__(self, layer: Layer) -> None:
        self._layer = layer
        self._classes, self._rules = list(layer.records["classes"]), list(layer.records["rules"].values())

    @cached_property
    def _members(self) -> dict[str, dict[str, list[str]]]:
        members: dict[str, dict[str, list[str]]] = {group: {} for group in GROUPS}
        members["classes"] = {name: [] for name in self._classes}
        for rule in self._rules:
            for group, name in groups_of(rule).items():
                members[group].setdefault(name, []).append(rule.id)
        return members

    def named_in(self, fields: Mapping[str, Field]) -> Iterator[Named]:
        for breadth, group in enumerate(GROUPS):
            for item in fields[group].items() if group in fields else ():
                yield from (Named(rule, breadth, item) for rule in self.members(group, item))

    def members(self, group: str, item: Field) -> Collection[str]:
        known = self._members[group]
        if item.value not in known and item.value not in self._layer.excused:
            homes = [other for other in GROUPS if item.value in self._members[other]]
            listing = f'"petals-dsl show {group}" lists them.' if group != "categories" else ""
            hint = f'It is a {GROUPS[homes[0]]}. Put it under "{homes[0]}:".' if homes else ""
            message = f'There is no {GROUPS[group]} "{item.value}".'
            hint = hint or did_you_mean(item.value, list(filter(None, known)), listing)
            self._layer.problems.append(Diagnostic("unknown-reference", item.location, message, hint))
        return known.get(item.value, ())
