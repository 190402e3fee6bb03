"""Compiles `=`, `<` and their kin, and membership of a list."""

import operator
from collections.abc import Callable
from typing import Any, LiteralString

from petals_dsl.dsl import facts
from petals_dsl.dsl.code import IT, Code, applied, call, code
from petals_dsl.dsl.expressions import checks, members
from petals_dsl.dsl.expressions.conversions import as_text, presence
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.wordforms import choices_in
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Type
from petals_dsl.english.spelling import normalise
from petals_dsl.model import LEVELS, NO_WORD

_OPERATORS: dict[str, tuple[Callable[[Any, Any], bool], LiteralString]] = {
    "=": (operator.eq, "({} == {})"),
    "!=": (operator.ne, "({} != {})"),
    "<": (operator.lt, "({} < {})"),
    "<=": (operator.le, "({} <= {})"),
    ">": (operator.gt, "({} > {})"),
    ">=": (operator.ge, "({} >= {})"),
}
_LABELS = (".lower", ".lemma", ".tag", ".class", ".role")


def set_test(known: facts.Facts, subject: Compiled | None = None) -> Compiled | None:
    """The test that these facts amount to, when they are about one attribute of the word being tested.

    With `subject`, that word is the subject's. A missing word has no value, so it passes no such test.
    """
    if len(known) != 1 or len(known[0]) != 1:
        return None
    ((path, allowed),) = known[0].items()
    if path not in _LABELS or "" in allowed:
        return None
    if subject is None:
        return labelled(path, allowed)
    value = members.plain_attribute(subject, path[1:])
    return Compiled(Type.TRUTH, _within(value, allowed), facts=facts.about(known, subject.path))


def _within(value: Code, allowed: object) -> Code:
    return code("({} in {})", value, allowed)


def _listed(word: Code, allowed: object) -> Code:
    return applied(code("({0}.lower in {1} or {0}.lemma in {1})", IT, allowed), word)


def matches(subject: Compiled, node: Node, scope: Scope, subject_node: Node | None = None) -> Compiled:
    """Whether `subject` is this text or in this list, in any letter case. A list also takes a word by its lemma."""
    if node.kind == "name" and node.value in scope.library.lists:
        scope.library.used.add(("lists", node.value))
        return _member(subject, scope.library.lists[node.value].words, True, subject_node or node, scope)
    if node.kind in ("string", "list"):
        items = node.children or (node,)
        values = {each: item for item in items for each in (choices_in(item.value) if item is node else [item.value])}
        for value, item in values.items():
            checks.check_choice(item, value, subject.choices, scope)
        allowed = frozenset(values if subject.choices else map(normalise, [*values, *_whole(subject, node)]))
        return _member(subject, allowed, node.kind == "list", subject_node or node, scope)
    container = scope.value_as(node, Type.LIST, Type.WORDS)
    if subject.type is Type.WORD:
        test = _within if container.type is Type.WORDS else _listed
        return Compiled(Type.TRUTH, test(subject.code, container.code))
    if container.type is Type.WORDS:
        raise scope.wrong_type(subject_node or node, subject.type, "a word")
    return Compiled(Type.TRUTH, _within(_normalised(subject, subject_node or node, scope), container.code))


def _whole(subject: Compiled, node: Node) -> list[str]:
    """Text, unlike one word, may itself hold a slash."""
    return [node.value] if node.kind == "string" and subject.type is not Type.WORD and not _of_one_word(subject) else []


def _of_one_word(subject: Compiled) -> bool:
    return subject.path in (".lower", ".lemma")


def labelled(path: str, allowed: frozenset[Any]) -> Compiled:
    """The word being tested has one of these at `path`, such as ".role"."""
    test = _within(members.plain_attribute(members.TESTED, path[1:]), allowed)
    return Compiled(Type.TRUTH, test, facts=facts.one_of(path, allowed), exact=True)


def _member(subject: Compiled, allowed: frozenset[str], by_lemma: bool, node: Node, scope: Scope) -> Compiled:
    path = subject.path
    if subject.type is Type.WORD:
        known = facts.one_of(None if path is None else f"{path}.lower", allowed)
        if not by_lemma:
            return set_test(known) or Compiled(
                Type.TRUTH, _within(code("{}.lower", subject.code), allowed), facts=known
            )
        known = facts.either(known, facts.one_of(None if path is None else f"{path}.lemma", allowed))
        return Compiled(Type.TRUTH, _listed(subject.code, allowed), facts=known)
    text = _normalised(subject, node, scope)
    if subject.choices or (path or "").endswith((".lower", ".lemma")):
        known = facts.one_of(path, allowed)
        return set_test(known) or Compiled(Type.TRUTH, _within(subject.code, allowed), facts=known)
    return Compiled(Type.TRUTH, _within(text, allowed))


def _normalised(compiled: Compiled, node: Node, scope: Scope) -> Code:
    if compiled.type is Type.NUMBER or not (text := as_text(compiled)):
        raise scope.wrong_type(node, compiled.type, "a word or text")
    return call(normalise, text.code)


def equal_or_member(subject: Compiled, subject_node: Node, node: Node, scope: Scope) -> Compiled:
    """`is`, said of something other than a word."""
    if node.kind in ("string", "list") or (node.kind == "name" and node.value in scope.library.lists):
        return matches(subject, node, scope, subject_node)
    if subject.type is Type.WORDS:
        raise scope.wrong_type(subject_node, subject.type, "one word", 'Add ".first", or use "has word (...)".')
    return _relation("=", subject, scope.value(node), subject_node, node, scope)


def compare(node: Node, scope: Scope) -> Compiled:
    first, sign, second = node.children
    left, right = scope.value(first), scope.value(second)
    return _relation(sign.value, left, right, first, second, scope)


def _relation(sign: str, left: Compiled, right: Compiled, first: Node, second: Node, scope: Scope) -> Compiled:
    if left.type is right.type and left.type in (Type.NUMBER, Type.LEVEL):
        return _ordered(sign, left, right)
    if Type.LEVEL in (left.type, right.type) or Type.NUMBER in (left.type, right.type):
        wanted, node, found = (left, second, right) if left.type in (Type.LEVEL, Type.NUMBER) else (right, first, left)
        hint = "Write a level without quotes, as in B1." if wanted.type is Type.LEVEL else ""
        raise scope.wrong_type(node, found.type, wanted.type.value, hint)
    if sign not in ("=", "!="):
        raise scope.wrong_type(first, left.type, "a number or a level", f'Only those can be compared with "{sign}".')
    equal = _equal(left, right, first, second, scope)
    return equal if sign == "=" else Compiled(Type.TRUTH, code("(not {})", equal.code))


def _ordered(sign: str, left: Compiled, right: Compiled) -> Compiled:
    (holds, template), known = _OPERATORS[sign], facts.ANYTHING
    if left.constant is not None and right.constant is not None:
        known = facts.ANYTHING if holds(left.constant, right.constant) else facts.NEVER
    elif left.type is Type.LEVEL and right.constant is not None and left.path:
        known = facts.one_of(left.path, (level for level in range(len(LEVELS)) if holds(level, right.constant)))
    return Compiled(Type.TRUTH, code(template, left.code, right.code), facts=known)


def _equal(left: Compiled, right: Compiled, first: Node, second: Node, scope: Scope) -> Compiled:
    """Nothing missing equals anything, except that `word = nothing` asks just that."""
    one, other = left.code, right.code
    if right.constant is NO_WORD and (present := presence(left.type)):
        return Compiled(Type.TRUTH, code("(not {})", present(one)))
    if left.type is right.type is Type.WORD:
        return Compiled(Type.TRUTH, code("({} is {} is not NO_WORD)", one, other))
    if left.type is right.type is Type.TEXT:
        known = facts.ANYTHING
        if right.constant is not None:
            checks.check_choice(second, right.constant, left.choices, scope)
            known = facts.one_of(left.path, [right.constant])
        return Compiled(Type.TRUTH, _same_text(one, other), facts=known)
    if left.type is right.type and left.type is not Type.WORDS:
        return Compiled(Type.TRUTH, code("({} == {})", one, other))
    if not (as_text(left) and as_text(right)):
        hint = 'To compare by name, add ".id".' if Type.TEXT in (left.type, right.type) else ""
        raise scope.wrong_type(second, right.type, left.type.value, hint)
    return Compiled(Type.TRUTH, _same_text(_normalised(left, first, scope), _normalised(right, second, scope)))


def _same_text(one: Code, other: Code) -> Code:
    return code("({} == {} != {})", one, other, "")
