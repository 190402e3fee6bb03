"""What an edit to a curriculum does to the explanations of real texts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from petals_dsl.model import Explanation, Source, Submission
from petals_dsl.tutor import Tutor


class Difference(NamedTuple):
    source: Source
    old: Explanation | None
    new: Explanation | None

    @property
    def kind(self) -> str:
        return "gained" if self.old is None else "lost" if self.new is None else "changed"

    @property
    def latest(self) -> Explanation:
        explanation = self.new or self.old
        assert explanation is not None
        return explanation


def compare(old: Tutor, new: Tutor, submissions: Sequence[Submission]) -> Iterator[Difference]:
    """In text order. Two explanations are of one error when they are for the same span."""
    for submission, *sides in zip(submissions, old.explain_all(submissions), new.explain_all(submissions), strict=True):
        before, after = map(_by_place, sides)
        for span in sorted(before.keys() | after.keys()):
            if _seen(before.get(span)) != _seen(after.get(span)):
                yield Difference(submission.source, before.get(span), after.get(span))


def _by_place(explanations: list[Explanation]) -> dict[tuple[int, int, int], Explanation]:
    """An M2 file can insert twice at one place."""
    spans = groupby(explanations, key=lambda each: (each.start, each.end))
    return {(*span, number): each for span, group in spans for number, each in enumerate(group)}


def _seen(explanation: Explanation | None) -> Explanation | None:
    """Which errors an essay starts with moves whenever another error comes or goes, and is no change to this one."""
    return explanation and replace(explanation, focus=None, words={})
