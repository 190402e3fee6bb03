"""A typed question as the words that were meant, each with its place in what was typed."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.phrases import words_with_places
from petals_dsl.dsl.values import WordList
from petals_dsl.english.inflection import lemmas
from petals_dsl.english.spelling import normalise, straighten
from petals_dsl.spelling.lexicon import is_plain_word
from petals_dsl.spelling.readings import LONGEST_WORD, corrections

_QUOTED = re.compile(r"""["“”„«]([^"“”«»]*\w[^"“”«»]*)["“”»]|(?<!\w)['‘](\S.*?)['’](?!\w)""")
_HELD_KEY = re.compile(r"(\w)\1{2,}")
# In log probability: how much likelier a reading is for being a word that questions use.
_EXPECTED = 6.0
_NO_LIST = WordList(frozenset(), {})


class TypedWord(NamedTuple):
    meant: str
    start: int
    end: int
    # Respelt, but not written out: "don't" where `meant` is "do" or "not".
    spelt: str = ""
    # A whole quotation is one word, in which no cue is looked for.
    quoted: bool = False


def listed(curriculum: Curriculum, name: str) -> WordList:
    """A curriculum that does not extend the built-in one may lack any list."""
    return curriculum.library.lists.get(name, _NO_LIST)


def joined(words: Iterable[TypedWord]) -> str:
    return " ".join(word.meant for word in words)


def unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def bases(word: str) -> set[str]:
    """The word, and each that it may be a form of."""
    return {word, *(base for kind in ("VERB", "NOUN", "ADJ") for base in lemmas(word, kind))}


class Respeller:
    """`cues` are never respelt, and one that ends in * is the start of some. `likely` words are preferred to others."""

    def __init__(self, curriculum: Curriculum, cues: Collection[str], likely: Collection[str]) -> None:
        self._expected = {*cues, *likely}
        self._starts = tuple(word[:-1] for word in cues if word.endswith("*"))
        pairs = listed(curriculum, "typed-for").pairs
        self._short_forms = {typed: meant for typed, meant in pairs.items() if typed not in cues}
        self._apostrophes = listed(curriculum, "without-an-apostrophe").pairs
        self._spells = curriculum.settings.speller

    def expects(self, word: str) -> bool:
        return word.startswith(self._starts) or any(base in self._expected for base in bases(word))

    def read(self, typed: str) -> Sequence[TypedWord]:
        words: list[TypedWord] = []
        position = 0
        for quotation in _QUOTED.finditer(typed):
            start, end = quotation.span(quotation.lastindex or 0)
            words += self._words(typed, position, quotation.start())
            inside = " ".join(word[0] for word in words_with_places(normalise(typed[start:end])))
            words.append(TypedWord(inside, start, end, inside, quoted=True))
            position = quotation.end()
        words += self._words(typed, position, len(typed))
        # Marks alone, such as "???", can stand for words too.
        marks = self._short_forms.get("".join(dict.fromkeys(typed)), "")
        return words or [TypedWord(word, 0, len(typed), word) for word in marks.split()]

    def _words(self, typed: str, start: int, end: int) -> Iterator[TypedWord]:
        for found in words_with_places(straighten(typed[start:end])):
            if any(map(str.isalnum, found[0])):
                typed_word = _HELD_KEY.sub(r"\1", normalise(found[0]))
                spelt = self._apostrophes.get(typed_word, "").lower() or self._respelt(typed_word)
                for word in self._short_forms.get(typed_word, self._short_forms.get(spelt, spelt)).split():
                    yield TypedWord(word, start + found.start(), start + found.end(), spelt)

    def _respelt(self, word: str) -> str:
        readings = corrections(word) if self._may_be_misspelt(word) else ()
        # "Exampls" is still "examples", but a word of another language keeps the start by which it is known.
        start = max(filter(word.startswith, self._starts), key=len, default="")
        readings = tuple(each for each in readings if each.words.startswith(start))
        scores = {each.words: each.score + _EXPECTED * all(map(self.expects, each.words.split())) for each in readings}
        return max(scores, key=scores.__getitem__, default=word)

    def _may_be_misspelt(self, word: str) -> bool:
        is_spelt = word.isascii() and word.isalpha() and 2 < len(word) <= LONGEST_WORD
        return self._spells and is_spelt and word not in self._expected and not is_plain_word(word)
