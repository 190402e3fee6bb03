"""What all blocks share: `when` and `unless`, `priority`, and going on after a mistake."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl import facts
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.priorities import DEFAULT_PRIORITY
from petals_dsl.dsl.syntax.tree import Block, CompileError, Node
from petals_dsl.dsl.values import Compiled, Run


class Guard(NamedTuple):
    node: Node
    holds: Run


@contextmanager
def report_mistakes(library: Library) -> Iterator[None]:
    try:
        yield
    except CompileError as error:
        library.report(error)


def compile_guard(node: Node, scope: Scope) -> Compiled:
    condition = node.children[-1]
    if node.kind != "when":
        condition = Node("not", condition.start, condition.end, "", (condition,))
    return scope.condition(condition)


def compile_guards(block: Block, scope: Scope) -> list[Guard]:
    """All its `when` and `unless` lines, less any with a mistake."""
    guards, known = [], facts.ANYTHING
    for node in block.node.all("when", "unless"):
        with report_mistakes(scope.library):
            guard = compile_guard(node, scope)
            guards.append(Guard(node, scope.function(guard.code)))
            known = never_holds(known, guard.facts, node, scope)
    return guards


def priority_of(block: Block, library: Library) -> float:
    with report_mistakes(library):
        return library.priorities.of(block)
    return DEFAULT_PRIORITY


def never_holds(so_far: facts.Facts, more: facts.Facts, node: Node, scope: Scope) -> facts.Facts:
    """Both sets of facts together, with a warning at the clause that first makes them impossible."""
    known = facts.both(so_far, more)
    if so_far and not known and not scope.traced:
        message = "This can never hold." if not more else "This can never hold together with the lines before it."
        hint = 'Look for an "and" that should be "or", or for two tests that exclude each other.'
        scope.library.problems.append(Diagnostic("never-holds", scope.origin.place(node), message, hint, "warning"))
    return known
