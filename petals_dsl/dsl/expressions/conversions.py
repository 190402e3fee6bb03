"""Which values can stand for text, and which can be missing."""

from collections.abc import Callable, Collection
from operator import attrgetter
from typing import Any

from petals_dsl.dsl.primitives.wordforms import text_of
from petals_dsl.dsl.values import LOOPS, Compiled, Type
from petals_dsl.model import NO_WORD

_TEXT_OF: dict[Type, Callable[[Any], str]] = {
    Type.WORD: attrgetter("text"),
    Type.WORDS: text_of,
    Type.EXAMPLE: attrgetter("text"),
    Type.NUMBER: lambda number: f"{number:g}",
}


def as_text(compiled: Compiled) -> Compiled | None:
    if compiled.type is Type.TEXT:
        return compiled
    if convert := _TEXT_OF.get(compiled.type):
        run = compiled.run
        return Compiled(Type.TEXT, lambda env, it: convert(run(env, it)))
    return None


def as_one_of(compiled: Compiled, wanted: Collection[Type]) -> Compiled | None:
    if compiled.type in wanted:
        return compiled
    if Type.WORDS in wanted and compiled.type is Type.WORD:
        run = compiled.run
        return Compiled(Type.WORDS, lambda env, it: () if (word := run(env, it)) is NO_WORD else (word,))
    return as_text(compiled) if Type.TEXT in wanted else None


def presence(kind: Type) -> Callable[[Any], bool] | None:
    """Tells a value from a missing one, or is None for a type that is never missing."""
    if kind is Type.WORD:
        return lambda word: word is not NO_WORD
    if kind in (Type.TEXT, Type.WORDS, *LOOPS):
        return bool
    if kind in (Type.RULE, Type.CLASS, Type.CAVEAT, Type.IDEA, Type.EXAMPLE):
        return lambda entry: bool(entry.id)
    return None
