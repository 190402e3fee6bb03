"""From arc scores to a well-formed tree."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Larger than any gap between scores, so that an arc that is given is always taken.
_GIVEN_BONUS = 1e4

GivenHeads = Sequence[int | None]


def find_cycle(heads: Sequence[int]) -> list[int]:
    """The words on one cycle, or none. A head of -1 leads nowhere."""
    reached_from = [-1] * len(heads)
    for start in range(len(heads)):
        word = start
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = start
            word = heads[word]
        if word >= 0 and reached_from[word] == start:
            cycle = [word]
            while heads[cycle[-1]] != word:
                cycle.append(heads[cycle[-1]])
            return cycle
    return []


def best_tree(scores: NDArray[np.floating], given: GivenHeads = ()) -> list[int]:
    """Each word's head, -1 for the one root. `scores[word, head]` scores an arc, and the diagonal being the root."""
    for word, head in enumerate(given):
        if head is not None:
            scores[word, word if head < 0 else head] += _GIVEN_BONUS
    heads = [-1 if head == word else head for word, head in enumerate(scores.argmax(axis=1).tolist())]
    if heads.count(-1) == 1 and not find_cycle(heads):
        return heads
    arcs = np.column_stack([scores, np.full(len(scores), -np.inf)])
    np.fill_diagonal(arcs, -np.inf)
    # The root is the word that would lose most by taking a head.
    root = (scores.diagonal() - arcs.max(axis=1)).argmax()
    arcs[root] = -np.inf
    arcs[root, -1] = 0
    return _chu_liu_edmonds(arcs)


def _chu_liu_edmonds(arcs: NDArray[np.float64]) -> list[int]:
    """The last column stands for the root. Each cycle is merged into its first word, in place."""
    size = len(arcs)
    group = np.arange(size + 1)
    members = {word: [word] for word in range(size)}
    # The arc that enters each word's group, as (dependent, head).
    entering = dict(enumerate(enumerate(arcs.argmax(axis=1).tolist())))
    merges = []
    while True:
        owners = [*group[:size].tolist(), -1]
        cycle = find_cycle([owners[entering[word][1]] if word in members else -1 for word in range(size)])
        if not cycle:
            break
        parts = [(members.pop(word), entering.pop(word)) for word in cycle]
        merged = [word for words, _ in parts for word in words]
        for words, arc in parts:
            arcs[words] -= arcs[arc]
        arcs[np.ix_(merged, merged)] = -np.inf
        row, head = divmod(int(arcs[merged].argmax()), size + 1)
        group[merged] = cycle[0]
        members[cycle[0]], entering[cycle[0]] = merged, (merged[row], head)
        merges.append(parts)
    heads = dict(entering.values())
    for parts in reversed(merges):
        heads.update([arc for words, arc in parts if heads.keys().isdisjoint(words)])
    return [heads[word] if heads[word] < size else -1 for word in range(size)]
