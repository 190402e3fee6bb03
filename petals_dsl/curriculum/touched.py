"""Which of the built-in blocks a course can change the meaning of. The others need no second check."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from petals_dsl.curriculum.layers import Layer


def mentions_in(layer: Layer) -> dict[str, list[str]]:
    """For each name, the ids of the blocks that hold it. A new definition can clash even with the name of a word."""
    holders = defaultdict(list)
    for blocks in layer.blocks.values():
        for block in blocks.values():
            for name in {node.value for node in block.node.walk() if node.kind == "name"}:
                holders[name].append(block.id)
    return dict(holders)


def touched_by(course: Layer, whole: Layer, mentions: Mapping[str, Sequence[str]]) -> set[str]:
    """The names that the course gives, with every list and block that leads to one."""
    includers = defaultdict(list)
    for name, record in whole.records["lists"].items():
        for included in record.get("includes", ()):
            includers[included].append(name)
    given = (name for kind, blocks in course.blocks.items() if kind != "amend" for name in blocks)
    touched, waiting = set(), [*course.records["lists"], *given]
    while waiting:
        if (name := waiting.pop()) not in touched:
            touched.add(name)
            waiting += [*includers[name], *mentions.get(name, ())]
    return touched
