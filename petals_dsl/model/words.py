"""Parsed words and sentences."""

from collections.abc import Sequence
from typing import Any


class Word:
    """One token. `start` and `end` count code points in the whole text; `lower` and `lemma` have straight quotes.

    `tag` is the Penn tag, `upos` the universal one, and `role` the Universal Dependencies relation to `head`.
    """

    __slots__ = (
        "answers", "children", "end", "head", "index", "lemma", "lower", "next", "previous", "role", "sentence",
        "start", "tag", "text", "upos",
    )  # fmt: skip

    index: int
    head: "Word"
    previous: "Word"
    next: "Word"
    children: list["Word"]
    sentence: "Sentence"
    # What the curriculum's definitions have worked out about this word.
    answers: dict[object, object]

    def __init__(self, text: str, lower: str, start: int, end: int, lemma: str, upos: str, tag: str, role: str) -> None:
        self.text = text
        self.lower = lower
        self.start = start
        self.end = end
        self.lemma = lemma
        self.upos = upos
        self.tag = tag
        self.role = role
        self.children = []
        self.answers = {}

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}"

    def __reduce__(self) -> str | tuple[Any, ...]:
        """A word goes to another process as a place in its sentence. Following its links would overflow the stack."""
        return "NO_WORD" if self is NO_WORD else (_word_at, (self.sentence, self.index))


class Sentence:
    """Words linked to their heads, dependents and neighbours. A missing link leads to `NO_WORD`."""

    __slots__ = ("end", "source_text", "start", "words")

    def __init__(self, source_text: str, words: Sequence[Word], heads: Sequence[int]) -> None:
        """`words` is not empty. `heads` holds each word's head as an index into `words`, and -1 for the root."""
        self.source_text = source_text
        self.words = words
        self.start = words[0].start
        self.end = words[-1].end
        padded = [*words, NO_WORD]
        for index, (word, head) in enumerate(zip(words, heads, strict=True)):
            word.index = index
            word.sentence = self
            word.previous = padded[index - 1]
            word.next = padded[index + 1]
            word.head = padded[head]
            if head >= 0:
                words[head].children.append(word)

    @property
    def text(self) -> str:
        return self.source_text[self.start : self.end]

    def __repr__(self) -> str:
        return f"Sentence({self.text!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        rows = [(w.text, w.lower, w.start, w.end, w.lemma, w.upos, w.tag, w.role) for w in self.words]
        return _sentence_of, (self.source_text, rows, [word.head.index for word in self.words])


def _word_at(sentence: Sentence, index: int) -> Word:
    return sentence.words[index]


def _sentence_of(source_text: str, rows: Sequence[tuple[Any, ...]], heads: Sequence[int]) -> Sentence:
    return Sentence(source_text, [Word(*row) for row in rows], heads)


def _no_word() -> Word:
    word = Word("", "", 0, 0, "", "", "", "")
    word.index = -1
    word.head = word.previous = word.next = word
    word.sentence = Sentence.__new__(Sentence)
    word.sentence.source_text, word.sentence.words, word.sentence.start, word.sentence.end = "", (), 0, 0
    return word


# Every link of the missing word leads back to it, so a chain such as `verb.head.next` never fails.
NO_WORD = _no_word()
