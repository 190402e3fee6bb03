"""A learner's sentence with the fixes found so far made, so that the next finder sees better English."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from petals_dsl.dsl.primitives.error_view import widen
from petals_dsl.dsl.primitives.wordforms import FAR_BACK
from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Edit, ErrorPointer, Sentence, Span, Word

# Enough of what follows a sentence to quote an error in its context.
_AHEAD = 60


@dataclass(slots=True)
class Version:
    """`text[start:end]` is one sentence, or several once a full stop is added. The rest is its context."""

    text: str
    start: int
    end: int
    # Empty until `parse_versions` is given it.
    sentences: list[Sentence] = field(default_factory=list)

    def tokens(self) -> list[list[Span]]:
        if self.sentences:
            return [[(word.start, word.end) for word in sentence.words] for sentence in self.sentences]
        return tokenise(self.text, self.start, self.end)

    def edited(self, edits: Sequence[Edit]) -> "Version":
        return self.rewritten(apply_edits(self.text, edits), min(edit.start for edit in edits))

    def rewritten(self, text: str, first_change: int) -> "Version":
        return Version(text, min(self.start, first_change), self.end + len(text) - len(self.text))


def parse_versions(versions: Iterable[Version]) -> None:
    """Together, which is faster than one by one."""
    jobs = [(version, tokens) for version in versions if not version.sentences for tokens in version.tokens()]
    for (version, _), sentence in zip(jobs, parse([(version.text, tokens) for version, tokens in jobs]), strict=True):
        version.sentences.append(sentence)


class _Placed(NamedTuple):
    """A finding, and where its words are in the current version."""

    start: int
    end: int
    pointer: ErrorPointer


class Draft:
    def __init__(self, sentence: Sentence) -> None:
        self.source = sentence
        # A version is a short window on the text, so that fixing a sentence never copies a long text.
        self._offset = max(sentence.start - FAR_BACK, 0)
        text = sentence.source_text[self._offset : sentence.end + _AHEAD]
        start, end = sentence.start - self._offset, sentence.end - self._offset
        self.version = self._original = Version(text, start, end, [moved_sentence(sentence, text, self._offset)])
        self._placed: list[_Placed] = []
        # The places in the learner's text where a fix was taken back, so that no later look makes it again.
        self.given_up: set[Span] = set()
        # And those of errors that waited for another's fix. They were there before it, so they are errors of their own.
        self.waited: set[Span] = set()

    @property
    def found(self) -> list[ErrorPointer]:
        """In order, and in the learner's own text."""
        return [placed.pointer for placed in self._placed]

    def earlier(self, edit: Edit) -> list[ErrorPointer]:
        """The findings whose words this edit of the current version would change again."""
        return [placed.pointer for placed in self._touched(edit)]

    def source_span(self, start: int, end: int) -> Span:
        """Where a stretch of the current version is in the learner's text, with all of any fix that it cuts."""
        left, right = start + self._offset, end + self._offset
        for first, last, pointer in self._placed:
            if last <= start:
                left = start + pointer.end - last
            elif first < start:
                left = pointer.start
            if first < end or last <= start:
                right = max(end - last, 0) + pointer.end
        return left, right

    def place_of(self, pointer: ErrorPointer) -> int:
        """Where the fix of one of its findings starts in the current version."""
        return next(placed.start for placed in self._placed if placed.pointer is pointer)

    def accept(self, pointers: Sequence[ErrorPointer], version: Version | None = None) -> list[ErrorPointer]:
        """Takes findings in the current version, and makes their fixes. `version` is the result, if it is at hand.

        Each is kept, and returned, with its place in the learner's text. One that changes an earlier finding's words
        takes it over.
        """
        taken = [self._touched(pointer.edit) for pointer in pointers]
        moved = list(map(self._moved_back, pointers, taken))
        self._keep([*self._without([placed.pointer for each in taken for placed in each]), *moved], version)
        return moved

    def withdraw(self, pointers: Sequence[ErrorPointer]) -> None:
        self._keep(self._without(pointers), None)

    def _without(self, pointers: Sequence[ErrorPointer]) -> list[ErrorPointer]:
        return [each for each in self.found if not any(each is pointer for pointer in pointers)]

    def _keep(self, pointers: Sequence[ErrorPointer], version: Version | None) -> None:
        self._placed, edits, shift = [], [], 0
        for pointer in sorted(pointers, key=lambda pointer: (pointer.start, pointer.end)):
            start, end, replacement = pointer.edit
            edits.append(edit := Edit(start - self._offset, end - self._offset, replacement))
            self._placed.append(_Placed(edit.start + shift, edit.start + shift + len(replacement), pointer))
            shift += len(replacement) - (end - start)
        made = self._original.edited(edits) if edits else self._original
        # A version that is at hand may already be parsed.
        self.version = next(each for each in (version, self.version, made) if each and each.text == made.text)

    def _moved_back(self, pointer: ErrorPointer, taken: Sequence[_Placed]) -> ErrorPointer:
        text, source, fix = pointer.text, self.source, pointer.replacement
        first = min([pointer.start, *(placed.start for placed in taken)])
        last = max([pointer.end, *(placed.end for placed in taken)])
        if fix is not None:
            fix = text[first : pointer.start] + fix + text[pointer.end : last]
        for _, _, other in taken:
            respelt = other.text[other.start : other.end], other.replacement or ""
            pointer = replace(pointer, respelt=respelt, steps=other.steps + pointer.steps)
        start, end = self.source_span(first, last)
        sentence = min(start, source.start), max(end, source.end)
        return replace(pointer, text=source.source_text, start=start, end=end, replacement=fix, sentence=sentence)

    def _touched(self, edit: Edit) -> list[_Placed]:
        start, end = widen(self.version.text, *edit) if self._placed else edit[:2]
        return [
            placed
            for placed in self._placed
            if (start < placed.end and placed.start < end)
            # Two additions at one point would have no order, and a word added where one was removed replaces it.
            or (start == end and start in placed[:2] and _has_empty_side(placed))
        ]


def _has_empty_side(placed: _Placed) -> bool:
    return placed.start == placed.end or placed.pointer.start == placed.pointer.end


def moved_sentence(sentence: Sentence, text: str, offset: int) -> Sentence:
    words = [
        Word(word.text, word.lower, word.start - offset, word.end - offset, word.lemma, word.upos, word.tag, word.role)
        for word in sentence.words
    ]
    return Sentence(text, words, [word.head.index for word in sentence.words])
