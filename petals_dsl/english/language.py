"""Tells English, however badly spelt, from other languages."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from petals_dsl.cache import cached_toml
from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.english.inflection import is_known, is_uninflected

_FEWEST_WORDS = 3
_SAMPLES, _SAMPLE_LENGTH = 10, 300
_WORD = re.compile(r"[^\W\d_]+")
# Chinese, Japanese and Thai leave no spaces, so each of their characters counts as a word.
_UNSPACED = "[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]"


def is_foreign(words: Iterable[str]) -> bool:
    """Do the words of this sentence weigh more for another language than for English?"""
    weights = [weight for place, word in enumerate(words) for weight in _weights(word, place == 0)]
    return len(weights) >= _FEWEST_WORDS and sum(weights) < 0


def is_english(words: Iterable[str]) -> bool:
    """Does the sentence weigh as much for English as one of its small words and a known word do?"""
    weights = _table()["weights"]
    total = sum(weight for place, word in enumerate(words) for weight in _weights(word, place == 0))
    return bool(total >= weights["english_small_word"] + weights["known"])


def is_foreign_text(text: str) -> bool:
    """Judged on samples from all through it."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    samples = (text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
    return is_foreign(word for sample in samples for word in _WORD.findall(re.sub(r"n?['’]\w+", "", sample)))


@lru_cache(MEMO_SIZE)
def _weights(word: str, is_first: bool) -> tuple[float, ...]:
    """Empty for a word that is no evidence either way, such as one whose capital may make it a name."""
    weights = _table()["weights"]
    if not word.isascii() and (unspaced := re.findall(_UNSPACED, word)):
        return (weights["foreign_letters"],) * len(unspaced)
    if not word[:1].isalpha() or (word.isascii() and not word.isalpha()):
        return ()
    kind = _kind(word.lower())
    is_small = kind == "english_small_word" or (kind == "foreign_small_word" and is_first)
    return (weights[kind],) if is_small or not word[0].isupper() or word[0] >= "\u0370" else ()


def _kind(word: str) -> str:
    """Words such as "the" and "with" are seldom misspelt, and seldom words of another language."""
    if word in _words("foreign"):
        return "foreign_small_word"
    if word in _words("english") or (len(word) > 2 and is_uninflected(word)):
        return "english_small_word"
    if not word.isascii():
        return "foreign_letters"
    if is_known(word):
        return "known" if len(word) > 2 else "known_but_short"
    return next((kind for kind, pattern in _table()["patterns"].items() if re.search(pattern, word)), "unknown")


@cache
def _words(language: str) -> frozenset[str]:
    return frozenset(_table()["words"][language].split())


@cache
def _table() -> dict[str, Any]:
    return cached_toml(Path(__file__).with_suffix(".toml"))
