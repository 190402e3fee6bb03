"""`petals-dsl evaluate discourse` and `evaluate comments`."""

import json
from pathlib import Path
from typing import Any

import click

from petals_dsl.cli.options import EXISTING_PATH, curriculum_option, format_option


@click.command()
@click.option("--test", type=EXISTING_PATH, required=True, help="A .dis, .rs3 or .rs4 file, or a folder of them.")
@click.option("--train", type=EXISTING_PATH, help="Train a parser on these trees, in place of the shipped one.")
@format_option("terminal", "json")
def discourse(test: Path, train: Path | None, output_format: str) -> None:
    """Compare the discourse parser's units and trees with those that people made."""
    from petals_dsl.discourse.parser import shipped_parser
    from petals_dsl.discourse.treebank import read_documents
    from petals_dsl.evaluation.discourse import evaluate_parser
    from petals_dsl.training.discourse import train_parser

    documents = read_documents([test])
    results = evaluate_parser(train_parser(read_documents([train])) if train else shipped_parser(), documents)
    if output_format == "json":
        click.echo(json.dumps(results, indent=2))
    else:
        _print(results)


def _print(results: dict[str, Any]) -> None:
    from petals_dsl.evaluation.discourse import MATCHES, PARSEVAL
    from petals_dsl.render.tables import print_table
    from petals_dsl.render.text import counted

    metrics, relations = results["metrics"], results["relations"].items()
    scores = (f"{name} {100 * metrics[f'segmentation_{name.lower()}']:.1f}" for name in ("F1", "precision", "recall"))
    click.echo(f"Segmentation of {counted(results['documents'], 'document')}: {', '.join(scores)}\n")
    systems = {"parser, gold units": "", "right-branching baseline": "baseline_", "parser, own units": "end_to_end_"}
    print_table(
        ["Parseval F1", *PARSEVAL],
        ([name, *(f"{100 * metrics[f'{key}{kind}_f1']:.1f}" for kind in PARSEVAL)] for name, key in systems.items()),
    )
    counts, shapes = ["gold", "parsed", "comparable"], ["gold_depth", "parsed_depth", "gold_balance", "parsed_balance"]
    matches = [f"{match}_{kind}" for kind in ("precision", "recall") for match in MATCHES]
    for columns in (counts + shapes, matches):
        click.echo()
        print_table(
            ["relation", *(column.replace("_", " ") for column in columns)],
            ([name, *(f"{row[key]:.{0 if key in counts else 2}f}" for key in columns)] for name, row in relations),
        )


@click.command()
@click.option("--test", type=click.Path(path_type=Path), required=True, help="Labelled comments, as JSON lines.")
@curriculum_option
@format_option("terminal", "json")
def comments(test: Path, curriculum: Path | None, output_format: str) -> None:
    """Compare the tags that the cues give to teachers' comments with labelled ones."""
    from petals_dsl.curriculum import load_curriculum
    from petals_dsl.discourse.comments import CommentTagger
    from petals_dsl.evaluation.comments import evaluate_cues, read_labelled
    from petals_dsl.render.tables import print_table

    metrics = evaluate_cues(CommentTagger(load_curriculum(curriculum)), read_labelled(test))
    if output_format == "json":
        click.echo(json.dumps({"metrics": metrics}, indent=2))
    else:
        print_table(["measure", "%"], ([name, f"{100 * value:.1f}"] for name, value in metrics.items()))
