"""Compiles selection plans."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.clauses import Guard, compile_guards, report_mistakes
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.code import code
from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.primitives.attributes import PLANNING
from petals_dsl.dsl.syntax.tree import Block, Node
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, LOOPS, RESERVED, Run, Type


class Loop(NamedTuple):
    items: Run
    # The author's name for the item, and the name that wordings know it by.
    names: tuple[str, str]
    # "each" item, the first "one" that says something, or the "best": the one whose sentence is most certain.
    how_many: str


class Say(NamedTuple):
    tag: str
    wording: str | None
    certainty: Run
    only_with: tuple[str, ...]
    after: tuple[str, ...]
    before: tuple[str, ...]
    instead_of: tuple[str, ...]
    location: Location


@dataclass(slots=True)
class Plan:
    block: Block
    id: str
    loop: Loop | None = None
    guards: list[Guard] = field(default_factory=list)
    says: list[Say] = field(default_factory=list)


def compile_plan(
    block: Block, library: Library, tags: Mapping[str, Template], wordings: Mapping[str, Template], traced: bool = False
) -> Plan:
    def parts() -> tuple[Loop | None, list[Guard], list[Say]]:
        plan = _compile(block, library, tags, wordings, traced)
        return plan.loop, plan.guards, plan.says

    return Plan(block, block.id, *(parts() if traced else library.program.kept(f"plan {block.id}", parts)))


def _compile(
    block: Block, library: Library, tags: Mapping[str, Template], wordings: Mapping[str, Template], traced: bool
) -> Plan:
    scope = Scope(library, block.origin, dict(CONTEXT), PLANNING, traced=traced)
    plan = Plan(block, block.id)
    loops = block.node.all("loop")
    for node in loops:
        with report_mistakes(library):
            if node is not loops[0]:
                raise block.origin.mistake(node, "misplaced-clause", 'A plan has only one "for".', "Write two plans.")
            plan.loop = _loop(node, scope)
    plan.guards = compile_guards(block, scope)
    for node in block.node.all("say"):
        with report_mistakes(library):
            plan.says.append(_say(node, scope, wordings))
            template = wordings[name] if (name := plan.says[-1].wording) else tags[plan.says[-1].tag]
            if plan.loop or not loops:
                _check_loop_item(node, template.needs, plan.loop, scope)
    with report_mistakes(library):
        if not block.node.all("say"):
            hint = 'Add a line such as "say rule with certainty 0.8".'
            raise block.origin.mistake(block.node.children[0], "missing-clause", "This plan says nothing.", hint)
    return plan


def _loop(node: Node, scope: Scope) -> Loop:
    *how_many, name, source = node.children
    if name.value in RESERVED:
        scope.variables.setdefault(name.value, None)
        raise scope.origin.mistake(name, "duplicate-id", f'"{name.value}" is already taken.', "Choose another name.")
    scope.variables[name.value] = None
    if how_many and how_many[0].value not in ("one", "best", "each"):
        hint = f'Write "for one {name.value}", "for best {name.value}" or "for each {name.value}".'
        raise scope.origin.mistake(how_many[0], "dsl-syntax", f'"{how_many[0].value}" cannot go here.', hint)
    items = scope.value(source)
    if items.type not in LOOPS:
        hint = "Loop over rule.examples, rule.caveats, rule.ideas or rule.requires."
        raise scope.wrong_type(source, items.type, "a list of entries", hint)
    kind, known_as = LOOPS[items.type]
    if LOOP_ITEMS.get(name.value, kind) is not kind:
        raise scope.origin.mistake(name, "type-error", f"Each item here is {kind.value}.", f'Call it "{known_as}".')
    scope.variables[name.value] = kind
    return Loop(scope.function(items.code), (name.value, known_as), how_many[0].value if how_many else "each")


def _say(node: Node, scope: Scope, wordings: Collection[str]) -> Say:
    def tags(kind: str) -> tuple[str, ...]:
        named = [name for option in node.all(kind) for name in option.children]
        for name in named:
            checks.check_tag(name, scope)
        return tuple(name.value for name in named)

    checks.check_tag(node.children[0], scope)
    for kind in ("wording", "certainty"):
        if len(node.all(kind)) > 1:
            message = f"The {kind} is given twice."
            raise scope.origin.mistake(node.all(kind)[1], "misplaced-clause", message, "Keep one.")
    wording = next((option.children[0] for option in node.all("wording")), None)
    if wording:
        if wording.value not in wordings:
            message = f'There is no wording "{wording.value}".'
            raise scope.unknown(wording, "unknown-reference", message, wordings, 'Add it under "wordings:".')
        scope.library.used.add(("wordings", wording.value))
    return Say(
        node.children[0].value,
        wording.value if wording else None,
        _certainty(node.child("certainty"), scope),
        tags("only_with"),
        tags("after"),
        tags("before"),
        tags("instead_of"),
        scope.origin.place(node),
    )


def _certainty(option: Node | None, scope: Scope) -> Run:
    if option is None:
        return scope.function(code("1.0"))
    compiled = scope.value_as(option.children[0], Type.NUMBER)
    for outcome in _outcomes(option.children[0]):
        value = replace(scope, traced=False).value(outcome).constant
        if value is not None and not 0 <= value <= 1:
            as_share = f"For {value:g} in 100, write {value / 100:g}."
            hint = as_share if 2 <= value <= 100 else "0 is never and 1 is always."
            raise scope.origin.mistake(outcome, "certainty-range", f"A certainty is from 0 to 1, not {value:g}.", hint)
    # Two decimals are plenty, and let similar pools share one ordering.
    rounded = code("round(min(1.0, max(0.0, {})), 2)", compiled.code)
    return scope.function(rounded if compiled.constant is None else compiled.code)


def _outcomes(node: Node) -> Iterator[Node]:
    if node.kind in ("if", "group"):
        for branch in node.children[node.kind == "if" :]:
            yield from _outcomes(branch)
    else:
        yield node


def _check_loop_item(node: Node, needs: Collection[str], loop: Loop | None, scope: Scope) -> None:
    for item in sorted(LOOP_ITEMS.keys() & set(needs)):
        if loop is None or loop.names[1] != item:
            source = "rule.requires" if item == "prerequisite" else f"rule.{item}s"
            message = f"This wording uses {{{item}}}, but the plan does not choose one."
            raise scope.origin.mistake(node.children[0], "unbound-slot", message, f'Add "for {item} in {source}".')
