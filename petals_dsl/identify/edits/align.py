"""The minimal linguistic edits between a text and its correction."""

from collections.abc import Sequence

from petals_dsl.identify.edits.group_pairs import group_pairs
from petals_dsl.identify.edits.pair_words import LINE_BREAK, Pair, pair_words
from petals_dsl.identify.edits.set_offsets import Change, Tokens, exact_edits
from petals_dsl.model import NO_WORD, Edit, Sentence, Word


def find_edits(original: str, before: Sequence[Sentence], corrected: str, after: Sequence[Sentence]) -> list[Edit]:
    """Sorted edits that never overlap and turn `original` into exactly `corrected`. `before` and `after` parse them.

    Edits lie on token boundaries, apart from spaces. Any other difference, such as one in white space alone or in a
    stretch that was not parsed, is an edit of its own.
    """
    if original == corrected:
        return []
    old, new = _words(original, before), _words(corrected, after)
    pairs = [pair for pair in pair_words(old, new) if not _is_lone_break(pair)]
    changes = []
    old_at = new_at = 0
    for group, is_edit in group_pairs(pairs):
        old_end = old_at + sum(pair.old not in (NO_WORD, LINE_BREAK) for pair in group)
        new_end = new_at + sum(pair.new not in (NO_WORD, LINE_BREAK) for pair in group)
        if is_edit:
            changes.append(Change(old_at, old_end, new_at, new_end))
        old_at, new_at = old_end, new_end
    return [edit for _, edit in exact_edits(_tokens(original, old), _tokens(corrected, new), changes)]


def _words(text: str, sentences: Sequence[Sentence]) -> list[Word]:
    words: list[Word] = []
    for sentence in sentences:
        if words and "\n" in text[words[-1].end : sentence.start]:
            words.append(LINE_BREAK)
        words += sentence.words
    return words


def _is_lone_break(pair: Pair) -> bool:
    return (pair.old is LINE_BREAK) != (pair.new is LINE_BREAK)


def _tokens(text: str, words: Sequence[Word]) -> Tokens:
    return Tokens(text, [(word.start, word.end) for word in words if word is not LINE_BREAK])
