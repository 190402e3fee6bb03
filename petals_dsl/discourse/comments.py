"""Cuts a teacher's comment into propositions, and tags each by the curriculum's cues."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.cues import SEEN, compile_cues
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.diagnostics import PetalsError
from petals_dsl.discourse.boundaries import size_class
from petals_dsl.discourse.parser import shipped_parser
from petals_dsl.discourse.quotations import hide_quotations
from petals_dsl.dsl.values import Env
from petals_dsl.dsl.wordforms import text_of
from petals_dsl.english.parser import analyse
from petals_dsl.model import NO_WORD, Sentence, Word
from petals_dsl.sequence.maxent import Event, log_softmax, train

# The curriculum has the last word on each cut, so the segmenter offers even unlikely ones.
_CUT_CHANCE = 0.005
# A tag is doubtful unless it leads the next by this much.
_CLEAR_LEAD = 2
# What it adds to a tag's score when the examples make it e times likelier.
_LIKENESS_WEIGHT = 0.6


class Tagged(NamedTuple):
    text: str
    tag: str
    # Another tag that scored nearly as well.
    rival: str | None

    @property
    def doubtful(self) -> bool:
        return self.rival is not None


class CommentTagger:
    def __init__(self, curriculum: Curriculum) -> None:
        self._cues = cues = compile_cues(curriculum)
        events = [
            Event(_features(words), tag)
            for text, tag in cues.examples
            if (words := [word for sentence in _sentences(text) for word in sentence.words])
        ]
        if not (events or cues.weighted):
            raise PetalsError('This curriculum cannot tag comments, as it has no "cues:". Add some for each tag.')
        self._likeness = train(events) if events else None

    def tag(self, comment: str) -> list[Tagged]:
        """A comment with no words has no propositions."""
        clauses = self._clauses(comment)
        starts = [0, *(words[0].start for words in clauses[1:]), len(comment)]
        tagged: list[Tagged] = []
        for words, (start, end) in zip(clauses, pairwise(starts), strict=False):
            env = dict(zip(SEEN, (words, tagged[-1].tag if tagged else "", words is clauses[-1]), strict=True))
            tagged.append(Tagged(comment[start:end].strip(), *self._best(words, env)))
        return tagged

    def _clauses(self, comment: str) -> list[list[Word]]:
        """Marks and numbers that stand alone stay with the words before them."""
        units = shipped_parser().segment(_sentences(comment), _CUT_CHANCE)
        words = [word for unit in units for word in unit]
        openers = {unit[0] for unit in units if unit[0].index == 0 or self._cues.starts_proposition({}, unit[0])}
        cuts = [*(index for index, word in enumerate(words) if word in openers), len(words)]
        starts = [start for start, end in pairwise(cuts) if _says_something(words[start:end])]
        return [words[start:end] for start, end in pairwise([*starts, len(words)])]

    def _best(self, words: Sequence[Word], env: Env) -> tuple[str, str | None]:
        plain, scores = searchable(text_of(words)), defaultdict[str, float](float)
        for tag, weight, phrases, when in self._cues.weighted:
            holds = (phrases is None or phrases.search(plain)) and (when is None or when(env, NO_WORD))
            scores[tag] += weight if holds else 0
        if model := self._likeness:
            # Measured from an even chance, so that a tag with no examples is neither helped nor harmed.
            chances = log_softmax(model.scores([_features(words)]))[0] + math.log(len(model.outcomes))
            for tag, chance in zip(model.outcomes, chances, strict=True):
                scores[tag] += _LIKENESS_WEIGHT * chance
        best, *others = sorted(scores, key=lambda tag: (-scores[tag], tag))
        return best, others[0] if others and scores[best] - scores[others[0]] < _CLEAR_LEAD else None


def _sentences(text: str) -> list[Sentence]:
    """Notes often have a line break in place of a stop."""
    return analyse(hide_quotations(text), [line.span() for line in re.finditer(".+", text)])


def _says_something(words: Sequence[Word]) -> bool:
    return any(character.isalpha() for word in words for character in word.text)


def _features(words: Sequence[Word]) -> tuple[str, ...]:
    plain = ["^", *searchable(text_of(words)).split(), "$"]
    tags = ["^", *(word.tag for word in words if word.upos != "PUNCT"), "$"]
    main = [word for word in words if word.role in ("root", "nsubj", "nsubj:pass", "cop", "aux")]
    return tuple(
        {
            *plain,
            *map(" ".join, pairwise(plain)),
            *(f"tags {one} {other}" for one, other in pairwise(tags)),
            *(f"lemma {word.lemma}" for word in words if word.upos in ("NOUN", "VERB", "ADJ")),
            *(f"{word.role} {word.tag}" for word in main),
            *(f"{word.role}: {word.lemma}" for word in main),
            f"opens {' '.join(tags[:3])}",
            f"ends {words[-1].tag} {words[-1].text == '?'}",
            f"size {size_class(len(plain) - 2)} {'X' in plain}",
        }
    )
