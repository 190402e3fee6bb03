"""Writes the statements that match a run of words. Each piece holds the rest inside it, and so can backtrack."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from petals_dsl.dsl import facts
from petals_dsl.dsl.code import ALWAYS, Code, Variable, about, all_of, any_of, block, call, code, field_of, lines, when
from petals_dsl.dsl.expressions.conversions import is_there
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import WATCHED, Compiled, Type
from petals_dsl.model import Word


class Piece(NamedTuple):
    node: Node
    # The ways in which it can match, each with one test for a word.
    readings: tuple[tuple[Compiled, ...], ...]
    # "", "?", "*" or "gap".
    repeat: str = ""
    # The name that it gives to what it matches.
    name: str | None = None
    # The word or words that it stands for, if they were named before.
    given: Compiled | None = None
    # Its tests read a name that this sequence gives.
    looks_back: bool = False

    @property
    def is_one_word(self) -> bool:
        return self.repeat in ("", "?") and all(len(reading) == 1 for reading in self.readings)

    @property
    def first_facts(self) -> facts.Facts:
        return reduce(facts.either, (reading[0].facts for reading in self.readings))


def is_several(piece: Piece) -> bool:
    return piece.given is not None and piece.given.type is Type.WORDS


def outwards(
    pieces: Sequence[Piece], anchor: int, scope: Scope, first: Variable, last: Variable
) -> Callable[[Code], Code]:
    """Matches to the left and to the right of the words from `first` to `last`, and then runs the rest."""
    left, right = pieces[:anchor][::-1], pieces[anchor + is_several(pieces[anchor]) :]
    if early := next((piece for piece in left if piece.looks_back), None):
        message = "This is tested before the word that it mentions has been found."
        raise scope.origin.mistake(early.node, "bad-sequence", message, 'Move the test to a "when" line.')

    def leftwards(rest: Code) -> Code:
        return _walk(left, code("{}.previous", first), "previous", scope, rest)

    def rightwards(rest: Code) -> Code:
        return _walk(right, code("{}.next", last) if is_several(pieces[anchor]) else last, "next", scope, rest)

    if any(piece.looks_back for piece in right):
        return lambda rest: leftwards(rightwards(rest))
    return lambda rest: rightwards(leftwards(rest))


def _walk(pieces: Sequence[Piece], start: Code, way: str, scope: Scope, rest: Code) -> Code:
    at_edge, end = True, None
    for piece in reversed(pieces):
        at_edge, word = at_edge and bool(piece.repeat), Variable()
        rest, end = _step(piece, word, end, way, at_edge, rest), word
        if scope.traced and piece.repeat != "gap":
            shown = call(scope.library.vocabulary.describe, word)
            rest = lines(code("env[{}][{}] = {}", WATCHED, scope.origin.quote(piece.node), shown), rest)
    return lines(code("{} = {}", end, start), rest) if end else rest


def _step(piece: Piece, word: Variable, end: Variable | None, way: str, at_edge: bool, rest: Code) -> Code:
    """Matches from `word` on, and leaves `end` at the word where the next piece starts, if there is one."""
    if piece.is_one_word and not piece.repeat and len(piece.readings) == 1:
        naming = [code("env[{}] = {}", piece.name, word)] if piece.name else []
        moving = [code("{} = {}", end, field_of(word, way))] if end else []
        return when(all_of([is_there(word), about(word, piece.readings[0][0].code)]), *naming, *moving, rest)
    ends, end = Variable(), end or Variable()
    if piece.name and piece.is_one_word:
        rest = lines(code("env[{0}] = NO_WORD if {1} is {2} else {2}", piece.name, end, word), rest)
    elif piece.name:
        rest = lines(code("env[{}] = {}", piece.name, call(_passed, word, end, way)), rest)
    return lines(_ends(piece, word, ends, way, at_edge), block(code("for {} in {}", end, ends), rest))


def _ends(piece: Piece, word: Variable, ends: Variable, way: str, at_edge: bool) -> Code:
    """Sets `ends` to the words at which the next piece may start, in the order in which to try them.

    An optional piece at the edge takes what is there: nothing further on could show that it should not.
    """
    beyond = Variable()
    if piece.repeat in ("", "?"):
        options = [_past(reading, word, way) for reading in piece.readings]
        found = [when(code("{} := {}", beyond, each), code("{}.append({})", ends, beyond)) for each in options]
        if piece.repeat:
            found.append(when(code("not {}", ends) if at_edge else ALWAYS, code("{}.append({})", ends, word)))
        return lines(code("{} = []", ends), *found)
    once_more = any_of(_past(reading, beyond, way) for reading in piece.readings)
    repeating = lines(
        code("{} = [{} := {}]", ends, beyond, word),
        block(code("while {} := {}", beyond, once_more), code("{}.append({})", ends, beyond)),
    )
    if piece.repeat == "gap":
        return repeating
    return lines(repeating, code("del {}[:-1]", ends) if at_edge else code("{}.reverse()", ends))


def _past(reading: Sequence[Compiled], start: Variable, way: str) -> Code:
    """The word after this reading, or false if it does not match."""
    word, tests, place = Variable(), [], code("{}", start)
    for test in reading if way == "next" else reading[::-1]:
        tests += [is_there(code("({} := {})", word, place)), about(word, test.code)]
        place = field_of(word, way)
    return all_of([*tests, place])


def _passed(word: Word, end: Word, way: str) -> list[Word]:
    words = []
    while word is not end:
        words.append(word)
        word = getattr(word, way)
    return words if way == "next" else words[::-1]
