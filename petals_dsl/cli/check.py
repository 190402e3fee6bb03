"""`petals-dsl check`."""

import json
import sys
import time
from pathlib import Path

import click
from rich.console import Console

from petals_dsl.authoring.checking import Checked, check_curriculum
from petals_dsl.authoring.watching import saves
from petals_dsl.cli import collector, print_error
from petals_dsl.cli.options import EXISTING_FOLDER, curriculum_here, format_option
from petals_dsl.diagnostics import InputError
from petals_dsl.files import BUILT_IN
from petals_dsl.render.diagnostics import print_diagnostics
from petals_dsl.render.text import plain

_UNTESTED_SHOWN = 8


@click.command()
@click.argument("directory", required=False, type=EXISTING_FOLDER)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
@format_option("terminal", "json")
def check(directory: Path | None, strict: bool, watch: bool, output_format: str) -> None:
    """Find every mistake in a curriculum, and run its examples and tests.

    Without DIRECTORY, it checks the current folder if that has a kb/ or rules/ folder, and else the built-in
    curriculum.
    """
    directory = directory or curriculum_here()
    write = _as_json if output_format == "json" else _in_terminal
    if not watch:
        # The process ends here, so a search for garbage would only delay it.
        with collector.paused():
            write(checked := check_curriculum(directory))
        sys.exit(1 if checked.count("error") or (strict and checked.count("warning")) else 0)
    for _ in saves(directory or BUILT_IN):
        if output_format == "terminal":
            click.clear()
            click.echo(f"Checked at {time.strftime('%X')}. Watching for changes; press Ctrl-C to stop.\n")
        try:
            write(check_curriculum(directory))
        except InputError as error:
            print_error(error)


def _as_json(checked: Checked) -> None:
    click.echo(json.dumps(checked.as_data()))


def _in_terminal(checked: Checked) -> None:
    console = Console(soft_wrap=True)
    print_diagnostics(console, checked.diagnostics, checked.texts)
    # A malrule is tried by its own examples, and a plan has none.
    if names := checked.untested["plans"]:
        shown, more = ", ".join(names[:_UNTESTED_SHOWN]), len(names) - _UNTESTED_SHOWN
        shown += f" and {more} more (--format json lists them)" if more > 0 else ""
        console.print(plain(f"Note: nothing tries the plans {shown}. You can add an entry under 'tests:'.", "dim"))
    if checked.units:
        console.print(plain(checked.units, "dim"))
    for coverage in checked.translations:
        console.print(plain(f"Translation {coverage}", "dim"))
    errors, warnings = checked.count("error"), checked.count("warning")
    console.print(plain(checked.summary(), "bold red" if errors else "bold yellow" if warnings else "bold green"))
