"""`petals-dsl draft`."""

import shlex
from pathlib import Path

import click

from petals_dsl.classroom.drafting import Options, draft_rows
from petals_dsl.classroom.marking import Marker
from petals_dsl.classroom.review_workbook import as_workbook
from petals_dsl.classroom.roster import read_roster
from petals_dsl.cli import exit_if_any
from petals_dsl.cli.options import (
    ANY_PATH,
    curriculum_option,
    essays_option,
    hints_option,
    output_option,
    personality_option,
    rules_only_option,
    store_option,
)
from petals_dsl.cli.stores import store_if_any
from petals_dsl.curriculum import load_curriculum
from petals_dsl.render.saving import Destination, file_stem
from petals_dsl.render.text import counted, printable


@click.command()
@click.argument("roster", type=ANY_PATH)
@click.option("--assignment", required=True, metavar="NAME", help="Its name. Use the same name for a second draft.")
@essays_option("The folder of essays.  [default: the roster's folder]")
@output_option("The review sheet, an .xlsx file.  [default: NAME-review.xlsx]")
@hints_option
@rules_only_option
@personality_option
@curriculum_option
@store_option
def draft(
    roster: Path,
    assignment: str,
    essays: Path | None,
    output: Path | None,
    hints: bool,
    rules_only: bool,
    personality: str | None,
    curriculum: Path | None,
    store: Path | None,
) -> None:
    """Draft the feedback on a class's essays, as a sheet for you to review. Nothing is recorded yet.

    ROSTER is a .csv or .xlsx table with the columns learner, class, level and file.
    """
    if not assignment.strip() or not assignment.isprintable():
        raise click.UsageError("--assignment needs a name, in ordinary text.")
    sheet = output or Path(f"{file_stem(assignment)}-review.xlsx")
    if sheet.suffix.lower() != ".xlsx":
        raise click.UsageError("The review sheet is a workbook, so --output must end in .xlsx.")
    destination = Destination([roster, store])
    destination.check(sheet)
    entrants, problems = read_roster(roster, essays or roster.parent)
    with store_if_any(store) as opened:
        marker = Marker(load_curriculum(curriculum), opened)
        options = Options(assignment, hints, personality, store is not None, rules_only)
        rows, unread = draft_rows(marker, entrants, options, sheet)
    if rows:
        destination.write(sheet, as_workbook(assignment, rows))
        whole = sum(row.sentence is None for row in rows)
        findings = sum(bool(row.code) for row in rows) - whole
        same = [part for option in (("--curriculum", curriculum), ("--store", store)) if option[1] for part in option]
        click.echo(printable(f"{counted(findings, 'finding')} in {counted(whole, 'essay')}: {sheet}"))
        if unchecked := dict.fromkeys(row.learner for row in rows if not row.code):
            click.echo(printable(f"Not checked, in whole or in part: {', '.join(unchecked)}"))
        click.echo(printable(f"Review it, then run: petals-dsl handout {shlex.join(map(str, [sheet, *same]))}"))
    exit_if_any([*problems, *unread])
