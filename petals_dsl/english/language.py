"""Tells English, however badly spelt, from other languages."""

import re
from collections.abc import Iterable
from functools import lru_cache

from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.english.inflection import is_known, is_uninflected

# Learners' English is nearly always well above this share of known words, and other languages well below it.
_KNOWN_SHARE = 0.55
_FEWEST_WORDS = 3
_SAMPLES, _SAMPLE_LENGTH = 10, 300
_WORD = re.compile(r"[^\W\d_]+")


def is_foreign(words: Iterable[str]) -> bool:
    """A word with a capital may be a name, so it is no evidence either way."""
    weights = [_weight(word) for word in words if word.isalpha() and not word[0].isupper()]
    return len(weights) >= _FEWEST_WORDS and sum(weights) < _KNOWN_SHARE * len(weights)


@lru_cache(MEMO_SIZE)
def _weight(word: str) -> int:
    """Words such as "the" and "with" are seldom misspelt, and seldom words of another language."""
    return 3 if len(word) > 2 and is_uninflected(word) else is_known(word)


def is_foreign_text(text: str) -> bool:
    """Judged on samples from all through it."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    samples = (text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
    return is_foreign(word for sample in samples for word in _WORD.findall(re.sub(r"n?['’]\w+", "", sample)))
