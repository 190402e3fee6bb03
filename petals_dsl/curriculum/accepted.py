"""The words and phrases in which a curriculum wants nothing flagged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from petals_dsl.curriculum.records import Field
from petals_dsl.model import ErrorPointer, Span, Word


class Phrase(NamedTuple):
    tokens: tuple[str, ...]
    # Empty for every rule.
    rules: frozenset[str]
    field: Field


def unhyphenated(tokens: Iterable[str]) -> tuple[str, ...]:
    """A phrase is the same with hyphens or with spaces."""
    return tuple(part for token in tokens for part in token.split("-") if part)


class Accepted:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_first: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in phrases:
            self._by_first[phrase.tokens[0]].append(phrase)

    def spans(self, words: Sequence[Word], rule: str | None = None) -> Iterator[tuple[Span, Phrase]]:
        """Where the phrases that hold for this rule stand. With no rule, those that hold for all."""
        parts = [(part, word) for word in (words if self._by_first else ()) for part in unhyphenated([word.lower])]
        for place, (first, word) in enumerate(parts):
            for phrase in self._by_first.get(first, ()):
                run = parts[place : place + len(phrase.tokens)]
                if tuple(part for part, _ in run) == phrase.tokens and (not phrase.rules or rule in phrase.rules):
                    yield (word.start, run[-1][1].end), phrase

    def holding(self, pointer: ErrorPointer) -> Phrase | None:
        """A word added or removed just outside a phrase counts if its reason lies inside: "a" before "hot pot"."""
        changed = pointer.old or (pointer.previous, pointer.next)
        adds_or_removes_a_word = not (pointer.old and pointer.new) and pointer.category != "PUNCT"
        named = set(unhyphenated(word.lower for word in pointer.words.values()))
        for (start, end), phrase in self.spans(pointer.parsed_sentence.words, pointer.rule):
            inside = [word.tag and start <= word.start < end for word in changed]
            beside = any(word.tag and start <= word.start < end for word in (pointer.previous, pointer.next))
            if any(inside) if pointer.old else all(inside):
                return phrase
            if beside and adds_or_removes_a_word and named.intersection(phrase.tokens):
                return phrase
        return None
