"""Compares a sentence that had an error with a later version of it, by their words alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from petals_dsl.dsl.primitives.error_view import differing
from petals_dsl.learner.keys import tidy
from petals_dsl.model import ErrorPointer, Explanation, Span

# The share of words that two sentences have in common when one is a revision of the other.
SAME_SENTENCE = 0.5
TOKEN = re.compile(r"\w+(?:['’]\w+)*|\S")


def tokens(text: str) -> list[str]:
    return TOKEN.findall(text.replace("’", "'"))


class Change(NamedTuple):
    """Places among the tokens of two versions."""

    old: Span
    new: Span
    is_uneven: bool


def changes(old: str, new: str) -> list[Change]:
    return [
        Change((each.src_start, each.src_end), (each.dest_start, each.dest_end), each.tag != "replace")
        for each in Levenshtein.opcodes(tokens(old), tokens(new))
        if each.tag != "equal"
    ]


class Mistake(NamedTuple):
    """One error in its sentence, as a learner's record keeps it."""

    sentence: str
    original: str
    # The sentence with the fix made, if one is known.
    mended: str | None

    @classmethod
    def of(cls, text: str, error: ErrorPointer | Explanation) -> "Mistake":
        before, after = text[error.sentence[0] : error.start], text[error.end : error.sentence[1]]
        original, fix = text[error.start : error.end], next(iter(error.alternatives), None)
        fix = fix if error.replacement is None else error.replacement
        return cls(tidy(before + original + after), original, None if fix is None else tidy(before + fix + after))

    @property
    def place(self) -> Span:
        """Of the error's words, among the tokens of the sentence."""
        words = tokens(self.sentence)
        if self.mended is None or (mended := tokens(self.mended)) == words:
            first = len(tokens(self.sentence.partition(tidy(self.original) or self.sentence)[0]))
            return first, first + len(tokens(self.original))
        taken, put = differing(range(len(words)), range(len(mended)), words, mended)
        first = (taken or put)[0]
        return first, first + len(taken)

    def likeness(self, words: Sequence[str]) -> float:
        """From 0 to 1. Below `SAME_SENTENCE`, these tokens are another sentence."""
        versions = (tokens(version.lower()) for version in (self.sentence, self.mended) if version)
        lower = [word.lower() for word in words]
        return max((Indel.normalized_similarity(version, lower) for version in versions), default=0)

    def is_fixed_in(self, now: str) -> bool:
        """Whether it has the very fix that was suggested, whatever else has changed."""
        if self.mended is None:
            return False
        wrong, right = tokens(self.sentence), tokens(self.mended)
        if wrong == right:
            # Only spacing changed, which words do not show.
            return Levenshtein.distance(self.mended, now) < Levenshtein.distance(self.sentence, now)
        nearer_by = Levenshtein.distance(wrong, tokens(now)) - Levenshtein.distance(right, tokens(now))
        return nearer_by == Levenshtein.distance(wrong, right)

    def changes_near(self, now: str, reach: int = 0) -> list[Change]:
        """Those that touch the error's words, or come within `reach` words of them."""
        low, high = self.place
        return [each for each in changes(self.sentence, now) if _touches(each.old, (low - reach, high + reach))]


def _touches(one: Span, other: Span) -> bool:
    """A gap touches the words on both sides of it, but only where it is the error that is a gap."""
    if other[0] == other[1]:
        return one[0] <= other[0] <= one[1]
    return one[0] < other[1] and other[0] < one[1]
