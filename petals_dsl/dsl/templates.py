"""Compiles templates: wordings with slots, of which the first that can be filled is used."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from petals_dsl.diagnostics import Location
from petals_dsl.dsl import facts
from petals_dsl.dsl.clauses import never_holds, report_mistakes
from petals_dsl.dsl.conditions import compile_condition
from petals_dsl.dsl.expressions import compile_value
from petals_dsl.dsl.scope import Scope, Usage
from petals_dsl.dsl.tree import Node, Origin
from petals_dsl.dsl.values import Env, Run
from petals_dsl.model import NO_WORD


class Snippet(NamedTuple):
    """An expression or a template that was written inside a YAML file."""

    node: Node
    origin: Origin

    @property
    def location(self) -> Location:
        return self.origin.place(self.node)


class Choice(NamedTuple):
    when: Run | None
    fill: Run
    source: Snippet


@dataclass(frozen=True, slots=True)
class Template:
    choices: tuple[Choice, ...] = ()
    needs: frozenset[str] = frozenset()

    def __call__(self, env: Env) -> str:
        """The text, or "" when no wording can be produced."""
        for when, fill, _ in self.choices:
            if (when is None or when(env, NO_WORD)) and (text := fill(env, NO_WORD)):
                return str(text)
        return ""

    def quotes(self) -> frozenset[str]:
        """What its slots read, as written: "rule.text", "example"."""
        return frozenset(
            choice.source.origin.quote(node)
            for choice in self.choices
            for node in choice.source.node.walk()
            if node.kind in ("attribute", "name")
        )


def compile_template(wordings: Iterable[tuple[Snippet | None, Snippet]], scope: Scope) -> Template:
    choices, needs = [], set()
    for condition, text in wordings:
        with report_mistakes(scope.library):
            when = compile_snippet_condition(condition, scope) if condition else None
            inner = replace(scope, origin=text.origin, usage=Usage())
            choices.append(Choice(when, compile_value(text.node, inner).run, text))
            needs |= inner.usage.needs
    return Template(tuple(choices), frozenset(needs))


def compile_snippet_condition(snippet: Snippet, scope: Scope) -> Run:
    inner = replace(scope, origin=snippet.origin, usage=Usage())
    compiled = compile_condition(snippet.node, inner)
    never_holds(facts.ANYTHING, compiled.facts, snippet.node, inner)
    return compiled.run
