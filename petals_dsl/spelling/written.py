"""A sentence's words as the writer typed them, and the signs that one is not ordinary English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from petals_dsl.english.spelling import normalise
from petals_dsl.model.inputs import Span
from petals_dsl.spelling.data import word_list
from petals_dsl.spelling.lexicon import is_plain_word

_CONTINUATION = re.compile(r"['’‘ʼ´`]?[^\W\d_]")
_PLAIN = re.compile(r"[a-z]+(?:['-][a-z]+)*")
# What touches a word in an address, a path, a tag or code.
_CODE_BEFORE = re.compile(r"(?:[@#$\\_=<{|~`\d]|(?<![a-z])[/.-]|[a-z]\.(?=[a-z])|/\w+/|::|\])\Z")
_CODE_AFTER = re.compile(r"[@\\_=>}|`\d*\[]|\((?!e?s\))|\.[a-z]|/\w+[/.]\w|::|:/")
_QUOTES = frozenset("\"'")
_LEAST_SHOUTED_WORDS = 4


class Word(NamedTuple):
    """A token, or the tokens of one contraction."""

    start: int
    end: int
    text: str
    lower: str


def written_words(text: str, spans: Sequence[Span]) -> list[Word]:
    joined: list[Span] = []
    for start, end in spans:
        if joined and joined[-1][1] == start and text[start - 1].isalpha() and _CONTINUATION.match(text, start, end):
            start = joined.pop()[0]
        joined.append((start, end))
    return [Word(start, end, text[start:end], normalise(text[start:end])) for start, end in joined]


def is_prose(text: str, word: Word) -> bool:
    """Is it made of English letters, and no part of an address or of code?"""
    if not _PLAIN.fullmatch(word.lower):
        return False
    before = text[max(0, word.start - 30) : word.start]
    after_name_and_dot = word.text[0].islower() and before[-1:] == "." and before[-2:-1].isalnum()
    in_code = _CODE_BEFORE.search(before) and not (word.text[0].isupper() and before[-1] == ".")
    return not (after_name_and_dot or in_code or _CODE_AFTER.match(text, word.end))


def is_shouted(words: Sequence[Word]) -> bool:
    """In a sentence all in capitals, they do not mark an acronym."""
    letters = [word for word in words if word.text.isalpha()]
    ordinary = sum(is_plain_word(word.lower) for word in letters)
    return ordinary >= _LEAST_SHOUTED_WORDS and all(word.text.isupper() for word in letters)


def is_set_apart(before: Word, word: Word, after: Word) -> bool:
    """Quotes, brackets and foreign neighbours mark a term, and a number marks a unit."""
    return (
        (before.lower in _QUOTES and after.lower in _QUOTES)
        or (before.lower, after.lower) == ("(", ")")
        or (before.lower[-1:].isdigit() and len(word.lower) < 4)
        or (before.lower == "-" and before.end == word.start and len(word.lower) < 5)
        or (after.lower in ("-", "'") and after.start == word.end and len(word.lower) < 6)
        or before.lower in word_list("naming")
    )


def is_cut_short(text: str, word: Word) -> bool:
    """Part of a word, as in "workin'", or in "didn 't" where the text was tokenised before."""
    dropped_g = word.lower.endswith("in") and normalise(text[word.end : word.end + 1]) == "'"
    return dropped_g or f"{word.lower}'t" in word_list("contractions")


def is_foreign_word(word: Word) -> bool:
    return word.lower in word_list("foreign") or (word.lower.isalpha() and not word.lower.isascii())
