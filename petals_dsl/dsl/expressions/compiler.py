"""Type-checks an expression and compiles it to Python code, in one pass."""

import operator
from collections.abc import Callable

from petals_dsl.dsl.code import Variable, all_of, any_of, call, code
from petals_dsl.dsl.expressions import calls, conditions, names
from petals_dsl.dsl.expressions.conversions import as_text, presence
from petals_dsl.dsl.expressions.scope import Compiler, Scope
from petals_dsl.dsl.expressions.watching import watched
from petals_dsl.dsl.primitives.wordforms import quoted
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Compiled, Type, constant
from petals_dsl.english.spelling import normalise
from petals_dsl.model import NO_WORD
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
    written = node.value or scope.origin.text[node.start : node.end]
    slots = tuple(index for index, part in enumerate(node.children) if part.kind == "slot")
    texts = [Variable() for _ in parts]
    each_filled = (code("({} := {})", text, part.code) for text, part in zip(texts, parts, strict=True))
    return Compiled(Type.TEXT, all_of([*each_filled, call(_whole_text, written, slots, not node.value, *texts)]))


def _whole_text(written: str, slots: tuple[int, ...], is_wording: bool, *texts: str) -> str:
    """Text around prose is prose too, so that a paragraph is never half translated."""
    if is_wording or Prose in map(type, texts):
        return filled("".join(texts), written, [texts[index] for index in slots])
    return "".join(texts)


def _slot(node: Node, scope: Scope, *also: Type) -> Compiled:
    for part in node.walk():
        if part.kind == "string" and not part.value:
            message = "A slot that comes out empty silences its whole sentence."
            raise scope.origin.mistake(part, "type-error", message, 'Write two wordings, the first with a "when".')
    return scope.value_as(node.children[0], Type.TEXT, *also)


def _slot_in_wording(node: Node, scope: Scope) -> Compiled:
    """A learner is never shown half a name."""
    compiled = _slot(node, scope, Type.WORD)
    return Compiled(Type.TEXT, call(quoted, compiled.code)) if compiled.type is Type.WORD else compiled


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
    test = scope.condition(node.children[0]).code
    yes, no = _branches(node.children[1:], scope)
    return Compiled(yes.type, code("({} if {} else {})", yes.code, test, no.code))


def _fallback(node: Node, scope: Scope) -> Compiled:
    choices = _branches(node.children, scope)
    present = presence(choices[0].type)
    if present is None:
        raise scope.wrong_type(node.children[0], choices[0].type, "a word or text", 'Use "if ... then ... else ...".')
    value = Variable()
    if_present = (all_of([present(code("({} := {})", value, choice.code)), value]) for choice in choices[:-1])
    return Compiled(choices[0].type, any_of([*if_present, choices[-1].code]))


def _divide(one: float, other: float) -> float:
    return one / other if other else 0.0


_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": _divide,
}


def _arithmetic(node: Node, scope: Scope) -> Compiled:
    kinds = (Type.NUMBER, Type.LEVEL) if node.kind in ("add", "subtract") else (Type.NUMBER,)
    left, right = (scope.value_as(child, *kinds) for child in node.children)
    # A level moved by a number is a level, and the gap between two levels is a number.
    kind = Type.NUMBER if left.type is right.type else Type.LEVEL
    operation = _ARITHMETIC[node.kind]
    if left.constant is not None and right.constant is not None:
        return constant(kind, operation(left.constant, right.constant))
    return Compiled(kind, call(operation, left.code, right.code))


def _negative(node: Node, scope: Scope) -> Compiled:
    operand = scope.value_as(node.children[0], Type.NUMBER)
    if operand.constant is not None:
        return constant(Type.NUMBER, -operand.constant)
    return Compiled(Type.NUMBER, code("(-{})", operand.code))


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
