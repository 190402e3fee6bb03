"""One finding on the learner's page: where it now is, how much of it is shown, and what the learner did with it."""

from dataclasses import dataclass, replace
from typing import Literal

from petals_dsl.model import Edit, Explanation, Span, Submission
from petals_dsl.practice.coach import Marking
from petals_dsl.realization.conversation import Conversation

Step = Literal["code", "hint", "answer"]
# With the suggested fix, or with the learner's own words as they were judged.
Mending = Literal["fixed", "right", "unforeseen"]


@dataclass(eq=False)
class Card:
    # It stays the same while other cards come and go.
    number: int
    conversation: Conversation
    # What was checked, and which of its findings this is.
    origin: tuple[Submission, int]
    span: Span
    sentence: Span
    step: Step
    focus: int | None = None
    # Once it is mended, `span` holds the new words and `was` the old, in which the error started at `error_at`.
    mending: Mending | None = None
    was: str = ""
    error_at: int = 0
    # The learner's latest try, and whether they have since sent the sentence as it was.
    attempt: Marking | None = None
    is_untouched: bool = False

    @property
    def explanation(self) -> Explanation:
        start, end = self.span
        told = self.conversation.explanation
        return replace(told, start=start, end=end, sentence=self.sentence, focus=self.focus, dialogue=())

    @property
    def is_unaided(self) -> bool:
        """They have not seen the answer, and this is their first try."""
        return self.step != "answer" and self.attempt is None

    @property
    def fixes(self) -> tuple[str, ...]:
        told = self.conversation.explanation
        return told.alternatives if told.replacement is None else (told.replacement,)

    def is_same_error(self, other: "Card") -> bool:
        rule, others = self.conversation.explanation.rule, other.conversation.explanation.rule
        return (self.span, rule) == (other.span, others) and self.fixes[:1] == other.fixes[:1]

    def follow(self, edit: Edit) -> None:
        self.span, self.sentence = moved(self.span, edit), stretched(self.sentence, edit)


def first_step(explanation: Explanation, in_steps: bool) -> Step:
    """Only a sure error is a puzzle. Anything else needs its paragraph to make sense."""
    if in_steps and explanation.code and explanation.verdict == "wrong":
        return "code"
    return "hint" if explanation.withheld else "answer"


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def moved(span: Span, edit: Edit) -> Span:
    """Where the stretch is after the edit. One that the edit cuts holds all the new words."""
    start, end = span
    growth = len(edit.replacement) - (edit.end - edit.start)
    if overlap(span, edit[:2]):
        return min(start, edit.start), max(end, edit.end) + growth
    return span if end <= edit.start else (start + growth, end + growth)


def stretched(sentence: Span, edit: Edit) -> Span:
    """As `moved`, but words that are added at either end belong to it."""
    start, end = sentence
    if start <= edit.start == edit.end <= end:
        return start, end + len(edit.replacement)
    return moved(sentence, edit)
