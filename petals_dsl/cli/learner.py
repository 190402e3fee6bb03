"""`petals-dsl learner`."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.table import Table

from petals_dsl.cli.options import curriculum_option, format_option, level_option, personality_option, store_option
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner import summaries
from petals_dsl.learner.store import Profile, Store, default_path
from petals_dsl.render.text import plain, printable
from petals_dsl.tutor import Tutor


@click.group()
def learner() -> None:
    """List, show, export or delete the records that `explain --learner` keeps."""


@contextmanager
def _existing(path: Path | None) -> Iterator[Store]:
    """Looking never makes a file."""
    if path and not path.exists():
        raise InputError(Location(str(path)), "There is no learner store here.")
    path = path or default_path()
    with closing(Store(path if path.exists() else None)) as store:
        yield store


def _write(key: str, rows: Sequence[dict[str, Any]], output_format: str, if_empty: str) -> None:
    if output_format == "json":
        click.echo(json.dumps({key: rows}))
    elif not rows:
        click.echo(if_empty)
    else:
        table = Table(box=None)
        for column in rows[0]:
            table.add_column(column.replace("_", " "), overflow="fold")
        for row in rows:
            table.add_row(*(plain("" if value is None else str(value)) for value in row.values()))
        console = Console()
        (console if console.is_terminal else Console(width=200)).print(table)


@learner.command("list")
@store_option
@format_option("terminal", "json")
def list_learners(store: Path | None, output_format: str) -> None:
    """List the learners."""
    with _existing(store) as opened:
        _write("learners", summaries.learners(opened), output_format, "No learners yet. Use explain --learner NAME.")


@learner.command()
@click.argument("name")
@store_option
@curriculum_option
@format_option("terminal", "json")
def show(name: str, store: Path | None, curriculum: Path | None, output_format: str) -> None:
    """Show what a learner has mastered, is ready to learn, and should leave for later."""
    with _existing(store) as opened:
        rules = summaries.rules_of(opened, name, load_curriculum(curriculum))
    _write("rules", [rule._asdict() for rule in rules], output_format, "No errors found, and no correct uses seen yet.")


@learner.command("set")
@click.argument("name")
@level_option
@personality_option
@store_option
@curriculum_option
def set_defaults(
    name: str, level: str | None, personality: str | None, store: Path | None, curriculum: Path | None
) -> None:
    """Set a learner's level or default personality. An empty personality clears it."""
    if level is None and personality is None:
        raise click.UsageError("Give --level or --personality.")
    if personality:
        Tutor(curriculum, personality=personality)  # refuses one that the corpus lacks
    with closing(Store(store or default_path())) as opened:
        opened.set_profile(Profile(name, level, personality))
    click.echo(printable(f"Updated {name}."))


@learner.command()
@click.argument("name")
@store_option
def export(name: str, store: Path | None) -> None:
    """Write everything that is stored about a learner, as JSON."""
    with _existing(store) as opened:
        click.echo(json.dumps(summaries.export(opened, name), indent=1))


@learner.command()
@click.argument("name")
@store_option
def delete(name: str, store: Path | None) -> None:
    """Remove every trace of a learner. This cannot be undone."""
    with _existing(store) as opened:
        opened.delete(name)
    click.echo(printable(f"Deleted {name}."))
