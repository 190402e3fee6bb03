"""Segmentation F1, Parseval, and the comparison of Kuyten et al."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from statistics import fmean
from typing import Any

from petals_dsl.discourse.pairs import Unit
from petals_dsl.discourse.parser import DiscourseParser
from petals_dsl.discourse.treebank import Document
from petals_dsl.model import Span
from petals_dsl.model.discourse import Join, Nuclearity, Tree

PARSEVAL = ("span", "nuclearity", "relation", "full")
# The same relation; and the same text in both parts; and the nucleus on the same side.
MATCHES = ("r", "rt", "rto")
ALL = "all"

# A tree as its joins, bottom up, counting words in place of units so that two segmentations can be compared.
Joins = Sequence[Join]


def evaluate_parser(parser: DiscourseParser, documents: Sequence[Document]) -> dict[str, Any]:
    """The baseline is given the commonest label of these very documents, which can only favour it."""
    segmented = [parser.segment(document.sentences) for document in documents]
    gold = [_in_words(document.tree, document.units) for document in documents]
    own = [_in_words(parser.join(units), units) for units in segmented]
    with_gold_units = [_in_words(parser.join(each.units), each.units) for each in documents]
    labels = Counter((join.nuclearity, join.relation) for tree in gold for join in tree)
    commonest = max(labels, key=labels.__getitem__, default=("NN", ""))
    baseline = [_in_words(_right_branching(each.tree, *commonest), each.units) for each in documents]
    found = {unit[0] for units in segmented for unit in units[1:]}
    wanted = {unit[0] for document in documents for unit in document.units[1:]}
    relations = _compare(gold, own)
    metrics = {
        "segmentation_f1": share(2 * len(found & wanted), len(found) + len(wanted)),
        "segmentation_precision": share(len(found & wanted), len(found)),
        "segmentation_recall": share(len(found & wanted), len(wanted)),
        **_parseval("", gold, with_gold_units),
        **_parseval("baseline_", gold, baseline),
        **_parseval("end_to_end_", gold, own),
        **{key: value for key, value in relations[ALL].items() if key.startswith(tuple(f"{m}_" for m in MATCHES))},
    }
    return {"documents": len(documents), "metrics": metrics, "relations": relations}


def share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _in_words(tree: Tree, units: Sequence[Unit]) -> Joins:
    edges = list(accumulate(map(len, units), initial=0))
    return [Join(edges[join.start], edges[join.middle], edges[join.end], *join[3:]) for join in tree.joins]


def _right_branching(tree: Tree, nuclearity: Nuclearity, relation: str) -> Tree:
    end = len(tree.units)
    return Tree(tree.units, tuple(Join(start, start + 1, end, nuclearity, relation) for start in range(end - 1)[::-1]))


def _parseval(prefix: str, gold: Sequence[Joins], found: Sequence[Joins]) -> dict[str, float]:
    """The original Parseval, micro-averaged: each join counts once, and single units do not."""
    right: Counter[str] = Counter()
    for wanted, tree in zip(gold, found, strict=True):
        spans = {join.span: join for join in wanted}
        for join in tree:
            if other := spans.get(join.span):
                nuclearity, relation = join.nuclearity == other.nuclearity, join.relation == other.relation
                right.update(dict(zip(PARSEVAL, (1, +nuclearity, +relation, +(nuclearity and relation)), strict=True)))
    total = sum(map(len, (*gold, *found)))
    return {f"{prefix}{name}_f1": share(2 * right[name], total) for name in PARSEVAL}


def _compare(gold: Sequence[Joins], found: Sequence[Joins]) -> dict[str, dict[str, float]]:
    """As in the paper, precision is over the parser's subtrees that stand where the gold tree has one too."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for wanted, tree in zip(gold, found, strict=True):
        for one, other in _in_the_same_place(wanted, tree):
            same = one.relation == other.relation, one.parts == other.parts, one.nuclearity == other.nuclearity
            for name in (other.relation, ALL):
                counts[name].update(["comparable", *(match for n, match in enumerate(MATCHES, 1) if all(same[:n]))])
    shapes = {"gold": _shapes(gold), "parsed": _shapes(found)}
    table = {}
    for name in [*sorted({*shapes["gold"], *shapes["parsed"]} - {ALL}), ALL]:
        row: dict[str, float] = {"comparable": counts[name]["comparable"]}
        for side, by_relation in shapes.items():
            depths, balances = zip(*by_relation[name] or [(0, 0)], strict=True)
            row |= {side: len(by_relation[name]), f"{side}_depth": fmean(depths), f"{side}_balance": fmean(balances)}
        for match in MATCHES:
            row[f"{match}_precision"] = share(counts[name][match], counts[name]["comparable"])
            row[f"{match}_recall"] = share(counts[name][match], len(shapes["gold"][name]))
        table[name] = row
    return table


def _in_the_same_place(one: Joins, other: Joins) -> Iterator[tuple[Join, Join]]:
    """The joins that the same way from the root leads to."""
    first, second = ({join.span: join for join in tree} for tree in (one, other))
    stack = [(one[-1].span, other[-1].span)] if one and other else []
    while stack:
        here, there = stack.pop()
        if here in first and there in second:
            yield first[here], second[there]
            stack += zip(first[here].parts, second[there].parts, strict=True)


def _shapes(trees: Iterable[Joins]) -> dict[str, list[tuple[int, float]]]:
    """By relation, each subtree's depth, and its balance: the depth of its left child over that of its right."""
    shapes: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for tree in trees:
        depths: dict[Span, int] = {}
        for join in tree:
            left, right = (depths.get(span, 1) for span in join.parts)
            depths[join.span] = 1 + max(left, right)
            for name in (join.relation, ALL):
                shapes[name].append((depths[join.span], left / right))
    return shapes
