"""Compares two spellings letter by letter, in any letter case."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

from petals_dsl.english.spelling import normalise


def shared_start(text: str, other: str) -> str:
    return text[: _in_common(normalise(text), normalise(other))]


@lru_cache(1024)
def differing_letters(text: str, other: str) -> str:
    """The shared start is taken off first, so of a double letter it is the second that differs."""
    start = len(shared_start(text, other))
    rest, other_rest = normalise(text)[start:], normalise(other)[start:]
    return rest[: len(rest) - _in_common(rest[::-1], other_rest[::-1])]


def differ_by(text: str, other: str, parts: Iterable[str], other_parts: Iterable[str]) -> bool:
    text, other = normalise(text), normalise(other)
    return text != other and any(
        text[:at] + other_part + text[at + len(part) :] == other
        for part in parts
        for at in range(len(text))
        if text.startswith(part, at)
        for other_part in other_parts
    )


def undoubled(text: str) -> str:
    return re.sub(r"([b-df-hj-np-tv-z])\1", r"\1", normalise(text))


def _in_common(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
