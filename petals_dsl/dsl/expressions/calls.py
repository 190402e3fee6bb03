"""Compiles calls of built-in functions, look-up tables and the curriculum's own definitions."""

from collections.abc import Sequence

from petals_dsl.dsl.expressions import checks, definitions, members
from petals_dsl.dsl.expressions.conversions import presence
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.functions import FUNCTIONS, Function
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import CAN_SAY, Compiled, Run, Type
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
        return members.member(members.IT, name, arguments[0], scope)
    known = ["exists", PROSE, *FUNCTIONS, *library.sources, *library.lists]
    raise scope.unknown(name, "unknown-name", f'There is no function "{name.value}".', known, 'Add it with "define".')


def _built_in(name: Node, function: Function, arguments: Sequence[Node], scope: Scope) -> Compiled:
    checks.check_arguments(name, [parameter.name for parameter in function.parameters], arguments, scope)
    runs = []
    for argument, parameter in zip(arguments, function.parameters, strict=True):
        runs.append(scope.quiet().value_as(argument, *parameter.types).run)
        if argument.kind == "string":
            checks.check_choice(argument, argument.value, parameter.choices, scope)
            if function.needs == CAN_SAY:
                checks.check_tag(argument, scope)
    scope.usage.looks_around += function.returns is Type.WORDS or bool(function.needs)
    call, first, last = function.call, runs[0], runs[-1]
    if function.needs:
        checks.require(name, {function.needs}, scope)
        return Compiled(function.returns, lambda env, it: call(env, first(env, it)))
    if len(runs) == 1:
        return Compiled(function.returns, lambda env, it: call(first(env, it)))
    if len(runs) > 2:
        return Compiled(function.returns, lambda env, it: call(*(run(env, it) for run in runs)))
    return Compiled(function.returns, lambda env, it: call(first(env, it), last(env, it)))


def _exists(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    checks.check_arguments(name, ["value"], arguments, scope)
    value = scope.quiet().value(arguments[0])
    present, run = presence(value.type), value.run
    if present is None:
        raise scope.wrong_type(arguments[0], value.type, "something that can be missing", "Leave out exists( ).")
    return Compiled(Type.TRUTH, lambda env, it: present(run(env, it)))


def _prose(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    """Its context is the definition that it stands in, if any."""
    checks.check_arguments(name, ["text"], arguments, scope)
    (text,), context = arguments, "".join(scope.library.in_progress[-1:])
    if text.kind not in ("string", "template"):
        message = "Only text in quotes can be given to translators."
        raise scope.origin.mistake(text, "type-error", message, 'Put prose( ) around each text, as in prose("here").')
    whole = scope.value(text).run
    slots = [scope.quiet().value_as(slot.children[0], Type.TEXT).run for slot in text.all("slot")]
    return Compiled(
        Type.TEXT,
        lambda env, it: (said := whole(env, it)) and filled(said, text.value, [run(env, it) for run in slots], context),
    )


def _look_up(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    _, pairs, is_prose = scope.library.lists[name.value]
    if not pairs:
        message = f'"{name.value}" is a list of words, with no pairs to look up.'
        raise scope.origin.mistake(name, "type-error", message, f"To test a word, write: word in {name.value}.")
    checks.check_arguments(name, ["word"], arguments, scope)
    scope.library.used.add(("lists", name.value))
    key = scope.quiet().value_as(arguments[0], Type.WORD, Type.TEXT)
    run = key.run
    if key.type is Type.TEXT:
        find: Run = lambda env, it: pairs.get(normalise(run(env, it)), "")  # noqa: E731
    else:
        find = lambda env, it: pairs.get((word := run(env, it)).lower) or pairs.get(word.lemma, "")  # noqa: E731
    if is_prose:
        return Compiled(Type.TEXT, lambda env, it: (text := find(env, it)) and in_context(text, name.value))
    return Compiled(Type.TEXT, find)
