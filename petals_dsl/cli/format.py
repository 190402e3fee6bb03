"""`petals-dsl format`."""

import sys
from itertools import chain
from pathlib import Path

import click

from petals_dsl.authoring.formatting import untidy_files
from petals_dsl.cli import UNUSABLE_INPUT, print_error
from petals_dsl.diagnostics import InputError
from petals_dsl.render.saving import Destination
from petals_dsl.render.text import printable


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--check", "only_check", is_flag=True, help="Change nothing, and fail if a file would change.")
def format(paths: tuple[Path, ...], only_check: bool) -> None:
    """Lay out the .petals files of each curriculum or file in PATHS, or of this folder. Comments are kept."""
    status, changed = 0, False
    for each in chain.from_iterable(map(untidy_files, paths or [Path()])):
        if isinstance(each, InputError):
            print_error(each)
            status = UNUSABLE_INPUT
            continue
        if only_check:
            status = status or 1
        else:
            Destination([]).update(each.path, each.read, each.tidy.encode())
        click.echo(printable(f"{'Would lay out' if only_check else 'Laid out'} {each.path}"))
        changed = True
    if not (changed or status):
        click.echo("Every file is laid out already.")
    sys.exit(status)
