"""`petals-dsl practice worksheet`."""

from collections.abc import Callable
from pathlib import Path

import click

from petals_dsl.classroom.report import build_report
from petals_dsl.classroom.worksheets import Worksheet, as_docx, as_html, as_text, worksheet_of
from petals_dsl.cli.options import (
    curriculum_option,
    language_option,
    level_option,
    output_option,
    store_option,
    unit_option,
)
from petals_dsl.cli.stores import existing_store
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import PetalsError
from petals_dsl.learner.store import default_path
from petals_dsl.practice.coach import Coach
from petals_dsl.render.saving import Destination
from petals_dsl.tutor import Tutor

_WRITERS: dict[str, Callable[[Worksheet], bytes]] = {
    ".html": lambda sheet: as_html(sheet).encode(),
    ".docx": as_docx,
    ".txt": lambda sheet: as_text(sheet).encode(),
}


@click.command()
@click.option("--learner", metavar="NAME", help="For this learner's errors, with some of their own sentences.")
@click.option("--class", "class_name", metavar="NAME", help="For what the report says this class should learn next.")
@click.option("--rule", "rules", metavar="ID", multiple=True, help="For this rule. Repeat it for more.")
@click.option("--count", type=click.IntRange(1), default=12, show_default=True, help="How many exercises it has.")
@output_option("Write it to this .html, .docx or .txt file.")
@store_option
@level_option
@unit_option
@language_option
@curriculum_option
@click.option("--seed", type=int, metavar="N", help="Give the same exercises each time.")
def worksheet(
    learner: str | None,
    class_name: str | None,
    rules: tuple[str, ...],
    count: int,
    output: Path | None,
    store: Path | None,
    level: str | None,
    unit: str | None,
    language: str | None,
    curriculum: Path | None,
    seed: int | None,
) -> None:
    """Print exercises, and their key. Nothing is recorded."""
    if class_name and (learner or rules):
        raise click.UsageError("--class chooses the rules for a whole class, so give no --learner or --rule with it.")
    if output and output.suffix.lower() not in _WRITERS:
        raise click.UsageError(f"The name of the --output file must end in one of: {', '.join(_WRITERS)}.")
    loaded = load_curriculum(curriculum)
    with existing_store(store) as records:
        about = records.labels()[records.id_of(learner)] if learner else class_name or ""
        coach = Coach(Tutor(loaded, level, unit=unit, language=language, learner=learner, store=records))
        if class_name:
            lessons = build_report(records, loaded, class_name, None).lessons
            if not (rules := tuple(lesson.rule for lesson in lessons if coach.offers(lesson.rule))):
                raise PetalsError("The report has no rule with exercises for this class to learn next. Give --rule.")
        if not (exercises := coach.choose(rules, count, seed)):
            raise PetalsError('This curriculum has no exercises. Add some under "exercises:".')
    # A stand-alone curriculum borrows the words that it lacks.
    borrowed = {} if loaded.extends_built_in or curriculum is None else load_curriculum().labels
    labels = {name: own or borrowed.get(name, "") for name, own in coach.tutor.curriculum.labels.items()}
    sheet = worksheet_of(exercises, coach.tutor.curriculum, labels, about, is_for_one=bool(learner))
    if output:
        Destination([store or default_path()]).write(output, _WRITERS[output.suffix.lower()](sheet))
    else:
        click.echo(as_text(sheet), nl=False)
