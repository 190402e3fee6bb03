"""Tries malrules on the correct English that ships with the package. Language models wrote it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from petals_dsl.authoring.examples import as_flags_line
from petals_dsl.cache import cached, fingerprint
from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.english.inflection import forms
from petals_dsl.english.lemmatiser import lemma_of
from petals_dsl.english.network import Prediction
from petals_dsl.english.parser import build_sentence, parse
from petals_dsl.english.spelling import normalise
from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.findings import Finding, PatternSet, first_word
from petals_dsl.model import Sentence, Span, Word
from petals_dsl.render.text import counted

_PACKAGE = Path(__file__).parents[1]
# pyproject.toml names them too, as the rest of their folder is not in the wheel.
_FILES = [_PACKAGE / "training/texts" / name for name in ("prose/varied.txt", "corrected/teenagers.txt")]
_CORRECTION = re.compile(r"\{[^{}>]*>([^{}]*)\}")
_LOOSE_SPACE = re.compile(r" +(?=[ ,.;:!?])")
_INFLECTED = ("VBP", "VBZ", "VBD", "VBN", "VBG", "MD", "NNS", "JJR", "JJS", "RBR", "RBS")
_LONGEST_SHORT_FORM = 3
# For more sentences than this, it is quicker to parse them all once and keep the result.
_FEW = 150
_SHOWN = 3


class CorrectEnglish:
    def __init__(self) -> None:
        self._parsed: dict[int, Sentence] = {}

    def flagged_by(self, malrule: Pattern) -> list[Finding]:
        """Only the sentences in which it could start are parsed."""
        spellings = self._starts(malrule)
        numbers = [
            number for number, words in enumerate(self._words) if spellings is None or not spellings.isdisjoint(words)
        ]
        return flagged(malrule, self._sentences(numbers))

    def occurrences(self, words: Iterable[Word]) -> int:
        """Of any form of these words."""
        spellings = _all_forms({spelling for word in words for spelling in (word.lemma.lower(), word.lower)})
        return sum(word in spellings for sentence in self._words for word in sentence)

    @property
    def size(self) -> int:
        """In words."""
        return sum(len(text.split()) for text, _ in self._tokenised)

    @cached_property
    def _key(self) -> bytes:
        return fingerprint([*_FILES, Path(__file__), *(_PACKAGE / "english").glob("*.*")])

    @cached_property
    def _tokenised(self) -> list[tuple[str, list[Span]]]:
        return cached("tokens of correct English", self._key, lambda: list(_read().items()))

    @cached_property
    def _words(self) -> list[list[str]]:
        return [normalise("\0".join([text[a:b] for a, b in spans])).split("\0") for text, spans in self._tokenised]

    @cached_property
    def _short_words(self) -> set[str]:
        return {word for words in self._words for word in words if len(word) <= _LONGEST_SHORT_FORM}

    def _starts(self, malrule: Pattern) -> set[str] | None:
        """The spellings at which it can start, or None if it starts at a kind of word."""
        spellings: set[str] = set()
        for facts in malrule.triggers[0]:
            if ".lower" in facts:
                spellings.update(map(str, facts[".lower"]))
            elif ".lemma" in facts:
                lemmas = set(map(str, facts[".lemma"]))
                spellings.update(_all_forms(lemmas))
                short = ((word, tag) for word in self._short_words for tag in ("VBP", "MD", "RB"))
                spellings.update(word for word, tag in short if lemma_of(word, tag) in lemmas)
            else:
                return None
        return spellings

    def _sentences(self, numbers: Sequence[int]) -> list[Sentence]:
        missing = [number for number in numbers if number not in self._parsed]
        if len(missing) > _FEW or "_analyses" in self.__dict__:
            made = [build_sentence(*self._tokenised[each], Prediction(*self._analyses[each])) for each in missing]
        else:
            made = parse([self._tokenised[number] for number in missing])
        self._parsed.update(zip(missing, made, strict=True))
        return [self._parsed[number] for number in numbers]

    @cached_property
    def _analyses(self) -> list[tuple[list[tuple[str, str]], list[int], list[str]]]:
        return cached("parse of correct English", self._key, lambda: list(map(_analysis, parse(self._tokenised))))


def _all_forms(lemmas: set[str]) -> set[str]:
    return lemmas.union(*(forms(lemma, tag) for lemma in lemmas for tag in _INFLECTED))


def _analysis(sentence: Sentence) -> tuple[list[tuple[str, str]], list[int], list[str]]:
    words = sentence.words
    return [(word.upos, word.tag) for word in words], [word.head.index for word in words], [word.role for word in words]


def _read() -> dict[str, list[Span]]:
    """Each sentence, with its tokens."""
    sentences = {}
    for line in (line for path in _FILES for line in path.read_text("utf-8").splitlines()):
        line = _LOOSE_SPACE.sub("", _CORRECTION.sub(r"\1", line))
        for spans in tokenise(line):
            start = spans[0][0]
            sentences[line[start : spans[-1][1]]] = [(a - start, b - start) for a, b in spans]
    return sentences


def flagged(malrule: Pattern, sentences: Iterable[Sentence]) -> list[Finding]:
    """Its first finding in each sentence."""
    found: dict[Sentence, Finding] = {}
    for finding in PatternSet([malrule]).findings(word for sentence in sentences for word in sentence.words):
        found.setdefault(sentence_of(finding), finding)
    return list(found.values())


def sentence_of(finding: Finding) -> Sentence:
    return first_word(finding.pattern, finding.env).sentence


def shortest(findings: Collection[Finding]) -> list[str]:
    """A few of them, as `flags` lines would state them."""
    return sorted((as_flags_line(each, sentence_of(each).source_text) for each in findings), key=len)[:_SHOWN]


def flagged_correct_english(patterns: Iterable[Pattern], curriculum: Curriculum) -> Iterator[Diagnostic]:
    """A rule whose verdict is not "wrong" is meant to speak of correct English."""
    english = CorrectEnglish()
    for pattern in patterns:
        if pattern.block.kind != "malrule" or curriculum.rules[pattern.rule].verdict != "wrong":
            continue
        errors = {example.text for example in pattern.flags}
        if found := [each for each in english.flagged_by(pattern) if sentence_of(each).text not in errors]:
            message = f"This flags {counted(len(found), 'sentence')} of correct English: {'; '.join(shortest(found))}."
            hint = (
                'Add one as an "allows" line, without its brackets, and narrow the malrule. If one is an error after '
                'all, add it as a "flags" line. If both wordings can be right, give the rule "verdict: depends".'
            )
            yield Diagnostic("flags-correct-english", pattern.block.location, message, hint, "warning")
