"""Pairs each word of a text with the word that it became."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from petals_dsl.model import NO_WORD, Word

# Stands between sentences on different lines, and pairs only with itself.
LINE_BREAK = Word("\n", "\n", 0, 0, "\n", "", "", "")
CONTENT_CLASSES = frozenset({"NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV"})

_FIRST_WINDOW = 1_000
_LAST_WINDOW = 32_000
# So many equal words in a row are no accident, and a long text can be cut there.
_SURE_RUN = 8
_ANCHOR_RUN = 5
_MAX_TABLE = 2_500


class Pair(NamedTuple):
    """`NO_WORD` stands opposite a word that was added or removed."""

    old: Word
    new: Word


class _Run(NamedTuple):
    old: int
    new: int
    size: int


def pair_words(old: Sequence[Word], new: Sequence[Word]) -> Iterator[Pair]:
    """Every word of both texts, in order. Equal stretches are anchors; only what lies between them is weighed."""
    numbers: dict[str, int] = {}
    old_keys, new_keys = ([numbers.setdefault(word.text, len(numbers)) for word in side] for side in (old, new))
    old_at = new_at = 0
    weak: list[_Run] = []
    for run in (*_equal_runs(old_keys, new_keys), _Run(len(old), len(new), 0)):
        if 0 < run.size < _ANCHOR_RUN:
            weak.append(run)
            continue
        too_large = (run.old - old_at) * (run.new - new_at) > _MAX_TABLE
        for anchor in (*weak, run) if too_large else (run,):
            yield from _cheapest(old[old_at : anchor.old], new[new_at : anchor.new])
            old_at, new_at = anchor.old + anchor.size, anchor.new + anchor.size
            yield from map(Pair, old[anchor.old : old_at], new[anchor.new : new_at])
        weak.clear()


def _equal_runs(old: Sequence[int], new: Sequence[int]) -> Iterator[_Run]:
    """Found a window at a time, so that the cost grows with the length of the text and not with its square."""
    old_at = new_at = 0
    window = _FIRST_WINDOW
    while old_at < len(old) and new_at < len(new):
        old_end, new_end = old_at + window, new_at + window
        blocks = Levenshtein.opcodes(old[old_at:old_end], new[new_at:new_end]).as_matching_blocks()
        runs = [_Run(old_at + block.a, new_at + block.b, block.size) for block in blocks if block.size]
        if old_end < len(old) or new_end < len(new):
            sure = [place for place, run in enumerate(runs) if run.size >= _SURE_RUN]
            if sure:
                # The window's far edge cuts the two texts at different words, so its second half is done again.
                runs = runs[: sure[len(sure) // 2] + 1]
                old_end, new_end = runs[-1].old + runs[-1].size, runs[-1].new + runs[-1].size
            elif window < _LAST_WINDOW:
                window *= 2
                continue
        yield from runs
        old_at, new_at, window = old_end, new_end, _FIRST_WINDOW


def _cheapest(old: Sequence[Word], new: Sequence[Word]) -> list[Pair]:
    """The pairing of least cost, where adding or removing a word costs 1."""
    if not old or not new or len(old) * len(new) > _MAX_TABLE:
        return [Pair(word, NO_WORD) for word in old] + [Pair(NO_WORD, word) for word in new]
    costs = [[float(column) for column in range(len(new) + 1)]]
    for old_word in old:
        above, row = costs[-1], [float(len(costs))]
        for column, new_word in enumerate(new):
            row.append(min(above[column] + _change_cost(old_word, new_word), above[column + 1] + 1, row[-1] + 1))
        costs.append(row)
    pairs = []
    i, j = len(old), len(new)
    while i or j:
        if i and j and costs[i][j] == costs[i - 1][j - 1] + _change_cost(old[i - 1], new[j - 1]):
            pair = Pair(old[i - 1], new[j - 1])
        elif j and costs[i][j] == costs[i][j - 1] + 1:
            pair = Pair(NO_WORD, new[j - 1])
        else:
            pair = Pair(old[i - 1], NO_WORD)
        pairs.append(pair)
        i, j = i - (pair.old is not NO_WORD), j - (pair.new is not NO_WORD)
    return pairs[::-1]


def _change_cost(old: Word, new: Word) -> float:
    if old.lower == new.lower:
        return 0.0 if old.text == new.text else 0.01
    if old is LINE_BREAK or new is LINE_BREAK:
        return 3.0
    if old.upos == new.upos:
        word_class = 0.0
    elif {old.upos, new.upos} == {"ADP", "DET"}:
        # "With" shares letters with "the", but another preposition is its likelier partner.
        word_class = 0.75
    else:
        word_class = 0.25 if old.upos in CONTENT_CLASSES and new.upos in CONTENT_CLASSES else 0.5
    return word_class + (0.0 if old.lemma == new.lemma else 0.45) + Indel.normalized_distance(old.lower, new.lower)
