"""The changes that the proofreader makes by name. It can also put any common word in the place of another."""

from collections.abc import Callable
from functools import lru_cache, partial

from petals_dsl.english import contractions
from petals_dsl.english.dictionary import COLUMNS, MEMO_SIZE
from petals_dsl.english.inflection import forms, lemmas


def _inflected(upos: str, tag: str, word: str) -> str | None:
    helper, *rest = contractions.split(word)
    if rest == ["not"]:
        return contractions.NEGATIVES.get(_inflected(upos, tag, helper) or "")
    return next((form for lemma in lemmas(word, upos) for form in forms(lemma, tag)[:1] if form != word), None)


def _with_ly(word: str) -> str | None:
    spellings = (word + "ly", word[:-1] + "ily", word[:-1] + "y", word + "ally")
    return next((each for each in spellings if lemmas(word, "ADJ") and lemmas(each, "ADV")), None)


def _without_ly(word: str) -> str | None:
    stems = (word[:-2], word[:-3] + "y", word[:-1] + "e", word[:-4])
    return next((stem for stem in stems if word.endswith("ly") and _with_ly(stem) == word), None)


# Each takes a word in small letters. A saved model lists these names, in this order.
_OF_ONE_WORD: dict[str, Callable[[str], str | None]] = {
    "remove": lambda word: "",
    **{tag: partial(_inflected, upos, tag) for upos in ("NOUN", "VERB", "ADJ") for tag in COLUMNS[upos]},
    "add -ly": _with_ly,
    "remove -ly": _without_ly,
    "add 's": lambda word: word + "'s" if word.isalpha() else None,
    "s to 's": lambda word: word[:-1] + "'s" if word.isalpha() and word.endswith("s") else None,
    "s to s'": lambda word: word + "'" if word.isalpha() and word.endswith("s") else None,
    "'s to s": lambda word: word[:-2] + "s" if word.endswith("'s") else None,
    "remove 's": lambda word: word[:-2] if word.endswith("'s") else None,
}
# JOIN takes the next word too. OTHER stands for every change that the model has no way to make.
NAMES = (*_OF_ONE_WORD, "join", "other")
JOIN, OTHER = NAMES.index("join"), NAMES.index("other")


@lru_cache(MEMO_SIZE)
def results(word: str) -> tuple[str | None, ...]:
    """What each change of one word makes of it, or None where it does not apply."""
    return tuple(change(word) for change in _OF_ONE_WORD.values())


def with_other_case(word: str) -> str:
    return word[:1].swapcase() + word[1:]


def in_case_of(old: str, new: str) -> str:
    """`new` is in small letters. The capital of "I" belongs to the word and not to its place."""
    if new == "i" or (old[:1].isupper() and old != "I"):
        return new.upper() if old.isupper() and len(old) > 1 else new[:1].upper() + new[1:]
    return new
