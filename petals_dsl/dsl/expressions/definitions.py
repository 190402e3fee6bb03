"""Compiles `define` blocks, each once and when first needed, so their order in the files does not matter."""

from collections.abc import Sequence
from dataclasses import replace

from petals_dsl.dsl import facts
from petals_dsl.dsl.expressions import checks, members
from petals_dsl.dsl.expressions.scope import Definition, Library, Scope, Usage
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES, PLANNING
from petals_dsl.dsl.primitives.functions import FUNCTIONS
from petals_dsl.dsl.syntax.tree import Block, CompileError, Node
from petals_dsl.dsl.values import CAN_SAY, CONTEXT, RESERVED, TWINS, Compiled, Env, Run, Type
from petals_dsl.model import Word

MAX_DEPTH = 12
_WORTH_REMEMBERING = 6

_PARAMETER_TYPES = {
    kind.name.lower(): kind
    for kind in (
        Type.WORD,
        Type.WORDS,
        Type.TEXT,
        Type.NUMBER,
        Type.LIST,
        Type.RULE,
        Type.IDEA,
        Type.CAVEAT,
        Type.EXAMPLE,
    )
}


def _definition(name: Node, scope: Scope) -> Definition:
    library = scope.library
    library.used.add(("define", name.value))
    if name.value in library.in_progress:
        circle = " -> ".join([*library.in_progress[library.in_progress.index(name.value) :], name.value])
        message = f"This definition depends on itself: {circle}."
        raise scope.origin.mistake(name, "cycle", message, "Rewrite one of them without the other.")
    if len(library.in_progress) > MAX_DEPTH:
        raise _too_deep(name, scope)
    found = compile_definition(library.sources[name.value], library, scope.traced)
    if found is None:
        raise CompileError
    return found


def compile_definition(block: Block, library: Library, traced: bool = False) -> Definition | None:
    # A trace looks inside named conditions, but takes a test of a word as a whole.
    key = block.id, traced and block.node.child("parameters") is None
    if key not in library.definitions:
        library.in_progress.append(block.id)
        try:
            library.definitions[key] = None if block.broken else _compile(block, library, key[1])
        except CompileError as error:
            library.report(error)
            library.definitions[key] = None
        library.in_progress.pop()
    return library.definitions[key]


def _compile(block: Block, library: Library, traced: bool) -> Definition:
    scope = Scope(library, block.origin, dict(CONTEXT), PLANNING | {TWINS}, traced=traced)
    name = block.node.children[0]
    taken = (RESERVED, FUNCTIONS, ATTRIBUTES[Type.WORD], library.links, library.lists, ["exists"])
    if any(name.value in group for group in taken):
        message = f'"{name.value}" is already the name of a function, an attribute, a link or a word list.'
        raise block.origin.mistake(name, "duplicate-id", message, "Choose another name.")
    declared = block.node.child("parameters")
    parameters = tuple(_parameter(node, scope) for node in declared.children) if declared else ()
    if parameters and parameters[0][1] is Type.WORD:
        scope.parameter, scope.parameter_is_it, scope.has_it = parameters[0][0], True, True
    node = block.node.children[-1]
    while node.kind == "group":
        node = node.children[0]
    # Text or a list alone, in a definition about a word, tests that word.
    is_test = scope.has_it and (node.kind in ("string", "list") or node.value in library.lists)
    body = scope.value_as(node, Type.TRUTH) if is_test else scope.value(node)
    if scope.usage.depth > MAX_DEPTH:
        raise _too_deep(name, scope)
    scope.usage.needs.difference_update(parameter for parameter, _ in parameters)
    if not traced and scope.usage.cost > _WORTH_REMEMBERING and body.constant is None and not body.exact:
        body = replace(body, run=_remembering(block.id, parameters, body.run, scope.usage), direct=None)
    return Definition(parameters, body, scope.usage)


def _remembering(name: str, parameters: tuple[tuple[str, Type], ...], run: Run, usage: Usage) -> Run:
    """Many patterns ask the same thing of the same word, and many plans of the same error."""
    if not parameters and CAN_SAY not in usage.needs:
        key = f"#{name}"

        def once_an_error(env: Env, it: Word) -> object:
            if key not in env:
                env[key] = run(env, it)
            return env[key]

        return once_an_error
    if [kind for _, kind in parameters] != [Type.WORD] or usage.needs:
        return run
    # Not its name, as two curricula may ask about one word.
    question = object()

    def once_a_word(env: Env, it: Word) -> object:
        answer = it.answers.get(question)
        if answer is None:
            answer = it.answers[question] = run(env, it)
        return answer

    return once_a_word


def _parameter(node: Node, scope: Scope) -> tuple[str, Type]:
    name, *declared = node.children
    if name.value in RESERVED or name.value in scope.variables:
        raise scope.origin.mistake(name, "duplicate-id", f'"{name.value}" is already taken.', "Choose another name.")
    if declared and declared[0].value not in _PARAMETER_TYPES:
        hint = f"Use one of: {', '.join(_PARAMETER_TYPES)}."
        raise scope.unknown(declared[0], "type-error", f'"{declared[0].value}" is not a type.', _PARAMETER_TYPES, hint)
    kind = _PARAMETER_TYPES[declared[0].value] if declared else Type.WORD
    scope.variables[name.value] = kind
    return name.value, kind


def _too_deep(name: Node, scope: Scope) -> CompileError:
    message = f"Definitions use one another more than {MAX_DEPTH} deep here."
    return scope.origin.mistake(name, "too-big", message, "Write some of them out in full.")


def use_definition(name: Node, arguments: Sequence[Node], scope: Scope) -> Compiled:
    """Inside a word test, a definition about one word needs no brackets: it is about the word being tested."""
    parameters, body, usage = _definition(name, scope)
    checks.require(name, usage.needs, scope)
    scope.spend(name, usage.cost)
    scope.usage.looks_around += usage.looks_around
    scope.usage.depth = max(scope.usage.depth, usage.depth + 1)
    if scope.has_it and not arguments and [kind for _, kind in parameters] == [Type.WORD]:
        values = [members.IT]
    else:
        checks.check_arguments(name, [parameter for parameter, _ in parameters], arguments, scope)
        quiet = scope.quiet()
        values = [quiet.value_as(node, kind) for node, (_, kind) in zip(arguments, parameters, strict=True)]
    if not parameters:
        return replace(body, direct=None) if body.direct else body
    takes_word = parameters[0][1] is Type.WORD
    known = facts.about(body.facts, values[0].path if takes_word else None)
    bound = {parameter: value.run for (parameter, _), value in zip(parameters, values, strict=True)}
    run, first = body.run, values[0].run
    if takes_word and not usage.captured:
        del bound[parameters[0][0]]
    if bound:
        screen = body.screen if values[0] is members.IT else None
        return Compiled(body.type, _in_new_frame(run, bound, first), facts=known, screen=screen)
    if values[0] is members.IT:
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
