"""How close an ordering comes to the ones that people wrote."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

Tags = tuple[str, ...]


class Case(NamedTuple):
    """Some tags to order, and every order that people gave them."""

    # Sorted, so that a tie cannot give away the answer.
    tags: Tags
    gold: tuple[Tags, ...]


class Scores(NamedTuple):
    """Means over cases, from 0 to 1."""

    exact: float
    soft: float
    # The share that leave out one of the case's own tags.
    dropped: float


def case_of(tags: Tags) -> Case:
    return Case(tuple(sorted(tags)), (tags,))


def soft_score(first: Sequence[str], second: Sequence[str]) -> float:
    """The share of "a is before b" pairs that two orders have in common, each pair counting as often as it occurs."""
    ours, theirs = Counter(combinations(first, 2)), Counter(combinations(second, 2))
    pairs = ours.total() + theirs.total()
    return 2 * (ours & theirs).total() / pairs if pairs else float(tuple(first) == tuple(second))


def score(answers: Iterable[tuple[Case, Tags]]) -> Scores:
    """Each answer is held to the closest of its case's orders. There is at least one answer."""
    counts = Counter(answers)
    exact = soft = dropped = 0.0
    for (case, answer), count in counts.items():
        exact += count * (answer in case.gold)
        soft += count * max(soft_score(answer, gold) for gold in set(case.gold))
        dropped += count * bool(Counter(case.tags) - Counter(answer))
    return Scores(exact / counts.total(), soft / counts.total(), dropped / counts.total())
