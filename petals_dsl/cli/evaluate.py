"""`petals-dsl evaluate`: the experiments."""

import json
from pathlib import Path

import click

from petals_dsl.cli.evaluate_discourse import comments, discourse
from petals_dsl.cli.evaluate_phrasing import phrasing
from petals_dsl.cli.evaluate_responses import responses
from petals_dsl.cli.evaluate_tagger import tagger
from petals_dsl.cli.options import EXISTING_FILE, curriculum_option, format_option


@click.group(commands=[comments, discourse, phrasing, responses, tagger])
def evaluate() -> None:
    """Measure a part of the system on data."""


@evaluate.command()
@click.option(
    "--train", type=EXISTING_FILE, help="A .tsv or .csv corpus, or WebNLG lines, in place of the curriculum's corpus."
)
@click.option("--test", type=EXISTING_FILE, help="Score each model on this file, in place of ten folds.")
@curriculum_option
@click.option(
    "--dummy",
    "dummies",
    metavar="TAG",
    multiple=True,
    default=("rule", "mapped"),
    show_default=True,
    help="In the folds, a tag to offer at certainty 0.5 beside each paragraph's own. Repeat it for more.",
)
@click.option(
    "--max-tags",
    type=click.IntRange(2, 12),
    default=4,
    show_default=True,
    help="In the folds, test the paragraphs with at most this many tags.",
)
@format_option("terminal", "json")
def ordering(
    train: Path | None,
    test: Path | None,
    curriculum: Path | None,
    dummies: tuple[str, ...],
    max_tags: int,
    output_format: str,
) -> None:
    """Compare the orderer's scorers and models with the orders that people wrote."""
    from rich.console import Console

    from petals_dsl.curriculum import load_curriculum
    from petals_dsl.evaluation.ordering import cross_validate, held_out
    from petals_dsl.evaluation.ordering_data import read_cases, read_paragraphs
    from petals_dsl.evaluation.ordering_report import as_charts, as_json

    loaded = load_curriculum(curriculum)
    paragraphs = read_paragraphs(train) if train else loaded.paragraphs
    if test:
        results = held_out(paragraphs, read_cases(test), loaded.settings.ordering)
    else:
        results = cross_validate(paragraphs, loaded.settings.ordering, dummies, max_tags)
    if output_format == "json":
        click.echo(json.dumps(as_json(results), indent=2))
    else:
        Console().print(*as_charts(results))
