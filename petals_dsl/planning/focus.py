"""Picks the few errors of a long text that are most worth learning now."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from petals_dsl.curriculum.entries import LearnerSettings
from petals_dsl.model import Explanation


def with_focus(
    explanations: Sequence[Explanation], worths: Sequence[float], settings: LearnerSettings, taught: Container[str]
) -> list[Explanation]:
    """Ranks rules, taught ones first, by the worth of all their errors. Each one's first error has the full lesson."""
    marked = list(explanations)
    # One sentence is no essay, however many errors it has.
    if len(marked) < settings.focus_from or marked[0].sentence[1] >= marked[-1].start:
        return marked
    totals: dict[str, float] = defaultdict(float)
    first: dict[str, int] = {}
    for index, (explanation, worth) in enumerate(zip(explanations, worths, strict=True)):
        if explanation.rule and worth > 0:
            totals[explanation.rule] += worth
            first.setdefault(explanation.rule, index)
    ranked = sorted(totals, key=lambda rule: (rule not in taught, -totals[rule]))
    for rank, rule in enumerate(ranked[: settings.focus_rules], 1):
        marked[first[rule]] = replace(marked[first[rule]], focus=rank)
    return marked
