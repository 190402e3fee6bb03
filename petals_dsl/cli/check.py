"""`petals-dsl check`."""

import sys
from pathlib import Path

import click
from rich.console import Console

from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.render.diagnostics import print_diagnostics


@click.command()
@click.argument("directory", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(directory: Path | None, strict: bool) -> None:
    """Find every mistake in the curriculum in DIRECTORY, or in the built-in one."""
    diagnostics, texts = check_curriculum(directory)
    print_diagnostics(Console(), diagnostics, texts)
    click.echo(f"{len(diagnostics)} problems.")
    sys.exit(any(strict or problem.severity == "error" for problem in diagnostics))
