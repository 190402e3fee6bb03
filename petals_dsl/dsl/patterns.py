"""Compiles malrules, diagnoses and usages: what they are, what they belong to, and their examples."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from petals_dsl.dsl import calls, facts
from petals_dsl.dsl.clauses import report_mistakes
from petals_dsl.dsl.fixes import FIX_CLAUSES, compile_fix
from petals_dsl.dsl.labels import CATEGORIES
from petals_dsl.dsl.scope import Library, Scope
from petals_dsl.dsl.searches import SEARCH_CLAUSES, SearchBuilder, chain
from petals_dsl.dsl.tree import Block, Node
from petals_dsl.dsl.values import TWINS, Env, Type
from petals_dsl.model import Span, Word

DEFAULT_PRIORITY = 50

_COMMON = {*SEARCH_CLAUSES, "flags", "allows"}
_CLAUSES = {
    "malrule": {*_COMMON, *FIX_CLAUSES, "find", "breaks", "covers", "priority", "category", "misspelt"},
    "diagnosis": {*_COMMON, "change", "breaks", "priority", "category"},
    "usage": {*_COMMON, "find", "shows"},
}
_ONCE = ({"find", "change"}, {"breaks", "shows"}, FIX_CLAUSES, {"priority"}, {"category"})
_FLAGS = {"flags"}, 'flags "She [go] home." -> "goes"'
# The clauses each kind must have, with a line to show in the hint.
_NEEDED: dict[str, list[tuple[Collection[str], str]]] = {
    "malrule": [({"find"}, 'find verb (tag "VBD")'), (FIX_CLAUSES, 'fix verb -> "..."'), _FLAGS],
    "diagnosis": [({"change"}, "change old -> new"), _FLAGS],
    "usage": [({"find"}, 'find verb (tag "VBZ")'), ({"flags"}, 'flags "She [goes] home."')],
}
_BRACKETS = re.compile(r"([^\[\]]*)\[([^\[\]]*)\]([^\[\]]*)")


class Example(NamedTuple):
    """A `flags` or `allows` line, with its brackets taken out."""

    node: Node
    text: str
    span: Span | None
    fix: str | None


@dataclass(slots=True)
class Pattern:
    block: Block
    id: str
    rule: Node
    # Tries the pattern at a word. On success the names it bound are in `env`.
    match: Callable[[Env, Word], bool]
    names: dict[str, Type]
    # What must be so of the word it starts at; in a diagnosis, of the first old and the first new word.
    triggers: tuple[facts.Facts, ...]
    priority: float = DEFAULT_PRIORITY
    category: str | None = None
    even_if_misspelt: bool = False
    flags: list[Example] = field(default_factory=list)
    allows: list[Example] = field(default_factory=list)


def rule_of(block: Block) -> Node:
    """The name of the rule it belongs to, which is its own name unless it says otherwise."""
    clauses = block.node.all("breaks", "shows")
    return (clauses[0] if clauses else block.node).children[0]


def compile_pattern(block: Block, library: Library, traced: bool = False) -> Pattern:
    scope = Scope(library, block.origin, {}, traced=traced)
    if block.kind == "diagnosis":
        scope.variables["error"], scope.provides = Type.ERROR, frozenset({TWINS})
    clauses = _arrange(block, scope)
    builder = SearchBuilder(scope)
    for node in clauses:
        with report_mistakes(library):
            if node.kind in FIX_CLAUSES or node.kind == "covers":
                builder.add_check(node, compile_fix(node, scope))
            elif node.kind in ("find", "change", *SEARCH_CLAUSES):
                builder.add(node)
    names = {name: kind for name, kind in scope.variables.items() if kind in (Type.WORD, Type.WORDS, Type.TEXT, None)}
    pattern = Pattern(
        block,
        block.id,
        rule_of(block),
        chain(builder.steps, traced),
        {name: kind or Type.WORD for name, kind in names.items()},
        builder.triggers,
    )
    for node in clauses:
        with report_mistakes(library):
            _describe(pattern, node, scope)
    return pattern


def _arrange(block: Block, scope: Scope) -> list[Node]:
    """Its clauses in the order they run. Exceptions come late, so that one only counts when it alone blocks."""
    clauses: list[Node] = []
    for node in block.node.children[1:]:
        keyword = block.origin.quote(node).split()[0]
        with report_mistakes(scope.library):
            if node.kind not in _CLAUSES[block.kind]:
                home = next(kind for kind, allowed in _CLAUSES.items() if node.kind in allowed)
                message = f'A {block.kind} cannot have "{keyword}".'
                raise block.origin.mistake(node, "misplaced-clause", message, f"Remove it, or make this a {home}.")
            if any(node.kind in group and any(other.kind in group for other in clauses) for group in _ONCE):
                hint = 'Name more words with "with" or "then".' if node.kind == "find" else "Keep one of them."
                raise block.origin.mistake(node, "misplaced-clause", f'A {block.kind} has only one "{keyword}".', hint)
            clauses.append(node)
    for kinds, line in _NEEDED[block.kind]:
        with report_mistakes(scope.library):
            if not block.node.all(*kinds):
                code, what = (
                    ("no-examples", "example") if "flags" in kinds else ("missing-clause", f'"{line.split()[0]}"')
                )
                message = f"This {block.kind} has no {what}."
                raise block.origin.mistake(block.node.children[0], code, message, f"Add a line such as: {line}")
    if not any(node.kind in ("find", "change") for node in clauses):
        return []
    rank = {"find": 0, "change": 0, "except": 3, "covers": 4, **dict.fromkeys(FIX_CLAUSES, 2)}
    return sorted(clauses, key=lambda node: rank.get(node.kind, 1))


def _describe(pattern: Pattern, node: Node, scope: Scope) -> None:
    match node.kind:
        case "priority":
            pattern.priority = float(node.children[0].value)
        case "category":
            calls.check_choice(node.children[0], node.children[0].value, CATEGORIES, scope)
            pattern.category = node.children[0].value
        case "misspelt":
            pattern.even_if_misspelt = True
        case "flags":
            pattern.flags.append(_example(node, pattern.block, scope))
        case "allows":
            pattern.allows.append(_example(node, pattern.block, scope))


def split_brackets(marked: str) -> tuple[str, Span | None]:
    """ "She [go] home" as its text and the span of "go". `[]` marks a gap, and the spaces around it become one."""
    if not (parts := _BRACKETS.fullmatch(marked)):
        return marked, None
    before, inside, after = parts.groups()
    if not inside.strip():
        inside = ""
        if not before or before.endswith(" "):
            after = after.removeprefix(" ")
    return before + inside + after, (len(before), len(before) + len(inside))


def _example(node: Node, block: Block, scope: Scope) -> Example:
    sentence, *fix = node.children
    text, span = split_brackets(sentence.value)
    has_fix = block.kind == "diagnosis" or (node.kind == "flags" and bool(block.node.all(*FIX_CLAUSES - {"underline"})))
    if span is None and (node.kind == "flags" or has_fix):
        hint = "Put one pair of [brackets] around the words, or [] where a word is missing."
        raise scope.origin.mistake(sentence, "bad-example", "This example does not show where the error is.", hint)
    if has_fix and not fix:
        hint = 'Add -> "the right words", or -> "" if the words are removed.'
        raise scope.origin.mistake(sentence, "bad-example", "This example does not give its fix.", hint)
    if fix and not has_fix and (node.kind == "allows" or block.kind == "usage" or block.node.child("underline")):
        raise scope.origin.mistake(
            fix[0], "bad-example", "This example can have no fix.", "Remove the arrow and the fix."
        )
    return Example(node, text, span, fix[0].value if fix else None)
