"""`petals-dsl handout`."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from petals_dsl.classroom.false_alarms import as_yaml
from petals_dsl.classroom.handing_out import FORMATS, HandingOut, Outcome
from petals_dsl.classroom.marking import Marker
from petals_dsl.classroom.review import read_review
from petals_dsl.classroom.workplace import Workplace
from petals_dsl.cli import exit_if_any
from petals_dsl.cli.options import (
    ANY_PATH,
    codes_option,
    curriculum_option,
    essays_option,
    format_option,
    hints_option,
    jobs_option,
    language_option,
    output_option,
    store_option,
)
from petals_dsl.cli.parallel import ParallelEngine
from petals_dsl.cli.stores import store_for_writing
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import InputError
from petals_dsl.learner.keys import short_code
from petals_dsl.render.saving import Destination
from petals_dsl.render.text import counted, printable


@click.command()
@click.argument("sheet", type=ANY_PATH)
@format_option(*FORMATS)
@output_option("The folder for the hand-outs.  [default: NAME-handouts, beside the sheet]")
@essays_option("Where the essays are now, if they or the sheet have moved.")
@hints_option
@codes_option
@language_option
@jobs_option
@curriculum_option
@store_option
def handout(
    sheet: Path,
    output_format: str,
    output: Path | None,
    essays: Path | None,
    hints: bool,
    codes: bool,
    language: str | None,
    jobs: int | None,
    curriculum: Path | None,
    store: Path | None,
) -> None:
    """Write each learner's hand-out from a reviewed SHEET, and record the findings that you approved.

    Running it again counts nothing twice, and replaces only the hand-outs that you have not changed.
    """
    review, loaded, place = read_review(sheet), load_curriculum(curriculum), Workplace(sheet)
    if store is None and any(rows.ticket.own_store for rows in review.essays.values()):
        raise click.UsageError("This sheet was drafted with --store. Give it here too, to keep the records together.")
    folder = output or place.handouts
    if os.path.isfile(folder):  # noqa: PTH113
        raise click.UsageError(printable(f"{folder} is a file. Name a folder for the hand-outs with --output."))
    with store_for_writing(store) as opened:
        marker = Marker(ParallelEngine(loaded, jobs), opened)
        outcome = HandingOut(marker, review, folder, essays).run(output_format, hints, codes, language)
    for line in _summary(outcome, folder, list_adjusted=not (hints or codes or language)):
        click.echo(printable(line))
    try:
        if advice := _advise(outcome, place.accept, Destination([sheet, store], named=False)):
            click.echo(printable(advice))
    except InputError as error:
        outcome.problems.append(error)
    exit_if_any(outcome.problems)


def _summary(outcome: Outcome, folder: Path, list_adjusted: bool) -> Iterator[str]:
    adjusted = [(learner, comment) for learner, each in outcome.done for comment in each.adjusted]
    if adjusted and list_adjusted:
        yield f"{counted(len(adjusted), 'comment')} written or changed to follow your decisions:"
        yield from (f"  {learner}: {comment.text}" for learner, comment in adjusted)
    if outcome.held_back:
        yield f"Held back: {', '.join(outcome.held_back)}"
    if outcome.withdrawn:
        yield f"Held back, and taken out of the hand-outs and the records: {', '.join(outcome.withdrawn)}"
    if outcome.undecided:
        yield f"Left out, with no decision: {counted(outcome.undecided, 'finding')}"
    if outcome.kept:
        names = ", ".join(each.name for each in outcome.kept)
        yield f"Left as you changed them, since their feedback is the same: {names}"
    if outcome.done:
        findings = sum(len(each.handout.explanations) for _, each in outcome.done)
        yield f"{counted(len(outcome.done), 'hand-out')} with {counted(findings, 'comment')}, now recorded: {folder}"


def _advise(outcome: Outcome, path: Path, destination: Destination) -> str:
    """The file is there to be edited, so leaving it is no failure."""
    if not outcome.false_alarms:
        if not outcome.problems:
            # It offers findings that have since been kept after all.
            destination.remove(path)
        return ""
    advice = as_yaml(outcome.false_alarms)
    origin, meaning = destination.origin(path), short_code("m", advice)
    if origin.state in ("absent", "untouched"):
        destination.write(path, advice.encode(), meaning=meaning)
        return f"To stop the dropped findings coming back, put this file in a curriculum's kb folder: {path}"
    return (
        ""
        if origin.meaning == meaning
        else f"{path} is left as it is. Delete it to have the dropped findings listed anew."
    )
