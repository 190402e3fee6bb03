"""Picks the few errors of a long text that are most worth learning now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from petals_dsl.curriculum.entries import LearnerSettings
from petals_dsl.model import Explanation


def with_focus(
    explanations: Sequence[Explanation], worths: Sequence[float], settings: LearnerSettings
) -> list[Explanation]:
    """Ranks rules by the worth of all their errors, and marks each one's first error, which has the full lesson."""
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
    for rank, rule in enumerate(sorted(totals, key=lambda rule: -totals[rule])[: settings.focus_rules], 1):
        marked[first[rule]] = replace(marked[first[rule]], focus=rank)
    return marked
