"""Compiles `define` blocks, each once and when first needed, so their order in the files does not matter."""

from collections.abc import Sequence
from dataclasses import replace

from petals_dsl.dsl import facts
from petals_dsl.dsl.code import IT, Code, Variable, applied, call, code, function, joined, when
from petals_dsl.dsl.expressions import checks, members
from petals_dsl.dsl.expressions.scope import Definition, Library, Scope, Usage
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES, PLANNING
from petals_dsl.dsl.primitives.functions import FUNCTIONS
from petals_dsl.dsl.syntax.tree import Block, CompileError, Node
from petals_dsl.dsl.values import CAN_SAY, CONTEXT, RESERVED, TWINS, Compiled, Type

MAX_DEPTH = 12
# One that costs no more is written out wherever it is used.
_WORTH_A_CALL = 6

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
    needs_frame = scope.usage.captured or [kind for _, kind in parameters] not in ([], [Type.WORD])
    if not needs_frame and (scope.usage.cost <= _WORTH_A_CALL or body.constant is not None or body.exact):
        return Definition(parameters, body, scope.usage, None)
    if traced:
        return Definition(parameters, body, scope.usage, scope.function(body.code))
    run = library.program.definition(block.id, _remembering(block.id, parameters, body.code, scope.usage))
    return Definition(parameters, body, scope.usage, run)


def _remembering(name: str, parameters: tuple[tuple[str, Type], ...], body: Code, usage: Usage) -> Code:
    """Many patterns ask the same thing of the same word, and many plans of the same error."""
    if not parameters and CAN_SAY not in usage.needs:
        return _kept_in(code("env"), f"#{name}", body)
    if [kind for _, kind in parameters] == [Type.WORD] and not usage.needs:
        # Not its name, as two curricula may ask about one word.
        return _kept_in(code("{}.answers", IT), object(), body)
    return body


def _kept_in(answers: Code, question: object, body: Code) -> Code:
    answer = Variable()
    return function(
        when(code("{} in {}", question, answers), code("return {}[{}]", answers, question)),
        code("{} = {}[{}] = {}", answer, answers, question, body),
        code("return {}", answer),
    )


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
    parameters, body, usage, run = _definition(name, scope)
    checks.require(name, usage.needs, scope)
    scope.spend(name, usage.cost)
    scope.usage.looks_around += usage.looks_around
    scope.usage.depth = max(scope.usage.depth, usage.depth + 1)
    if scope.has_it and not arguments and [kind for _, kind in parameters] == [Type.WORD]:
        values = [members.TESTED]
    else:
        checks.check_arguments(name, [parameter for parameter, _ in parameters], arguments, scope)
        quiet = scope.quiet()
        values = [quiet.value_as(node, kind) for node, (_, kind) in zip(arguments, parameters, strict=True)]
    if not parameters:
        return replace(body, code=code("{}(env, NO_WORD)", run)) if run else body
    takes_word, first = parameters[0][1] is Type.WORD, values[0]
    known = facts.about(body.facts, first.path if takes_word else None)
    bound = [code("{}: {}", parameter, value.code) for (parameter, _), value in zip(parameters, values, strict=True)]
    if takes_word and not usage.captured:
        del bound[0]
    frame = code("{{**env, {}}}", joined(", ", bound)) if bound else code("env")
    used = call(run, frame, first.code if takes_word else IT) if run else applied(body.code, first.code)
    if first is members.TESTED:
        return Compiled(body.type, used, facts=known, exact=body.exact and not bound, screen=body.screen)
    return Compiled(body.type, used, facts=known)
