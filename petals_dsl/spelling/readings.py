"""What one typed word could be, apart from its sentence: a slip for another word, or right as it stands."""

import math
from functools import lru_cache
from typing import NamedTuple

from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.english.inflection import is_known
from petals_dsl.english.spelling import normalise
from petals_dsl.spelling.candidates import separate_words, similar_words, true_forms
from petals_dsl.spelling.data import table, weight, word_list
from petals_dsl.spelling.derivation import as_compound, as_derived
from petals_dsl.spelling.lexicon import frequency, is_listed, is_plain_word, listing
from petals_dsl.spelling.neighbours import attraction
from petals_dsl.spelling.slips import Slips

LONGEST_WORD = 30


class Reading(NamedTuple):
    """A lower-case word or words that may have been meant, with log P(typed | them) and log P(them)."""

    words: str
    fit: float
    prior: float

    @property
    def score(self) -> float:
        return self.fit + self.prior


def is_word(word: str) -> bool:
    """Is this in the dictionary, or regularly formed from a word that is? Letter case does not matter."""
    word = normalise(word)
    if is_listed(word):
        return True
    return word.isalpha() and len(word) <= LONGEST_WORD and is_right(word)


def is_right(typed: str) -> bool:
    """Is this lower-case word likelier to be a word in its own right than a slip for another?"""
    if is_plain_word(typed) or (is_listed(typed) and frequency(typed) > weight("frequency", "beyond_doubt")):
        return True
    as_typed = _as_typed(typed)
    return as_typed > -math.inf and all(as_typed >= reading.score for reading in corrections(typed)[:1])


@lru_cache(MEMO_SIZE)
def corrections(typed: str) -> tuple[Reading, ...]:
    """Best first."""
    if meant := table("words")["fixed"].get(typed):
        choices = enumerate(meant.split("/"), 1)
        return tuple(_reading(words, -rank * weight("slips", "fixed")) for rank, words in choices)
    slips = Slips(typed)
    fits = {word: slips.fit(word) for word in similar_words(typed)}
    for form in true_forms(typed):
        fits[form] = max(fits.get(form, -math.inf), -weight("slips", "made_up_form"))
    for pair in separate_words(typed):
        fits[pair] = -weight("slips", "dropped_space")
    readings = (_reading(words, fit) for words, fit in fits.items() if fit > -math.inf and _may_suggest(words))
    return tuple(sorted(readings, key=lambda reading: (-reading.score, reading.words)))


def _reading(words: str, fit: float) -> Reading:
    first, *others = words.split()
    prior = frequency(first) + sum(frequency(word) + attraction(first, word) for word in others)
    if not others and not is_plain_word(first) and first.capitalize() not in word_list("well_known_names"):
        # The frequencies come from the web, which has more names and jargon than an essay does.
        prior -= weight("frequency", "name_discount") * first.isalpha()
    return Reading(words, fit, prior)


def _may_suggest(words: str) -> bool:
    if len(words) < 3:
        return words in word_list("short_words")
    return not any(listing(word).is_taboo for word in words.split()) and not listing(words).name.isupper()


@lru_cache(MEMO_SIZE)
def _as_typed(typed: str) -> float:
    """Its log probability as a name, a rare word or a new one."""
    if typed in word_list("misspellings") or typed in table("words")["fixed"]:
        return -math.inf
    if is_listed(typed):
        return frequency(typed) + weight("coinage", "listed")
    technical = weight("coinage", "technical") if is_known(typed) else -math.inf
    return max(technical, as_derived(typed), as_compound(typed))
