"""Compiles a run of words, such as `<helper:["do"] "not"? adverb-word* verb:past>`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from typing import NamedTuple

from petals_dsl.dsl import facts
from petals_dsl.dsl.code import ALWAYS, IT, Code, Variable, all_of, code, lines, when
from petals_dsl.dsl.expressions import comparisons
from petals_dsl.dsl.expressions.conversions import is_there
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.expressions.walking import Piece, is_several, outwards
from petals_dsl.dsl.matching import START, search, succeed_if
from petals_dsl.dsl.primitives.wordforms import choices_in, tokens_of
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Type

MAX_PIECES = 12
MAX_READINGS = 50
_ANY_WORD = Compiled(Type.TRUTH, ALWAYS)
# About how many words a repeated piece passes over, which sets the cost of what follows it.
_REACH = {"gap": 10, "*": 2}
# Longer spellings are rarer. A kind of word counts as this long: rarer than "to", commoner than "with".
_RARITY_OF_A_KIND = 2.5

Declare = Callable[[Node, Type], str]


class Search(NamedTuple):
    followed_by: Callable[[Code], Code]
    pieces: Sequence[Piece]
    # The piece that matching starts from.
    anchor: Piece


def compile_find(node: Node, scope: Scope, declare: Declare) -> Search:
    """It is tried at each word that could start its rarest piece."""
    pieces = _pieces(node, scope, declare)
    required = [index for index, piece in enumerate(pieces) if not piece.repeat]
    if not required:
        raise scope.origin.mistake(node, "bad-sequence", "Every word of this is optional.", "Make one of them needed.")
    limit = next((index for index, piece in enumerate(pieces) if piece.looks_back), len(pieces))
    anchor = max([index for index in required if index < limit] or required[:1], key=lambda i: _rarity(pieces[i]))
    around, start = outwards(pieces, anchor, scope, word := Variable(), word), code("env[{}] = {}", START, word)

    def followed_by(rest: Code) -> Code:
        return search(code("{} = {}", word, IT), around(lines(start, succeed_if(rest))))

    return Search(followed_by, pieces, pieces[anchor])


def compile_beside(node: Node, scope: Scope, declare: Declare | None = None) -> Search:
    """It holds around a word that is already named."""
    pieces = _pieces(node, scope, declare)
    named = [index for index, piece in enumerate(pieces) if piece.given]
    if not named:
        hint = 'Put a named word in it, as in <"to" verb>. In the brackets of a word test, write "it".'
        raise scope.origin.mistake(node, "bad-sequence", "This does not say where its words stand.", hint)
    anchor = max(named, key=lambda index: _precedence(pieces[index]))
    if any(is_several(pieces[index]) for index in named if index != anchor):
        hint = 'Add ".first" or ".last" to the others.'
        raise scope.origin.mistake(node, "bad-sequence", "Only one name in this can stand for several words.", hint)
    given, several = pieces[anchor].given, is_several(pieces[anchor])
    assert given is not None
    # It is where it is, so only a test after its colon is left to pass.
    pieces[anchor] = pieces[anchor]._replace(readings=_tested_again(pieces[anchor], scope))
    first, last, words = Variable(), Variable(), Variable()
    around = outwards(pieces, anchor, scope, first, last if several else first)
    place = code("{} = {}", first, given.code)
    if several:
        place = code("{0} = {1} or (NO_WORD,)\n{2}, {3} = {0}[0], {0}[-1]", words, given.code, first, last)

    def followed_by(rest: Code) -> Code:
        return search(place, when(is_there(first), around(succeed_if(rest))))

    return Search(followed_by, pieces, pieces[anchor])


def compile_test(node: Node, scope: Scope) -> Compiled:
    scope.usage.looks_around += 1
    weight = scope.weight
    followed_by, _, anchor = compile_beside(node, scope)
    holds, scope.weight = followed_by(ALWAYS), weight
    is_it = _label_or_option(anchor.node).value == "it" and not scope.traced
    return Compiled(Type.TRUTH, holds, facts=anchor.first_facts if is_it else facts.ANYTHING)


def _precedence(piece: Piece) -> tuple[bool, bool]:
    """Other pieces are tested with `it` standing for their own word, so whatever reads `it` has to come first."""
    return any(part.value == "it" for part in _label_or_option(piece.node).walk()), is_several(piece)


def _label_or_option(node: Node) -> Node:
    return node.children[0].children[0] if node.children[0].kind == "label" else node.children[0]


def _rarity(piece: Piece) -> float:
    spellings = [alternative.get(".lower") or alternative.get(".lemma") for alternative in piece.first_facts]
    if spellings and all(spellings):
        lengths = [len(str(each)) for each in chain.from_iterable(filter(None, spellings))]
        return sum(lengths) / len(lengths)
    return _RARITY_OF_A_KIND if all(piece.first_facts) else 0


def _pieces(node: Node, scope: Scope, declare: Declare | None) -> list[Piece]:
    if len(node.children) > MAX_PIECES:
        message = f"This has more than {MAX_PIECES} pieces."
        raise scope.origin.mistake(node, "too-big", message, "Put words that follow one another in one pair of quotes.")
    if "gap" in (node.children[0].kind, node.children[-1].kind):
        raise scope.origin.mistake(node, "bad-sequence", '"..." only goes between two words.', "Remove it.")
    pieces: list[Piece] = []
    for child in node.children:
        own = {piece.name for piece in pieces}
        piece = Piece(child, ((_ANY_WORD,),), "gap") if child.kind == "gap" else _piece(child, scope, declare)
        pieces.append(piece._replace(looks_back=any(part.value in own for part in _values_in(child, scope))))
        scope.weight *= _REACH.get(piece.repeat, 1)
    return pieces


def _values_in(node: Node, scope: Scope) -> Iterator[Node]:
    """The names in its tests, less those that are tests themselves, as the second "verb" of `verb:verb` is."""
    for option in _options(node):
        inner = option.children[0] if option.kind == "test" else option
        if inner.kind != "name" or (option.kind == "name" and not node.child("label")):
            yield from (part for part in option.walk() if part.kind == "name")


def _options(node: Node) -> list[Node]:
    return [child for child in node.children if child.kind not in ("label", "repeat")]


def _piece(node: Node, scope: Scope, declare: Declare | None) -> Piece:
    label, repeat, options = node.child("label"), node.child("repeat"), _options(node)
    whole = _label_or_option(node)
    if _is_named(whole, scope) and (label or len(options) == 1) and not (repeat and label):
        given = replace(scope, traced=False).value_as(whole, Type.WORD, Type.WORDS)
        if label and given.type is Type.WORDS:
            raise scope.wrong_type(whole, given.type, "one word", 'Add ".first" or ".last".')
        if repeat:
            hint = f'Remove the "{repeat.value}". For the kind of word, write ({scope.origin.quote(whole)}).'
            raise scope.origin.mistake(repeat, "bad-sequence", "A word that is already named cannot be repeated.", hint)
        same = _same_word(whole, scope) if given.type is Type.WORD else _ANY_WORD
        more = _readings(options, node, scope) if label else [(_ANY_WORD,)]
        return Piece(node, tuple((_both(same, first), *rest) for first, *rest in more), given=given)
    piece = Piece(node, _readings(options, node, scope), repeat.value if repeat else "")
    if not label:
        return piece
    if declare is None:
        hint = 'To name a word, start the line with "with".'
        raise scope.origin.mistake(whole, "bad-sequence", f'No word is called "{whole.value}".', hint)
    return piece._replace(name=declare(whole, Type.WORD if piece.is_one_word else Type.WORDS))


def _tested_again(piece: Piece, scope: Scope) -> tuple[tuple[Compiled, ...], ...]:
    return _readings(_options(piece.node), piece.node, scope) if piece.node.child("label") else ((_ANY_WORD,),)


def _is_named(node: Node, scope: Scope) -> bool:
    if node.kind != "name":
        return node.kind == "attribute"
    name = node.value
    if name in scope.variables:
        return scope.variables[name] in (Type.WORD, Type.WORDS, None)
    return name in (scope.named_words or ()) or (name == "it" and scope.has_it)


def _same_word(node: Node, scope: Scope) -> Compiled:
    return Compiled(Type.TRUTH, code("({} is {})", scope.testing().value(node).code, IT))


def _both(one: Compiled, other: Compiled) -> Compiled:
    return Compiled(Type.TRUTH, all_of([one.code, other.code]))


def _readings(options: Sequence[Node], node: Node, scope: Scope) -> tuple[tuple[Compiled, ...], ...]:
    """Longest first, and all the single words as one test."""
    longer: list[tuple[Compiled, ...]] = []
    single = []
    for option in options:
        parts = _spellings(option.value) if option.kind == "string" else None
        if parts is None or (len(parts) == 1 and len(parts[0]) == 1):
            single.append(option._replace(kind="group") if option.kind == "test" else option)
        elif 0 < len(parts) <= MAX_READINGS and parts[0]:
            longer += [tuple(comparisons.labelled(".lower", each) for each in reading) for reading in parts]
        else:
            message = "This has no words." if not option.value.strip() else "This has too many choices."
            raise scope.origin.mistake(option, "bad-sequence", message, "Give each word its own quotes.")
    longer.sort(key=len, reverse=True)
    if single:
        either = single[0] if len(single) == 1 else Node("or", node.start, node.end, "", tuple(single))
        longer.append((scope.testing().condition(either),))
    return tuple(longer)


def _spellings(text: str) -> list[tuple[frozenset[str], ...]]:
    """The readings of quoted words: "do/does not", or "don't", which is two words to the parser."""
    places = []
    for part in text.split():
        tokens = [tokens_of(choice) for choice in choices_in(part)]
        alone = frozenset(each[0] for each in tokens if len(each) == 1)
        split = [tuple(frozenset([token]) for token in each) for each in tokens if len(each) > 1]
        places.append([*([(alone,)] if alone else []), *split])
    readings = zip(range(MAX_READINGS + 1), product(*places), strict=False)
    return [tuple(chain.from_iterable(reading)) for _, reading in readings]
