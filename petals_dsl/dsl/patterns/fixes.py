"""Compiles a malrule's fix: which words go, and what takes their place."""

from collections.abc import Sequence
from typing import NamedTuple

from petals_dsl.dsl.code import Code, call, code
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.wordforms import is_clitic, starts_sentence, text_of
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Env, Type
from petals_dsl.model import Word

FIX_CLAUSES = frozenset({"replace", "remove", "insert", "move", "underline"})
# Set in `env`: the `Fix`, and the further words that the finding accounts for.
FIX = "#fix"
COVERED = "#covered"


class Fix(NamedTuple):
    """`words` takes the place of `old`, between `previous` and `next`. It is None when no fix is known."""

    old: Sequence[Word]
    words: str | None
    previous: Word
    next: Word


def compile_fix(node: Node, scope: Scope) -> Code:
    """A step that fails when the fix cannot be made, or would change nothing."""
    if node.kind == "covers":
        return call(_cover, code("env"), *(_words(child, scope) for child in node.children))
    return call(_changes_something, code("env"), _fix(node, scope))


def _fix(node: Node, scope: Scope) -> Code:
    first, *rest = node.children
    if node.kind in ("insert", "move"):
        what = scope.value_as(first, Type.TEXT).code if node.kind == "insert" else _stretch(first, scope)
        beside, is_after = _words(rest[0].children[0], scope), rest[0].kind == "place_after"
        return call(_insert if node.kind == "insert" else _move, what, beside, is_after)
    old = _stretch(first, scope)
    if node.kind == "replace" and (new := scope.value_as(rest[0], Type.TEXT)).constant != "":
        return call(_replace, old, new.code)
    return call(_swap, old, None if node.kind == "underline" else "")


def _words(node: Node, scope: Scope) -> Code:
    return scope.value_as(node, Type.WORDS).code


def _stretch(node: Node, scope: Scope) -> Code:
    ends = [_words(child, scope) for child in node.children]
    return call(_through, *ends) if len(ends) > 1 else ends[0]


def _changes_something(env: Env, fix: Fix | None) -> bool:
    env[FIX] = fix
    return fix is not None and fix.words != text_of(fix.old)


def _cover(env: Env, *parts: Sequence[Word]) -> bool:
    env[COVERED] = [*env.get(COVERED, ()), *(word for part in parts for word in part)]
    return True


def _through(first: Sequence[Word], last: Sequence[Word]) -> Sequence[Word]:
    words = [*first, *last]
    return words[0].sentence.words[words[0].index : words[-1].index + 1] if words else ()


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


def _replace(old: Sequence[Word], words: str) -> Fix | None:
    if not (old and words):
        return None
    if is_clitic(old[0]) and old[0].lower[0] == "'" and words[0].isalnum():
        return _swap([old[0].previous, *old], f"{old[0].previous.text} {words}")
    return _swap(old, words)


def _insert(words: str, beside: Sequence[Word], is_after: bool) -> Fix | None:
    if not (beside and words):
        return None
    if is_after:
        return Fix((), words, beside[-1], beside[-1].next)
    first = beside[0]
    if first.text[0].isupper() and starts_sentence(first):
        if (inside := _inside_sentence([first])) != first.text:
            return _swap([first], f"{words} {inside}")
        words = words[0].upper() + words[1:]
    return Fix((), words, first.previous, first)


def _move(moved: Sequence[Word], beside: Sequence[Word], is_after: bool) -> Fix | None:
    if not (moved and beside):
        return None
    sentence, start, end = moved[0].sentence.words, moved[0].index, moved[-1].index + 1
    gap = beside[-1].index + 1 if is_after else beside[0].index
    if start <= gap <= end:
        return None
    left, right = (sentence[gap:start], moved) if gap < start else (moved, sentence[end:gap])
    return _swap([*left, *right], f"{text_of(right)} {_inside_sentence(left)}")
