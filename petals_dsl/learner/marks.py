"""How a finding is known again in another draft. A mark holds only digests, so it keeps none of a learner's words."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar
from zlib import crc32

from rapidfuzz.distance import Indel

from petals_dsl.learner.keys import folded
from petals_dsl.model import ErrorPointer, Explanation

Key = TypeVar("Key")

_WORD = re.compile(r"\w+(?:'\w+)*")
# Words on each side of the error, and the characters that surely hold them.
_NEAR, _REACH = 4, 200
# The share of those words that two drafts of one place have in common.
_SAME_PLACE = 0.5


def mark_of(before: str, original: str, after: str, replacement: str | None, rule: str | None) -> str:
    """`before` and `after` are the rest of the error's sentence."""
    parts = (f"{crc32(folded(part or '').encode(errors='replace')):x}" for part in (original, replacement, rule))
    ahead, behind = _sketch(before[-_REACH:])[-_NEAR:], _sketch(after[:_REACH])[:_NEAR]
    return " ".join((*parts, (ahead + _sketch(original)[:_NEAR] + behind).hex(), str(len(ahead))))


def mark_in(text: str, error: ErrorPointer | Explanation) -> str:
    before = text[max(error.sentence[0], error.start - _REACH) : error.start]
    after = text[error.end : min(error.sentence[1], error.end + _REACH)]
    return mark_of(before, text[error.start : error.end], after, error.replacement, error.rule)


def _sketch(words: str) -> bytes:
    """One byte for each word: enough to compare, and too little to read back."""
    return bytes(crc32(word.encode()) & 0xFF for word in words_of(words))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.replace("’", "'").casefold())


def paired(earlier: Mapping[str, str], later: Mapping[Key, str]) -> dict[Key, str]:
    """For each later mark that has one, the key of the earlier mark of the same error. The likest pair off first."""
    by_words = defaultdict(list)
    for key, mark in earlier.items():
        words, *rest = mark.split(" ")
        by_words[words].append((key, *rest))
    candidates = []
    for new, mark in later.items():
        words, fix, rule, place, ahead = mark.split(" ")
        for old, old_fix, old_rule, old_place, old_ahead in by_words[words]:
            likeness = Indel.normalized_similarity(bytes.fromhex(place), bytes.fromhex(old_place))
            if likeness >= _SAME_PLACE and (fix == old_fix or rule == old_rule != "0"):
                candidates.append((likeness, ahead == old_ahead, new, old))
    pairs: dict[Key, str] = {}
    taken = set()
    for *_, new, old in sorted(candidates, key=lambda each: each[:2], reverse=True):
        if new not in pairs and old not in taken:
            pairs[new] = old
            taken.add(old)
    return pairs
