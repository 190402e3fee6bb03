"""Finds and plans a class's essays, each for its own learner. Nothing here is recorded."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from petals_dsl.classroom.review import Ticket
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Entry
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.keys import finding_code, short_code, text_code
from petals_dsl.learner.store import Moment, Store
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Submission, Unchecked
from petals_dsl.tutor import Revise, Tutor


class Essay(NamedTuple):
    code: str
    submission: Submission
    # By code, in text order.
    findings: dict[str, ErrorPointer]
    uses: Counter[str]
    unchecked: Sequence[Unchecked]


class Job(NamedTuple):
    learner: str
    submission: Submission
    # As in a ticket. A sheet from 0.1.0 had no proofreader either.
    rules_only: bool | None


def content_code(submission: Submission) -> str:
    return short_code("c", submission.source.text, submission.corrected)


class Marker:
    def __init__(self, curriculum: Curriculum, store: Store) -> None:
        self.curriculum, self.store = curriculum, store
        self._tutor = cache(lambda personality: Tutor(curriculum, personality=personality))
        self._identifier = cache(partial(Identifier, curriculum))

    def identify(self, jobs: Sequence[Job], recording: bool = False) -> Iterator[Essay]:
        """For `recording`, uses are counted and each finding's steps are noted."""
        for rules_only, group in groupby(jobs, lambda job: job.rules_only is not False):
            alike = list(group)
            submissions = (job.submission for job in alike)
            identified = self._identifier(rules_only).identify(submissions, trace=recording, with_uses=recording)
            for job, (submission, pointers, uses, unchecked) in zip(alike, identified, strict=True):
                code = text_code(job.learner, submission.source.text)
                findings = {finding_code(code, pointer): pointer for pointer in pointers}
                yield Essay(code, submission, findings, uses, unchecked)

    def plan(
        self,
        essay: Essay,
        ticket: Ticket,
        findings: Mapping[str, ErrorPointer],
        revise: Revise | None = None,
    ) -> tuple[dict[str, Explanation], Counter[Entry]]:
        """For the learner as they were at the time of the draft, so that the teacher's reading of it still holds."""
        past = self.store.past(ticket.learner, essay.submission.source.text, Moment(ticket.drafted, ticket.drafted))
        level = LEVELS.index(ticket.level) if ticket.level in LEVELS else None
        tutor = self._tutor(ticket.personality)
        new_learner = partial(tutor.new_learner, level, ticket.hints, past, ticket.drafted)
        explanations, told = tutor.plan(essay.submission, findings.values(), new_learner, revise=revise)
        return dict(zip(findings, explanations, strict=True)), told
