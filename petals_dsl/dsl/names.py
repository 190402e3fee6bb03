"""Compiles names and what follows their dots."""

from dataclasses import replace
from operator import attrgetter

from petals_dsl.dsl import calls, conditions, expressions
from petals_dsl.dsl.attributes import ATTRIBUTES
from petals_dsl.dsl.functions import FUNCTIONS
from petals_dsl.dsl.links import Link
from petals_dsl.dsl.scope import Scope
from petals_dsl.dsl.tree import CompileError, Node
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, NAMED_WORDS, Compiled, Env, Run, Type, constant
from petals_dsl.model import LEVELS, NO_WORD, Word

IT = Compiled(Type.WORD, lambda env, it: it, path="", direct=("", ""))
CONSTANTS = {
    "true": constant(Type.TRUTH, True),
    "false": constant(Type.TRUTH, False),
    **{level: constant(Type.LEVEL, index) for index, level in enumerate(LEVELS)},
}
RESERVED = frozenset({"it", *CONTEXT, *CONSTANTS})
_OWN = ("text", "lower", "lemma", "tag", "class", "role", "capitalised")
_NEIGHBOURS = ("head", "next", "previous")


def compile_name(node: Node, scope: Scope) -> Compiled:
    name, library = node.value, scope.library
    if name == scope.parameter:
        if scope.parameter_is_it:
            return IT
        scope.usage.captured = True
    scope.usage.looks_around += name in scope.variables or name in (scope.named_words or ())
    if name in scope.variables:
        kind = scope.variables[name]
        if kind is None:
            raise CompileError
        if name in CONTEXT or name in LOOP_ITEMS:
            scope.usage.needs.add(name)
        return Compiled(kind, lambda env, it: env[name], path=name, direct=(name, ""))
    if scope.named_words is not None and name in scope.named_words:
        return Compiled(Type.WORD, lambda env, it: env[NAMED_WORDS].get(name, NO_WORD), path=name)
    if name in CONSTANTS:
        return CONSTANTS[name]
    if scope.has_it and name == "it":
        return IT
    if scope.has_it and (name in ATTRIBUTES[Type.WORD] or name in library.links):
        return member(IT, node, None, scope)
    if name in library.sources:
        # In a slot, "noun" is far likelier a named word that was never named than a test without its word.
        if scope.named_words is not None and not scope.has_it and library.sources[name].node.child("parameters"):
            raise unknown_name(node, scope)
        return calls.use_definition(node, (), scope)
    if name in library.lists:
        library.used.add(("lists", name))
        return constant(Type.LIST, library.lists[name].words)
    raise unknown_name(node, scope)


def unknown_name(node: Node, scope: Scope) -> CompileError:
    name, library = node.value, scope.library
    if name in FUNCTIONS:
        hint = f"Write {name}({', '.join(parameter.name for parameter in FUNCTIONS[name].parameters)})."
        return scope.origin.mistake(node, "type-error", f'"{name}" needs something to work on.', hint)
    if name in CONTEXT or name in LOOP_ITEMS:
        hint = "Use it in a plan, or in the wording of a tag."
        return scope.origin.mistake(node, "unknown-name", f'"{name}" is not known here.', hint)
    if scope.named_words is not None:
        words = ", ".join(sorted(scope.named_words))
        hint = f"Its named words are: {words}." if words else 'Name it in a malrule, or list it under "words:".'
        return scope.unknown(node, "unbound-slot", f'No malrule of this rule names "{name}".', scope.named_words, hint)
    known = [*scope.variables, *library.sources, *library.lists, *CONSTANTS]
    if scope.has_it:
        known += [*ATTRIBUTES[Type.WORD], *library.links]
    return scope.unknown(
        node, "unknown-name", f'Nothing is called "{name}".', known, f'For the word itself, write "{name}" in quotes.'
    )


def compile_attribute(node: Node, scope: Scope) -> Compiled:
    owner = expressions.compile_value(node.children[0], replace(scope, traced=False) if scope.traced else scope)
    test = node.child("test")
    return member(owner, node.children[1], test and test.children[0], scope)


def member(owner: Compiled, name: Node, test: Node | None, scope: Scope) -> Compiled:
    """An attribute of `owner`, or the first word that a link leads to and that passes `test`."""
    path = None if owner.path is None or test else f"{owner.path}.{name.value}"
    whose = owner.run
    scope.usage.looks_around += name.value not in _OWN
    if owner.type is Type.WORD and name.value in _NEIGHBOURS and test is None:
        return _field(owner, name.value, Type.WORD, path)
    attributes = ATTRIBUTES.get(owner.type, {})
    if name.value not in attributes:
        return replace(_first(owner, name, test, scope), path=path)
    if test:
        raise scope.origin.mistake(test, "type-error", f'"{name.value}" takes no brackets.', "Remove them.")
    kind, _, get, choices, needs = attributes[name.value]
    if isinstance(get, str):
        return _field(owner, get, kind, path, choices)
    if needs:
        calls.require(name, {needs}, scope)
        return Compiled(kind, lambda env, it: get(whose(env, it))(env), path=path)
    if owner is IT:
        return Compiled(kind, lambda env, it: get(it), path=path)
    return Compiled(kind, lambda env, it: get(whose(env, it)), path=path)


def plain_attribute(word: Compiled, name: str) -> Compiled:
    field = ATTRIBUTES[Type.WORD][name].get
    assert isinstance(field, str)
    return _field(word, field, Type.TEXT, None)


def _field(
    owner: Compiled, field: str, kind: Type, path: str | None, choices: frozenset[str] | None = None
) -> Compiled:
    """A whole chain such as `verb.head.lemma` is read in one step."""
    if owner.direct is None:
        whose, get = owner.run, attrgetter(field)
        return Compiled(kind, lambda env, it: get(whose(env, it)), path=path, choices=choices)
    variable, chain = owner.direct[0], f"{owner.direct[1]}.{field}".lstrip(".")
    get = attrgetter(chain)
    run: Run = (lambda env, it: get(env[variable])) if variable else lambda env, it: get(it)
    return Compiled(kind, run, path=path, direct=(variable, chain), choices=choices)


def _first(owner: Compiled, name: Node, test: Node | None, scope: Scope) -> Compiled:
    link, whose = find_link(owner.type, name, scope), owner.run
    follow = link.follow
    if test is None:
        return Compiled(Type.WORD, lambda env, it: next(iter(follow(env, whose(env, it))), NO_WORD))
    passes = conditions.compile_condition(test, scope.testing(fan_out=link.fan_out)).run

    def first_passing(env: Env, it: Word) -> Word:
        for word in follow(env, whose(env, it)):
            if passes(env, word):
                return word
        return NO_WORD

    return Compiled(Type.WORD, first_passing)


_EACH_WORD = Link("Each of them.", lambda env, words: words, 5)  # type: ignore[arg-type, return-value]


def find_link(owner: Type, name: Node, scope: Scope) -> Link:
    links = {Type.WORD: scope.library.links, Type.WORDS: {"word": _EACH_WORD}}.get(owner, {})
    if name.value not in links:
        known = [*ATTRIBUTES.get(owner, {}), *links]
        hint = f"It has: {', '.join(known)}." if known else "Remove the dot and the name."
        raise scope.unknown(name, "unknown-name", f'{owner.value.capitalize()} has no "{name.value}".', known, hint)
    link = links[name.value]
    scope.library.used.add(("link", name.value))
    if link.needs:
        calls.require(name, {link.needs}, scope)
    return link
