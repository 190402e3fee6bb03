"""Decides which changed words belong together as one edit."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Indel

from petals_dsl.english.inflection import lemmas
from petals_dsl.identify.edits.pair_words import CONTENT_CLASSES, LINE_BREAK, Pair
from petals_dsl.model import NO_WORD, Word

Group = Sequence[Pair]

_LONGEST_MOVE = 7
# An article or preposition that leaves one phrase and turns up in another is two errors, not a move.
_LONGEST_SMALL_WORD_MOVE = 3
_LONGEST_UNIT = 7
_SIMILAR_SPELLING = 0.75
_SIMILAR_WHEN_JOINED = 0.85
_CLIPPED_MODALS = frozenset({"wo", "ca", "sha"})
_JOINERS = re.compile(r"['\-]")


def group_pairs(pairs: Sequence[Pair]) -> Iterator[tuple[Group, bool]]:
    """All the pairs, in order and in groups, each with whether it is an edit."""
    groups: list[tuple[Group, bool]] = []
    for group, is_edit in _groups(pairs):
        if is_edit and len(groups) > 1 and groups[-2][1] and _crosses_half_a_word(groups[-2][0], groups[-1][0], group):
            groups[-2:] = [([*groups[-2][0], *groups[-1][0], *group], True)]
        else:
            groups.append((group, is_edit))
    return iter(groups)


def _crosses_half_a_word(before: Group, between: Group, after: Group) -> bool:
    """A word leaves one side of a kept half and turns up on the other: "can't" for "don't can"."""
    if len(between) > 1 or not _kept(between[0]):
        return False
    is_half = any(map(_is_one_word, (*before[-1], *between[0]), (*between[0], *after[0])))
    left, right = before[-1], after[0]
    crossings = ((left.old, right.new), (right.old, left.new))
    crosses = any(old is not NO_WORD and old.lemma == new.lemma for old, new in crossings)
    return is_half and crosses and NO_WORD in (*left, *right)


def _groups(pairs: Group) -> Iterator[tuple[Group, bool]]:
    done = start = 0
    while start < len(pairs):
        if length := _compound_length(pairs, start) or _move_length(pairs, start):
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


def _compound_length(pairs: Group, start: int) -> int:
    """How many pairs from `start` are words that only gain or lose a hyphen or a space between them."""
    end = start + 1
    while end + 1 < len(pairs) and pairs[end].old.text + pairs[end].new.text == "-":
        side = 0 if pairs[end].old.text else 1
        first, hyphen, second = (pair[side] for pair in pairs[end - 1 : end + 2])
        if not (_touch(first, hyphen) and _touch(hyphen, second)) or NO_WORD in (*pairs[end - 1], *pairs[end + 1]):
            break
        end += 2
    if end > start + 1:
        return end - start
    if end < len(pairs) and _kept(pairs[start]) and _kept(pairs[end]):
        (old, new), (next_old, next_new) = pairs[start], pairs[end]
        if _touch(old, next_old) != _touch(new, next_new) and (old.text + next_old.text).isalpha():
            return 2
    return 0


def _touch(first: Word, second: Word) -> bool:
    return first.end == second.start and first.start < second.start < second.end


def _move_length(all_pairs: Group, start: int) -> int:
    """How many pairs from `start` hold the same words in another order; 0 when none do."""
    if all_pairs[start].old.lower == all_pairs[start].new.lower:
        return 0
    pairs = all_pairs[start : start + 2 * _LONGEST_MOVE]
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
            past_words = moved == {"PUNCT"} and any(word[0].isalnum() for word in old)
            return 0 if too_far or past_words else length
    return 0


def _runs(pairs: Group) -> Iterator[tuple[Group, bool]]:
    for kept, run in groupby(pairs, _kept):
        if kept:
            yield list(run), False
        else:
            yield from ((edit, True) for edit in _whole_words(_edits(list(run), _UNITS)))


def _whole_words(edits: Iterator[Group]) -> list[list[Pair]]:
    """Joins edits that would each add or remove half of a word such as "it's"."""
    joined: list[list[Pair]] = []
    for edit in edits:
        if joined and _parts_a_word(joined[-1][-1], edit[0]):
            joined[-1] += edit
        else:
            joined.append(list(edit))
    return joined


def _parts_a_word(first: Pair, second: Pair) -> bool:
    """Either change alone must leave whole words. "Does not" for "don't" does; "they are" for "he's" does not."""
    was_one, is_one = map(_is_one_word, first, second)
    is_half = NO_WORD in (*first, *second) or any(word.lower in _CLIPPED_MODALS for word in first)
    is_negation = all(word.lemma == "not" for word in second)
    return (was_one or is_one) if is_half else (was_one != is_one and not is_negation)


def _is_one_word(first: Word, second: Word) -> bool:
    return _touch(first, second) and first.text[-1].isalnum() and second.text[-1].isalnum()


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
    if any(pair.old.lower == pair.new.lower or _only(pair, "PUNCT") for pair in (group[0], group[-1])):
        return False
    if old == new:
        return True
    apart = max(Indel.normalized_similarity(pair.old.lower, pair.new.lower) for pair in group)
    one_to_many = len(group) > 1 and 1 in (len(_old(group)), len(_new(group)))
    return one_to_many and Indel.normalized_similarity(old, new) > max(apart, _SIMILAR_WHEN_JOINED)


def _is_recased(group: Group) -> bool:
    """As in "New York" for "new york"."""
    return len(group) > 1 and all(old.lower == new.lower != "i" and old.text.isalpha() for old, new in group)


def _is_new_opening(group: Group) -> bool:
    """A word gains or loses its capital only because of the change before it: ". We" for ", we"."""
    *before, last = group
    if not before or last.old.lower != last.new.lower or last.old.text[0] == last.new.text[0]:
        return False
    if len(before) == 1 and {before[0].old.text, before[0].new.text} & {".", "!", "?"}:
        return True
    words = _new(before) if last.old.text[0].isupper() else _old(before)
    opens = bool(words) and (words[0].text[0].isupper() or (words[0].index == 0 and words[0].text.isalpha()))
    return opens and len(words) == len(before) == len(_old(before) + _new(before))


def _shares_a_stop(group: Group) -> bool:
    """As in "p.m." for "pm.", where the sentence's full stop becomes the abbreviation's."""
    short, long = sorted((_old(group), _new(group)), key=len)
    return len(short) == 1 and len(long) == 2 and long[1].text == "." and bool(re.search(r"\w\.$", short[0].text))


def _is_possessive(group: Group) -> bool:
    return len(group) == 2 and "POS" in (group[1].old.tag, group[1].new.tag) and _is_same_word(group[:1])


def _is_verb_group(group: Group) -> bool:
    """As in "going" for "to go", "has gone" for "went"."""
    old, new = _old(group), _new(group)
    # The "to" before a verb that is tagged as a noun is tagged as a preposition.
    to_for_ing = len(old) == 1 and old[0].lower.endswith("ing") and len(new) == 2 and new[0].lower == "to"
    if to_for_ing and new[1].lower in lemmas(old[0].lower, "VERB"):
        return True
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
    return len(group) == 1 and are_one_word(*group[0])


def are_one_word(old: Word, new: Word) -> bool:
    """Two forms or spellings of it."""
    return old.lemma == new.lemma or Indel.normalized_similarity(old.lower, new.lower) > _SIMILAR_SPELLING


_UNITS = (
    _shares_a_stop, _is_respaced, _is_new_opening, _is_recased, _is_possessive, _is_verb_group, _is_graded,
    _is_same_word,
)  # fmt: skip


def _unrelated(run: Group) -> Iterator[Group]:
    """Words swapped one for one are separate choices, as are small words at an edge. The rest is a rewording."""
    old, new = _old(run), _new(run)
    one_for_one = len(old) == len(new) == len(run) and len(run) <= 2
    if one_for_one or not any(word.upos in CONTENT_CLASSES for word in (*old, *new)):
        for one_sided, part in groupby(run, lambda pair: NO_WORD in pair):
            pairs = list(part)
            yield from [pairs] if one_sided else ([pair] for pair in pairs)
        return
    start = 1 if _only(run[0], "PUNCT") or _is_small_swap(run[0]) else 0
    end = len(run) - 1 if _only(run[-1], "PUNCT", "DET") or _is_small_swap(run[-1]) else len(run)
    yield from (part for part in (run[:start], run[start:end], run[end:]) if part)


def _is_small_swap(pair: Pair) -> bool:
    return pair.old.upos == pair.new.upos and pair.old.upos in ("ADP", "DET", "PRON")


def _only(pair: Pair, *classes: str) -> bool:
    return all(word is NO_WORD or word.upos in classes for word in pair)
