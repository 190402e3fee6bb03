"""What the network is told about a word's spelling and position. Training and inference share it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from petals_dsl.english.dictionary import COLUMNS, listed_forms, listed_lemmas
from petals_dsl.english.endings import ENDINGS, possible_stems
from petals_dsl.english.spelling import normalise

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

POSITION_FLAGS = 4
# Arcs longer than this share one score for their distance.
MAX_DISTANCE = 10
_DIGIT = re.compile(r"\d")
_BEFORE_TWO_ALIKE = re.compile(r"(.)(?=\1\1)")


def spelling_features(text: str) -> tuple[str, ...]:
    """The word and its stem, which training sometimes hides, then affixes, shape and dictionary tags."""
    word = _DIGIT.sub("0", normalise(text))
    stem, tags = _dictionary_entry(word)
    shape = "".join(map(_shape, normalize("NFC", text)[:20]))
    return (
        "w" + word,
        "l" + stem,
        "1" + word[-1:],
        "2" + word[-2:],
        "3" + word[-3:],
        "4" + word[-4:],
        "p" + word[:3],
        "s" + _BEFORE_TWO_ALIKE.sub("", shape),
        "d" + tags,
        "n" + " ".join(listed_lemmas(word.capitalize())),
    )


@lru_cache
def _shape(character: str) -> str:
    return "X" if character.isupper() else "x" if character.isalpha() else "0" if character.isdigit() else "."


def _dictionary_entry(word: str) -> tuple[str, str]:
    """A lemma, and the tags this spelling can have. "?" marks a regular ending on the wrong word, as in "goed"."""
    if entry := listed_lemmas(word):
        tags = [tag for upos in entry for tag in COLUMNS[upos] if word in listed_forms(entry[upos][0]).get(tag, ())]
        return (entry.get("VERB") or next(iter(entry.values())))[0], " ".join(tags)
    for upos, columns in COLUMNS.items():
        for tag in columns[1:]:
            for stem in possible_stems(word, ENDINGS[tag]):
                if upos in listed_lemmas(stem):
                    return stem, "?" + tag
    return word, "?"


def candidate_features(counts: NDArray[np.integer]) -> Floats:
    """From the lexicon's counts, one row a word: each tag's share, then how familiar the word is."""
    totals = counts.sum(axis=-1, keepdims=True)
    return np.concatenate([np.sqrt(counts / np.maximum(totals, 1)), totals / (totals + 2)], axis=-1, dtype=np.float32)


def position_features(lengths: Sequence[int] | Integers) -> Floats:
    """For each place in each sentence: is it the first, second, third or last?"""
    sizes = np.asarray(lengths)
    places = np.stack(np.broadcast_arrays(0, 1, 2, sizes - 1), axis=-1)
    flags: Floats = (np.arange(sizes.max())[None, :, None] == places[:, None, :]).astype(np.float32)
    return flags


def distance_buckets(width: int) -> Integers:
    """For each dependent and head, the index of their signed distance."""
    places = np.arange(width)
    buckets: Integers = (places[None, :] - places[:, None]).clip(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
    return buckets
