"""`petals-dsl handout`."""

from collections.abc import Iterator
from pathlib import Path

import click

from petals_dsl.classroom.allows import as_advice
from petals_dsl.classroom.handing_out import Outcome, essay_files, hand_out
from petals_dsl.classroom.marking import Marker
from petals_dsl.classroom.review import read_review
from petals_dsl.cli import exit_if_any
from petals_dsl.cli.options import (
    ANY_PATH,
    curriculum_option,
    essays_option,
    format_option,
    hints_option,
    output_option,
    store_option,
)
from petals_dsl.cli.stores import store_for_writing
from petals_dsl.curriculum import load_curriculum
from petals_dsl.render.saving import Destination
from petals_dsl.render.text import counted, printable


@click.command()
@click.argument("sheet", type=ANY_PATH)
@format_option("docx", "html")
@output_option("The folder for the hand-outs.  [default: NAME-handouts, beside the sheet]")
@essays_option("Where the essays are now, if they or the sheet have moved.")
@hints_option
@curriculum_option
@store_option
def handout(
    sheet: Path,
    output_format: str,
    output: Path | None,
    essays: Path | None,
    hints: bool,
    curriculum: Path | None,
    store: Path | None,
) -> None:
    """Write each learner's hand-out from a reviewed SHEET, and record the findings that you approved.

    Running it again replaces those hand-outs and records, and counts nothing twice.
    """
    reviews, loaded = read_review(sheet), load_curriculum(curriculum)
    if store is None and any(review.ticket.own_store for review in reviews.values()):
        raise click.UsageError("This sheet was drafted with --store. Give it here too, to keep the records together.")
    name = sheet.stem.removesuffix("-review")
    folder = output or sheet.with_name(f"{name}-handouts")
    if folder.is_file():
        raise click.UsageError(printable(f"{folder} is a file. Name a folder for the hand-outs with --output."))
    files = essay_files(reviews, sheet, essays)
    with store_for_writing(store) as opened:
        outcome = hand_out(Marker(loaded, opened), reviews, files, folder, output_format, hints)
    for line in _summary(outcome, folder, list_adjusted=not hints):
        click.echo(printable(line))
    lines = sheet.with_name(f"{name}.allows")
    if outcome.false_alarms:
        Destination([sheet, store]).write(lines, as_advice(outcome.false_alarms).encode())
        click.echo(printable(f"For the curriculum's author, the dropped findings and how to stop them: {lines}"))
    elif lines.is_file():
        # It offers findings that have since been kept after all.
        Destination([sheet, store]).write(lines, b"")
    exit_if_any(outcome.problems)


def _summary(outcome: Outcome, folder: Path, list_adjusted: bool) -> Iterator[str]:
    adjusted = [(each.handout.learner, comment) for each in outcome.done for comment in each.adjusted]
    if adjusted and list_adjusted:
        yield f"{counted(len(adjusted), 'comment')} changed to follow what you dropped or reworded:"
        yield from (f"  {learner}: {comment.text}" for learner, comment in adjusted)
    if outcome.held_back:
        yield f"Held back: {', '.join(outcome.held_back)}"
    if outcome.undecided:
        yield f"Left out, with no decision: {counted(outcome.undecided, 'finding')}"
    if outcome.done:
        findings = sum(len(each.handout.explanations) for each in outcome.done)
        yield f"{counted(len(outcome.done), 'hand-out')} with {counted(findings, 'comment')}, now recorded: {folder}"
