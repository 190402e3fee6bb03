"""Decides which changed words belong together as one edit."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Indel

from petals_dsl.identify.pairing import CONTENT_CLASSES, LINE_BREAK, Pair
from petals_dsl.model import NO_WORD, Word

Group = Sequence[Pair]

_LONGEST_MOVE = 7
# An article or preposition that leaves one phrase and turns up in another is two errors, not a move.
_LONGEST_SMALL_WORD_MOVE = 3
_LONGEST_UNIT = 5
_SIMILAR_SPELLING = 0.7
_JOINERS = re.compile(r"['\-]")


def group_pairs(pairs: Sequence[Pair]) -> Iterator[tuple[Group, bool]]:
    """All the pairs, in order and in groups, each with whether it is an edit."""
    done = start = 0
    while start < len(pairs):
        if not _kept(pairs[start]) and (length := _move_length(pairs[start : start + 2 * _LONGEST_MOVE])):
            yield from _runs(pairs[done:start])
            yield pairs[start : start + length], True
            done = start = start + length
        else:
            start += 1
    yield from _runs(pairs[done:])


def _kept(pair: Pair) -> bool:
    return pair.old.text == pair.new.text


def _old(group: Group) -> list[Word]:
    return [pair.old for pair in group if pair.old is not NO_WORD]


def _new(group: Group) -> list[Word]:
    return [pair.new for pair in group if pair.new is not NO_WORD]


def _move_length(pairs: Group) -> int:
    """How many pairs from the first hold the same words in another order; 0 when none do."""
    if pairs[0].old.lower == pairs[0].new.lower:
        return 0
    old: list[str] = []
    new: list[str] = []
    for length, pair in enumerate(pairs, 1):
        old += [pair.old.lower] if pair.old is not NO_WORD else []
        new += [pair.new.lower] if pair.new is not NO_WORD else []
        if pair.old is LINE_BREAK or len(old) > _LONGEST_MOVE:
            break
        if len(old) == len(new) and sorted(old) == sorted(new):
            moved = {pair.old.upos for pair in pairs[:length] if pair.old.lower not in ("", pair.new.lower)}
            only_small = moved <= {"DET", "ADP", "PUNCT", "CCONJ", "PART"}
            too_far = only_small and len(old) > _LONGEST_SMALL_WORD_MOVE
            return 0 if too_far or moved == {"PUNCT"} else length
    return 0


def _runs(pairs: Group) -> Iterator[tuple[Group, bool]]:
    for kept, run in groupby(pairs, _kept):
        if kept:
            yield list(run), False
        else:
            yield from ((edit, True) for edit in _edits(list(run), _UNITS))


def _edits(run: Group, units: Sequence[Callable[[Group], bool]]) -> Iterator[Group]:
    """Cuts each kind of unit out of a run of changes in turn, then divides what is left."""
    if len(run) == 1 or not _old(run) or not _new(run):
        yield from [run] if run else []
        return
    if not units:
        yield from _unrelated(run)
        return
    done = start = 0
    while start < len(run):
        ends = range(min(start + _LONGEST_UNIT, len(run)), start, -1)
        if end := next((end for end in ends if _is_unit(run[start:end], units[0])), 0):
            yield from _edits(run[done:start], units[1:])
            yield run[start:end]
            done = end
        start = end or start + 1
    yield from _edits(run[done:], units[1:])


def _is_unit(group: Group, test: Callable[[Group], bool]) -> bool:
    return bool(_old(group) and _new(group)) and test(group)


def _is_respaced(group: Group) -> bool:
    """As in "a lot" for "alot", "friend's" for "friends"."""
    old, new = (_JOINERS.sub("", "".join(word.lower for word in side)) for side in (_old(group), _new(group)))
    return old == new and all(pair.old.lower != pair.new.lower for pair in (group[0], group[-1]))


def _is_new_opening(group: Group) -> bool:
    """A word gains or loses its capital only because of the change before it: ". We" for ", we"."""
    *before, last = group
    if not before or last.old.lower != last.new.lower or last.old.text[0] == last.new.text[0]:
        return False
    if len(before) == 1 and {before[0].old.text, before[0].new.text} & {".", "!", "?"}:
        return True
    words = _new(before) if last.old.text[0].isupper() else _old(before)
    return bool(words) and words[0].text[0].isupper() and len(words) == len(before) == len(_old(before) + _new(before))


def _is_possessive(group: Group) -> bool:
    return len(group) == 2 and "POS" in (group[1].old.tag, group[1].new.tag) and _is_same_word(group[:1])


def _is_verb_group(group: Group) -> bool:
    """As in "going" for "to go", "has gone" for "went"."""
    old, new = _old(group), _new(group)
    if len(group) == 1 or not all(word.upos == "AUX" or word.tag == "TO" for word in (*old[:-1], *new[:-1])):
        return False
    verbs = [word.upos in ("VERB", "AUX") for word in (old[-1], new[-1])]
    if len(old) == len(new):
        return all(verbs) and old[-1].lemma == new[-1].lemma and old[-2].lemma != new[-2].lemma
    return all(verbs) or (any(verbs) and old[-1].lemma == new[-1].lemma)


def _is_graded(group: Group) -> bool:
    """As in "easier" for "more easy"."""
    old, new = _old(group), _new(group)
    graded = {word.tag for word in (*old[:-1], *new[:-1])} & {"RBR", "RBS", "JJR", "JJS"}
    return len(group) == 2 and len(old) != len(new) and bool(graded) and old[-1].upos == new[-1].upos != "NOUN"


def _is_same_word(group: Group) -> bool:
    """Another form or spelling of one word."""
    old, new = group[0]
    return len(group) == 1 and (
        old.lemma == new.lemma or Indel.normalized_similarity(old.lower, new.lower) >= _SIMILAR_SPELLING
    )


_UNITS = (_is_respaced, _is_new_opening, _is_possessive, _is_verb_group, _is_graded, _is_same_word)


def _unrelated(run: Group) -> Iterator[Group]:
    """Words swapped one for one are separate choices, as are small words at an edge. The rest is a rewording."""
    old, new = _old(run), _new(run)
    one_for_one = len(old) == len(new) == len(run) and len(run) <= 2
    if one_for_one or not any(word.upos in CONTENT_CLASSES for word in (*old, *new)):
        yield from ([pair] for pair in run)
        return
    start = 1 if _only(run[0], "PUNCT") else 0
    end = len(run) - 1 if _only(run[-1], "PUNCT", "DET") else len(run)
    yield from (part for part in (run[:start], run[start:end], run[end:]) if part)


def _only(pair: Pair, *classes: str) -> bool:
    return all(word is NO_WORD or word.upos in classes for word in pair)
