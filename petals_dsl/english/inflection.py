"""The forms of English words: lemminflect's tables, with the corrections in `dictionary.toml`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from petals_dsl.cache import cached_toml
from petals_dsl.english.dictionary import COLUMNS, MEMO_SIZE, listed_forms, listed_lemmas
from petals_dsl.english.endings import ENDINGS, add_ending
from petals_dsl.english.spelling import normalise

Paradigm = dict[str, tuple[str, ...]]


class _Corrections(NamedTuple):
    paradigms: dict[str, Paradigm]
    lemmas: dict[str, list[str]]
    other_words: frozenset[str]
    misspellings: frozenset[str]


def inflect(lemma: str, tag: str) -> str | None:
    """The standard form, or None where the dictionary has none. "be" gives "are" and "was"."""
    accepted = forms(lemma, tag)
    return accepted[0] if accepted else None


@lru_cache(MEMO_SIZE)
def forms(lemma: str, tag: str) -> tuple[str, ...]:
    """Every accepted form, British and American, with the standard one first."""
    lemma = normalise(lemma)
    corrected = _corrections().paradigms.get(lemma, {})
    if tag in corrected:
        return corrected[tag]
    if tag == "VBP":
        return forms(lemma, "VB")
    listed = listed_forms(lemma) or listed_forms(lemma.capitalize())
    found = [form.lower() for form in listed.get(tag, ()) if form.isalpha() or not lemma.isalpha()]
    if tag == "NNS":
        # The tables repeat the singular here for any noun that can be uncountable.
        found = [form for form in found if form != lemma]
    elif tag == "VBN" and (pasts := forms(lemma, "VBD")) and pasts[0].endswith("ed"):
        # For verbs such as "learn" and "prove" they give only the irregular participle.
        found = [pasts[0], *found]
    return tuple(form for form in dict.fromkeys(found) if form not in _corrections().misspellings)


@lru_cache(MEMO_SIZE)
def lemmas(word: str, upos: str) -> tuple[str, ...]:
    """The lemmas of this spelling as a NOUN, VERB, ADJ or ADV. Empty if it cannot be one."""
    word = normalise(word)
    if word in _corrections().misspellings:
        return ()
    listed = (listed_lemmas(word) or listed_lemmas(word.capitalize())).get(upos, [])
    # The tables also list variants such as "over-come".
    listed = [lemma for lemma in listed if lemma.isalpha() or not word.isalpha()]
    candidates = dict.fromkeys([*map(str.lower, listed), *_corrections().lemmas.get(word, ())])
    tags = _tags_of(upos)
    return tuple(
        lemma
        for lemma in candidates
        if (lemma == word and word in listed) or any(word in forms(lemma, tag) for tag in tags)
    )


def other_forms(word: str) -> list[str]:
    """Of each word that this spelling can be, with its lemmas first."""
    found = [(lemma, upos) for upos in COLUMNS for lemma in lemmas(word, upos)]
    inflected = (form for lemma, upos in found for tag in _tags_of(upos) for form in forms(lemma, tag))
    return [form for form in dict.fromkeys([*(lemma for lemma, _ in found), *inflected]) if form != word]


def _tags_of(upos: str) -> tuple[str, ...]:
    return *COLUMNS.get(upos, ()), *(["VBP"] if upos == "VERB" else [])


@lru_cache(MEMO_SIZE)
def is_known(word: str) -> bool:
    """Is this a correctly spelt English word, in any letter case?"""
    word = normalise(word)
    if word in _corrections().other_words or any(lemmas(word, upos) for upos in COLUMNS):
        return True
    if word.endswith("ly") and len(word) > 8:
        # The tables lack many rarer adverbs. Only these endings take "ly" with no change of spelling.
        stem = word.removesuffix("ly")
        return stem.endswith(("al", "ous", "ful", "less", "ive", "ing", "ish")) and bool(lemmas(stem, "ADJ"))
    return False


def is_uninflected(word: str) -> bool:
    """Is this a pronoun, determiner, preposition or other word that takes no ending?"""
    return word in _corrections().other_words


@cache
def _corrections() -> _Corrections:
    table = cached_toml(Path(__file__).with_name("dictionary.toml"))
    cells: list[tuple[str, str, str]] = []
    for upos, words in table["regular"].items():
        base, *inflected = COLUMNS[upos]
        for word in words.split():
            cells += [(word, base, word), *((word, tag, add_ending(word, ENDINGS[tag])) for tag in inflected)]
    cells += [(word, COLUMNS[upos][0], word) for upos, words in table["plain"].items() for word in words.split()]
    cells += [(word, tag, word) for word in table["unchanged_plurals"].split() for tag in COLUMNS["NOUN"]]
    for verb, parts in table["verbs"].items():
        cells += [(verb, tag, cell) for tag, cell in zip(("VBD", "VBN"), parts.split(), strict=True)]
    cells += [(lemma, tag, cell) for lemma, row in table["forms"].items() for tag, cell in row.items()]

    corrections = _Corrections({}, {}, frozenset(table["other"].split()), frozenset(table["misspellings"].split()))
    for lemma, tag, cell in cells:
        spellings = tuple(filter(None, cell.split("/")))
        corrections.paradigms.setdefault(lemma, {})[tag] = spellings
        for spelling in spellings:
            corrections.lemmas.setdefault(spelling, []).append(lemma)
    return corrections
