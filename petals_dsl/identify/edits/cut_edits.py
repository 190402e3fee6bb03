"""Other ways to cut a correction: a short edit as two or three, and neighbours as one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from petals_dsl.dsl.primitives.error_view import widen
from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.identify.edits.make_pointers import narrowed
from petals_dsl.identify.edits.set_offsets import Change, Tokens, exact_edits
from petals_dsl.model import NO_WORD, ErrorPointer, Span, Word

_MOST_PARTS = 3
_MOST_WORDS = 5
# Only these come and go alone. Any other word that does is part of a rewording.
_SMALL_CLASSES = frozenset({"DET", "ADP", "PRON", "AUX", "PART", "CCONJ", "SCONJ", "PUNCT"})


def cuts(pointer: ErrorPointer, room: Span) -> Iterator[list[ErrorPointer]]:
    """Each way to make the edit as simple steps, fewest first, and then as one step and the rest, within `room`."""
    old, new = pointer.old, pointer.new
    ways = sorted(_steps(old, new, 0, 0), key=len) if len(old) + len(new) <= _MOST_WORDS else []
    for changes in (*ways, *(way for way in _peelings(old, new) if way not in ways)):
        if 1 < len(changes) <= _MOST_PARTS and not _parts_a_swap(old, new, changes):
            parts = _placed(pointer, changes)
            if parts and room[0] <= parts[0].start and parts[-1].end <= room[1]:
                yield parts


def _steps(old: Sequence[Word], new: Sequence[Word], old_at: int, new_at: int) -> Iterator[list[Change]]:
    if (old_at, new_at) == (len(old), len(new)):
        yield []
    for taken, put in ((1, 1), (0, 1), (1, 0)):
        words = [*old[old_at : old_at + taken], *new[new_at : new_at + put]]
        if len(words) == taken + put and _is_simple(words):
            step = Change(old_at, old_at + taken, new_at, new_at + put)
            yield from ([step, *rest] for rest in _steps(old, new, step.old_end, step.new_end))


def _peelings(old: Sequence[Word], new: Sequence[Word]) -> Iterator[list[Change]]:
    """One simple step at either end, and the rest left whole."""
    for taken, put in ((1, 1), (0, 1), (1, 0)):
        old_rest, new_rest = len(old) - taken, len(new) - put
        if min(old_rest, new_rest) < 0 or old_rest + new_rest == 0:
            continue
        if _is_simple([*old[:taken], *new[:put]]):
            yield [Change(0, taken, 0, put), Change(taken, len(old), put, len(new))]
        if _is_simple([*old[old_rest:], *new[new_rest:]]):
            yield [Change(0, old_rest, 0, new_rest), Change(old_rest, len(old), new_rest, len(new))]


def _is_simple(words: Sequence[Word]) -> bool:
    """A small word that comes or goes, one for another of its class, or another form of a word."""
    first, last = words[0], words[-1]
    if first is last:
        return is_small(first)
    are_related = first.lemma == last.lemma or (first.upos == last.upos and is_small(first))
    return are_related and first.text != last.text and not is_misspelt(first)


def is_small(word: Word) -> bool:
    return word.upos in _SMALL_CLASSES


def _parts_a_swap(old: Sequence[Word], new: Sequence[Word], changes: Sequence[Change]) -> bool:
    """One preposition for another is one choice, and not a word too many and a word missing."""
    removed = {old[each.old_start].upos for each in changes if each.new_start == each.new_end}
    return any(new[each.new_start].upos in removed for each in changes if each.old_start == each.old_end)


def _placed(pointer: ErrorPointer, changes: Sequence[Change]) -> list[ErrorPointer]:
    """Empty if the changes do not each take whole written words."""
    text, (start, end, replacement), old, new = pointer.text, pointer.edit, pointer.old, pointer.new
    ahead, behind = ([] if word is NO_WORD else [word] for word in (pointer.previous, pointer.next))
    left, right = min([start, *(word.start for word in ahead)]), max([end, *(word.end for word in behind)])
    fixed = text[left:start] + replacement + text[end:right]
    spans: list[Span] = []
    for word in (*ahead, *new, *behind):
        found = fixed.find(word.text, spans[-1][1] if spans else 0)
        if found < 0:
            return []
        spans.append((found, found + len(word.text)))
    written = Tokens(text[left:right], [(word.start - left, word.end - left) for word in (*ahead, *old, *behind)])
    edits = exact_edits(written, Tokens(fixed, spans), [Change(*(at + len(ahead) for at in each)) for each in changes])
    if len(edits) != len(changes):
        return []
    parts, around = [], (pointer.previous, *old, pointer.next)
    for (old_start, old_end, new_start, new_end), (_, edit) in zip(changes, edits, strict=True):
        span = edit.start + left, edit.end + left
        if widen(text, *span, edit.replacement) != span:
            return []
        part = replace(pointer, start=span[0], end=span[1], replacement=edit.replacement)
        part = replace(part, old=old[old_start:old_end], new=new[new_start:new_end])
        parts.append(replace(part, previous=around[old_start], next=around[old_end + 1]))
    return parts


def joined(first: ErrorPointer, second: ErrorPointer) -> ErrorPointer | None:
    """The two as one, if no word stands between them in either text."""
    between = first.text[first.end : second.start]
    old, new = (*first.old, *second.old), (*first.new, *second.new)
    if between.strip(" ") or not (_are_in_a_row(old) and _are_in_a_row(new)):
        return None
    fix = first.edit.replacement + between + second.edit.replacement
    old, new, previous, following = narrowed(old, new, first.previous, second.next)
    whole = replace(first, end=second.end, replacement=fix, sentence=(first.sentence[0], second.sentence[1]))
    return replace(whole, old=old, new=new, previous=previous, next=following)


def _are_in_a_row(words: Sequence[Word]) -> bool:
    return all(words[index].previous is words[index - 1] for index in range(1, len(words)))
