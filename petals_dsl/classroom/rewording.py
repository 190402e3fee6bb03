"""Puts a teacher's own words in place of a planned paragraph."""

from typing import NamedTuple

from petals_dsl.learner.keys import tidy
from petals_dsl.model import Explanation, Proposition
from petals_dsl.planning.planner import Paragraph
from petals_dsl.realization.realiser import Said

# The tag of the teacher's own words in a learner's history.
_OWN_WORDS = "teacher"


class Rewording(NamedTuple):
    words: str
    # The comment that the teacher started from. A finding that they added has none.
    drafted: Explanation | None

    def applied_to(self, planned: Paragraph) -> Paragraph:
        words = self.words
        if self.drafted:
            planned = planned._replace(withheld=planned.withheld or self.drafted.withheld)
            words = _still_true(words, self.drafted, planned)
        return in_words(planned, words) if words else planned


def in_words(planned: Paragraph, words: str) -> Paragraph:
    """An entry counts as told only if the sentence that states it is still there."""
    still_told = [entry for each in planned.said if each.proposition.text in words for entry in each.entries]
    return planned._replace(
        said=(Said(Proposition(_OWN_WORDS, 1.0, words), None, still_told),),
        ideas=[idea for idea in planned.ideas if idea.name.casefold() in words.casefold()],
    )


def _still_true(words: str, drafted: Explanation, planned: Paragraph) -> str:
    """The teacher's words, less any drafted sentence that no longer holds, such as a pointer to a dropped lesson."""
    holding = {proposition.text for proposition in planned.propositions}
    for proposition in drafted.propositions:
        if proposition.text not in holding:
            words = tidy(words.replace(proposition.text, ""))
    return words
