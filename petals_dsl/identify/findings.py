"""Runs malrules over parsed sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.dsl.matching import BLOCKED, START
from petals_dsl.dsl.patterns.fixes import COVERED, FIX, Fix
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.patterns.triggers import TriggerIndex
from petals_dsl.dsl.primitives.wordforms import is_misspelt, loose_word, text_of
from petals_dsl.dsl.values import Env, Type
from petals_dsl.identify.edits import word_edit
from petals_dsl.identify.edits.make_pointers import narrowed
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Sentence, Step, Word


class Finding(NamedTuple):
    pattern: Pattern
    env: Env
    edit: Edit

    @property
    def fix(self) -> Fix:
        return self.env[FIX]  # type: ignore[no-any-return]

    @property
    def claimed(self) -> set[Word]:
        return {*self.fix.old, *self.env.get(COVERED, ())}


class PatternSet:
    """Patterns that start at a word, tried only where their first test could pass."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns
        triggers = [pattern.triggers[0] for pattern in patterns]
        self.candidates = TriggerIndex(triggers, lambda number, word: patterns[number].screen({}, word)).candidates

    @cached_property
    def of_non_words(self) -> "PatternSet":
        """Those that may name a misspelt word."""
        return PatternSet([pattern for pattern in self._patterns if pattern.even_if_misspelt])

    def matches(self, words: Iterable[Word], min_priority: float = 0) -> Iterator[tuple[Pattern, Env]]:
        """Each pattern tries all its words in turn, which keeps it in the processor's cache."""
        starts: dict[int, list[Word]] = defaultdict(list)
        for word in words:
            for number in self.candidates(word):
                starts[number].append(word)
        env: Env = {}
        for number, candidates in starts.items():
            pattern = self._patterns[number]
            for word in candidates if pattern.priority >= min_priority else ():
                if pattern.match(env, word):
                    if trusts_spelling(pattern, env):
                        yield pattern, env
                    env = {}
                elif COVERED in env:
                    del env[COVERED]

    def findings(self, words: Iterable[Word], min_priority: float = 0) -> list[Finding]:
        """Every match of these malrules, best first."""
        found = [as_finding(pattern, env) for pattern, env in self.matches(words, min_priority)]
        return sorted(found, key=lambda each: (-each.pattern.priority, each.pattern.id, each.edit))

    def excused(self, words: Iterable[Word]) -> Iterator[tuple[Finding, str]]:
        """What the malrules would find but for a named exception, and its name."""
        for word in words:
            for pattern in map(self._patterns.__getitem__, self.candidates(word)):
                env: Env = {}
                if not pattern.match(env, word) and BLOCKED in env and env.get(FIX):
                    yield as_finding(pattern, env), env[BLOCKED]

    def find(self, sentence: Sentence) -> list[Finding]:
        """One finding for each error, in sentence order. Where two want the same words, priority decides."""
        return self.find_in_each([sentence])[sentence]

    def find_in_each(self, sentences: Sequence[Sentence]) -> dict[Sentence, list[Finding]]:
        kept: dict[Sentence, list[Finding]] = {sentence: [] for sentence in sentences}
        for finding in self.findings(word for sentence in sentences for word in sentence.words):
            others = kept[first_word(finding.pattern, finding.env).sentence]
            if not rival_of(finding, others):
                others.append(finding)
        return {sentence: sorted(found, key=lambda finding: finding.edit) for sentence, found in kept.items()}


def first_word(pattern: Pattern, env: Env) -> Word:
    """The first word that it names, or else the one at which it was found."""
    named = (env[name] for name, kind in pattern.names.items() if kind is Type.WORD)
    word: Word = next((word for word in named if word is not NO_WORD), env[START])
    return word


def trusts_spelling(pattern: Pattern, env: Env) -> bool:
    """The tagger can only guess at a misspelt word, so no claim rests on one."""
    return pattern.even_if_misspelt or not any(
        is_misspelt(env[name]) for name, kind in pattern.names.items() if kind is Type.WORD
    )


def rival_of(finding: Finding, others: Iterable[Finding]) -> Finding | None:
    """The first of the others that wants the same words."""
    claimed = finding.claimed
    return next((other for other in others if overlap(finding.edit, other.edit) or claimed & other.claimed), None)


def overlap(one: Edit, other: Edit) -> bool:
    return one[:2] == other[:2] or (one.start < other.end and other.start < one.end)


def as_finding(pattern: Pattern, env: Env) -> Finding:
    old, words, previous, following = env[FIX]
    beside = old[0] if old else previous if previous is not NO_WORD else following
    gap = previous.end if previous is not NO_WORD else following.start
    start, end = (old[0].start, old[-1].end) if old else (gap, gap)
    edit = Edit(start, end, "") if words is None else word_edit(beside.sentence.source_text, start, end, words)
    return Finding(pattern, env, edit)


def named_words(pattern: Pattern, env: Env) -> dict[str, Word]:
    words = {}
    for name, kind in pattern.names.items():
        value = env[name]
        if kind is not Type.WORD:
            text = value if kind is Type.TEXT else text_of(value)
            value = loose_word(text) if text else NO_WORD
        if value is not NO_WORD:
            words[name] = value
    return words


def pattern_step(pattern: Pattern, words: Mapping[str, Word]) -> Step:
    what = f"{pattern.block.kind} {pattern.id} leads to rule {pattern.rule}"
    return Step(what, pattern.block.location, tuple((name, pattern.describe(word)) for name, word in words.items()))


def adopt(pointer: ErrorPointer, pattern: Pattern, env: Env, curriculum: Curriculum, trace: bool) -> ErrorPointer:
    """The pointer, with what the pattern found."""
    rule, words = curriculum.rules[pattern.rule], named_words(pattern, env)
    category = pattern.category or rule.category
    pointer = replace(pointer, rule=rule.id, verdict=rule.verdict, category=category, words=words)
    return pointer.with_step(pattern_step(pattern, words)) if trace else pointer


def point_at(finding: Finding, sentence: Sentence, curriculum: Curriculum, trace: bool) -> ErrorPointer:
    (start, end, replacement), fix = finding.edit, finding.fix
    extent = min(start, sentence.start), max(end, sentence.end)
    known_fix = None if fix.words is None else replacement
    words = [loose_word(word) for word in (fix.words or "").split()]
    text = sentence.source_text
    old, new, previous, following = narrowed(fix.old, words, fix.previous, fix.next)
    pointer = ErrorPointer(
        text, start, end, known_fix, extent, "malrule", old=old, new=new, previous=previous, next=following
    )
    return adopt(pointer, finding.pattern, finding.env, curriculum, trace)
