"""Compiles exchanges, which turn a discourse relation into dialogue acts."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from petals_dsl.dsl.blocks.clauses import Guard, compile_guards, priority_of, report_mistakes
from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.primitives.attributes import PLANNING
from petals_dsl.dsl.syntax.tree import Block, Node
from petals_dsl.dsl.values import CONTEXT, Type

# Two relations need no declaring: the one above the whole tree, and the one between parts that have no other.
OPENING, JOINT = "opening", "joint"
PARTS = ("nucleus", "satellite")
IN_EXCHANGE: Mapping[str, Type | None] = {**CONTEXT, **dict.fromkeys(PARTS, Type.PART)}


class Line(NamedTuple):
    """A part, an act, or an act that stands in for a part."""

    part: str | None
    act: str | None


class Exchange(NamedTuple):
    block: Block
    relations: frozenset[str]
    guards: tuple[Guard, ...]
    lines: tuple[Line, ...]
    priority: float


def compile_exchange(block: Block, library: Library, known: Mapping[str, Collection[str]]) -> Exchange:
    """`known` holds the ids of the relations, acts and wordings."""
    scope = Scope(library, block.origin, dict(IN_EXCHANGE), PLANNING)
    relations = [name for clause in block.node.all("relations") for name in clause.children]
    says = [clause.children[0] for clause in block.node.all("turn")]
    for name in relations:
        _check_known(name, "relation", [*known["relations"], OPENING, JOINT], scope)
    lines = tuple(_line(clause, known["acts"], scope) for clause in block.node.all("turn"))
    guards = compile_guards(block, scope)
    for guard in guards:
        with report_mistakes(library):
            _check_compared_ids(guard.node, known["wordings"], scope)
    with report_mistakes(library):
        _check_complete(block, relations, says)
    return Exchange(
        block, frozenset(name.value for name in relations), tuple(guards), lines, priority_of(block, library)
    )


def _line(clause: Node, acts: Collection[str], scope: Scope) -> Line:
    name, stand_in = clause.children[0], clause.child("wording")
    _check_known(name, "act", [*acts, *PARTS], scope)
    if stand_in is None:
        return Line(name.value, None) if name.value in PARTS else Line(None, name.value)
    _check_known(stand_in.children[0], "act", acts, scope)
    if name.value not in PARTS:
        message = 'Only the nucleus or the satellite can be said "as" an act.'
        scope.library.report(scope.origin.mistake(stand_in, "misplaced-clause", message, "Say the act by itself."))
    return Line(name.value, stand_in.children[0].value)


def _check_known(name: Node, kind: str, known: Collection[str], scope: Scope) -> None:
    scope.library.used.add((f"{kind}s", name.value))
    if name.value not in known:
        message = f'There is no {kind} "{name.value}".'
        scope.library.report(scope.unknown(name, "unknown-reference", message, known, f'Add it under "{kind}s:".'))


def _check_compared_ids(guard: Node, wordings: Collection[str], scope: Scope) -> None:
    """A misspelt tag or wording would only make the condition false for ever."""
    for comparison in (node for node in guard.walk() if node.kind in ("compare", "in", "not_in")):
        left, right = comparison.children[0], comparison.children[-1]
        if left.kind == "attribute" and left.children[0].value in PARTS:
            for text in (node for node in right.walk() if node.kind == "string"):
                if left.children[1].value in ("tag", "last-tag"):
                    checks.check_tag(text, scope)
                elif left.children[1].value == "wording":
                    _check_known(text, "wording", wordings, scope)


def _check_complete(block: Block, relations: list[Node], says: list[Node]) -> None:
    """An exchange may reorder what the plan says, but never drop or repeat it."""
    name, mistake = block.node.children[0], block.origin.mistake
    if not relations:
        raise mistake(name, "missing-clause", "This exchange names no relation.", 'Add a line such as "for reason".')
    opens = any(relation.value == OPENING for relation in relations)
    if opens and len(relations) > 1:
        message = f'"{OPENING}" has no satellite, so it needs an exchange of its own.'
        raise mistake(relations[1], "misplaced-clause", message, "Write two exchanges.")
    for part, wanted in zip(PARTS, (1, 0 if opens else 1), strict=True):
        found = [node for node in says if node.value == part]
        if len(found) < wanted:
            raise mistake(name, "missing-clause", f"This exchange never says the {part}.", f'Add "say {part}".')
        if len(found) > wanted:
            message = f"The {part} is said twice." if wanted else f'"{OPENING}" has no satellite.'
            raise mistake(found[wanted], "misplaced-clause", message, "Remove this line.")
