"""`petals-dsl new-rule`."""

import shlex
from pathlib import Path

import click
from rich.console import Console

from petals_dsl.authoring.drafting.pairs import read_pairs
from petals_dsl.authoring.drafting.redrafting import draft_or_redraft
from petals_dsl.authoring.drafting.rule import Wording
from petals_dsl.authoring.drafting.saving import save_draft
from petals_dsl.cli.options import curriculum_option
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import CurriculumError
from petals_dsl.model import LEVELS
from petals_dsl.render.diagnostics import print_diagnostics
from petals_dsl.render.text import printable


@click.command("new-rule")
@click.argument("rule", metavar="ID")
@click.argument("pairs", nargs=-1, required=True)
@curriculum_option
@click.option("--text", help="The rule, as a learner should read it.")
@click.option("--reasoning", help="Why it applies to the learner's sentence. {word} is the word to change.")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), metavar="A1..C2", help="The rule's level.")
@click.option(
    "--verdict",
    type=click.Choice(["wrong", "depends", "optional"], case_sensitive=False),
    default="wrong",
    show_default=True,
    help='Give "depends" if only the meaning makes the sentences wrong.',
)
@click.option("--write", is_flag=True, help="Save the draft in the curriculum. Without this, it is only shown.")
def new_rule(
    rule: str,
    pairs: tuple[str, ...],
    curriculum: Path | None,
    text: str | None,
    reasoning: str | None,
    level: str | None,
    verdict: str,
    write: bool,
) -> None:
    """Draft a rule called ID from a few wrong and right sentences.

    Each of PAIRS is "wrong sentence => right sentence", or a correct sentence that the rule must leave alone, or a
    file: one of these on each line, or a table (.csv, .tsv, .xlsx) with the columns "wrong" and "right".

    \b
    petals-dsl new-rule open-the-light "Open the light. => Turn on the light."
    """
    if write and not curriculum:
        raise click.UsageError('--write needs --curriculum DIR. Start one with "petals-dsl init DIR".')
    read, notices = read_pairs(pairs)
    draft = draft_or_redraft(rule, read, Wording(text, reasoning, level, verdict), load_curriculum(curriculum))
    shown = [f"--- {name}\n{content}" for name, content in draft.files.items()]
    click.echo(printable("\n".join([*shown, *notices, *draft.notes, ""])))
    if not (write and curriculum):
        click.echo(f"Nothing is saved. To save it, add {'' if curriculum else '--curriculum DIR '}--write.")
        return
    try:
        checked = save_draft(draft, curriculum)
    except CurriculumError:
        click.echo("Nothing is saved, because of this:")
        raise
    print_diagnostics(Console(soft_wrap=True), checked.diagnostics, checked.texts)
    lines = [f"Wrote {curriculum / name}" for name in draft.files]
    click.echo(
        printable("\n".join([*lines, f"After any change, run: petals-dsl check {shlex.quote(str(curriculum))}"]))
    )
