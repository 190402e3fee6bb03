"""The RST tree of a paragraph's propositions, from the relations that the curriculum declares between tags."""

from collections.abc import Iterable, Sequence

from petals_dsl.curriculum.dialogues import Relation
from petals_dsl.discourse.building import Subtree, build, leaves
from petals_dsl.dsl.blocks.exchanges import JOINT
from petals_dsl.model import Proposition
from petals_dsl.model.discourse import Join, Nuclearity, Tree


def plan_tree(propositions: Sequence[Proposition], relations: Iterable[Relation]) -> Tree:
    """`relations` come highest priority first."""
    tags = [proposition.tag for proposition in propositions]

    def best(left: Subtree, right: Subtree) -> tuple[float, Nuclearity, str]:
        first, second = tags[left.head], tags[right.head]
        for relation in relations:
            if first in relation.nucleus and second in relation.satellite:
                return relation.priority, "NS", relation.id
            if first in relation.satellite and second in relation.nucleus:
                return relation.priority, "SN", relation.id
        return -1, "NN", JOINT

    joins: list[Join] = []
    if tags:
        build(leaves(0, len(tags)), lambda *pair: best(*pair)[0], lambda *pair: best(*pair)[1:], joins)
    return Tree(tuple(proposition.text for proposition in propositions), tuple(joins))
