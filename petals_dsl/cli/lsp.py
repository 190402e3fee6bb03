"""`petals-dsl lsp`."""

import sys
from contextlib import redirect_stdout

import click

from petals_dsl.cli import collector
from petals_dsl.diagnostics import PetalsError


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors always pass this.")
def lsp() -> None:
    """Check a curriculum in your editor, as you type.

    This is a language server, on standard input and output. Your editor starts it: docs/editors.md says how.
    """
    if sys.stdin.isatty():
        raise PetalsError("This command is for your editor to start. docs/editors.md says how to set that up.")
    from petals_dsl.editor.server import Server

    # The server closes its stream on the way out. Anything else on standard output would garble the protocol.
    with open(sys.stdout.fileno(), "wb", closefd=False) as messages, redirect_stdout(sys.stderr):
        Server(collector.once_loaded).start_io(sys.stdin.buffer, messages)
