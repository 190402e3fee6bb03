"""What must be so of a name, a tag or a call before it is compiled."""

from collections.abc import Collection, Sequence

from petals_dsl.diagnostics import did_you_mean
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import FILLING
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import CAN_SAY, TWINS

_WHERE = {
    TWINS: "a diagnosis",
    CAN_SAY: "a plan",
    FILLING: "a plan, or the wording of a tag",
    "rule": "a plan, or the wording of a tag",
    "learner": "a plan or a template",
    "error": "a plan, a template or a diagnosis",
}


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


def check_arguments(name: Node, parameters: Sequence[str], arguments: Sequence[Node], scope: Scope) -> None:
    if len(parameters) != len(arguments):
        wanted = "1 value" if len(parameters) == 1 else f"{len(parameters)} values"
        message = f'"{name.value}" needs {wanted} in brackets, not {len(arguments)}.'
        hint = f"Write {name.value}({', '.join(parameters)})." if parameters else f"Write just {name.value}."
        raise scope.origin.mistake(name, "type-error", message, hint)
