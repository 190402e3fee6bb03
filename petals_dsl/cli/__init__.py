"""The command line. Each command is imported only when it runs, so `--help` loads nothing heavy."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

import click

from petals_dsl.cli import collector, leaving
from petals_dsl.cli.system_errors import plain_system_errors
from petals_dsl.diagnostics import CurriculumError, PetalsError

UNUSABLE_INPUT = 2
INTERRUPTED = 130

# The command NAME is the function NAME in the module `petals_dsl.cli.NAME`, with _ for a hyphen.
COMMANDS = {
    "explain": "Explain the errors in a learner's writing.",
    "practice": "Practise rules with exercises, or mark and learn from answers.",
    "draft": "Draft the feedback on a class's essays, for review.",
    "handout": "Write and record the feedback that you approved.",
    "report": "Report on a class or an assignment.",
    "check": "Find every mistake in a curriculum.",
    "format": "Lay out a curriculum's .petals files.",
    "translate": "Write or update the catalogues for translating a curriculum.",
    "init": "Start a curriculum of your own.",
    "new-rule": "Draft a rule from wrong and right sentences.",
    "show": "Show one rule, malrule or plan.",
    "why": "Say why something did or did not fire on a text.",
    "diff": "Compare what two curricula say.",
    "lsp": "Check a curriculum in your editor, as you type.",
    "order": "Order a pool of proposition tags.",
    "parse": "Tag and parse a text, as CoNLL-U.",
    "discourse": "Draw a text's RST tree, or turn the text into a dialogue.",
    "learner": "List, show, export or delete learners' records.",
    "serve": "Open the tutor in a browser, and to editors.",
    "train": "Rebuild a model from data.",
    "evaluate": "Measure a part of the system on data.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_plainly(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _ending_plainly(ctx):
            return super().invoke(ctx)


@contextmanager
def _ending_plainly(ctx: click.Context) -> Iterator[None]:
    try:
        with plain_system_errors():
            yield
    except PetalsError as error:
        print_error(error)
        ctx.exit(UNUSABLE_INPUT)
    except KeyboardInterrupt:
        ctx.exit(INTERRUPTED)


def print_error(error: PetalsError) -> None:
    """Tell the user, on standard error, what to put right."""
    from rich.console import Console

    from petals_dsl.render.text import plain

    console = Console(stderr=True)
    if isinstance(error, CurriculumError):
        from petals_dsl.render.diagnostics import print_diagnostics

        print_diagnostics(console, error.diagnostics, error.texts)
    else:
        console.print(plain(str(error)), soft_wrap=True)


def exit_if_any(failures: Sequence[PetalsError]) -> None:
    """Ends a command that did what it could. The failures come last, so that they do not scroll out of sight."""
    for failure in failures:
        print_error(failure)
    if failures:
        sys.exit(UNUSABLE_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="petals-dsl", message="%(package)s %(version)s")
def cli() -> None:
    """Turn a learner's English error into the paragraph a good teacher would write."""


def main() -> None:
    # The matrices are small: more threads only cost start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collector.at_start()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with leaving.quickly_on_success():
        cli(prog_name="petals-dsl")
