"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from petals_dsl.model import LEVELS

Command = TypeVar("Command", bound=Callable[..., object])

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
EXISTING_PATH = click.Path(exists=True, path_type=Path)
# Its reader says what is wrong with it, so that one bad file need not stop the rest.
ANY_PATH = click.Path(path_type=Path, readable=False)


def curriculum_option(command: Command) -> Command:
    """Passes `curriculum: Path | None`."""
    about = "Use this curriculum folder."
    return click.option("--curriculum", type=EXISTING_FOLDER, metavar="DIR", help=about)(command)


def level_option(command: Command) -> Command:
    """Passes `level: str | None`, in capitals however it was typed."""
    levels = click.Choice(LEVELS, case_sensitive=False)
    return click.option("--level", type=levels, metavar="A1..C2", help="The learner's CEFR level.")(command)


def personality_option(command: Command) -> Command:
    """Passes `personality: str | None`."""
    about = "Order and word paragraphs as this teacher does."
    return click.option("--personality", metavar="NAME", help=about)(command)


def format_option(*choices: str) -> Callable[[Command], Command]:
    """Passes `output_format: str`. The first choice is the default."""
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(choices, case_sensitive=False),
        default=choices[0],
        show_default=True,
        help="How to write the result.",
    )


def store_option(command: Command) -> Command:
    """Passes `store: Path | None`."""
    about = "The file of learners' records.  [default: in your data folder]"
    return click.option("--store", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help=about)(command)


def hints_option(command: Command) -> Command:
    """Passes `hints: bool`."""
    about = "Give a hint, not the answer, where the learner can work it out."
    return click.option("--hints", is_flag=True, help=about)(command)


def unit_option(command: Command) -> Command:
    """Passes `unit: str | None`."""
    return click.option("--unit", metavar="ID", help="The latest of the curriculum's units that was taught.")(command)


def language_option(command: Command) -> Command:
    """Passes `language: str | None`."""
    about = "The language of the explanations, such as es."
    return click.option("--language", metavar="CODE", help=about)(command)


def curriculum_here() -> Path | None:
    return Path() if any(Path(folder).is_dir() for folder in ("kb", "rules")) else None


def codes_option(command: Command) -> Command:
    """Passes `codes: bool`."""
    about = "Mark each error with its correction code alone, and print the key."
    return click.option("--codes", is_flag=True, help=about)(command)


def jobs_option(command: Command) -> Command:
    help_text = "Use at most N processes.  [default: one for each core]"
    return click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help=help_text)(command)


def rules_only_option(command: Command) -> Command:
    """Passes `rules_only: bool`."""
    about = "Leave the learned proofreader out. This is faster, and finds fewer errors."
    return click.option("--rules-only", is_flag=True, help=about)(command)


def output_option(about: str) -> Callable[[Command], Command]:
    """Passes `output: Path | None`."""
    return click.option("--output", "-o", type=click.Path(path_type=Path), metavar="PATH", help=about)


def essays_option(about: str) -> Callable[[Command], Command]:
    """Passes `essays: Path | None`."""
    return click.option("--essays", type=EXISTING_FOLDER, metavar="DIR", help=about)


def grammar_option(command: Command) -> Command:
    """Passes `grammar: Path | None`."""
    about = "Use the exercises in this CALL-SLT or Spoken CALL XML file, not the curriculum's."
    return click.option("--grammar", type=EXISTING_FILE, metavar="FILE", help=about)(command)
