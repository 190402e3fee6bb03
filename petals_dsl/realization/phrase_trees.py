"""Reshapes a Universal Dependencies tree for generation."""

from collections.abc import Sequence

_LINKING_ROLES = ("case", "cc")


def generation_heads(heads: Sequence[int], roles: Sequence[str]) -> tuple[int, ...]:
    """Prepositions and conjunctions head what they introduce, as in the paper's trees, and no two arcs cross.

    So "between" is chosen before the two things that it needs. Heads are indexes, and -1 marks the one root.
    """
    shaped = list(heads)
    for word, role in enumerate(roles):
        if role in _LINKING_ROLES and word < (head := shaped[word]):
            shaped[word], shaped[head] = shaped[head], word
    while (lifted := _crossing(shaped)) is not None:
        shaped[lifted] = shaped[shaped[lifted]]
    return tuple(shaped)


def is_under(word: int, ancestor: int, heads: Sequence[int]) -> bool:
    """A word is under itself."""
    while word not in (ancestor, -1):
        word = heads[word]
    return word == ancestor


def _crossing(heads: Sequence[int]) -> int | None:
    """A word whose arc passes over one that is not under its head."""
    for word, head in enumerate(heads):
        if not all(is_under(between, head, heads) for between in range(min(word, head) + 1, max(word, head))):
            return word
    return None
