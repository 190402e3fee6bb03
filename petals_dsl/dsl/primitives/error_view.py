"""An error as conditions and templates see it: in whole written words, without the spaces around them."""

import re
from collections.abc import Sequence
from typing import TypeVar

from petals_dsl.model import ErrorPointer, Span

T = TypeVar("T")

_IN_WORD = re.compile(r"[\w'’´`]")
_TOKEN = re.compile(r"\w+(?:(?:['’´`-]|(?<=\d)[.:](?=\d))\w+)*(?:(?<=s)['’](?!\w))?|\.{3,}|\S")
_LAST_WORD = re.compile(r"\S+\s*$")
_FIRST_WORD = re.compile(r"\s*\S*")


def widen(text: str, start: int, end: int, replacement: str) -> Span:
    """The span of an edit, with the rest of any written word that it changes."""
    left, right = start, end
    if _IN_WORD.match(text, start) or _IN_WORD.match(replacement + text[end : end + 1]):
        while left > 0 and _joins(text, left - 1):
            left -= 1
    if (end and _IN_WORD.match(text, end - 1)) or _IN_WORD.match((text[max(start - 1, 0) : start] + replacement)[-1:]):
        while right < len(text) and _joins(text, right):
            right += 1
    return left, right


def _joins(text: str, index: int) -> bool:
    """A letter, or an apostrophe that is not a quotation mark."""
    if text[index] in "'’´`":
        return text[max(index - 1, 0) : index].isalnum() and text[index + 1 : index + 2].isalnum()
    return text[index].isalnum()


def differing(old: Sequence[T], new: Sequence[T], one: list[str], other: list[str]) -> tuple[Sequence[T], Sequence[T]]:
    """`old` and `new` less the items they share at either end, judged by the spellings `one` and `other`."""
    if one == other:
        return old, new
    shortest, head, tail = min(len(one), len(other)), 0, 0
    while tail < shortest and one[-1 - tail] == other[-1 - tail]:
        tail += 1
    while head < shortest - tail and one[head] == other[head]:
        head += 1
    return old[head : len(old) - tail], new[head : len(new) - tail]


def _tidy(text: str) -> str:
    return " ".join(text.split())


class ErrorView:
    def __init__(self, pointer: ErrorPointer, withheld: bool = False, also: str = "") -> None:
        self.pointer, self.withheld, self.also = pointer, withheld, also
        self.old, self.new, self.previous, self.next = pointer.old, pointer.new, pointer.previous, pointer.next
        self.code, self.found_by = pointer.code or "", pointer.found_by
        text, start, end, replacement = pointer.text, pointer.start, pointer.end, pointer.replacement
        if replacement is None:
            self.original, self.fix, self.change = _tidy(text[start:end]), "", "unknown"
            return
        left, right = widen(text, start, end, replacement)
        before, after = text[left:right], text[left:start] + replacement + text[end:right]
        old, new = list(_TOKEN.finditer(before)), list(_TOKEN.finditer(after))
        if [token[0] for token in old] == [token[0] for token in new]:
            # Only spacing changes, which shows only beside its neighbours.
            self.original, self.fix, self.change = self.in_context, self.fixed_in_context, "replace"
            return
        one, other = [token[0].lower() for token in old], [token[0].lower() for token in new]
        self.original, self.fix = (
            _tidy(whole[tokens[0].start() : tokens[-1].end()]) if tokens else ""
            for whole, tokens in zip((before, after), differing(old, new, one, other), strict=True)
        )
        moved = one != other and sorted(one) == sorted(other)
        self.change = "move" if moved else "add" if not self.original else "replace" if self.fix else "remove"

    @property
    def verdict(self) -> str:
        return self.pointer.verdict

    @property
    def confidence(self) -> float:
        return 1 if self.pointer.confidence is None else self.pointer.confidence

    @property
    def sure(self) -> bool:
        return self.pointer.sure

    @property
    def alternative(self) -> str:
        return next(iter(self.pointer.alternatives), "")

    @property
    def second_alternative(self) -> str:
        return next(iter(self.pointer.alternatives[1:]), "")

    @property
    def misspelling(self) -> str:
        return self.pointer.respelt[0]

    @property
    def respelling(self) -> str:
        return self.pointer.respelt[1]

    @property
    def named(self) -> str:
        return " ".join(word.text for word in self.pointer.words.values())

    @property
    def rests_on_a_fix(self) -> bool:
        sentence, written = self.pointer.parsed_sentence, self.sentence.lower()
        named = (word for word in self.pointer.words.values() if word.sentence is sentence)
        return any(word.text.lower() not in written for word in named)

    @property
    def category(self) -> str:
        return self.pointer.category

    @property
    def sentence(self) -> str:
        return _tidy(self.pointer.text[slice(*self.pointer.sentence)])

    @property
    def in_context(self) -> str:
        return self._surrounded(self.pointer.text[self.pointer.start : self.pointer.end])

    @property
    def fixed_in_context(self) -> str:
        return "" if self.pointer.replacement is None else self._surrounded(self.pointer.replacement)

    def _surrounded(self, middle: str) -> str:
        text, start, end = self.pointer.text, self.pointer.start, self.pointer.end
        before, after = _LAST_WORD.search(text[max(start - 60, 0) : start]), _FIRST_WORD.match(text[end : end + 60])
        return _tidy((before[0] if before else "") + middle + (after[0] if after else ""))
