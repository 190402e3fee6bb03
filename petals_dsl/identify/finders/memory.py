"""What was found in the latest sentences, so that a text that comes back edited costs only its changed ones."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from petals_dsl.dsl.primitives.wordforms import mentions_of, words_before
from petals_dsl.identify.finders.drafts import Draft
from petals_dsl.model import ErrorPointer, Sentence

# The essays of a large class, at some 2.5 kB a word.
_REMEMBERED_WORDS = 15_000
# What touches a sentence can make its first or last word part of an address, and decides how a fix is spaced.
_BEFORE, _AFTER, _REACH = re.compile(r"(?:\S*|\s*)\Z"), re.compile(r"\s+|\S*"), 30


class _Found(NamedTuple):
    # Their offsets count from the start of the sentence.
    pointers: Sequence[ErrorPointer]
    size: int
    # A rule may ask whether a word was mentioned before: the words it could ask for, and those that were.
    words: set[str]
    mentioned: set[str]


class Memory:
    def __init__(self) -> None:
        self._found: LRUCache[tuple[str, ...], _Found] = LRUCache(_REMEMBERED_WORDS, lambda found: found.size)

    def recall(self, sentence: Sentence) -> list[ErrorPointer] | None:
        found, text = self._found.get(_key(sentence)), sentence.source_text
        if found is None or found.words & words_before(text, sentence.start) != found.mentioned:
            return None
        return [_moved(pointer, text, sentence.start) for pointer in found.pointers]

    def keep(self, draft: Draft) -> None:
        sentence = draft.source
        pointers = [_moved(pointer, "", -sentence.start) for pointer in draft.found]
        versions = sentence, *draft.version.sentences
        words = {mention for each in versions for word in each.words for mention in mentions_of(word)}
        mentioned = words & words_before(sentence.source_text, sentence.start)
        self._found[_key(sentence)] = _Found(pointers, min(len(sentence.words), _REMEMBERED_WORDS), words, mentioned)


def _key(sentence: Sentence) -> tuple[str, ...]:
    text, start, end = sentence.source_text, sentence.start, sentence.end
    touching = _BEFORE.search(text, max(start - _REACH, 0), start), _AFTER.match(text, end, end + _REACH)
    return sentence.text, *(match[0] if match else "" for match in touching)


def _moved(pointer: ErrorPointer, text: str, shift: int) -> ErrorPointer:
    """Its words stay where they are, as they belong to a version of the sentence and not to the text."""
    sentence = pointer.sentence[0] + shift, pointer.sentence[1] + shift
    return replace(pointer, text=text, start=pointer.start + shift, end=pointer.end + shift, sentence=sentence)
