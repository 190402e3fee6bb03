"""The sentences of a curriculum that may serve as exercises on a rule. Whether they do is for `making` to say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.dsl.patterns.examples import Example, split_brackets
from petals_dsl.english.inflection import is_uninflected, other_forms
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.model import Span
from petals_dsl.practice.gaps import gap_between
from petals_dsl.practice.revisions import TOKEN, Mistake, tokens

NOT_FOR_PRACTICE = "not-for-practice"
# How many of a rule's right sentences are tried with an error put in, and how many of other rules' for each error.
_MOST_SPOILT, _MOST_BORROWED = 24, 2
# Longer `allows` lines are built to mislead a parser, and would mislead a learner too.
_LONGEST_ALLOWED = 10
_WHOLE_SENTENCE = re.compile(r"[A-Z][^\n]*[.!?]")
_STRAY_MARK = re.compile(r"\s[.,;:!?]|[,;:!?][A-Za-z]|[.,;:!?]{2}|[()/]")


def is_whole_sentence(text: str) -> bool:
    return bool(_WHOLE_SENTENCE.fullmatch(text)) and not _STRAY_MARK.search(text)


def _is_one_sentence(text: str) -> bool:
    """An example of two sentences sets two forms side by side, so one would show the answer to the other."""
    return is_whole_sentence(text) and not re.search("[.!?] ", text)


class Material:
    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum

    def for_rule(self, rule: Rule) -> Iterator[Mistake]:
        """The errors that its `flags` lines and tests show. Then right sentences, with one of those errors put in."""
        shown = [*self._flagged(rule), *self._tested[rule.id]]
        yield from shown
        gaps = [gap for each in shown if (gap := gap_between(each.sentence, each.mended or ""))]
        swaps = list(dict.fromkeys((gap.right, gap.wrong) for gap in gaps))
        by_form = any(gap.wrong.lower() in other_forms(gap.right.lower()) for gap in gaps)
        allowed = (each.text for pattern in rule.patterns for each in pattern.allows if each.span is None)
        short = (text for text in allowed if len(text.split()) <= _LONGEST_ALLOWED)
        own = filter(_is_one_sentence, chain((example.text for example in rule.examples), short))
        spoilt = (each for text in own for each in chain(_swapped(text, swaps), _misinflected(text) if by_form else ()))
        yield from islice(spoilt, _MOST_SPOILT)
        for swap in swaps:
            yield from self.borrowed(*swap)

    def borrowed(self, right: str, wrong: str) -> Iterator[Mistake]:
        """A few examples, of any rule, that have the right words, with the wrong ones in their place."""
        found = (each for text in self._examples if right in text for each in _swapped(text, [(right, wrong)]))
        return islice(found, _MOST_BORROWED)

    def is_disputed(self, mistake: Mistake) -> bool:
        """Whether its fix takes away words that many people accept, so that no answer could fairly be marked wrong."""
        listed = self._curriculum.library.lists.get(NOT_FOR_PRACTICE)
        wrong, right = (f" {' '.join(tokens(text.lower()))} " for text in (mistake.sentence, mistake.mended or ""))
        return any(wrong.count(f" {each} ") > right.count(f" {each} ") for each in (listed.words if listed else ()))

    @cached_property
    def _examples(self) -> list[str]:
        """Those of the easiest rules first."""
        rules = sorted(self._curriculum.rules.values(), key=lambda rule: (rule.level, rule.id))
        return [each.text for rule in rules for each in rule.examples if _is_one_sentence(each.text)]

    @cached_property
    def _tested(self) -> dict[str, list[Mistake]]:
        tested = defaultdict(list)
        for test in self._curriculum.records["tests"].values():
            text, span = split_brackets(test.get("sentence"))
            if span and "fix" in test.fields:
                tested[test.get("rule")].append(_mistake(text, span, test.get("fix")))
            elif span and (mended := test.get("corrected") or test.get("becomes")):
                tested[test.get("rule")].append(Mistake(text, text[slice(*span)], mended))
        return tested

    def _flagged(self, rule: Rule) -> Iterator[Mistake]:
        examples: Iterable[Example] = (each for pattern in rule.patterns for each in pattern.flags)
        return (_mistake(each.text, each.span, each.fix) for each in examples if each.span and each.fix is not None)


def _mistake(text: str, span: Span, fix: str) -> Mistake:
    return Mistake(text, text[slice(*span)], apply_edits(text, [word_edit(text, *span, fix)]))


def _swapped(text: str, swaps: Iterable[tuple[str, str]]) -> Iterator[Mistake]:
    for right, wrong in swaps:
        for found in re.finditer(rf"(?<![\w'’-]){re.escape(right)}(?![\w'’-])", text):
            put = wrong if found.start() or wrong.lower() == right.lower() else wrong[:1].upper() + wrong[1:]
            yield Mistake(text[: found.start()] + put + text[found.end() :], put, text)


def _misinflected(text: str) -> Iterator[Mistake]:
    """Each word that has an ending, in its bare form. Then each bare word with its first ending."""
    for word in dict.fromkeys(TOKEN.findall(text)):
        if word.islower() and not is_uninflected(word):
            yield from _swapped(text, [(word, form) for form in other_forms(word)[:1]])
