"""What an expression can see: the curriculum's shared names, and its own variables."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.code import Code
from petals_dsl.dsl.expressions.conversions import as_one_of
from petals_dsl.dsl.primitives.links import Link
from petals_dsl.dsl.primitives.vocabulary import Vocabulary
from petals_dsl.dsl.priorities import Priorities
from petals_dsl.dsl.program import Program
from petals_dsl.dsl.syntax.tree import Block, CompileError, Node, Origin
from petals_dsl.dsl.values import Compiled, Run, Type, WordList

MAX_COST = 500_000


@dataclass(slots=True)
class Usage:
    """What compiling an expression found that it depends on."""

    # Names of the context (such as "rule") and of the evaluator (such as the corrected sentence).
    needs: set[str] = field(default_factory=set)
    # A definition's first parameter was read where it is not the word being tested.
    captured: bool = False
    # How many of its parts read more than the tested word's own text and labels.
    looks_around: int = 0
    cost: int = 0
    depth: int = 0


class Definition(NamedTuple):
    parameters: tuple[tuple[str, Type], ...]
    body: Compiled
    usage: Usage
    # None where its body is written out at each use.
    run: Run | None


class Compiler(NamedTuple):
    """How a part of an expression compiles the expressions inside it, without importing the whole compiler."""

    value: Callable[[Node, "Scope"], Compiled]
    condition: Callable[[Node, "Scope"], Compiled]


@dataclass
class Library:
    """The names that every file of a curriculum shares."""

    lists: Mapping[str, WordList]
    links: Mapping[str, Link]
    sources: Mapping[str, Block]
    tags: Collection[str]
    # Ids that only a broken part of a file mentions. Using one is no further mistake.
    excused: Collection[str]
    problems: list[Diagnostic]
    priorities: Priorities
    compiler: Compiler
    program: Program
    # These very files compiled without a mistake before, so parts can wait until they are needed.
    known_sound: bool = False
    # The files that did so, where others are still to be checked.
    sound_files: Collection[str] = ()
    # The ids of their blocks that the others may have changed the meaning of.
    touched: Collection[str] = ()
    # Keyed by name and by whether it is traced. None marks one that has a mistake.
    definitions: dict[tuple[str, bool], Definition | None] = field(default_factory=dict)
    in_progress: list[str] = field(default_factory=list)
    used: set[tuple[str, str]] = field(default_factory=set)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.sources, self.links)

    def trusts(self, file: str) -> bool:
        return self.known_sound or file in self.sound_files

    def report(self, error: CompileError) -> None:
        if error.diagnostic:
            self.problems.append(error.diagnostic)


@dataclass(slots=True)
class Scope:
    library: Library
    origin: Origin
    # None marks a variable whose own clause has a mistake.
    variables: dict[str, Type | None]
    # The evaluator's "#" names that are present here.
    provides: frozenset[str] = frozenset()
    # The words that a rule's malrules name, in that rule's templates.
    named_words: Collection[str] | None = None
    traced: bool = False
    usage: Usage = field(default_factory=Usage)
    has_it: bool = False
    # A definition's first parameter, and whether it is still the word being tested.
    parameter: str | None = None
    parameter_is_it: bool = False
    # How many times over this part may run, because it lies inside searches.
    weight: int = 1

    def testing(self, *, fan_out: int = 1, traced: bool = False) -> "Scope":
        """The scope inside the brackets of a word test."""
        inner = Scope(self.library, self.origin, self.variables, self.provides, self.named_words, traced, self.usage)
        inner.has_it, inner.parameter, inner.weight = True, self.parameter, self.weight * fan_out
        return inner

    def quiet(self) -> "Scope":
        return replace(self, traced=False) if self.traced else self

    def value(self, node: Node) -> Compiled:
        return self.library.compiler.value(node, self)

    def condition(self, node: Node) -> Compiled:
        return self.library.compiler.condition(node, self)

    def value_as(self, node: Node, *wanted: Type) -> Compiled:
        """A word stands for its text, or for a stretch of one word, where that is what is wanted."""
        if wanted == (Type.TRUTH,):
            return self.condition(node)
        compiled = self.value(node)
        if converted := as_one_of(compiled, wanted):
            return converted
        raise self.wrong_type(node, compiled.type, " or ".join(kind.value for kind in wanted))

    def function(self, code: Code) -> Run:
        return self.library.program.function(code)

    def spend(self, node: Node, cost: int) -> None:
        self.usage.cost += cost * self.weight
        if self.usage.cost > MAX_COST:
            hint = "Put fewer searches (later, earlier, descendant) and definitions inside one another."
            raise self.origin.mistake(node, "too-big", "This condition could take too long to run.", hint)

    def unknown(self, node: Node, code: str, message: str, known: Collection[str], hint: str) -> CompileError:
        if node.value in self.library.excused:
            return CompileError()
        return self.origin.mistake(node, code, message, did_you_mean(node.value, known, hint))

    def wrong_type(self, node: Node, found: Type, wanted: str, hint: str = "") -> CompileError:
        message = f"`{self.origin.quote(node)}` is {found.value}, but {wanted} is needed here."
        return self.origin.mistake(node, "type-error", message, hint or f"Put {wanted} here.")
