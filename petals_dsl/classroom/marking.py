"""Finds and plans a class's essays, each for its own learner. Nothing here is recorded."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from petals_dsl.classroom.decisions import Finding
from petals_dsl.classroom.rewording import Rewording
from petals_dsl.classroom.row_keys import Ticket
from petals_dsl.curriculum import Curriculum
from petals_dsl.engine import Engine
from petals_dsl.learner.counting import teachers_verdict
from petals_dsl.learner.keys import finding_code
from petals_dsl.learner.profile import Audience
from petals_dsl.learner.store import Store
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Report, Source, Submission, Unchecked
from petals_dsl.planning.planner import Paragraph


@dataclass
class Essay:
    code: str
    submission: Submission
    # What is found in it now, by code and in text order.
    found: dict[str, ErrorPointer]
    uses: Counter[str]
    unchecked: Sequence[Unchecked]
    # By place and fix: those that are found, and any others that were asked about.
    diagnosed: dict[tuple[int, int, str | None], ErrorPointer] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.submission.source.text


class Job(NamedTuple):
    code: str
    submission: Submission
    # As in a ticket. A sheet from 0.1.0 had no proofreader either.
    rules_only: bool | None
    unit: str | None


class Comment(NamedTuple):
    explanation: Explanation
    paragraph: Paragraph


class Marker:
    def __init__(self, engine: Engine, store: Store) -> None:
        self.engine, self.curriculum, self.store = engine, engine.curriculum, store

    def identify(self, jobs: Sequence[Job], recording: bool = False) -> Iterator[Essay]:
        """For `recording`, uses are counted and each finding's steps are noted."""
        for rules_only, group in groupby(jobs, lambda job: job.rules_only is not False):
            alike = list(group)
            submissions = (job.submission for job in alike)
            identified = self.engine.identifier(rules_only).identify(submissions, trace=recording, with_uses=recording)
            for job, (submission, pointers, uses, unchecked) in zip(alike, identified, strict=True):
                unit = self.curriculum.settings.units.find(job.unit)
                said = (pointer for pointer in pointers if self.engine.is_said(pointer, unit))
                found = {finding_code(job.code, pointer): _as_marked(pointer) for pointer in said}
                diagnosed = {(each.start, each.end, each.replacement): each for each in found.values()}
                yield Essay(job.code, submission, found, uses, unchecked, diagnosed)

    def curriculum_for(self, ticket: Ticket) -> Curriculum:
        return self.engine.languages.curriculum_in(ticket.language)

    def diagnose(self, essay: Essay, start: int, end: int, fix: str | None) -> ErrorPointer:
        """What the curriculum makes of this edit, if it is a teacher's."""
        if (start, end, fix) not in essay.diagnosed:
            report = Report(start, end, "pointer", replacements=() if fix is None else (fix,))
            # Without the file's protected stretches, since a teacher may mark anything.
            alone = Submission(Source(essay.text), (report,))
            (pointer,) = next(self.engine.identifier(rules_only=True).identify([alone])).pointers
            rule = self.curriculum.rules.get(pointer.rule or "")
            is_optional = rule and rule.verdict == "optional"
            essay.diagnosed[start, end, fix] = replace(pointer, verdict="optional" if is_optional else "wrong")
        return essay.diagnosed[start, end, fix]

    def pointer(self, essay: Essay, finding: Finding) -> ErrorPointer:
        """The finding, with the words that its rule's reasons speak of if the curriculum agrees on the rule."""
        pointer = replace(self.diagnose(essay, *finding[:3]), found_by=finding.found_by)
        rule = self.curriculum.rules.get(finding.rule or "")
        if rule and (rule.verdict, finding.verdict) == ("optional", "wrong"):
            # It would say that both ways are right.
            rule = None
        if (rule and rule.id) != pointer.rule:
            category = rule.category if rule else pointer.category
            pointer = replace(pointer, rule=rule.id if rule else None, category=category, words={})
        return pointer if finding.verdict == pointer.verdict else replace(pointer, verdict=finding.verdict, sure=True)

    def plan(
        self,
        essay: Essay,
        ticket: Ticket,
        pointers: Mapping[str, ErrorPointer],
        rewordings: Mapping[str, Rewording] | None = None,
    ) -> dict[str, Comment]:
        """In text order, and for the learner as they were at that assignment and the time of its draft."""
        level = LEVELS.index(ticket.level) if ticket.level in LEVELS else None
        past = self.store.past(ticket.who, essay.text, ticket.moment)
        unit = self.curriculum.settings.units.find(ticket.unit)
        audience = Audience(
            level, ticket.personality, ticket.hints, past, ticket.drafted, unit, ticket.codes, ticket.language
        )
        lesson = self.engine.lesson(essay.submission, audience, keep_paragraphs=True)
        codes = sorted(pointers, key=lambda code: (pointers[code].start, pointers[code].end))
        for code in codes:
            paragraph = _without_blame(lesson.draft(self._as_said(pointers[code])))
            lesson.add(rewordings[code].applied_to(paragraph) if rewordings and code in rewordings else paragraph)
        return {
            code: Comment(replace(explanation, verdict=pointers[code].verdict), paragraph)
            for code, explanation, paragraph in zip(codes, lesson.explanations(), lesson.paragraphs, strict=True)
        }

    def _as_said(self, pointer: ErrorPointer) -> ErrorPointer:
        """A teacher may let an error pass, but "this is not wrong" cannot open a rule which says that it is."""
        rule = self.curriculum.rules.get(pointer.rule or "")
        is_let_pass = pointer.verdict == "optional" and rule and rule.verdict == "wrong"
        return replace(pointer, verdict="depends") if is_let_pass else pointer

    def comments(
        self, essay: Essay, ticket: Ticket, findings: Mapping[str, Finding], planned: Collection[str]
    ) -> dict[str, Explanation]:
        """Those that a sheet shows. The `planned` ones do not lean on the others, which start out dropped."""
        pointers = {code: self.pointer(essay, finding) for code, finding in findings.items()}
        comments = self.plan(essay, ticket, pointers)
        if len(planned) < len(pointers):
            comments |= self.plan(essay, ticket, {code: pointers[code] for code in planned})
        return {code: each.explanation for code, each in comments.items()}


def _as_marked(pointer: ErrorPointer) -> ErrorPointer:
    return replace(pointer, verdict=teachers_verdict(pointer))


def _without_blame(paragraph: Paragraph) -> Paragraph:
    """A teacher says that the words are wrong, but not why. Only a rule that is sure can name the kind of error.

    Once "she" is corrected to "they", "goes" must change too, yet the learner's subject and verb did match.
    """
    pointer = paragraph.pointer
    if not (pointer.verdict == "wrong" and pointer.rule and paragraph.rule.verdict != "wrong"):
        return paragraph
    # The lines that point back or remind have wordings of their own, and stay.
    kept = tuple(each for each in paragraph.said if (each.proposition.tag, each.wording) != ("error_class", None))
    return paragraph._replace(said=kept) if kept else paragraph
