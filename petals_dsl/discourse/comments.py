"""Cuts a teacher's comment into propositions, and tags each by the curriculum's cues."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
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
from petals_dsl.sequence.maxent import Event, train

# The curriculum has the last word on each cut, so the segmenter offers even unlikely ones.
_CUT_CHANCE = 0.005
# A tag is doubtful unless it leads the next by this much.
_CLEAR_LEAD = 3
# What a tag loses when the examples make another e times likelier.
_LIKENESS_WEIGHT = 2
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})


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
        # As one text, since sentences are parsed much faster together.
        ends = list(accumulate(len(text) + 1 for text, _ in cues.examples))
        words = (word for each in _sentences("\n".join(text for text, _ in cues.examples)) for word in each.words)
        lines = groupby(words, lambda word: bisect_right(ends, word.start))
        events = [Event(self._features(list(line)), cues.examples[number][1]) for number, line in lines]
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
            if holds or not self._likeness:
                scores[tag] += weight if holds else 0
        if model := self._likeness:
            # Measured from the likeliest tag, so that a tag with no examples can win by its cues alone.
            likeness = model.scores([self._features(words)])[0]
            for tag, score in zip(model.outcomes, likeness - likeness.max(), strict=True):
                scores[tag] += _LIKENESS_WEIGHT * score
        best, *others = sorted(scores, key=lambda tag: (-scores[tag], tag))
        return best, others[0] if others and scores[best] - scores[others[0]] < _CLEAR_LEAD else None

    def _features(self, words: Sequence[Word]) -> tuple[str, ...]:
        """The cues' phrases are among them, so the examples also teach how far each can be trusted."""
        plain = searchable(text_of(words))
        found = (number for number, cue in enumerate(self._cues.weighted) if cue.phrases and cue.phrases.search(plain))
        return *_wording(words), *(f"cue {number}" for number in found)


def _sentences(text: str) -> list[Sentence]:
    """Notes often have a line break in place of a stop."""
    return analyse(hide_quotations(text), [line.span() for line in re.finditer(".+", text)])


def _says_something(words: Sequence[Word]) -> bool:
    return any(character.isalpha() for word in words for character in word.text)


def _wording(words: Sequence[Word]) -> list[str]:
    plain = ["^", *searchable(text_of(words)).split(), "$"]
    tags = ["^", *(word.tag for word in words if word.upos != "PUNCT"), "$"]
    frame = ["^", *(word.tag if word.upos in _CONTENT else word.lower for word in words), "$"]
    main = [word for word in words if word.role in ("root", "nsubj", "nsubj:pass", "cop", "aux")]
    return sorted(
        {
            *plain,
            *map(" ".join, pairwise(plain)),
            *(f"tags {one} {other}" for one, other in pairwise(tags)),
            *(f"lemma {word.lemma}" for word in words if word.upos in ("NOUN", "VERB", "ADJ")),
            *(f"{word.role} {word.tag}" for word in main),
            *(f"{word.role}: {word.lemma}" for word in main),
            *(f"frame {one} {other}" for one, other in pairwise(frame)),
            *(f"frame opens {' '.join(frame[:length])}" for length in (3, 4, 5)),
            f"opens {' '.join(tags[:3])}",
            f"ends {words[-1].tag} {words[-1].text == '?'}",
            f"size {size_class(len(plain) - 2)} {'X' in plain}",
        }
    )
