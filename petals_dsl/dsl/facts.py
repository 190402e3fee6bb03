"""What must be so for a condition to hold. It indexes malrules, and shows conditions that never can.

Facts are alternatives, and each alternative gives the values allowed for some paths. A path that starts with a dot is
about the word being tested (".tag"); any other starts with a name ("error.change").
"""

from collections.abc import Hashable, Iterable
from functools import reduce

Alternative = dict[str, frozenset[Hashable]]
Facts = tuple[Alternative, ...]

ANYTHING: Facts = ({},)
NEVER: Facts = ()
_MAX_ALTERNATIVES = 12


def one_of(path: str | None, values: Iterable[Hashable]) -> Facts:
    allowed = frozenset(values)
    if not allowed:
        return NEVER
    return ANYTHING if path is None else ({path: allowed},)


def both(left: Facts, right: Facts) -> Facts:
    if left is ANYTHING or right is ANYTHING:
        return right if left is ANYTHING else left
    if len(left) * len(right) > _MAX_ALTERNATIVES:
        right = _loosen(right)
    merged = (a | b | {path: a[path] & b[path] for path in a.keys() & b.keys()} for a in left for b in right)
    possible = [alternative for alternative in merged if all(alternative.values())]
    return tuple(alternative for index, alternative in enumerate(possible) if alternative not in possible[:index])


def either(left: Facts, right: Facts) -> Facts:
    if not (all(left) and all(right)):
        return ANYTHING
    if len(left) == len(right) == 1 and len(left[0]) == 1 and left[0].keys() == right[0].keys():
        return _loosen(left + right)
    return left + right if len(left) + len(right) <= _MAX_ALTERNATIVES else _loosen(left + right)


def about(facts: Facts, subject: str | None) -> Facts:
    """The facts of a word test, once it is applied to the word at the path `subject`."""
    if facts is ANYTHING:
        return facts
    return tuple(
        {subject + path: values for path, values in alternative.items() if path[0] == "." and subject is not None}
        for alternative in facts
    )


def of_word(facts: Facts, subject: str) -> Facts:
    """The reverse of `about`: what these facts say of the attributes of the word at the path `subject`."""
    alternatives = [
        {path[len(subject) :]: values for path, values in alternative.items() if path.rpartition(".")[0] == subject}
        for alternative in facts
    ]
    return reduce(either, ((alternative,) for alternative in alternatives)) if alternatives else ANYTHING


def _loosen(facts: Facts) -> Facts:
    """One alternative that allows all that these do."""
    shared = set(facts[0]).intersection(*facts[1:])
    return ({path: frozenset().union(*(alternative[path] for alternative in facts)) for path in shared},)
