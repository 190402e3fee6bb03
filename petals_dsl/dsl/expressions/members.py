"""Compiles what follows a dot: an attribute, or a link to other words."""

from dataclasses import replace
from operator import attrgetter

from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.links import Link
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Env, Run, Type
from petals_dsl.model import NO_WORD, Word

IT = Compiled(Type.WORD, lambda env, it: it, path="", direct=("", ""))


_OWN = ("text", "lower", "lemma", "tag", "class", "role", "capitalised")


_NEIGHBOURS = ("head", "next", "previous")


_EACH_WORD = Link("Each of them.", lambda env, words: words, 5)  # type: ignore[arg-type, return-value]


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
        checks.require(name, {needs}, scope)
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
    passes = scope.testing(fan_out=link.fan_out).condition(test).run

    def first_passing(env: Env, it: Word) -> Word:
        for word in follow(env, whose(env, it)):
            if passes(env, word):
                return word
        return NO_WORD

    return Compiled(Type.WORD, first_passing)


def find_link(owner: Type, name: Node, scope: Scope) -> Link:
    links = {Type.WORD: scope.library.links, Type.WORDS: {"word": _EACH_WORD}}.get(owner, {})
    if name.value not in links:
        known = [*ATTRIBUTES.get(owner, {}), *links]
        hint = f"It has: {', '.join(known)}." if known else "Remove the dot and the name."
        raise scope.unknown(name, "unknown-name", f'{owner.value.capitalize()} has no "{name.value}".', known, hint)
    link = links[name.value]
    scope.library.used.add(("link", name.value))
    if link.needs:
        checks.require(name, {link.needs}, scope)
    return link
