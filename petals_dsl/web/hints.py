"""What is left of an explanation for someone who may not have its answer."""

from dataclasses import replace

from petals_dsl.model import Explanation


def without_answer(explanation: Explanation) -> Explanation:
    """A withheld paragraph keeps the answer back, but the fields beside it are made for programs, and do not."""
    if not explanation.withheld:
        return explanation
    spoils = explanation.is_given_away_by
    return replace(
        explanation,
        replacement=None,
        alternatives=(),
        rule=None if spoils(explanation.rule or "") else explanation.rule,
        # A rule may name the words of the correction too.
        words={},
        see_also=tuple(term for term in explanation.see_also if not spoils(f"{term.name} {term.definition}")),
        media=tuple(link for link in explanation.media if not spoils(f"{link.title} {link.url}")),
    )
