"""Writes the hand-outs of a reviewed sheet, and records each one once it is written."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from petals_dsl.classroom import lasting
from petals_dsl.classroom.approving import Approved, approve
from petals_dsl.classroom.deciding import Review, decide
from petals_dsl.classroom.essays import content_code, file_at, is_as_drafted, read_essay
from petals_dsl.classroom.false_alarms import FalseAlarm, false_alarms
from petals_dsl.classroom.file_names import names_for
from petals_dsl.classroom.marking import Essay, Job, Marker
from petals_dsl.classroom.review import EssayRows, Sheet
from petals_dsl.classroom.row_keys import Ticket
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.learner.keys import digest, short_code
from petals_dsl.learner.retraction import retracted
from petals_dsl.learner.reviews import SavedReview, record_review, recorded_from, withdraw
from petals_dsl.learner.store import Profile
from petals_dsl.render.handout import Handout
from petals_dsl.render.saving import Destination, as_document, distinct_stems

FORMATS = ("docx", "html")


@dataclass
class Outcome:
    # By the learner's name in the sheet.
    done: list[tuple[str, Approved]] = field(default_factory=list)
    # Learners whose "Whole essay" row was not approved, and those of them who had been handed out before.
    held_back: list[str] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    # Hand-outs that the teacher has typed in, and that have nothing new to say.
    kept: list[Path] = field(default_factory=list)
    undecided: int = 0
    false_alarms: list[FalseAlarm] = field(default_factory=list)
    problems: list[PetalsError] = field(default_factory=list)


class HandingOut:
    def __init__(self, marker: Marker, sheet: Sheet, folder: Path, essays: Path | None) -> None:
        self._marker, self._sheet, self._folder = marker, sheet, folder
        self._files = {code: file_at(rows.ticket.file, sheet.path, essays) for code, rows in sheet.essays.items()}
        self._destination = Destination([sheet.path, *self._files.values()], named=False)
        stems = distinct_stems([names_for(rows.ticket.who) for rows in sheet.essays.values()])
        self._stems = {
            code: rows.ticket.stem or stem for (code, rows), stem in zip(sheet.essays.items(), stems, strict=True)
        }
        self._newer_copy = lasting.copy_of(sheet.path, saved_after=sheet.saved)
        self._outcome = Outcome(problems=[*sheet.problems])

    def run(self, output_format: str, hints: bool, codes: bool, language: str | None = None) -> Outcome:
        if codes:
            self._marker.engine.require_codes()
        language = self._marker.engine.languages.require(language)
        jobs = list(self._jobs())
        for essay in self._marker.identify(jobs, recording=True):
            try:
                ticket = (rows := self._sheet.essays[essay.code]).ticket
                wanted = ticket._replace(hints=hints or ticket.hints, codes=codes, language=language or ticket.language)
                self._hand_out(essay, rows, output_format, wanted)
            except PetalsError as error:
                self._outcome.problems.append(error)
        return self._outcome

    def _jobs(self) -> Iterator[Job]:
        for code, rows in self._sheet.essays.items():
            place = Location(str(file := self._files[code]))
            try:
                if not rows.decision.approved:
                    self._hold_back(rows)
                    continue
                if not os.path.lexists(file):
                    raise InputError(place, "This essay is gone. If it has moved, use --essays.")
                if not is_as_drafted(rows, submission := read_essay(file)):
                    raise InputError(place, "This essay has changed since the draft. Run draft again.")
            except PetalsError as error:
                self._outcome.problems.append(error)
            else:
                yield Job(code, submission, rows.ticket.rules_only, rows.ticket.unit)

    def _target(self, code: str, output_format: str) -> Path:
        return self._folder / f"{self._stems[code]}-feedback.{output_format}"

    def _hand_out(self, essay: Essay, rows: EssayRows, output_format: str, wanted: Ticket) -> None:
        marker, ticket, outcome = self._marker, rows.ticket, self._outcome
        review = decide(marker, essay, rows)
        self._refuse_if_overtaken(essay, rows, review)
        gone = retracted(marker.store, marker.store.find(ticket.who))
        approved = approve(marker, essay, ticket, review, gone, wanted)
        target, meaning = self._target(essay.code, output_format), _meaning(essay, approved.handout)
        if self._destination.origin(target).meaning == meaning:
            # The teacher was shown these the last time.
            approved = approved._replace(adjusted=[])
        document = as_document([approved.handout], marker.curriculum_for(wanted), output_format)
        if not self._destination.write(target, document, essay.code, meaning):
            outcome.kept.append(target)
        decisions = [each.as_data() for each in lasting.to_remember(marker, essay, review)]
        source = self._sheet.name_code, self._sheet.saved
        saved = SavedReview(digest(essay.text), essay.code, ticket.assignment, ticket.drafted, *source, decisions)
        record_review(
            marker.store,
            ticket.who,
            Profile(ticket.learner, ticket.level, unit=ticket.unit, language=ticket.language),
            saved,
            approved.record,
        )
        outcome.done.append((rows.label, approved))
        outcome.undecided += sum(not decision.choice for decision in review.decisions.values())
        outcome.false_alarms += false_alarms(essay, review)

    def _refuse_if_overtaken(self, essay: Essay, rows: EssayRows, review: Review) -> None:
        """A spreadsheet that is saved as CSV goes on saving there, and leaves the workbook behind."""
        sources = lasting.in_copy(self._marker, essay, self._newer_copy)
        if lasting.newer_decisions(review, rows, self._sheet.saved, sources):
            cause = (
                f"This copy of the sheet has newer decisions for {rows.label}, who is left out. "
                "Hand out the copy, or run draft again to bring them into the workbook."
            )
            raise InputError(Location(sources[0].name), cause)

    def _hold_back(self, rows: EssayRows) -> None:
        store, ticket = self._marker.store, rows.ticket
        recorded = recorded_from(store, store.find(ticket.who), rows.code, ticket.assignment, ticket.drafted)
        copies = self._copies_of(rows.code, recorded is not None)
        left = [path for path in copies if not self._destination.remove(path)]
        if recorded is not None:
            withdraw(store, ticket.who, recorded, ticket.assignment)
        (self._outcome.withdrawn if recorded or len(left) < len(copies) else self._outcome.held_back).append(rows.label)
        cause = f"The essay of {rows.label} is held back, but this hand-out may hold your work. Remove it yourself."
        self._outcome.problems += [InputError(Location(str(path)), cause) for path in left]

    def _copies_of(self, code: str, is_recorded: bool) -> Sequence[Path]:
        """Its hand-outs in any format, even if they were renamed. Those of version 0.1.0 are known only by name."""
        named = [self._target(code, each) for each in FORMATS]
        inputs = set(map(os.path.realpath, self._files.values()))
        files = (
            path for each in FORMATS for path in self._folder.glob(f"*.{each}") if os.path.realpath(path) not in inputs
        )
        origins = {path: self._destination.origin(path) for path in files}
        return [
            path
            for path, origin in origins.items()
            if origin.owner == code or (origin.state == "foreign" and is_recorded and path in named)
        ]


def _meaning(essay: Essay, handout: Handout) -> str:
    """All that a hand-out tells, without the dates that make each file differ from the last."""
    comments = [(each.start, each.end, each.text, each.verdict) for each in handout.explanations]
    return short_code("m", content_code(essay.submission), comments, handout.note, handout.fixed, handout.remarks)
