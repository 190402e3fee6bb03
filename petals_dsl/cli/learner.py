"""`petals-dsl learner`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from petals_dsl.cli.options import (
    curriculum_option,
    format_option,
    language_option,
    level_option,
    personality_option,
    store_option,
    unit_option,
)
from petals_dsl.cli.stores import existing_store, store_for_writing
from petals_dsl.curriculum import load_curriculum
from petals_dsl.learner import renaming, retraction, summaries
from petals_dsl.learner.store import Profile
from petals_dsl.render.tables import print_table
from petals_dsl.render.text import printable
from petals_dsl.tutor import Tutor


@click.group()
def learner() -> None:
    """List, show, correct, export or delete the records that `handout` and `explain --learner` keep.

    Where learners share a NAME, add the class, as in "Ana (7B)", or give the id or e-mail address.
    """


def _write(key: str, rows: Sequence[dict[str, Any]], output_format: str, if_empty: str) -> None:
    if output_format == "json":
        click.echo(json.dumps({key: rows}))
    elif not rows:
        click.echo(if_empty)
    else:
        print_table([column.replace("_", " ") for column in rows[0]], [list(row.values()) for row in rows])


@learner.command("list")
@store_option
@format_option("terminal", "json")
def list_learners(store: Path | None, output_format: str) -> None:
    """List the learners."""
    with existing_store(store) as opened:
        _write("learners", summaries.learners(opened), output_format, "No learners yet. Use explain --learner NAME.")


@learner.command()
@click.argument("name")
@store_option
@curriculum_option
@format_option("terminal", "json")
def show(name: str, store: Path | None, curriculum: Path | None, output_format: str) -> None:
    """Show what a learner has mastered, is ready to learn, and should leave for later."""
    with existing_store(store) as opened:
        rules = summaries.rules_of(opened, name, load_curriculum(curriculum))
    _write("rules", [rule._asdict() for rule in rules], output_format, "No errors found, and no correct uses seen yet.")


@learner.command("set")
@click.argument("name")
@level_option
@unit_option
@language_option
@personality_option
@store_option
@curriculum_option
def set_defaults(
    name: str,
    level: str | None,
    unit: str | None,
    language: str | None,
    personality: str | None,
    store: Path | None,
    curriculum: Path | None,
) -> None:
    """Set a learner's level, unit, language or default personality. An empty value clears any but the level."""
    if level is None and personality is None and unit is None and language is None:
        raise click.UsageError("Give --level, --unit, --language or --personality.")
    if personality or unit or language:
        # It refuses one that the curriculum lacks.
        tutor = Tutor(curriculum, personality=personality or None, unit=unit, language=language)
        language = language and tutor.curriculum.settings.language
    with store_for_writing(store) as opened:
        opened.set_profile(Profile(name, level, personality, unit, language))
    click.echo(printable(f"Updated {name}."))


@learner.command()
@click.argument("name")
@store_option
@format_option("terminal", "json")
def findings(name: str, store: Path | None, output_format: str) -> None:
    """List the findings in a learner's record."""
    with existing_store(store) as opened:
        _write("findings", retraction.findings_of(opened, name), output_format, "No findings are recorded.")


@learner.command()
@click.argument("name")
@click.argument("finding")
@click.option("--undo", is_flag=True, help="Let the finding be recorded again.")
@store_option
def retract(name: str, finding: str, undo: bool, store: Path | None) -> None:
    """Take a finding out of a learner's record. FINDING is its code in the review sheet or in `learner findings`."""
    with existing_store(store) as opened:
        (retraction.allow_again if undo else retraction.retract)(opened, name, finding.strip().lower())
    click.echo("Run handout again to record it." if undo else "Retracted. Run handout again for a copy without it.")


@learner.command()
@click.argument("name")
@click.argument("new_name", required=False)
@click.option("--class", "class_name", metavar="NAME", help="The class that they are in now.")
@store_option
def rename(name: str, new_name: str | None, class_name: str | None, store: Path | None) -> None:
    """Give a learner a new name or class. Older rosters and sheets still lead to them."""
    if new_name is None and not class_name:
        raise click.UsageError("Give the new name, or --class.")
    with existing_store(store) as opened:
        click.echo(printable(f"{name} is now {renaming.rename(opened, name, new_name, class_name)}."))


@learner.command()
@click.argument("name")
@click.argument("into")
@store_option
def merge(name: str, into: str, store: Path | None) -> None:
    """Join two records of one person. The record of NAME becomes part of that of INTO."""
    with existing_store(store) as opened:
        click.echo(printable(f"The record of {name} is now part of that of {renaming.merge(opened, name, into)}."))


@learner.command()
@click.argument("name")
@click.argument("class_name", metavar="CLASS")
@store_option
def split(name: str, class_name: str, store: Path | None) -> None:
    """Part two namesakes who share a record. The essays handed in for CLASS get a record of their own."""
    with existing_store(store) as opened:
        click.echo(printable(f"{renaming.split(opened, name, class_name)} now has a record of their own."))


@learner.command()
@click.argument("name")
@store_option
def export(name: str, store: Path | None) -> None:
    """Write everything that is stored about a learner, as JSON."""
    with existing_store(store) as opened:
        click.echo(json.dumps(summaries.export(opened, name), indent=1))


@learner.command()
@click.argument("name")
@store_option
def delete(name: str, store: Path | None) -> None:
    """Remove every trace of a learner. This cannot be undone."""
    with existing_store(store) as opened:
        opened.delete(name)
    click.echo(printable(f"Deleted {name}."))
