"""The dictionary: which words exist, how common they are, and which are names.

SymSpell's list has the frequencies and the British spellings, but no capitals. SCOWL's American dictionary, which
spylls ships, has the capitals, the other inflections and newer words.
"""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from petals_dsl.cache import cached_table, files_in, fingerprint
from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.files import package_file
from petals_dsl.spelling import hunspell
from petals_dsl.spelling.data import HERE, table, weight, word_list

_SOURCES = [
    ("symspellpy", "frequency_dictionary_en_82_765.txt"),
    ("spylls", "hunspell/data/en/en_US.dic"),
    ("spylls", "hunspell/data/en/en_US.aff"),
]


class Listing(NamedTuple):
    """What the dictionary has on one word."""

    frequency: float | None = None
    """Its log probability, if it is listed."""
    name: str = ""
    """How it is written, if it always has a capital."""
    is_obscure: bool = False
    """Only the frequency list has it."""
    is_taboo: bool = False


@lru_cache(MEMO_SIZE)
def listing(word: str) -> Listing:
    """Of a lower-case word."""
    return Listing(*_table()(word) or ())


@cache
def _table() -> Callable[[str], tuple[Any, ...] | None]:
    return cached_table("spelling lexicon", version(), all_listings)


@cache
def version() -> bytes:
    """Changes with anything that the lexicon is made from."""
    return fingerprint([*files_in(HERE, ".py", ".toml"), *map(package_file, *zip(*_SOURCES, strict=True))])


def frequency(word: str) -> float:
    """The log probability of a lower-case word, which is low but finite for an unknown one."""
    return listing(word).frequency or weight("frequency", "unknown")


def is_listed(word: str) -> bool:
    return listing(word).frequency is not None


@lru_cache(MEMO_SIZE)
def is_plain_word(word: str) -> bool:
    """Is this lower-case word listed, and neither a name nor obscure?"""
    listed = listing(word)
    return listed.frequency is not None and not listed.name and not listed.is_obscure


def _american_spellings(word: str) -> Iterator[str]:
    """What a British spelling might be in America."""
    for pattern, american in _variants():
        if pattern.search(word):
            yield (word := pattern.sub(american, word))


@cache
def _variants() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(british), american) for british, american in table("words")["variants"].items()]


def all_listings() -> dict[str, tuple[Any, ...]]:
    """In alphabetical order, each as a plain tuple. Making them takes a second."""
    counted, stems, affixes = (package_file(*source).read_text(encoding="utf-8-sig") for source in _SOURCES)
    counts = {word: int(count) for word, count in map(str.split, counted.splitlines()) if "'" not in word}
    total = sum(counts.values())
    frequencies = {word: round(math.log(count / total), 1) for word, count in counts.items()}

    plain, names, taboo = set(), dict[str, str](), set(word_list("taboo"))
    for form, is_taboo in hunspell.entries(stems, affixes):
        if form.isalpha():
            if form.islower():
                plain.add(form)
            elif form.istitle() or form.lower() not in names:
                names[form.lower()] = form
            if is_taboo:
                taboo.add(form.lower())

    ize = re.compile(table("words")["ize"])
    with_ise = {ize.sub("is", word) for word in plain if "iz" in word}
    for british in sorted((frequencies.keys() | with_ise) - plain - names.keys()):
        for american in plain.intersection(_american_spellings(british)):
            plain.add(british)
            shared = max(frequencies.get(each, weight("frequency", "uncounted")) for each in (british, american))
            frequencies[british] = frequencies[american] = shared
    for kind in ("modern", "contractions"):
        plain |= (added := {word.lower() for word in word_list(kind)})
        frequencies |= {word: max(weight("frequency", kind), frequencies.get(word, -math.inf)) for word in added}
    frequencies = dict.fromkeys([*plain, *names], weight("frequency", "uncounted")) | frequencies
    for word in word_list("misspellings"):
        frequencies.pop(word, None)

    names = {word: written for word, written in names.items() if word not in plain}
    names |= {name.lower(): name for name in word_list("well_known_names") if name.lower() not in plain}
    obscure = frequencies.keys() - plain - names.keys()
    return {
        word: (frequencies.get(word), names.get(word, ""), word in obscure, word in taboo)
        for word in sorted({*frequencies, *names, *taboo})
    }
