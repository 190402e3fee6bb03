"""Compiles a malrule's fix: which words go, and what takes their place."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.wordforms import is_clitic, starts_sentence, text_of
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Env, Run, Type
from petals_dsl.model import NO_WORD, Word

FIX_CLAUSES = frozenset({"replace", "remove", "insert", "move", "underline"})
# Set in `env`: the `Fix`, and the further words that the finding accounts for.
FIX = "#fix"
COVERED = "#covered"

_Words = Callable[[Env], Sequence[Word]]


class Fix(NamedTuple):
    """`words` takes the place of `old`, between `previous` and `next`. It is None when no fix is known."""

    old: Sequence[Word]
    words: str | None
    previous: Word
    next: Word


def compile_fix(node: Node, scope: Scope) -> Run:
    """A step that fails when the fix cannot be made, or would change nothing."""
    if node.kind == "covers":
        return _covers([_words(child, scope) for child in node.children])
    make = _MAKERS[node.kind](node, scope)

    def step(env: Env, it: Word) -> bool:
        fix = env[FIX] = make(env)
        return fix is not None and fix.words != text_of(fix.old)

    return step


def _covers(parts: list[_Words]) -> Run:
    def step(env: Env, it: Word) -> bool:
        env[COVERED] = [*env.get(COVERED, ()), *(word for part in parts for word in part(env))]
        return True

    return step


def _words(node: Node, scope: Scope) -> _Words:
    run = scope.value_as(node, Type.WORDS).run
    return lambda env: run(env, NO_WORD)  # type: ignore[no-any-return, unused-ignore]


def _stretch(node: Node, scope: Scope) -> _Words:
    first, *rest = (_words(child, scope) for child in node.children)
    if not rest:
        return first

    def through(env: Env) -> Sequence[Word]:
        words = [*first(env), *rest[0](env)]
        return words[0].sentence.words[words[0].index : words[-1].index + 1] if words else ()

    return through


def _swap(old: Sequence[Word], words: str | None) -> Fix | None:
    """Keeps a sentence's capital where it belongs, and a spelt-out short form apart from its host."""
    if not old:
        return None
    first, following = old[0], old[-1].next
    if words is not None and first.text[0].isupper() and starts_sentence(first):
        if not words and following.text[:1].islower():
            return _swap([*old, following], following.text)
        words = words[:1].upper() + words[1:]
    return Fix(old, words, first.previous, following)


def _inside_sentence(words: Sequence[Word]) -> str:
    """The words as they are written once they no longer start the sentence."""
    text, first = text_of(words), words[0]
    in_name = first.upos == "PROPN" or (first.role == "amod" and first.head.upos == "PROPN")
    keeps_capital = in_name or (first.text.isupper() and first.upos != "DET")
    return text[0].lower() + text[1:] if starts_sentence(first) and not keeps_capital else text


def _replace(node: Node, scope: Scope) -> Callable[[Env], Fix | None]:
    target, value = _stretch(node.children[0], scope), scope.value_as(node.children[1], Type.TEXT)
    if value.constant == "":
        return lambda env: _swap(target(env), "")

    def replace(env: Env) -> Fix | None:
        old, words = target(env), value.run(env, NO_WORD)
        if not (old and words):
            return None
        if is_clitic(old[0]) and old[0].lower[0] == "'" and words[0].isalnum():
            return _swap([old[0].previous, *old], f"{old[0].previous.text} {words}")
        return _swap(old, words)

    return replace


def _insert(node: Node, scope: Scope) -> Callable[[Env], Fix | None]:
    value, place = scope.value_as(node.children[0], Type.TEXT).run, node.children[1]
    target = _words(place.children[0], scope)

    def insert(env: Env) -> Fix | None:
        beside, words = target(env), value(env, NO_WORD)
        if not (beside and words):
            return None
        if place.kind == "place_after":
            return Fix((), words, beside[-1], beside[-1].next)
        first = beside[0]
        if first.text[0].isupper() and starts_sentence(first):
            if (inside := _inside_sentence([first])) != first.text:
                return _swap([first], f"{words} {inside}")
            words = words[0].upper() + words[1:]
        return Fix((), words, first.previous, first)

    return insert


def _move(node: Node, scope: Scope) -> Callable[[Env], Fix | None]:
    stretch, place = _stretch(node.children[0], scope), node.children[1]
    target = _words(place.children[0], scope)

    def move(env: Env) -> Fix | None:
        moved, beside = stretch(env), target(env)
        if not (moved and beside):
            return None
        sentence, start, end = moved[0].sentence.words, moved[0].index, moved[-1].index + 1
        gap = beside[-1].index + 1 if place.kind == "place_after" else beside[0].index
        if start <= gap <= end:
            return None
        left, right = (sentence[gap:start], moved) if gap < start else (moved, sentence[end:gap])
        return _swap([*left, *right], f"{text_of(right)} {_inside_sentence(left)}")

    return move


def _constant_swap(words: str | None) -> Callable[[Node, Scope], Callable[[Env], Fix | None]]:
    def maker(node: Node, scope: Scope) -> Callable[[Env], Fix | None]:
        target = _stretch(node.children[0], scope)
        return lambda env: _swap(target(env), words)

    return maker


_MAKERS = {
    "replace": _replace,
    "insert": _insert,
    "move": _move,
    "remove": _constant_swap(""),
    "underline": _constant_swap(None),
}
