"""Writes the hand-outs of a reviewed sheet, and records each one that was written."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from petals_dsl.classroom.allows import FalseAlarm, false_alarms
from petals_dsl.classroom.approving import Approved, approve
from petals_dsl.classroom.marking import Job, Marker, content_code
from petals_dsl.classroom.old_sheets import as_reviewed
from petals_dsl.classroom.review import Review
from petals_dsl.classroom.roster import read_essay
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.store import Profile
from petals_dsl.model import Submission
from petals_dsl.render.saving import Destination, as_document, distinct_stems


@dataclass
class Outcome:
    done: list[Approved] = field(default_factory=list)
    # Learners whose "Whole essay" row was not approved.
    held_back: list[str] = field(default_factory=list)
    undecided: int = 0
    false_alarms: list[FalseAlarm] = field(default_factory=list)
    problems: list[InputError] = field(default_factory=list)


def essay_files(reviews: Mapping[str, Review], sheet: Path, folder: Path | None) -> dict[str, Path]:
    """Where each essay was at the draft, or its name in `folder`."""
    drafted = {
        code: Path(os.path.normpath(sheet.resolve().parent / each.ticket.file)) for code, each in reviews.items()
    }
    return {code: folder / file.name if folder else file for code, file in drafted.items()}


def hand_out(
    marker: Marker,
    reviews: Mapping[str, Review],
    files: Mapping[str, Path],
    folder: Path,
    output_format: str,
    hints: bool,
) -> Outcome:
    outcome = Outcome()
    names = [f"{s}-feedback.{output_format}" for s in distinct_stems([[r.ticket.learner] for r in reviews.values()])]
    targets = {code: folder / name for code, name in zip(reviews, names, strict=True)}
    destination = Destination(files.values())
    destination.check(*targets.values())
    ready = dict(_unchanged_essays(reviews, files, outcome))
    taken_back = {code for (code,) in marker.store.rows("SELECT finding FROM retracted")}
    jobs = [Job(reviews[code].ticket.learner, each, reviews[code].ticket.rules_only) for code, each in ready.items()]
    for code, found in zip(ready, marker.identify(jobs, recording=True), strict=True):
        essay, review = as_reviewed(marker, found, reviews[code], hints and not reviews[code].ticket.hints)
        try:
            approved = approve(marker, essay, review, taken_back, hints)
            destination.write(targets[code], as_document([approved.handout], marker.curriculum, output_format))
        except InputError as error:
            outcome.problems.append(error)
            continue
        marker.store.record(Profile(review.ticket.learner, review.ticket.level), approved.record)
        outcome.done.append(approved)
        outcome.undecided += sum(not decision.choice for decision in review.findings.values())
        outcome.false_alarms += false_alarms(essay, review)
    return outcome


def _unchanged_essays(
    reviews: Mapping[str, Review], files: Mapping[str, Path], outcome: Outcome
) -> Iterator[tuple[str, Submission]]:
    for code, review in reviews.items():
        if not review.whole.approved:
            outcome.held_back.append(review.ticket.learner)
            continue
        try:
            if not files[code].exists():
                raise InputError(Location(str(files[code])), "This essay is gone. If it has moved, use --essays.")
            submission = read_essay(files[code])
            if content_code(submission) != review.ticket.content:
                raise InputError(Location(str(files[code])), "This essay has changed since the draft. Draft again.")
        except InputError as error:
            outcome.problems.append(error)
        else:
            yield code, submission
