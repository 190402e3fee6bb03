"""Notes the values that a traced condition reads."""

from dataclasses import replace

from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import WATCHED, Compiled, Env, Type, describe
from petals_dsl.model import Word


def watched(node: Node, compiled: Compiled, scope: Scope) -> Compiled:
    """When tracing, the same closure, which also notes the value it gave."""
    if not scope.traced or compiled.constant is not None or compiled.type in (Type.ERROR, Type.LEARNER):
        return compiled
    run, kind, source = compiled.run, compiled.type, scope.origin.quote(node)
    vocabulary = scope.library.vocabulary

    def noting(env: Env, it: Word) -> object:
        values = env[WATCHED]
        before = set(values)
        value = run(env, it)
        if node.kind == "name":
            # A named condition shows only the last values that it read, which are the ones that decided it.
            for inner in [each for each in values if each not in before][:-2]:
                del values[inner]
        values[source] = vocabulary.describe(value) if kind is Type.WORD else describe(kind, value)
        return value

    return replace(compiled, run=noting, exact=False, direct=None)
