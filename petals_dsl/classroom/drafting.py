"""From a roster's essays to the rows of the review sheet."""

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from petals_dsl.classroom.drafts import Revision, compare_drafts
from petals_dsl.classroom.marking import Essay, Job, Marker, content_code
from petals_dsl.classroom.old_sheets import as_reviewed
from petals_dsl.classroom.review import NOT_CHECKED, Decision, Review, Ticket, comment_key, read_review
from petals_dsl.classroom.review_workbook import SheetRow
from petals_dsl.classroom.roster import Entrant, read_essay
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.hand_ins import unchecked_words
from petals_dsl.learner.keys import text_code, tidy
from petals_dsl.learner.store import Profile
from petals_dsl.model import ErrorPointer, Submission, Unchecked
from petals_dsl.render.results import Excerpt, excerpt, quoted, why_unchecked
from petals_dsl.render.text import counted

# All their codes must fit in one cell.
MAX_FINDINGS = 2000
_KEEP = Decision("keep")
_NO_RULE = "(no rule)"
_SOURCES = {
    "correction": "Your correction",
    "speller": "Found by the speller",
    "proofreader": "Found by the proofreader",
}
_VERDICTS = {"wrong": "", "depends": "Not surely an error, so not counted", "optional": "Optional, so not counted"}


class Options(NamedTuple):
    assignment: str
    hints: bool = False
    personality: str | None = None
    own_store: bool = False
    rules_only: bool = False


def draft_rows(
    marker: Marker, entrants: Sequence[Entrant], options: Options, sheet: Path
) -> tuple[list[SheetRow], list[InputError]]:
    """The rows, and the essays that could not be done. Decisions already made in `sheet` are kept."""
    earlier = _earlier_review(sheet)
    rows: list[SheetRow] = []
    readable, problems = [], []
    for entrant in entrants:
        try:
            readable.append((entrant, read_essay(entrant.file)))
        except InputError as error:
            problems.append(error)
    jobs = [_job(entrant.learner, submission, earlier, options.rules_only) for entrant, submission in readable]
    taken_back, now = {code for (code,) in marker.store.rows("SELECT finding FROM retracted")}, time.time()
    for (entrant, _), job, found in zip(readable, jobs, marker.identify(jobs), strict=True):
        essay, review = found, earlier.get(found.code)
        if review and job.rules_only is None:
            essay, review = as_reviewed(marker, essay, review, options.hints and not review.ticket.hints)
        if len(essay.findings) > MAX_FINDINGS:
            cause = f"This essay has over the limit of {MAX_FINDINGS:,} findings. Split it."
            problems.append(InputError(Location(str(entrant.file)), cause))
            continue
        essay = essay._replace(findings={code: each for code, each in essay.findings.items() if code not in taken_back})
        stored = marker.store.profile(entrant.learner) or Profile(entrant.learner)
        ticket = Ticket(
            entrant.learner,
            entrant.class_name,
            entrant.level or stored.level,
            options.personality or stored.personality,
            options.hints,
            tidy(options.assignment),
            Path(os.path.relpath(entrant.file.resolve(), sheet.resolve().parent)).as_posix(),
            content_code(essay.submission),
            now,
            options.own_store,
            list(essay.findings),
            job.rules_only,
        )
        rows += _rows(marker, essay, ticket, review)
        earlier.pop(essay.code, None)
    _refuse_to_lose(earlier, sheet)
    return rows, problems


def _job(learner: str, submission: Submission, earlier: Mapping[str, Review], rules_only: bool) -> Job:
    """An essay that a sheet from 0.1.0 speaks for stays as it was reviewed."""
    review = earlier.get(text_code(learner, submission.source.text))
    is_old = review and review.ticket.rules_only is None and review.ticket.content == content_code(submission)
    return Job(learner, submission, None if is_old else rules_only)


def _earlier_review(sheet: Path) -> dict[str, Review]:
    try:
        return read_review(sheet) if sheet.exists() else {}
    except InputError as error:
        cause = f"{error.cause} The file was not replaced: mend it, or name another with --output."
        raise InputError(error.location, cause) from error


def _refuse_to_lose(left_over: Mapping[str, Review], sheet: Path) -> None:
    if left_over:
        names = ", ".join(review.ticket.learner for review in list(left_over.values())[:3])
        cause = (
            f"This sheet holds your review of {counted(len(left_over), 'essay')} now changed or missing, "
            f"as for {names}. It was not replaced: name another with --output."
        )
        raise InputError(Location(str(sheet)), cause)


def _rows(marker: Marker, essay: Essay, ticket: Ticket, earlier: Review | None) -> Iterator[SheetRow]:
    revision = compare_drafts(marker.store, ticket.learner, ticket.assignment, essay.submission, essay.findings)
    whole = earlier.whole if earlier else _KEEP
    text, planned = essay.submission.source.text, marker.plan(essay, ticket, essay.findings)[0]
    about = _about_essay(ticket, revision, unchecked_words(text, essay.unchecked, list(planned.values())).total())
    yield SheetRow(whole.choice, ticket.learner, None, whole.wording, "", about, essay.code, ticket.as_key())
    placed = [(each.start, _unchecked_row(text, each, ticket, marker.curriculum.labels)) for each in essay.unchecked]
    for code, explanation in planned.items():
        key, rule = comment_key(explanation.text), marker.curriculum.rules.get(explanation.rule or "")
        decision = earlier.findings.get(code, _KEEP) if earlier else _KEEP
        notes = _about_finding(essay.findings[code], code in revision.carried)
        if earlier and decision.approved and decision.drafted != key:
            # The teacher may have finished with this essay, and has not read these words.
            decision, notes = decision._replace(choice=""), ["New or changed since your review", *notes]
        row = SheetRow(
            decision.choice,
            ticket.learner,
            excerpt(text, explanation),
            decision.wording or explanation.text,
            "" if decision.ruleless else rule.name if rule else _NO_RULE,
            "; ".join(filter(None, notes)),
            code,
            key,
        )
        placed.append((explanation.start, row))
    yield from (row for _, row in sorted(placed, key=lambda pair: pair[0]))


def _unchecked_row(text: str, stretch: Unchecked, ticket: Ticket, labels: Mapping[str, str]) -> SheetRow:
    """There is nothing to decide, so it has no code, and is passed over when the sheet is read."""
    words = Excerpt("", quoted(text, stretch) or "All of the essay", "")
    return SheetRow("", ticket.learner, words, "", NOT_CHECKED, why_unchecked(stretch, labels), "", "")


def _about_essay(ticket: Ticket, revision: Revision, unchecked: int) -> str:
    facts = [ticket.class_name, ticket.level or "", counted(len(ticket.findings), "finding")]
    if unchecked:
        facts.append(f"{counted(unchecked, 'word')} not checked")
    if ticket.rules_only is None:
        facts.append("as an earlier version drafted it (a new sheet may find more)")
    if revision.draft > 1:
        changes = "; ".join(f"{old} → {new}" for old, new in revision.fixed.values())
        facts.append(f"draft {revision.draft}. Fixed: {changes or 'nothing'}")
    return ", ".join(filter(None, facts))


def _about_finding(pointer: ErrorPointer, carried: bool) -> list[str]:
    return [
        _SOURCES.get(pointer.found_by, "") + ("" if pointer.sure else f", which is unsure ({pointer.confidence:.2f})"),
        f"Other spellings: {', '.join(pointer.alternatives)}" if pointer.alternatives and not pointer.sure else "",
        "Still there from an earlier draft" if carried else "",
        _VERDICTS[pointer.verdict] if pointer.sure else "Not counted",
    ]
