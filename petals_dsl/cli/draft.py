"""`petals-dsl draft`."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from petals_dsl.classroom.collecting import collect
from petals_dsl.classroom.drafting import Drafted, draft_essays
from petals_dsl.classroom.entries import Entries, Options
from petals_dsl.classroom.marking import Marker
from petals_dsl.classroom.roster import read_roster
from petals_dsl.classroom.sheet_file import SheetFile
from petals_dsl.classroom.workplace import Workplace
from petals_dsl.cli import exit_if_any
from petals_dsl.cli.options import (
    ANY_PATH,
    curriculum_option,
    hints_option,
    jobs_option,
    language_option,
    output_option,
    personality_option,
    rules_only_option,
    store_option,
    unit_option,
)
from petals_dsl.cli.parallel import ParallelEngine
from petals_dsl.cli.stores import store_if_any
from petals_dsl.curriculum import load_curriculum
from petals_dsl.curriculum.languages import Languages
from petals_dsl.learner.keys import MAX_NAME_LENGTH
from petals_dsl.learner.store import default_path
from petals_dsl.render.saving import file_stem
from petals_dsl.render.text import counted, printable


@click.command()
@click.argument("roster", type=ANY_PATH)
@click.option("--assignment", required=True, metavar="NAME", help="Its name. Use the same name for a second draft.")
@click.option(
    "--essays",
    type=click.Path(exists=True, path_type=Path),
    metavar="PATH",
    help="The folder of essays, or a .zip file of them.  [default: the roster's folder]",
)
@output_option("The review sheet, an .xlsx file.  [default: NAME-review.xlsx]")
@unit_option
@language_option
@hints_option
@rules_only_option
@personality_option
@jobs_option
@curriculum_option
@store_option
def draft(
    roster: Path,
    assignment: str,
    essays: Path | None,
    output: Path | None,
    unit: str | None,
    language: str | None,
    hints: bool,
    rules_only: bool,
    personality: str | None,
    jobs: int | None,
    curriculum: Path | None,
    store: Path | None,
) -> None:
    """Draft the feedback on a class's essays, as a sheet for you to review. Nothing is recorded yet.

    ROSTER is a .csv or .xlsx table with the column learner, or first name and last name. It may also have class,
    level, unit, language, id, email and file. Running this again adds late essays to the sheet, and keeps your work.
    """
    if not assignment.strip() or not assignment.isprintable() or len(assignment) > MAX_NAME_LENGTH:
        raise click.UsageError(f"--assignment needs a name, in ordinary text of up to {MAX_NAME_LENGTH} characters.")
    place = Workplace(output) if output else Workplace.for_assignment(file_stem(assignment))
    if place.sheet.suffix.lower() != ".xlsx":
        raise click.UsageError("The review sheet is a workbook, so --output must end in .xlsx.")
    inputs = [roster, store or default_path()]
    loaded = load_curriculum(curriculum)
    loaded.settings.units.place_of(unit)
    language = (languages := Languages(loaded)).require(language)
    file, pupils = SheetFile(place.sheet, assignment, inputs), read_roster(roster, loaded.settings.units, languages)
    options = Options(assignment, hints, personality, store is not None, rules_only, unit, language)
    with store_if_any(store) as opened:
        marker = Marker(ParallelEngine(loaded, jobs), opened)
        collected = collect(pupils, essays or roster.parent, place, [*inputs, *filter(None, [curriculum])])
        entries = Entries(opened, options, place.sheet, file.sheet, file.copy)
        entries.gather([pupil for pupil in pupils.pupils if pupil.place not in pupils.problems], collected.matching)
        drafted = draft_essays(marker, entries.entries, file.sheet, file.copy)
        unmatched = collected.problems(entries.has, file.essay_files)
    backup = file.save(drafted, marker.curriculum)
    same = [str(part) for option in (("--curriculum", curriculum), ("--store", store)) if option[1] for part in option]
    notes = [
        f"{each.submission.source.file}: {notice}" for each in entries.entries for notice in each.submission.notices
    ]
    notes += [f"The essays are unpacked in {collected.folder}. Track any corrections there."] * collected.is_unpacked
    notes += [f"Pictures and charts may not survive, so the sheet as you left it is in {backup}"] * bool(backup)
    notes += [*entries.questions, *pupils.notices]
    if os.path.lexists(place.sheet):
        for line in _summary(drafted, file, notes, shlex.join([str(place.sheet), *same])):
            click.echo(printable(line))
    exit_if_any([*unmatched, *entries.problems, *drafted.problems, *(file.sheet.problems if file.sheet else ())])


def _summary(drafted: Drafted, file: SheetFile, notes: Sequence[str], arguments: str) -> Iterator[str]:
    new = f"{counted(drafted.findings, 'finding')} in {counted(drafted.essays, 'essay')}"
    if not file.sheet:
        yield f"{new}: {file.path}"
    else:
        yield f"Added at the end, {new}: {file.path}" if drafted.essays else f"No new essays: {file.path}"
    for source, count in drafted.taken_in.items():
        yield f"{counted(count, 'decision')} taken from {source}."
    if drafted.undecided:
        yield f"{counted(drafted.undecided, 'new row')} for essays that you have seen, at the end and with no decision."
    if drafted.outdated:
        yield f"{counted(drafted.outdated, 'comment')} would now be worded otherwise. For that, name a new --output."
    if drafted.unchecked:
        yield f"Not checked, in whole or in part: {', '.join(drafted.unchecked)}"
    yield from notes
    yield f"Review it, then run: petals-dsl handout {arguments}"
