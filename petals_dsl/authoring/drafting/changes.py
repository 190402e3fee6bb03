"""The words that a correction changes, and those around them."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from petals_dsl.authoring.drafting.pairs import Pair
from petals_dsl.diagnostics import InputError
from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.model import Edit, Sentence, Word

# Changes that are further apart than this many words are two errors.
_MAX_KEPT = 4
_MAX_CHANGED = 6

OPEN = ("NOUN", "VERB", "ADJ", "ADV")
# The roles of words that could stand beside any other, such as "yesterday".
_LOOSE = ("obl:unmarked", "obl:tmod", "conj", "advcl", "parataxis")

Words = Sequence[Word]


class Part(NamedTuple):
    """One word that goes, or a stretch that is kept."""

    words: Words
    is_kept: bool


class Change(NamedTuple):
    pair: Pair
    sentence: Sentence
    # The words on each side, nearest first.
    left: Words
    right: Words
    parts: list[Part]
    # What takes the parts' place: new words, and the numbers of the parts that are kept.
    new: list[Word | int]
    # The words to put in brackets in a `flags` line, and their fix.
    example: Edit

    @property
    def shape(self) -> tuple[object, ...]:
        return [part.is_kept for part in self.parts], [each if isinstance(each, int) else None for each in self.new]

    @property
    def is_move(self) -> bool:
        return self.new == [1, 0]

    @property
    def partners(self) -> set[Word]:
        """The words that the changed ones go with. A small word, such as "of", ties its own partner to another."""
        changed = {word for part in self.parts for word in part.words}
        own = changed or {*self.left[:1], *self.right[:1]}
        heads = {word.head for word in own}
        tied = {word.head.head for word in own if word.upos not in OPEN or not changed}
        children = {child for word in own for child in word.children if child.role not in _LOOSE}
        # Which pronoun does the action says nothing of the choice of a word.
        doers = {word for word in children if word.upos == "PRON" and word.role.startswith("nsubj")}
        return {*own, *heads, *tied, *(children - doers if self.changes_meaning else children)}

    @property
    def changes_meaning(self) -> bool:
        """It puts another word in place of a noun, a verb, an adjective or an adverb."""
        old = [word for part in self.parts for word in part.words]
        new = {word.lemma for word in self.new if isinstance(word, Word)}
        is_swap = bool(new) and not any(part.is_kept for part in self.parts)
        return is_swap and any(word.upos in OPEN and word.lemma not in new and not is_misspelt(word) for word in old)


def find_change(pair: Pair) -> Change:
    before, after = analyse(pair.wrong), analyse(pair.right)
    old, new = ([word for sentence in text for word in sentence.words] for text in (before, after))
    if len(before) > 1:
        raise InputError(pair.location, "The wrong side has more than one sentence. Give only the one with the error.")
    keys = _keys(old), _keys(new)
    if keys[0] == keys[1]:
        keys = [word.text for word in old], [word.text for word in new]
    if keys[0] == keys[1]:
        raise InputError(pair.location, "These sentences differ only in their spaces, which a malrule cannot see.")
    start, end = _shared_ends(*keys)
    gone, come = old[start : len(old) - end], new[start : len(new) - end]
    parts, replacement = _aligned(gone, come, *(each[start : len(each) - end] for each in keys))
    is_spread = replacement != [1, 0] and any(len(part.words) > _MAX_KEPT for part in parts)
    if is_spread or max(len(parts), len(replacement)) > _MAX_CHANGED:
        cause = "These sentences differ in more than one place. Let the wrong one have only the error of this rule."
        raise InputError(pair.location, cause)
    return Change(
        pair, before[0], old[:start][::-1], old[len(old) - end :], parts, replacement, _example(pair, old, new)
    )


def spelling(word: Word) -> str:
    """As it is written inside a sentence."""
    keeps_capital = word.index > 0 or word.upos == "PROPN" or (word.text.isupper() and word.upos != "DET")
    return word.text if keeps_capital else word.text[0].lower() + word.text[1:]


def _keys(words: Words) -> list[str]:
    return [spelling(word) for word in words]


def _shared_ends(old: list[str], new: list[str]) -> tuple[int, int]:
    start = _shared_start(old, new)
    return start, _shared_start(old[start:][::-1], new[start:][::-1])


def _shared_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(eq, old, new)))


def _aligned(old: Words, new: Words, old_keys: list[str], new_keys: list[str]) -> tuple[list[Part], list[Word | int]]:
    for cut in range(1, len(old)):
        if old_keys[cut:] + old_keys[:cut] == new_keys:
            return [Part(old[:cut], True), Part(old[cut:], True)], [1, 0]
    parts: list[Part] = []
    replacement: list[Word | int] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old_keys, new_keys).get_opcodes():
        if kind == "equal":
            replacement.append(len(parts))
            parts.append(Part(old[start:end], True))
        else:
            replacement += new[new_start:new_end]
            parts += (Part([word], False) for word in old[start:end])
    return parts, replacement


def _example(pair: Pair, old: Words, new: Words) -> Edit:
    """As few words as give exactly the right sentence."""
    start, end = _shared_ends([word.text for word in old], [word.text for word in new])
    for wider in range(3):
        first, last = max(start - wider, 0), max(end - wider, 0)
        gone, come = old[first : len(old) - last], new[first : len(new) - last]
        gap = old[first].start if first < len(old) else len(pair.wrong)
        edit = Edit(gap, gone[-1].end if gone else gap, pair.right[come[0].start : come[-1].end] if come else "")
        if apply_edits(pair.wrong, [word_edit(pair.wrong, *edit)]) == pair.right:
            return edit
    raise InputError(pair.location, "These sentences differ in their spaces too. Type the spaces alike in both.")
