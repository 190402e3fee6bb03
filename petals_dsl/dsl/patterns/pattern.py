"""Compiles malrules, diagnoses and usages: what they are, what they belong to, and their examples."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import NamedTuple

from petals_dsl.dsl import facts
from petals_dsl.dsl.blocks.clauses import priority_of, report_mistakes
from petals_dsl.dsl.code import ALWAYS, Code
from petals_dsl.dsl.expressions import checks
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.matching import chain
from petals_dsl.dsl.patterns.examples import Example, read_example
from petals_dsl.dsl.patterns.fixes import FIX_CLAUSES, compile_fix
from petals_dsl.dsl.patterns.searches import SEARCH_CLAUSES, SearchBuilder
from petals_dsl.dsl.primitives.labels import CATEGORIES
from petals_dsl.dsl.program import Unit
from petals_dsl.dsl.syntax.tree import Block, Node
from petals_dsl.dsl.values import TWINS, Run, Type
from petals_dsl.model import Span, Word

_COMMON = {*SEARCH_CLAUSES, "flags", "allows"}
_CLAUSES = {
    "malrule": {*_COMMON, *FIX_CLAUSES, "find", "breaks", "covers", "priority", "outranks", "category", "misspelt"},
    "diagnosis": {*_COMMON, "change", "breaks", "priority", "outranks", "category"},
    "usage": {*_COMMON, "find", "shows"},
}
_NAMEABLE = (Type.WORD, Type.WORDS, Type.TEXT, None)
_ONCE = ({"find", "change"}, {"breaks", "shows"}, FIX_CLAUSES, {"priority"}, {"category"})
_FLAGS = {"flags"}, 'flags "She [go] home." -> "goes"'
# The clauses each kind must have, with a line to show in the hint.
_NEEDED: dict[str, list[tuple[Collection[str], str]]] = {
    "malrule": [({"find"}, 'find <"did" verb:past>'), (FIX_CLAUSES, 'fix verb -> "..."'), _FLAGS],
    "diagnosis": [({"change"}, "change old -> new"), _FLAGS],
    "usage": [({"find"}, 'find <"he/she" verb:third-person>'), ({"flags"}, 'flags "She [goes] home."')],
}


class Outline(NamedTuple):
    """All that is needed of a pattern before it is first tried. It is plain data, so it can be cached."""

    rule: str
    # Each name it binds, with the name of its type.
    names: dict[str, str]
    # What must be so of the word it starts at; in a diagnosis, of the first old and the first new word.
    triggers: tuple[facts.Facts, ...]
    # In a diagnosis, the fewest and the most old words, and the same for new words.
    sizes: tuple[Span, ...]
    priority: float
    category: str | None
    even_if_misspelt: bool
    # Its `functions`, once they have been stored.
    units: tuple[Unit, ...] = ()


class _Body(NamedTuple):
    outline: Outline
    # Of `match` and of `screen`.
    functions: tuple[Code, Code]
    examples: list[Example]


class Pattern:
    """Given its outline from an earlier run, it is not compiled again."""

    def __init__(self, block: Block, library: Library, outline: Outline | None = None, traced: bool = False) -> None:
        self.block, self.id, self._library, self._traced = block, block.id, library, traced
        self.outline = outline or self._body.outline
        self.rule, _, self.triggers, self.sizes, self.priority, self.category, self.even_if_misspelt, _ = self.outline

    @cached_property
    def names(self) -> dict[str, Type]:
        return {name: Type[kind] for name, kind in self.outline.names.items()}

    @cached_property
    def _body(self) -> _Body:
        return _compile(self.block, self._library, self._traced)

    @cached_property
    def match(self) -> Run:
        """Tries the pattern at a word. On success the names it bound are in the `env` it was given."""
        return self._function(0)

    @cached_property
    def screen(self) -> Run:
        """Whether it may start at a word. The answer is the same for every word with that text and those labels."""
        return self._function(1)

    def _function(self, number: int) -> Run:
        program, units = self._library.program, self.outline.units
        return program.restored(units[number]) if units else program.function(self._body.functions[number])

    def stored(self, unit_of: Callable[[Code], Unit]) -> Outline:
        return self.outline._replace(units=self.outline.units or tuple(map(unit_of, self._body.functions)))

    @property
    def flags(self) -> list[Example]:
        return [example for example in self._body.examples if example.node.kind == "flags"]

    @property
    def allows(self) -> list[Example]:
        return [example for example in self._body.examples if example.node.kind == "allows"]

    def describe(self, word: Word) -> str:
        return self._library.vocabulary.describe(word)

    def traced(self) -> "Pattern":
        """The same pattern from the same compiler, noting how far it gets."""
        return Pattern(self.block, self._library, traced=True)


def rule_of(block: Block) -> Node:
    """The name of the rule it belongs to, which is its own name unless it says otherwise."""
    clauses = block.node.all("breaks", "shows")
    return (clauses[0] if clauses else block.node).children[0]


def _compile(block: Block, library: Library, traced: bool) -> _Body:
    scope = Scope(library, block.origin, {}, traced=traced)
    if block.kind == "diagnosis":
        scope.variables["error"], scope.provides = Type.ERROR, frozenset({TWINS})
    builder, examples = SearchBuilder(scope), []
    for node in _arrange(block, scope):
        with report_mistakes(library):
            if node.kind in FIX_CLAUSES or node.kind == "covers":
                builder.add_check(node, compile_fix(node, scope))
            elif node.kind in ("find", "change", *SEARCH_CLAUSES):
                builder.add(node)
            elif node.kind in ("flags", "allows"):
                examples.append(read_example(node, block))
            elif node.kind == "category":
                checks.check_choice(node.children[0], node.children[0].value, CATEGORIES, scope)
    category = block.node.child("category")
    outline = Outline(
        rule_of(block).value,
        {name: (kind or Type.WORD).name for name, kind in scope.variables.items() if kind in _NAMEABLE},
        builder.narrowed_triggers(),
        builder.sizes,
        priority_of(block, library),
        category.children[0].value if category else None,
        block.node.child("misspelt") is not None,
    )
    return _Body(outline, (chain(builder.steps, traced), builder.screen or ALWAYS), examples)


def _arrange(block: Block, scope: Scope) -> list[Node]:
    """Its clauses in the order they run. Exceptions come late, so that one only counts when it alone blocks."""
    clauses: list[Node] = []
    for node in block.node.children[1:]:
        keyword = block.origin.text[node.start : node.start + 20].split()[0]
        with report_mistakes(scope.library):
            if node.kind not in _CLAUSES[block.kind]:
                home = next(kind for kind, allowed in _CLAUSES.items() if node.kind in allowed)
                message = f'A {block.kind} cannot have "{keyword}".'
                raise block.origin.mistake(node, "misplaced-clause", message, f"Remove it, or make this a {home}.")
            if any(node.kind in group and any(other.kind in group for other in clauses) for group in _ONCE):
                hint = 'Name more words with "with".' if node.kind == "find" else "Keep one of them."
                raise block.origin.mistake(node, "misplaced-clause", f'A {block.kind} has only one "{keyword}".', hint)
            clauses.append(node)
    for kinds, line in _NEEDED[block.kind]:
        with report_mistakes(scope.library):
            if not block.node.all(*kinds):
                code = "no-examples" if "flags" in kinds else "missing-clause"
                what = "example" if "flags" in kinds else f'"{line.split()[0]}"'
                message = f"This {block.kind} has no {what}."
                raise block.origin.mistake(block.node.children[0], code, message, f"Add a line such as: {line}")
    if not any(node.kind in ("find", "change") for node in clauses):
        return []
    rank = {"find": 0, "change": 0, "except": 3, "covers": 4, **dict.fromkeys(FIX_CLAUSES, 2)}
    return sorted(clauses, key=lambda node: rank.get(node.kind, 1))
