"""Compiles the templates and conditions that stand in YAML fields."""

from collections.abc import Mapping
from functools import cache

from petals_dsl.curriculum.records import Field
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.clauses import report_mistakes
from petals_dsl.dsl.blocks.templates import SILENT, Template, compile_snippet_condition
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.primitives.attributes import FILLING
from petals_dsl.dsl.syntax.tree import Origin
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, Run

# Each snippet brings its own origin, so the scopes that they share need none.
NOWHERE = Origin("", lambda offset: Location(""))


def tag_scope(library: Library) -> Scope:
    """What the templates of tags and wordings can see."""
    return Scope(library, NOWHERE, {**CONTEXT, **LOOP_ITEMS}, frozenset({FILLING}))


def template_of(field: Field | None, scope: Scope) -> Template:
    return Template(field.wordings(), scope, field.file.name, field.path) if field else SILENT


def condition_of(fields: Mapping[str, Field], key: str, scope: Scope) -> Run | None:
    if key not in fields:
        return None
    field = fields[key]

    def compiled() -> Run | None:
        return scope.library.program.kept(repr((field.file.name, field.path)), lambda: _condition(field, scope))

    if not scope.library.trusts(field.file.name):
        return compiled()
    once = cache(compiled)
    return lambda env, it: (run := once()) and run(env, it)


def _condition(field: Field, scope: Scope) -> Run | None:
    with report_mistakes(scope.library):
        if snippet := field.snippet():
            return compile_snippet_condition(snippet, scope)
    return None
