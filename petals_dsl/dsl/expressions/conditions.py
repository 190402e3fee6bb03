"""Compiles whatever is true or false, including tests of a word."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from petals_dsl.dsl import facts
from petals_dsl.dsl.code import Variable, about, all_of, any_of, code
from petals_dsl.dsl.expressions import comparisons, definitions, members, sequences, watching
from petals_dsl.dsl.expressions.conversions import is_there, presence
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Type

_TRUE = frozenset({True})


def compile_condition(node: Node, scope: Scope) -> Compiled:
    looks_around = scope.usage.looks_around
    compiled = _condition(node, scope)
    if scope.has_it and not scope.traced and scope.usage.looks_around == looks_around:
        compiled.screen = compiled.code
    return compiled


def _condition(node: Node, scope: Scope) -> Compiled:
    scope.spend(node, 1)
    if node.kind in _CONNECTIVES:
        return _CONNECTIVES[node.kind](node, scope)
    if node.kind == "sequence":
        return sequences.compile_test(node, scope)
    if node.kind in _TESTS:
        return watching.watched(node, _TESTS[node.kind](node, scope), scope)
    if scope.has_it and (node.kind in ("string", "list") or _names_list(node, scope)):
        return watching.watched(node, comparisons.matches(members.TESTED, node, scope), scope)
    if scope.has_it and (roles := _roles_named(node, scope)):
        return watching.watched(node, comparisons.labelled(".role", roles), scope)
    # A test and a named word may share a name, as in `find verb (verb)`. Here the test is meant.
    if (
        node.kind == "name"
        and node.value in scope.library.sources
        and scope.variables.get(node.value) is not Type.TRUTH
    ):
        compiled = watching.watched(node, definitions.use_definition(node, (), scope), scope)
    else:
        compiled = scope.value(node)
    if compiled.type is not Type.TRUTH:
        source = scope.origin.quote(node)
        hint = f"Write exists({source}), or compare it with something." if presence(compiled.type) else ""
        raise scope.wrong_type(node, compiled.type, "a condition", hint or "Compare it with something.")
    if compiled.constant is False:
        return replace(compiled, facts=facts.NEVER)
    if compiled.facts is facts.ANYTHING and not scope.has_it:
        return replace(compiled, facts=facts.one_of(scope.origin.quote(node), _TRUE))
    return compiled


def _roles_named(node: Node, scope: Scope) -> frozenset[str]:
    link = scope.library.links.get(node.value) if node.kind == "name" else None
    if link is None or scope.variables.get(node.value) is Type.TRUTH:
        return frozenset()
    scope.library.used.add(("link", node.value))
    return link.roles


def _names_list(node: Node, scope: Scope) -> bool:
    return node.kind == "name" and (node.value in scope.library.lists or scope.variables.get(node.value) is Type.LIST)


def _and(node: Node, scope: Scope) -> Compiled:
    parts = [compile_condition(child, scope) for child in node.children]
    screens = [part.screen for part in parts if part.screen]
    return Compiled(
        Type.TRUTH,
        all_of([part.code for part in parts]),
        facts=reduce(facts.both, (part.facts for part in parts)),
        screen=all_of(screens) if screens else None,
    )


def _or(node: Node, scope: Scope) -> Compiled:
    parts = [compile_condition(child, scope) for child in _carry_fields(node.children)]
    known = reduce(facts.either, (part.facts for part in parts))
    if all(part.exact for part in parts) and (shortcut := comparisons.set_test(known)):
        return shortcut
    screens = [part.screen for part in parts if part.screen]
    screen = any_of(screens) if len(screens) == len(parts) else None
    return Compiled(Type.TRUTH, any_of([part.code for part in parts]), facts=known, screen=screen)


def _carry_fields(choices: tuple[Node, ...]) -> Iterator[Node]:
    """`lemma "do" or "have"` reads as two lemmas, so that is what it means."""
    field = None
    for choice in choices:
        if choice.kind == "string" and field:
            yield Node("field", choice.start, choice.end, "", (field, choice))
        else:
            field = choice.children[0] if choice.kind == "field" else None
            yield choice


def _negated(compiled: Compiled) -> Compiled:
    known = facts.ANYTHING
    if compiled.constant is True:
        known = facts.NEVER
    elif len(compiled.facts) == 1 and list(compiled.facts[0].values()) == [_TRUE]:
        known = facts.one_of(next(iter(compiled.facts[0])), [False])
    return Compiled(Type.TRUTH, code("(not {})", compiled.code), facts=known)


def _not(node: Node, scope: Scope) -> Compiled:
    operand = compile_condition(node.children[0], scope)
    # Only a single test's facts can be turned round: those of "a and b" may leave b out.
    single = node.children[0].kind in ("name", "call", "attribute") and _is_own_fact(node.children[0], operand, scope)
    return _negated(operand if single else replace(operand, facts=facts.ANYTHING))


def _is_own_fact(node: Node, compiled: Compiled, scope: Scope) -> bool:
    return len(compiled.facts) == 1 and scope.origin.quote(node) in compiled.facts[0]


def _is(node: Node, scope: Scope) -> Compiled:
    subject = scope.value(node.children[0])
    quality = node.children[1]
    if subject.type is not Type.WORD:
        return comparisons.equal_or_member(subject, node.children[0], quality, scope)
    if quality.kind == "name" and quality.value not in scope.library.sources:
        is_word = scope.variables.get(quality.value) is Type.WORD or quality.value in (scope.named_words or ())
        if is_word and quality.value not in ATTRIBUTES[Type.WORD] and quality.value not in scope.library.lists:
            message = f'"{quality.value}" is a named word, not a test.'
            job = f" To ask for its job, write ({quality.value})." if quality.value in scope.library.links else ""
            raise scope.origin.mistake(quality, "type-error", message, f'To ask if two words are one, use "=".{job}')
    scope.usage.looks_around += subject is not members.TESTED
    inner = replace(scope, traced=False) if subject is members.TESTED else scope.testing()
    test = compile_condition(quality, inner)
    if subject is members.TESTED:
        return test
    if test.exact and (shortcut := comparisons.set_test(test.facts, subject)):
        return shortcut
    word = Variable()
    passes = all_of([is_there(code("({} := {})", word, subject.code)), about(word, test.code)])
    return Compiled(Type.TRUTH, passes, facts=facts.about(test.facts, subject.path))


def _has(node: Node, scope: Scope) -> Compiled:
    test = node.child("test")
    *given, name = node.children[:-1] if test else node.children
    if not given and not scope.has_it:
        raise scope.origin.mistake(node, "type-error", 'This "has" does not say which word.', 'Write "verb has ...".')
    owner = scope.value_as(given[0], Type.WORD, Type.WORDS) if given else members.TESTED
    members.find_link(owner.type, name, scope)
    return Compiled(Type.TRUTH, is_there(members.member(owner, name, test and test.children[0], scope).code))


def _field(node: Node, scope: Scope) -> Compiled:
    name, value = node.children
    if not scope.has_it:
        hint = f'Write "word is {scope.origin.quote(node)}", with the name of the word.'
        raise scope.origin.mistake(node, "type-error", "This test does not say which word it is about.", hint)
    return comparisons.matches(members.member(members.TESTED, name, None, scope), value, scope, name)


def _in(node: Node, scope: Scope) -> Compiled:
    subject = scope.value(node.children[0])
    return comparisons.matches(subject, node.children[1], scope, node.children[0])


def _opposite(test: Callable[[Node, Scope], Compiled]) -> Callable[[Node, Scope], Compiled]:
    return lambda node, scope: _negated(replace(test(node, scope), facts=facts.ANYTHING))


_CONNECTIVES: dict[str, Callable[[Node, Scope], Compiled]] = {
    "and": _and,
    "or": _or,
    "not": _not,
    "group": lambda node, scope: compile_condition(node.children[0], scope),
}
_TESTS: dict[str, Callable[[Node, Scope], Compiled]] = {
    "is": _is,
    "is_not": _opposite(_is),
    "has": _has,
    "has_no": _opposite(_has),
    "in": _in,
    "not_in": _opposite(_in),
    "field": _field,
    "compare": comparisons.compare,
}
KINDS = frozenset({*_CONNECTIVES, *_TESTS, "sequence"}) - {"group"}
