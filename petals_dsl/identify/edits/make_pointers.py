"""Makes an error pointer of each edit, by placing it among the words of a text's two parses."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from petals_dsl.dsl.primitives.error_view import differing, widen
from petals_dsl.model import NO_WORD, ErrorPointer, FoundBy, Sentence, Span, Word

# An edit, or with None a span that has no known fix.
Replacement = tuple[int, int, str | None]


class WordsByPlace:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.all = [word for sentence in sentences for word in sentence.words]
        self._starts = [word.start for word in self.all]

    def within(self, start: int, end: int) -> list[Word]:
        first = bisect_right(self._starts, start)
        if first and self.all[first - 1].end > start:
            first -= 1
        return self.all[first : bisect_left(self._starts, end)] if start < end else []

    def around(self, position: int) -> tuple[Word, Word]:
        index = bisect_left(self._starts, position)
        return self.all[index - 1] if index else NO_WORD, self.all[index] if index < len(self.all) else NO_WORD


def place_changes(
    text: str, before: Sequence[Sentence], after: Sequence[Sentence], changes: Sequence[Replacement], found_by: FoundBy
) -> tuple[list[ErrorPointer], dict[Word, Word]]:
    """An undiagnosed pointer for each change, and each word's twin in the other parse."""
    old_words, new_words = WordsByPlace(before), WordsByPlace(after)
    pointers, shift = [], 0
    shifts: list[tuple[int, int]] = []
    twins: dict[Word, Word] = {}
    changed: set[Word] = set()
    for start, end, replacement in changes:
        left, right = (start, end) if replacement is None else widen(text, start, end, replacement)
        old, new = old_words.within(left, right), []
        if replacement is not None:
            growth = len(replacement) - (end - start)
            new = new_words.within(left + shift, right + shift + growth)
            shift += growth
            shifts.append((end, shift))
            changed.update(old)
        previous, following = (old[0].previous, old[-1].next) if old else _neighbours(old_words, start, new)
        extent = _extent((start, end), (*old, previous, following))
        taken, put, previous, following = narrowed(old, new, previous, following)
        pointer = ErrorPointer(
            text, start, end, replacement, extent, found_by, old=taken, new=put, previous=previous, next=following
        )
        pointers.append(pointer)
        if replacement is not None:
            kept_old = [word for word in old if word not in taken]
            kept_new = [word for word in new if word not in put]
            twins.update(zip(kept_old, kept_new, strict=True))
            if len(taken) == len(put) == 1:
                twins[taken[0]] = put[0]
    _pair_unchanged([word for word in old_words.all if word not in changed], new_words.all, shifts, twins)
    return pointers, twins | {twin: word for word, twin in twins.items()}


def narrowed(
    old: Sequence[Word], new: Sequence[Word], previous: Word, following: Word
) -> tuple[tuple[Word, ...], tuple[Word, ...], Word, Word]:
    """The same four, for just the words that differ: "Store" to "The store" adds one word."""
    taken, put = differing(old, new, [word.lower for word in old], [word.lower for word in new])
    ahead = old.index(taken[0]) if taken else new.index(put[0]) if put else 0
    return tuple(taken), tuple(put), (previous, *old)[ahead], (*old, following)[ahead + len(taken)]


def _neighbours(words: WordsByPlace, gap: int, new: Sequence[Word]) -> tuple[Word, Word]:
    """Between two sentences, added words belong to the second if they start a sentence, and else to the first."""
    previous, following = words.around(gap)
    if NO_WORD in (previous, following) or previous.sentence is following.sentence:
        return previous, following
    return (NO_WORD, following) if new and new[0].index == 0 else (previous, NO_WORD)


def _extent(span: Span, words: Sequence[Word]) -> Span:
    sentences = [word.sentence for word in words if word is not NO_WORD]
    if not sentences:
        return span
    return min(span[0], *(each.start for each in sentences)), max(span[1], *(each.end for each in sentences))


def _pair_unchanged(old: list[Word], new: list[Word], shifts: list[tuple[int, int]], twins: dict[Word, Word]) -> None:
    by_start = {word.start: word for word in new}
    passed, shift = 0, 0
    for word in old:
        while passed < len(shifts) and shifts[passed][0] <= word.start:
            shift = shifts[passed][1]
            passed += 1
        if twin := by_start.get(word.start + shift):
            twins[word] = twin
