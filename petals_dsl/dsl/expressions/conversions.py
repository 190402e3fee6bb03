"""Which values can stand for text, and which can be missing."""

from collections.abc import Callable, Collection

from petals_dsl.dsl.code import IT, Code, applied, call, code
from petals_dsl.dsl.primitives.wordforms import text_of
from petals_dsl.dsl.values import LOOPS, Compiled, Type

_TEXT_OF: dict[Type, Callable[[Code], Code]] = {
    Type.WORD: lambda word: code("{}.text", word),
    Type.WORDS: lambda words: call(text_of, words),
    Type.EXAMPLE: lambda example: code("{}.text", example),
    Type.NUMBER: lambda number: call(format, number, "g"),
}


def as_text(compiled: Compiled) -> Compiled | None:
    if compiled.type is Type.TEXT:
        return compiled
    convert = _TEXT_OF.get(compiled.type)
    return Compiled(Type.TEXT, convert(compiled.code)) if convert else None


def as_one_of(compiled: Compiled, wanted: Collection[Type]) -> Compiled | None:
    if compiled.type in wanted:
        return compiled
    if Type.WORDS in wanted and compiled.type is Type.WORD:
        return Compiled(Type.WORDS, applied(code("(() if {0} is NO_WORD else ({0},))", IT), compiled.code))
    return as_text(compiled) if Type.TEXT in wanted else None


def is_there(word: Code) -> Code:
    return code("({} is not NO_WORD)", word)


def presence(kind: Type) -> Callable[[Code], Code] | None:
    """Tells a value from a missing one, or is None for a type that is never missing."""
    if kind is Type.WORD:
        return is_there
    if kind in (Type.TEXT, Type.WORDS, *LOOPS):
        return lambda value: code("(not not {})", value)
    if kind in (Type.RULE, Type.CLASS, Type.CAVEAT, Type.IDEA, Type.EXAMPLE):
        return lambda entry: code("(not not {}.id)", entry)
    return None
