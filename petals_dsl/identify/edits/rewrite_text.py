"""Puts new words into a text, and leaves its spacing right."""

import re
from collections.abc import Iterable

from petals_dsl.model import Edit

# Closing punctuation and clitics, which follow the word before them with no space.
_LEANS_LEFT = re.compile(
    r"""[,;:!?%)\]}”»…]|\.(?!\d)|(?:n['’]t|['’](?:s|m|d|re|ve|ll))\b|['’"](?!\w)""", flags=re.IGNORECASE
)
_OPENERS = "([{“‘«$£€"


def leans_left(text: str, position: int = 0) -> bool:
    """Whether what starts at `position` is written with no space before it."""
    return _LEANS_LEFT.match(text, position) is not None


def leans_right(text: str, position: int) -> bool:
    """Whether what ends at `position`, which is above 0, is written with no space after it."""
    last = text[position - 1]
    return last in _OPENERS or (last in "\"'" and position > 1 and text[position - 2].isspace())


def word_edit(text: str, start: int, end: int, words: str) -> Edit:
    """The edit that puts `words` in place of the words at `[start, end)`, and leaves the spacing right.

    An empty span inserts, at either edge of a gap between words. Empty `words` delete.
    """
    left, right = start, end
    while left > 0 and text[left - 1].isspace():
        left -= 1
    while right < len(text) and text[right].isspace():
        right += 1
    if start == end:
        return _insertion(text, left, start, right, words) if words else Edit(start, end, "")
    if not words:
        return _deletion(text, left, start, end, right)
    if leans_left(words):
        start = left
    elif left == start and not _opens(text, start) and not _same_kind(text, start, words[0]):
        words = " " + words
    if right == end and not _closes(text, end) and words[-1].isalnum() and not text[end - 1].isalnum():
        words += " "
    return Edit(start, end, words.rstrip() if right > end else words)


def _opens(text: str, position: int) -> bool:
    """Whether a word put at `position` needs no space before it."""
    return position == 0 or leans_right(text, position) or (position == 1 and text[0] in "\"'")


def _closes(text: str, position: int) -> bool:
    """Whether a word that ends at `position` needs no space after it."""
    return position == len(text) or leans_left(text, position)


def _same_kind(text: str, start: int, first: str) -> bool:
    """Whether a word that starts with `first` may touch its neighbour as the old word at `start` did."""
    return not leans_left(text, start) and (text[start].isalnum() or not first.isalnum())


def _insertion(text: str, left: int, position: int, right: int, words: str) -> Edit:
    space_after = "" if _closes(text, right) or leans_right(words, len(words)) else " "
    if left == right:
        space_before = "" if _opens(text, left) or leans_left(words) else " "
        return Edit(left, left, space_before + words + space_after)
    if left > 0 and leans_left(words):
        return Edit(left, left, words)
    ends_line = right == len(text) or (position == left and "\n" in text[left:right])
    if left > 0 and ends_line:
        return Edit(left, left, " " + words)
    return Edit(right, right, words + space_after)


def _deletion(text: str, left: int, start: int, end: int, right: int) -> Edit:
    if left < start and end < right:
        # Line breaks and the start of a line stay where they are.
        keeps_right = text.count("\n", end, right) > text.count("\n", left, start)
        return Edit(left, end, "") if keeps_right else Edit(start, right, "")
    if left < start:
        return Edit(left if _closes(text, end) else start, end, "")
    if end < right:
        return Edit(start, right if _opens(text, start) else end, "")
    return Edit(start, end, "" if _opens(text, start) or _closes(text, end) else " ")


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The text after `edits`, which do not overlap. Insertions at one place keep their order."""
    pieces, position = [], 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[position:start], replacement]
        position = end
    return "".join(pieces) + text[position:]
