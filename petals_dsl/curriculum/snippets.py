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
    return Template(field.wordings(), scope, field.file.name) if field else SILENT


def condition_of(fields: Mapping[str, Field], key: str, scope: Scope) -> Run | None:
    if key in fields and scope.library.trusts(fields[key].file.name):
        compiled = cache(lambda: _condition(fields, key, scope))
        return lambda env, it: (run := compiled()) and run(env, it)
    return _condition(fields, key, scope)


def _condition(fields: Mapping[str, Field], key: str, scope: Scope) -> Run | None:
    with report_mistakes(scope.library):
        if key in fields and (snippet := fields[key].snippet()):
            return compile_snippet_condition(snippet, scope)
    return None
