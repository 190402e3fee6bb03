"""Compiles calls of built-in functions, look-up tables and the curriculum's own definitions."""

from collections.abc import Sequence

from petals_dsl.dsl.code import IT, Variable, applied, call, code, joined
from petals_dsl.dsl.expressions import checks, definitions, members
from petals_dsl.dsl.expressions.conversions import presence
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.functions import FUNCTIONS, Function
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import CAN_SAY, Compiled, Type
from petals_dsl.english.spelling import normalise
from petals_dsl.model.prose import filled, in_context

PROSE = "prose"


def compile_call(node: Node, scope: Scope) -> Compiled:
    name, arguments, library = node.children[0], node.children[1:], scope.library
    if name.value in library.sources:
        return definitions.use_definition(name, arguments, scope)
    if name.value in FUNCTIONS:
        return _built_in(name, FUNCTIONS[name.value], arguments, scope)
    if name.value == "exists":
        return _exists(name, arguments, scope)
    if name.value == PROSE and PROSE not in library.lists:
        return _prose(name, arguments, scope)
    if name.value in library.lists:
        return _look_up(name, arguments, scope)
    if scope.has_it and name.value in library.links:
        checks.check_arguments(name, ["test"], arguments, scope)
        return members.member(members.TESTED, name, arguments[0], scope)
    known = ["exists", PROSE, *FUNCTIONS, *library.sources, *library.lists]
    raise scope.unknown(name, "unknown-name", f'There is no function "{name.value}".', known, 'Add it with "define".')


def _built_in(name: Node, built_in: Function, arguments: Sequence[Node], scope: Scope) -> Compiled:
    checks.check_arguments(name, [parameter.name for parameter in built_in.parameters], arguments, scope)
    values = []
    for argument, parameter in zip(arguments, built_in.parameters, strict=True):
        values.append(scope.quiet().value_as(argument, *parameter.types).code)
        if argument.kind == "string":
            checks.check_choice(argument, argument.value, parameter.choices, scope)
            if built_in.needs == CAN_SAY:
                checks.check_tag(argument, scope)
    scope.usage.looks_around += built_in.returns is Type.WORDS or bool(built_in.needs)
    if built_in.needs:
        checks.require(name, {built_in.needs}, scope)
        values.insert(0, code("env"))
    return Compiled(built_in.returns, call(built_in.call, *values))


def _exists(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    checks.check_arguments(name, ["value"], arguments, scope)
    value = scope.quiet().value(arguments[0])
    present = presence(value.type)
    if present is None:
        raise scope.wrong_type(arguments[0], value.type, "something that can be missing", "Leave out exists( ).")
    return Compiled(Type.TRUTH, present(value.code))


def _prose(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    """Its context is the definition that it stands in, if any."""
    checks.check_arguments(name, ["text"], arguments, scope)
    (text,), context = arguments, "".join(scope.library.in_progress[-1:])
    if text.kind not in ("string", "template"):
        message = "Only text in quotes can be given to translators."
        raise scope.origin.mistake(text, "type-error", message, 'Put prose( ) around each text, as in prose("here").')
    whole, said = scope.value(text).code, Variable()
    slots = joined(", ", (scope.quiet().value_as(slot.children[0], Type.TEXT).code for slot in text.all("slot")))
    prose = call(filled, said, text.value, code("[{}]", slots), context)
    return Compiled(Type.TEXT, code("(({} := {}) and {})", said, whole, prose))


def _look_up(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    _, pairs, is_prose = scope.library.lists[name.value]
    if not pairs:
        message = f'"{name.value}" is a list of words, with no pairs to look up.'
        raise scope.origin.mistake(name, "type-error", message, f"To test a word, write: word in {name.value}.")
    checks.check_arguments(name, ["word"], arguments, scope)
    scope.library.used.add(("lists", name.value))
    key = scope.quiet().value_as(arguments[0], Type.WORD, Type.TEXT)
    if key.type is Type.TEXT:
        found = code("{}.get({}, {})", pairs, call(normalise, key.code), "")
    else:
        found = applied(code("({0}.get({1}.lower) or {0}.get({1}.lemma, {2}))", pairs, IT, ""), key.code)
    if is_prose:
        found = code("(({} := {}) and {})", text := Variable(), found, call(in_context, text, name.value))
    return Compiled(Type.TEXT, found)
