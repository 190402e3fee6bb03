"""Trains the discourse parser's three classifiers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from petals_dsl.diagnostics import PetalsError
from petals_dsl.discourse.boundaries import boundary_features
from petals_dsl.discourse.building import Subtree, joined, leaves
from petals_dsl.discourse.pairs import Units
from petals_dsl.discourse.parser import NO, YES, DiscourseParser
from petals_dsl.discourse.treebank import Document
from petals_dsl.model.discourse import Join
from petals_dsl.sequence.maxent import Event, train


def train_parser(documents: Sequence[Document]) -> DiscourseParser:
    boundaries = [event for document in documents for event in _boundaries(document)]
    pairs = [pair for document in documents for pair in _pairs(document)]
    labels = [Event(features, f"{join.nuclearity} {join.relation}") for features, join in pairs if join]
    if not (boundaries and labels):
        raise PetalsError("These trees are too small to learn from. Give some with several units and words.")
    return DiscourseParser(
        train(boundaries, variance=0.3, cutoff=3),
        train((Event(features, YES if join else NO) for features, join in pairs), variance=0.03, cutoff=5),
        train(labels, variance=0.3, cutoff=2),
    )


def _boundaries(document: Document) -> Iterator[Event]:
    openers = {unit[0] for unit in document.units}
    for sentence in document.sentences:
        for word, features in zip(sentence.words[1:], boundary_features(sentence), strict=True):
            yield Event(features, YES if word in openers else NO)


def _pairs(document: Document) -> Iterator[tuple[tuple[str, ...], Join | None]]:
    """Every two neighbouring subtrees of the tree that the builder could be asked about, with their join if any."""
    units = Units(document.units)
    subtrees = {(leaf.start, leaf.end): leaf for leaf in leaves(0, len(document.units))}
    for join in document.tree.joins:
        subtrees[join.span] = joined(subtrees[join.parts[0]], subtrees[join.parts[1]], join.nuclearity, join.relation)
    starting: dict[int, list[Subtree]] = defaultdict(list)
    for subtree in subtrees.values():
        starting[subtree.start].append(subtree)
    for left in subtrees.values():
        for right in starting[left.end]:
            if units.can_meet(left, right):
                both = subtrees.get((left.start, right.end))
                yield units.features(left, right), both.top if both else None
