"""Cuts a teacher's comment into the clauses that are its propositions."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from petals_dsl.curriculum.comment_corpus import Labelled
from petals_dsl.discourse.boundaries import boundary_features, size_class
from petals_dsl.discourse.quotations import hide_quotations
from petals_dsl.dsl.values import Run
from petals_dsl.english.parser import analyse
from petals_dsl.model import Sentence, Word
from petals_dsl.sequence.svm import Svm

# What the curriculum's own definition adds to the examples' score for a cut, or takes from it.
_SAY_OF_DEFINITION = 0.2


class Clause(NamedTuple):
    text: str
    # Quotations are hidden in these.
    words: Sequence[Word]


class Cutter:
    """Every sentence starts a proposition. Inside one, the examples and the definition decide together."""

    def __init__(self, starts_proposition: Run, examples: Iterable[Sequence[Clause]]) -> None:
        self._starts_proposition = starts_proposition
        places = []
        for clauses in examples:
            starts = {clause.words[0] for clause in clauses}
            for sentence in dict.fromkeys(word.sentence for clause in clauses for word in clause.words):
                places += [(seen, "cut" if word in starts else "keep") for word, _, seen in self._places(sentence)]
        self._model = Svm(places) if len({outcome for _, outcome in places}) > 1 else None

    def cut(self, comment: str) -> list[Clause]:
        """Marks and numbers that stand alone stay with the words before them."""
        sentences = _sentences(comment)
        words = [word for sentence in sentences for word in sentence.words]
        openers = {word for sentence in sentences for word in self._openers(sentence)}
        cuts = [*(index for index, word in enumerate(words) if word in openers), len(words)]
        starts = [start for start, end in pairwise(cuts) if _says_something(words[start:end])]
        offsets = [0, *(words[start].start for start in starts[1:]), len(comment)]
        return [
            Clause(comment[slice(*span)].strip(), words[start:end])
            for (start, end), span in zip(pairwise([*starts, len(words)]), pairwise(offsets), strict=False)
        ]

    def _openers(self, sentence: Sentence) -> Iterator[Word]:
        yield sentence.words[0]
        for word, defined, seen in self._places(sentence):
            likeness = self._model.scores(seen)["cut"] if self._model else 0
            if likeness + (_SAY_OF_DEFINITION if defined else -_SAY_OF_DEFINITION) > 0:
                yield word

    def _places(self, sentence: Sentence) -> Iterator[tuple[Word, bool, set[str]]]:
        """Each word that could start a clause, whether the definition says that it does, and its features."""
        first, count = sentence.words[0].lower, len(sentence.words)
        for word, features in zip(sentence.words[1:], boundary_features(sentence), strict=True):
            defined, before = bool(self._starts_proposition({}, word)), word.previous
            after_a_pause = before.upos in ("PUNCT", "SYM") and before.text != '"'
            if defined or after_a_pause or word.upos in ("CCONJ", "SCONJ") or word.lower == "so":
                own = (
                    f"defined {defined}",
                    f"defined {defined} {word.lower}",
                    f"defined {defined} after {before.lower}",
                    f"opened {first} {before.lower} {word.upos}",
                    f"opened {first} {before.lower}",
                    f"left {size_class(count - word.index)}",
                )
                yield word, defined, {*features, *own}


def as_labelled(comments: Sequence[Labelled]) -> list[list[Clause]]:
    """Cut where the labels say. They are read as one text, since sentences are parsed much faster together."""
    texts = [[text.replace("\n", " ") for text, _ in comment] for comment in comments]
    words = [word for sentence in _sentences("\n".join(map(" ".join, texts))) for word in sentence.words]
    starts = [word.start for word in words]
    offsets = accumulate((len(text) + 1 for comment in texts for text in comment), initial=0)
    spans = pairwise(bisect_left(starts, offset) for offset in offsets)
    return [[Clause(text, words[slice(*next(spans))]) for text in comment] for comment in texts]


def _sentences(text: str) -> list[Sentence]:
    """Notes often have a line break in place of a stop."""
    return analyse(hide_quotations(text), [line.span() for line in re.finditer(".+", text)])


def _says_something(words: Sequence[Word]) -> bool:
    return any(character.isalpha() for word in words for character in word.text)
