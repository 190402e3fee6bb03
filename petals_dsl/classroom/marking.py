"""Finds and plans a class's essays, each for its own learner. Nothing here is recorded."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from petals_dsl.classroom.review import Ticket
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.keys import finding_code, short_code, text_code
from petals_dsl.learner.store import Store
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Submission
from petals_dsl.tutor import Revise, Tutor


class Essay(NamedTuple):
    code: str
    submission: Submission
    # By code, in text order.
    findings: dict[str, ErrorPointer]
    uses: Counter[str]


def content_code(submission: Submission) -> str:
    return short_code("c", submission.source.text, submission.corrected)


class Marker:
    def __init__(self, curriculum: Curriculum, store: Store) -> None:
        self.curriculum, self.store = curriculum, store
        self._tutor = cache(lambda personality: Tutor(curriculum, personality=personality))

    def identify(self, essays: Sequence[tuple[str, Submission]], recording: bool = False) -> Iterator[Essay]:
        """Each essay comes with its learner's name. For `recording`, uses are counted and each malrule is noted."""
        submissions = (submission for _, submission in essays)
        identified = self._tutor(None).identifier.identify(submissions, trace=recording, with_uses=recording)
        for (learner, _), (submission, pointers, uses, _) in zip(essays, identified, strict=True):
            code = text_code(learner, submission.source.text)
            yield Essay(code, submission, {finding_code(code, pointer): pointer for pointer in pointers}, uses)

    def plan(
        self,
        essay: Essay,
        ticket: Ticket,
        findings: Mapping[str, ErrorPointer],
        revise: Revise | None = None,
    ) -> tuple[dict[str, Explanation], Counter[Entry]]:
        """For the learner as they were at the time of the draft, so that the teacher's reading of it still holds."""
        past = self.store.past(ticket.learner, essay.submission.source.text, until=ticket.drafted)
        level = LEVELS.index(ticket.level) if ticket.level in LEVELS else None
        tutor = self._tutor(ticket.personality)
        new_learner = partial(tutor.new_learner, level, ticket.hints, past, ticket.drafted)
        explanations, told = tutor.plan(essay.submission, findings.values(), new_learner, revise=revise)
        return dict(zip(findings, explanations, strict=True)), told
