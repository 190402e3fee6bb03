"""`petals-dsl evaluate responses`."""

import json
from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_FILE, curriculum_option, format_option, grammar_option


@click.command()
@click.option("--train", type=EXISTING_FILE, required=True, help="A spreadsheet of marked answers to learn from.")
@click.option("--test", type=EXISTING_FILE, help="Score each version on these answers, in place of five folds.")
@grammar_option
@curriculum_option
@format_option("terminal", "json")
def responses(
    train: Path, test: Path | None, grammar: Path | None, curriculum: Path | None, output_format: str
) -> None:
    """Compare the ways of extending a response grammar from marked answers."""
    from petals_dsl.cli.practice_files import chosen_grammar, read_marked
    from petals_dsl.curriculum import load_curriculum
    from petals_dsl.evaluation.responses import evaluate_responses
    from petals_dsl.render.tables import print_table

    plain = chosen_grammar(grammar, load_curriculum(curriculum))
    results = evaluate_responses(plain, read_marked(train, plain), read_marked(test, plain) if test else None)
    if output_format == "json":
        click.echo(json.dumps(results.as_json(), indent=2))
        return
    print_table(
        ("version", "responses", "correct rejected", "incorrect rejected", "ratio", "D"),
        (
            (name.capitalize(), f"{count:,}", f"{correct:.1%}", f"{incorrect:.1%}", *map(_ratio, ratios))
            for name, (count, correct, incorrect, *ratios) in results.scores.items()
        ),
    )
    click.echo()
    print_table(
        ("version", "against", "better", "worse", "McNemar p"),
        (
            (version.capitalize(), against.capitalize(), better, worse, f"{p:.2g}")
            for version, against, better, worse, p in results.comparisons
        ),
    )


def _ratio(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"
