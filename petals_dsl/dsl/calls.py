"""Compiles calls of built-in functions, look-up tables and the curriculum's own definitions."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from petals_dsl.diagnostics import did_you_mean
from petals_dsl.dsl import definitions, expressions, facts, names
from petals_dsl.dsl.attributes import FILLING
from petals_dsl.dsl.conversions import presence
from petals_dsl.dsl.functions import FUNCTIONS, Function
from petals_dsl.dsl.scope import Scope
from petals_dsl.dsl.tree import Node
from petals_dsl.dsl.values import CAN_SAY, TWINS, Compiled, Env, Run, Type
from petals_dsl.english.spelling import normalise
from petals_dsl.model import Word

_WHERE = {
    TWINS: "a diagnosis",
    CAN_SAY: "a plan",
    FILLING: "a plan, or the wording of a tag",
    "rule": "a plan, or the wording of a tag",
    "learner": "a plan or a template",
    "error": "a plan, a template or a diagnosis",
}


def compile_call(node: Node, scope: Scope) -> Compiled:
    name, arguments, library = node.children[0], node.children[1:], scope.library
    if name.value in library.sources:
        return use_definition(name, arguments, scope)
    if name.value in FUNCTIONS:
        return _built_in(name, FUNCTIONS[name.value], arguments, scope)
    if name.value == "exists":
        return _exists(name, arguments, scope)
    if name.value in library.lists:
        return _look_up(name, arguments, scope)
    if scope.has_it and name.value in library.links:
        _expect(name, ["test"], arguments, scope)
        return names.member(names.IT, name, arguments[0], scope)
    known = ["exists", *FUNCTIONS, *library.sources, *library.lists]
    raise scope.unknown(name, "unknown-name", f'There is no function "{name.value}".', known, 'Add it with "define".')


def require(name: Node, needs: Collection[str], scope: Scope) -> None:
    for need in sorted(needs):
        if need not in scope.provides and need not in scope.variables:
            hint = f"Use it in {_WHERE.get(need, 'a plan')}."
            raise scope.origin.mistake(name, "unknown-name", f'"{name.value}" cannot be used here.', hint)
    scope.usage.needs.update(needs)


def check_choice(node: Node, value: str, choices: Collection[str] | None, scope: Scope) -> None:
    if choices is not None and value not in choices:
        hint = did_you_mean(value, choices, f"Use one of: {', '.join(sorted(choices))}.")
        raise scope.origin.mistake(node, "bad-value", f'"{value}" is not a value this can have.', hint)


def check_tag(node: Node, scope: Scope) -> None:
    tags = scope.library.tags
    if node.value not in tags:
        raise scope.unknown(node, "unknown-tag", f'There is no tag "{node.value}".', tags, 'Declare it under "tags:".')
    scope.library.used.add(("tags", node.value))


def _expect(name: Node, parameters: Sequence[str], arguments: Sequence[Node], scope: Scope) -> None:
    if len(parameters) != len(arguments):
        wanted = "1 value" if len(parameters) == 1 else f"{len(parameters)} values"
        message = f'"{name.value}" needs {wanted} in brackets, not {len(arguments)}.'
        hint = f"Write {name.value}({', '.join(parameters)})." if parameters else f"Write just {name.value}."
        raise scope.origin.mistake(name, "type-error", message, hint)


def _quiet(scope: Scope) -> Scope:
    return replace(scope, traced=False) if scope.traced else scope


def _built_in(name: Node, function: Function, arguments: Sequence[Node], scope: Scope) -> Compiled:
    _expect(name, [parameter.name for parameter in function.parameters], arguments, scope)
    runs = []
    for argument, parameter in zip(arguments, function.parameters, strict=True):
        runs.append(expressions.compile_as(argument, _quiet(scope), *parameter.types).run)
        if argument.kind == "string":
            check_choice(argument, argument.value, parameter.choices, scope)
            if function.needs == CAN_SAY:
                check_tag(argument, scope)
    scope.usage.looks_around += function.returns is Type.WORDS or bool(function.needs)
    call, first, last = function.call, runs[0], runs[-1]
    if function.needs:
        require(name, {function.needs}, scope)
        return Compiled(function.returns, lambda env, it: call(env, first(env, it)))
    if len(runs) == 1:
        return Compiled(function.returns, lambda env, it: call(first(env, it)))
    if len(runs) > 2:
        return Compiled(function.returns, lambda env, it: call(*(run(env, it) for run in runs)))
    return Compiled(function.returns, lambda env, it: call(first(env, it), last(env, it)))


def _exists(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    _expect(name, ["value"], arguments, scope)
    value = expressions.compile_value(arguments[0], _quiet(scope))
    present, run = presence(value.type), value.run
    if present is None:
        raise scope.wrong_type(arguments[0], value.type, "something that can be missing", "Leave out exists( ).")
    return Compiled(Type.TRUTH, lambda env, it: present(run(env, it)))


def _look_up(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    pairs = scope.library.lists[name.value].pairs
    if not pairs:
        message = f'"{name.value}" is a list of words, with no pairs to look up.'
        raise scope.origin.mistake(name, "type-error", message, f"To test a word, write: word in {name.value}.")
    _expect(name, ["word"], arguments, scope)
    scope.library.used.add(("lists", name.value))
    key = expressions.compile_as(arguments[0], _quiet(scope), Type.WORD, Type.TEXT)
    run = key.run
    if key.type is Type.TEXT:
        return Compiled(Type.TEXT, lambda env, it: pairs.get(normalise(run(env, it)), ""))
    return Compiled(Type.TEXT, lambda env, it: pairs.get((word := run(env, it)).lower) or pairs.get(word.lemma, ""))


def use_definition(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    """Inside a word test, a definition about one word needs no brackets: it is about the word being tested."""
    parameters, body, usage = definitions.definition(name, scope)
    require(name, usage.needs, scope)
    scope.spend(name, usage.cost)
    scope.usage.looks_around += usage.looks_around
    scope.usage.depth = max(scope.usage.depth, usage.depth + 1)
    if scope.has_it and not arguments and [kind for _, kind in parameters] == [Type.WORD]:
        values = [names.IT]
    else:
        _expect(name, [parameter for parameter, _ in parameters], arguments, scope)
        quiet = _quiet(scope)
        values = [
            expressions.compile_as(node, quiet, kind) for node, (_, kind) in zip(arguments, parameters, strict=True)
        ]
    if not parameters:
        return replace(body, direct=None) if body.direct else body
    takes_word = parameters[0][1] is Type.WORD
    known = facts.about(body.facts, values[0].path if takes_word else None)
    bound = {parameter: value.run for (parameter, _), value in zip(parameters, values, strict=True)}
    run, first = body.run, values[0].run
    if takes_word and not usage.captured:
        del bound[parameters[0][0]]
    if bound:
        screen = body.screen if values[0] is names.IT else None
        return Compiled(body.type, _in_new_frame(run, bound, first), facts=known, screen=screen)
    if values[0] is names.IT:
        return Compiled(body.type, run, facts=known, exact=body.exact, screen=body.screen)
    return Compiled(body.type, lambda env, it: run(env, first(env, it)), facts=known)


def _in_new_frame(run: Run, bound: dict[str, Run], first: Run) -> Run:
    pairs = list(bound.items())

    def call(env: Env, it: Word) -> object:
        frame = env.copy()
        for name, value in pairs:
            frame[name] = value(env, it)
        return run(frame, first(env, it))

    return call
