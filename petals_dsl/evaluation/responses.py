"""The experiment of Rayner et al. (2015): how well each updated grammar tells correct answers from incorrect ones."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from petals_dsl.diagnostics import PetalsError
from petals_dsl.practice.grammar import Grammar
from petals_dsl.practice.learning import METHODS, Marked, learn

VERSIONS = ("plain", *METHODS)
FOLDS = 5
# The shared task counts an accepted answer with the wrong meaning this many times.
GROSS_WEIGHT = 3


class Scores(NamedTuple):
    """A ratio is None when no correct answer is rejected."""

    responses: int
    correct_rejected: float
    incorrect_rejected: float
    ratio: float | None
    d: float | None


class Comparison(NamedTuple):
    """The answers on which only one of two versions agrees with the teacher."""

    version: str
    against: str
    better: int
    worse: int
    p: float


class Results(NamedTuple):
    answers: int
    scores: dict[str, Scores]
    comparisons: list[Comparison]

    def as_json(self) -> dict[str, Any]:
        best = METHODS[-1]
        (against_minimal,) = (each for each in self.comparisons if each[:2] == (best, "minimal"))
        metrics = self.scores[best]._asdict() | {"minimal_d": self.scores["minimal"].d, "mcnemar_p": against_minimal.p}
        return {
            "metrics": metrics,
            "method": best,
            "answers": self.answers,
            "versions": {version: scores._asdict() for version, scores in self.scores.items()},
            "comparisons": [each._asdict() for each in self.comparisons],
        }


def evaluate_responses(grammar: Grammar, train: Sequence[Marked], test: Sequence[Marked] | None = None) -> Results:
    """With no `test`, in folds of `train`. They are runs of rows, which keeps most of a pupil's answers together."""
    cuts = [len(train) * fold // FOLDS for fold in range(FOLDS + 1)]
    folds = [([*train[:start], *train[end:]], train[start:end]) for start, end in pairwise(cuts)]
    splits = folds if test is None else [(list(train), test)]
    tested = [answer for _, held_out in splits for answer in held_out]
    if len({answer.correct for answer in tested}) < 2:
        raise PetalsError("To measure a grammar, some answers must be marked correct and some incorrect.")
    accepted: dict[str, list[bool]] = {version: [] for version in VERSIONS}
    sizes: Counter[str] = Counter()
    for examples, held_out in splits:
        versions = {"plain": grammar} | {method: learn(grammar, examples, method).grammar for method in METHODS}
        for version, learned in versions.items():
            accepted[version] += [learned.exercise(each.exercise).accepts(each.answer) for each in held_out]
            sizes[version] += learned.count_responses()
    scores = {version: _scores(sizes[version] // len(splits), tested, accepted[version]) for version in VERSIONS}
    comparisons = []
    for against, version in combinations(VERSIONS, 2):
        pairs = zip(tested, accepted[version], accepted[against], strict=True)
        agrees = Counter(one == answer.correct for answer, one, other in pairs if one != other)
        comparisons.append(
            Comparison(version, against, agrees[True], agrees[False], mcnemar(agrees[True], agrees[False]))
        )
    return Results(len(tested), scores, comparisons)


def _scores(responses: int, answers: Sequence[Marked], accepted: Sequence[bool]) -> Scores:
    correct = [ok for answer, ok in zip(answers, accepted, strict=True) if answer.correct]
    incorrect = [(ok, answer) for answer, ok in zip(answers, accepted, strict=True) if not answer.correct]
    rejected = sum(not ok for ok, _ in incorrect)
    let_in = sum(1 if answer.meaning_correct else GROSS_WEIGHT for ok, answer in incorrect if ok)
    of_correct, of_incorrect = correct.count(False) / len(correct), rejected / len(incorrect)
    if not of_correct:
        return Scores(responses, of_correct, of_incorrect, None, None)
    weighted = rejected / (rejected + let_in)
    return Scores(responses, of_correct, of_incorrect, of_incorrect / of_correct, weighted / of_correct)


def mcnemar(better: int, worse: int) -> float:
    """The exact, two-sided sign test."""
    tail = sum(math.comb(better + worse, count) for count in range(min(better, worse) + 1))
    return min(1.0, 2 * tail / (1 << better + worse))
