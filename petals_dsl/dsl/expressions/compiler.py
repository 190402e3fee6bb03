"""Type-checks an expression and compiles it to a closure, in one pass."""

import operator
from collections.abc import Callable

from petals_dsl.dsl.expressions import calls, conditions, names
from petals_dsl.dsl.expressions.conversions import as_text, presence
from petals_dsl.dsl.expressions.scope import Compiler, Scope
from petals_dsl.dsl.expressions.watching import watched
from petals_dsl.dsl.primitives.wordforms import quoted
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Env, Run, Type, constant
from petals_dsl.english.spelling import normalise
from petals_dsl.model import NO_WORD, Word
from petals_dsl.model.prose import Prose, filled


def compile_value(node: Node, scope: Scope) -> Compiled:
    scope.spend(node, 1)
    if node.kind in conditions.KINDS:
        return scope.condition(node)
    compiled = _COMPILERS[node.kind](node, scope)
    return watched(node, compiled, scope) if node.kind in ("name", "attribute", "call") else compiled


def _template(node: Node, scope: Scope) -> Compiled:
    # Quoted text keeps its source as its value. A wording has none.
    slot = _slot if node.value else _slot_in_wording
    parts = [slot(part, scope) if part.kind == "slot" else constant(Type.TEXT, part.value) for part in node.children]
    if node.value and all(part.constant is not None for part in parts):
        return constant(Type.TEXT, "".join(part.constant for part in parts))
    runs, is_wording = [part.run for part in parts], not node.value
    written = node.value or scope.origin.text[node.start : node.end]
    slots = [index for index, part in enumerate(node.children) if part.kind == "slot"]

    def fill(env: Env, it: Word) -> str:
        texts = []
        for run in runs:
            if not (text := run(env, it)):
                return ""
            texts.append(text)
        # Text around prose is prose too, so that a paragraph is never half translated.
        if is_wording or Prose in map(type, texts):
            return filled("".join(texts), written, [texts[index] for index in slots])
        return "".join(texts)

    return Compiled(Type.TEXT, fill)


def _slot(node: Node, scope: Scope, *also: Type) -> Compiled:
    for part in node.walk():
        if part.kind == "string" and not part.value:
            message = "A slot that comes out empty silences its whole sentence."
            raise scope.origin.mistake(part, "type-error", message, 'Write two wordings, the first with a "when".')
    return scope.value_as(node.children[0], Type.TEXT, *also)


def _slot_in_wording(node: Node, scope: Scope) -> Compiled:
    """A learner is never shown half a name."""
    compiled = _slot(node, scope, Type.WORD)
    run = compiled.run
    return Compiled(Type.TEXT, lambda env, it: quoted(run(env, it))) if compiled.type is Type.WORD else compiled


def _list(node: Node, scope: Scope) -> Compiled:
    return constant(Type.LIST, frozenset(normalise(item.value) for item in node.children))


def _branches(nodes: tuple[Node, ...], scope: Scope) -> list[Compiled]:
    """Values of one type. Where words and text are mixed, all become text."""
    compiled = [compile_value(node, scope) for node in nodes]
    if len({branch.type for branch in compiled}) == 1:
        return compiled
    texts = []
    for node, branch in zip(nodes, compiled, strict=True):
        if not (text := as_text(branch)):
            other = next(each for each in compiled if each.type is not branch.type)
            raise scope.wrong_type(node, branch.type, other.type.value, "Give every choice the same kind of value.")
        texts.append(text)
    return texts


def _if(node: Node, scope: Scope) -> Compiled:
    test = scope.condition(node.children[0]).run
    yes, no = _branches(node.children[1:], scope)
    first, second = yes.run, no.run
    return Compiled(yes.type, lambda env, it: first(env, it) if test(env, it) else second(env, it))


def _fallback(node: Node, scope: Scope) -> Compiled:
    choices = _branches(node.children, scope)
    present = presence(choices[0].type)
    if present is None:
        raise scope.wrong_type(node.children[0], choices[0].type, "a word or text", 'Use "if ... then ... else ...".')
    runs = [choice.run for choice in choices]

    def first_present(env: Env, it: Word) -> object:
        for run in runs:
            if present(value := run(env, it)):
                break
        return value

    return Compiled(choices[0].type, first_present)


_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda a, b: a / b if b else 0.0,
}


def _arithmetic(node: Node, scope: Scope) -> Compiled:
    kinds = (Type.NUMBER, Type.LEVEL) if node.kind in ("add", "subtract") else (Type.NUMBER,)
    left, right = (scope.value_as(child, *kinds) for child in node.children)
    # A level moved by a number is a level, and the gap between two levels is a number.
    kind = Type.NUMBER if left.type is right.type else Type.LEVEL
    operation, first, second = _ARITHMETIC[node.kind], left.run, right.run
    if left.constant is not None and right.constant is not None:
        return constant(kind, operation(left.constant, right.constant))
    return Compiled(kind, lambda env, it: operation(first(env, it), second(env, it)))


def _negative(node: Node, scope: Scope) -> Compiled:
    operand = scope.value_as(node.children[0], Type.NUMBER)
    if operand.constant is not None:
        return constant(Type.NUMBER, -operand.constant)
    run: Run = operand.run
    return Compiled(Type.NUMBER, lambda env, it: -run(env, it))


_COMPILERS: dict[str, Callable[[Node, Scope], Compiled]] = {
    "number": lambda node, scope: constant(Type.NUMBER, float(node.value)),
    "string": lambda node, scope: constant(Type.TEXT, node.value),
    "nothing": lambda node, scope: constant(Type.WORD, NO_WORD),
    "group": lambda node, scope: compile_value(node.children[0], scope),
    "name": names.compile_name,
    "attribute": names.compile_attribute,
    "call": calls.compile_call,
    "template": _template,
    "list": _list,
    "if": _if,
    "fallback": _fallback,
    "negative": _negative,
    **dict.fromkeys(_ARITHMETIC, _arithmetic),
}


COMPILER = Compiler(compile_value, conditions.compile_condition)
