"""Compiles templates: wordings with slots, of which the first that can be filled is used."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from petals_dsl.diagnostics import Location
from petals_dsl.dsl import facts
from petals_dsl.dsl.blocks.clauses import never_holds, report_mistakes
from petals_dsl.dsl.expressions.scope import Scope, Usage
from petals_dsl.dsl.syntax.tree import Node, Origin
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
    # Its place among the wordings.
    number: int
    needs: set[str]


class Template:
    """In a curriculum that is known to be sound, it is only read if it is used."""

    def __init__(
        self,
        wordings: Iterable[tuple[Snippet | None, Snippet]] = (),
        scope: Scope | None = None,
        file: str = "",
        path: Sequence[object] = (),
    ) -> None:
        self._wordings, self._scope, self._place = wordings, scope, (file, path)
        if scope and not scope.library.trusts(file):
            self.choices  # noqa: B018 (compiling is what finds its mistakes)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        if not (scope := self._scope):
            return ()
        return scope.library.program.kept(repr(self._place), lambda: tuple(_compile(self._snippets, scope)))

    @cached_property
    def _snippets(self) -> list[tuple[Snippet | None, Snippet]]:
        return list(self._wordings)

    def source(self, choice: Choice) -> Snippet:
        return self._snippets[choice.number][1]

    @property
    def needs(self) -> set[str]:
        """The names of the context that its slots read."""
        return {name for choice in self.choices for name in choice.needs}

    def __call__(self, env: Env) -> str:
        """The text, or "" when no wording can be produced."""
        return next(self.each(env), "")

    def each(self, env: Env) -> Iterator[str]:
        """Every wording that can be produced, down to the first whose `when` holds."""
        for when, fill, _, _ in self.choices:
            if (when is None or when(env, NO_WORD)) and (text := fill(env, NO_WORD)):
                yield text
                if when:
                    return

    def chosen(self, env: Env) -> Snippet | None:
        """The wording that gives the text."""
        holding = (choice for choice in self.choices if choice.when is None or choice.when(env, NO_WORD))
        return next((self.source(choice) for choice in holding if choice.fill(env, NO_WORD)), None)

    def quotes(self) -> frozenset[str]:
        """What its slots read, as written: "rule.text", "example"."""
        return frozenset(
            text.origin.quote(node)
            for _, text in self._snippets
            for node in text.node.walk()
            if node.kind in ("attribute", "name")
        )


SILENT = Template()


def _compile(wordings: Iterable[tuple[Snippet | None, Snippet]], scope: Scope) -> Iterator[Choice]:
    for number, (condition, text) in enumerate(wordings):
        with report_mistakes(scope.library):
            when = compile_snippet_condition(condition, scope) if condition else None
            inner = replace(scope, origin=text.origin, usage=Usage())
            yield Choice(when, inner.function(inner.value(text.node).code), number, inner.usage.needs)


def compile_snippet_condition(snippet: Snippet, scope: Scope) -> Run:
    inner = replace(scope, origin=snippet.origin, usage=Usage())
    compiled = inner.condition(snippet.node)
    never_holds(facts.ANYTHING, compiled.facts, snippet.node, inner)
    return inner.function(compiled.code)
