"""Tags the propositions of a teacher's comment, by the curriculum's cues and examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.cues import SEEN, compile_cues
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.diagnostics import PetalsError
from petals_dsl.discourse.clause_features import clause_features
from petals_dsl.discourse.cutting import Clause, Cutter, as_labelled
from petals_dsl.dsl.primitives.wordforms import text_of
from petals_dsl.model import NO_WORD
from petals_dsl.sequence.svm import Svm

# A tag is doubtful unless it leads the next by this much.
_CLEAR_LEAD = 3
# What the examples' scores and the neighbouring tags are worth, beside the cues' own weights.
_LIKENESS_WEIGHT, _NEIGHBOUR_WEIGHT = 5, 0.7
# Stands before the first tag and after the last.
_EDGE = ""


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
        labels = ([tag for _, tag in example] for example in cues.examples)
        examples = [
            (clauses, tags)
            for clauses, tags in zip(as_labelled(cues.examples), labels, strict=True)
            if all(clause.words for clause in clauses)
        ]
        if not (examples or cues.weighted):
            raise PetalsError('This curriculum cannot tag comments, as it has no "cues:". Add some for each tag.')
        whole = [(clauses, tags) for clauses, tags in examples if len(tags) > 1]
        self._cutter = Cutter(cues.starts_proposition, (clauses for clauses, _ in whole))
        self._neighbours = _Neighbours([*(tags for _, tags in whole), *(each.tags for each in curriculum.paragraphs)])
        events = [pair for clauses, tags in examples for pair in zip(self._features(clauses), tags, strict=True)]
        self._likeness = Svm(events) if events else None

    def tag(self, comment: str) -> list[Tagged]:
        """A comment with no words has no propositions."""
        clauses = self._cutter.cut(comment)
        likenesses = list(map(self._likeness_of, self._features(clauses)))
        guesses = [max(each, key=each.__getitem__) for each in likenesses[1:]]
        tagged: list[Tagged] = []
        for clause, likeness, following in zip(clauses, likenesses, [*guesses, _EDGE], strict=False):
            previous, scores = tagged[-1].tag if tagged else _EDGE, defaultdict(float, likeness)
            for tag in likeness if self._likeness else ():
                scores[tag] += _NEIGHBOUR_WEIGHT * self._neighbours.fit(previous, tag, following)
            # Measured from the likeliest tag, so that a tag with no examples can win by its cues alone.
            top = max(scores.values())
            scores = defaultdict(float, {tag: score - top for tag, score in scores.items()})
            for number in self._holding(clause, previous, clause is clauses[-1]):
                cue = self._cues.weighted[number]
                scores[cue.tag] += cue.weight
            best, *others = sorted(scores, key=lambda tag: (-scores[tag], tag))
            close = others and scores[best] - scores[others[0]] < _CLEAR_LEAD
            tagged.append(Tagged(clause.text, best, others[0] if close else None))
        return tagged

    def _likeness_of(self, features: set[str]) -> dict[str, float]:
        if not self._likeness:
            return {cue.tag: 0 for cue in self._cues.weighted}
        return {tag: _LIKENESS_WEIGHT * score for tag, score in self._likeness.scores(features).items()}

    def _holding(self, clause: Clause, previous: str = _EDGE, is_last: bool = False) -> list[int]:
        plain, env = searchable(text_of(clause.words)), dict(zip(SEEN, (clause.words, previous, is_last), strict=True))
        return [
            number
            for number, (_, _, phrases, when) in enumerate(self._cues.weighted)
            if (phrases is None or phrases.search(plain)) and (when is None or when(env, NO_WORD))
        ]

    def _features(self, clauses: Sequence[Clause]) -> list[set[str]]:
        """The cues are among them, so the examples also teach how far each can be trusted."""
        return [
            features | {f"cue {number}" for number in self._holding(clause)}
            for clause, features in zip(clauses, clause_features(clauses, self._cues.kinds), strict=True)
        ]


class _Neighbours:
    """How much oftener than by chance one tag follows another."""

    def __init__(self, paragraphs: Iterable[Sequence[str]]) -> None:
        self._pairs = Counter(pair for tags in paragraphs for pair in pairwise((_EDGE, *tags, _EDGE)))
        self._tags = Counter(tag for tag, _ in self._pairs.elements())

    def fit(self, before: str, tag: str, after: str) -> float:
        return self._pull(before, tag) + self._pull(tag, after)

    def _pull(self, one: str, other: str) -> float:
        """Smoothed, so that it is near 0 for a rare tag."""
        by_chance = self._tags[one] * self._tags[other] / max(self._tags.total(), 1)
        return log((self._pairs[one, other] + 3) / (by_chance + 3))
