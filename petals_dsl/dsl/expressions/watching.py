"""Notes the values that a traced condition reads."""

from dataclasses import replace
from typing import Any

from petals_dsl.dsl.code import code
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import WATCHED, Compiled, Type, describe


def watched(node: Node, compiled: Compiled, scope: Scope) -> Compiled:
    """When tracing, the same value, which is also noted."""
    if not scope.traced or compiled.constant is not None or compiled.type in (Type.ERROR, Type.LEARNER):
        return compiled
    kind, source = compiled.type, scope.origin.quote(node)
    vocabulary = scope.library.vocabulary

    def noted(values: dict[str, str], before: set[str], value: Any) -> object:
        if node.kind == "name":
            # A named condition shows only the last values that it read, which are the ones that decided it.
            for inner in [each for each in values if each not in before][:-2]:
                del values[inner]
        values[source] = vocabulary.describe(value) if kind is Type.WORD else describe(kind, value)
        return value

    noting = code("{0}(env[{1}], set(env[{1}]), {2})", noted, WATCHED, compiled.code)
    return replace(compiled, code=noting, exact=False)
