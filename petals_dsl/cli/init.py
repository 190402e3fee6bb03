"""`petals-dsl init`."""

import shlex
from pathlib import Path

import click

from petals_dsl.authoring.starting import start_curriculum
from petals_dsl.render.text import printable


@click.command()
@click.argument("directory", type=click.Path(file_okay=False, path_type=Path))
def init(directory: Path) -> None:
    """Write a short curriculum in DIRECTORY that extends the built-in one."""
    folder = shlex.quote(str(directory))
    lines = [
        *(f"Wrote {path}" for path in start_curriculum(directory)),
        "\nTry it:",
        f"  petals-dsl check {folder}",
        f'  petals-dsl explain --curriculum {folder} --text "Help me, plz."',
    ]
    click.echo(printable("\n".join(lines)))
