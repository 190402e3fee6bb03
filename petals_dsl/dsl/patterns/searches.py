"""Compiles the clauses that name words into one backtracking search."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import setitem

from petals_dsl.dsl import facts
from petals_dsl.dsl.blocks.clauses import compile_guard, never_holds
from petals_dsl.dsl.code import (
    ALWAYS,
    IT,
    Code,
    Variable,
    about,
    all_of,
    any_of,
    block,
    called_on,
    code,
    function,
    when,
)
from petals_dsl.dsl.expressions import members, sequences
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.matching import BLOCKED, START, WAIVED, Element, Step, fitting, search, succeed_if
from petals_dsl.dsl.primitives.links import Link
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import RESERVED, WATCHED, Env, Type
from petals_dsl.model import Span, Word

SEARCH_CLAUSES = ("with", "beside", "then", "let", "when", "unless", "except")
_NOTHING = facts.one_of(".lower", [""])


@dataclass
class SearchBuilder:
    scope: Scope
    steps: list[Step] = field(default_factory=list)
    triggers: tuple[facts.Facts, ...] = ()
    sizes: tuple[Span, ...] = ()
    screen: Code | None = None
    # For each trigger, the paths by which conditions can refer to its word.
    _starts: tuple[list[str], ...] = ()
    # The words named so far, and the one that `with` starts from unless it says "of".
    words: list[str] = field(default_factory=list)
    anchor: str = ""
    known: facts.Facts = facts.ANYTHING

    def add(self, node: Node) -> None:
        adders = {"find": self._find, "change": self._change, "with": self._with, "then": self._then, "let": self._let}
        adder = self._sequence if node.kind in ("find", "beside") and node.child("sequence") else adders.get(node.kind)
        (adder or self._guard)(node)

    def narrowed_triggers(self) -> tuple[facts.Facts, ...]:
        """Later clauses often say more about the words that a pattern starts at."""
        return tuple(
            reduce(facts.both, (facts.of_word(self.known, path) for path in paths), trigger)
            for trigger, paths in zip(self.triggers, self._starts, strict=True)
        )

    def add_check(self, node: Node, holds: Code) -> None:
        self.steps.append(Step(node, holds))

    def _declare(self, name: Node, kind: Type | None = Type.WORD) -> str:
        if name.value in self.scope.variables or name.value in RESERVED:
            message = f'"{name.value}" is already taken.'
            raise self.scope.origin.mistake(name, "duplicate-id", message, "Give each word a name of its own.")
        self._give_type(name.value, kind)
        return name.value

    def _give_type(self, name: str, kind: Type | None) -> None:
        self.scope.variables[name] = kind
        if kind is Type.WORD:
            self.words.append(name)
            self.anchor = self.anchor or name

    def _test(self, clause: Node, name: str | None) -> tuple[Code, facts.Facts]:
        node = clause.child("test")
        if node is None:
            return ALWAYS, facts.ANYTHING
        test = self.scope.testing(traced=self.scope.traced).condition(node.children[0])
        if clause.kind == "find":
            self.screen = test.screen
        if clause.child("maybe") or name is None:
            never_holds(facts.ANYTHING, test.facts, node, self.scope)
        else:
            self.known = never_holds(self.known, facts.about(test.facts, name), node, self.scope)
        if not self.scope.traced or name is None:
            return test.code, test.facts

        def noting(env: Env, word: Word) -> bool:
            env[WATCHED].clear()
            env[WATCHED][name] = self.scope.library.vocabulary.describe(word)
            return True

        return all_of([code("{}(env, {})", noting, IT), test.code]), test.facts

    def _find(self, node: Node) -> None:
        name = self._declare(node.children[0])
        test, known = self._test(node, name)
        self.triggers, self._starts = (known,), ([name],)
        naming, starting = (code("env[{}] = {}", key, IT) for key in (name, START))
        self.steps.append(Step(node, lambda rest: search(naming, when(test, starting, succeed_if(rest)))))

    def _sequence(self, clause: Node) -> None:
        (node,) = clause.children
        compile_search = sequences.compile_find if clause.kind == "find" else sequences.compile_beside
        try:
            followed_by, pieces, anchor = compile_search(node, self.scope, self._declare)
        finally:
            # Later lines may use the names that a mistake kept from being declared.
            for label in filter(None, (piece.child("label") for piece in node.children)):
                self.scope.variables.setdefault(label.children[0].value, None)
        for piece in pieces:
            never_holds(facts.ANYTHING, piece.first_facts, piece.node, self.scope)
            if piece.name and piece.is_one_word and not piece.repeat:
                self.known = facts.both(self.known, facts.about(piece.first_facts, piece.name))
        if clause.kind == "find":
            self.triggers = (anchor.first_facts,)
            self._starts = ([anchor.name] if anchor.name and anchor.is_one_word else [],)
            self.screen = anchor.readings[0][0].screen if len(anchor.readings) == 1 else None
        self.steps.append(Step(clause, followed_by))

    def _with(self, node: Node) -> None:
        link_name, name_node, *rest = [child for child in node.children if child.kind not in ("maybe", "test")]
        anchor, before = self.anchor, replace(self.scope, variables=dict(self.scope.variables))
        name = self._declare(name_node)
        if not rest and not anchor:
            raise self.scope.origin.mistake(node, "missing-clause", "No word is named yet.", 'Add "of error.next".')
        owner = before.value_as(rest[0], Type.WORD, Type.WORDS) if rest else None
        link = members.find_link(owner.type if owner else Type.WORD, link_name, self.scope)
        self._bind(node, name, link, owner.code if owner else code("env[{}]", anchor))
        # What follows runs again for each word that the link leads to.
        self.scope.weight *= 1 + link.fan_out // 5

    def _then(self, node: Node) -> None:
        earlier = self.words[::-1]
        name = self._declare(node.all("name")[0])
        skipping = node.child("skipping")
        skips = self._test(skipping, None)[0] if skipping else code("False")
        words, word = Variable(), Variable()
        following = function(
            code("{}, {} = [], {}", words, word, IT),
            block(
                code("while ({0} := {0}.next) is not NO_WORD", word),
                code("{}.append({})", words, word),
                when(code("not {}", about(word, skips)), code("break")),
            ),
            code("return {}", words),
        )
        present = (code("(env[{0}] is not NO_WORD and env[{0}])", each) for each in earlier)
        self._bind(node, name, Link("The words that follow.", following), any_of([*present, code("NO_WORD")]))

    def _bind(self, node: Node, name: str, link: Link, owner: Code) -> None:
        test, _ = self._test(node, name)
        word, missing = Variable(), Variable()

        def tried(*statements: Code) -> Code:
            return link.each(word, code("env[{}] = {}", name, word), when(about(word, test), *statements))

        def needed(rest: Code) -> Code:
            return called_on(search(tried(succeed_if(rest))), owner)

        def optional(rest: Code) -> Code:
            rest = succeed_if(function(code("return {}", rest)))
            without = when(missing, code("env[{}] = NO_WORD", name), rest)
            return called_on(
                search(code("{} = True", missing), tried(rest, code("{} = False", missing)), without), owner
            )

        self.steps.append(Step(node, optional if node.child("maybe") else needed))

    def _let(self, node: Node) -> None:
        before = replace(self.scope, variables=dict(self.scope.variables))
        name = self._declare(node.children[0], None)
        value = before.value(node.children[1])
        self._give_type(name, value.type)
        self.add_check(node, code("(not {}(env, {}, {}))", setitem, name, value.code))

    def _guard(self, node: Node) -> None:
        guard = compile_guard(node, self.scope)
        self.known = never_holds(self.known, guard.facts, node, self.scope)
        ways_on = [guard.code]
        if node.kind != "when":
            ways_on.append(code("env.get({}) == {}", WAIVED, node.start))
        if node.kind == "except":
            ways_on.append(code("{}(env, {}, {})", setitem, BLOCKED, node.children[0].value))
        self.add_check(node, any_of(ways_on))

    def _change(self, node: Node) -> None:
        sides = [side.children for side in node.children]
        declared = [[self._declare(part.all("name")[0]) if part.children else None for part in side] for side in sides]
        # A test may only look at the words before it, which are the ones already bound.
        for name in filter(None, (name for side in declared for name in side)):
            del self.scope.variables[name]
        try:
            old, new = [self._side(side, named) for side, named in zip(sides, declared, strict=True)]
        finally:
            self.scope.variables.update({name: Type.WORD for side in declared for name in side if name})

        before, after = code("env[{}].old", "error"), code("env[{}].new", "error")
        self.steps.append(Step(node, lambda rest: search(fitting(old, before, fitting(new, after, succeed_if(rest))))))

    def _side(self, parts: Sequence[Node], named: list[str | None]) -> list[Element]:
        elements, trigger = [], _NOTHING
        for index, (part, name) in enumerate(zip(parts, named, strict=True)):
            if name:
                self.scope.variables[name] = Type.WORD
            test, known = self._test(part, name)
            elements.append(Element(name, test, part.child("maybe") is not None))
            if index == 0:
                trigger = facts.ANYTHING if elements[0].optional else known
        first = [named[0]] if named and named[0] and not elements[0].optional else []
        self._starts += ([*first, "error.new.first" if self.triggers else "error.old.first"],)
        self.triggers += (trigger,)
        fewest = sum(bool(element.name) and not element.optional for element in elements)
        self.sizes += ((fewest, len(elements) if all(named) else sys.maxsize),)
        return elements
