"""Compiles what follows a dot: an attribute, or a link to other words."""

from petals_dsl.dsl.code import ALWAYS, IT, Code, Variable, about, call, called_on, code, field_of, function, when
from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.links import Link
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Type

TESTED = Compiled(Type.WORD, IT, path="")

_OWN = ("text", "lower", "lemma", "tag", "class", "role", "capitalised")
_NEIGHBOURS = ("head", "next", "previous")
_EACH_WORD = Link("Each of them.", IT, 5)


def member(owner: Compiled, name: Node, test: Node | None, scope: Scope) -> Compiled:
    """An attribute of `owner`, or the first word that a link leads to and that passes `test`."""
    path = None if owner.path is None or test else f"{owner.path}.{name.value}"
    scope.usage.looks_around += name.value not in _OWN
    if owner.type is Type.WORD and name.value in _NEIGHBOURS and test is None:
        return Compiled(Type.WORD, field_of(owner.code, name.value), path=path)
    attributes = ATTRIBUTES.get(owner.type, {})
    if name.value not in attributes:
        return Compiled(Type.WORD, _first(owner, name, test, scope), path=path)
    if test:
        raise scope.origin.mistake(test, "type-error", f'"{name.value}" takes no brackets.', "Remove them.")
    kind, _, get, choices, needs = attributes[name.value]
    if isinstance(get, str):
        return Compiled(kind, field_of(owner.code, get), path=path, choices=choices)
    if needs:
        checks.require(name, {needs}, scope)
        return Compiled(kind, code("{}({})(env)", get, owner.code), path=path)
    return Compiled(kind, call(get, owner.code), path=path)


def plain_attribute(word: Compiled, name: str) -> Code:
    field = ATTRIBUTES[Type.WORD][name].get
    assert isinstance(field, str)
    return field_of(word.code, field)


def _first(owner: Compiled, name: Node, test: Node | None, scope: Scope) -> Code:
    link, word = find_link(owner.type, name, scope), Variable()
    passes = scope.testing(fan_out=link.fan_out).condition(test).code if test else ALWAYS
    search = link.each(word, when(about(word, passes), code("return {}", word)))
    return called_on(function(search, code("return NO_WORD")), owner.code)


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
