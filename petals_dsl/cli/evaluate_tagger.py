"""`petals-dsl evaluate tagger`: the tagging paper's tables, and parsing accuracy."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from petals_dsl.cli.options import EXISTING_FILE, EXISTING_PATH, format_option

if TYPE_CHECKING:
    from petals_dsl.evaluation.tagger import Detection, Results


@click.command()
@click.option("--test", type=EXISTING_FILE, required=True, help="The CoNLL-U treebank to score, with its own tokens.")
@click.option(
    "--train",
    type=EXISTING_PATH,
    help="Count the lexicon for the lexicon's tables from this treebank or folder. The network is not retrained.",
)
@click.option("--model", type=EXISTING_FILE, help="A model made by `train tagger`, in place of the one that ships.")
@format_option("terminal", "json")
def tagger(test: Path, train: Path | None, model: Path | None, output_format: str) -> None:
    """Score the lexicon, the tagger and the parser against a treebank."""
    from petals_dsl.english.model import SHIPPED_MODEL, load_model
    from petals_dsl.evaluation.tagger import evaluate_tagger
    from petals_dsl.training.treebanks import read_treebank, read_treebanks

    results = evaluate_tagger(
        load_model(model or SHIPPED_MODEL), read_treebank(test), read_treebanks([train] if train else [])
    )
    if output_format == "json":
        classes = {
            upos: row._asdict() | {name: getattr(row, name)._asdict() for name in ("lexicon_first_choice", "network")}
            for upos, row in results.classes.items()
        }
        click.echo(json.dumps({"metrics": results.metrics, "words": results.words, "classes": classes}, indent=2))
    else:
        _print_tables(results)


def _print_tables(results: "Results") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from petals_dsl.render.text import plain

    def show(title: str, headings: list[str], rows: dict[str, list[str]]) -> None:
        columns = (Column(heading, justify="right") for heading in headings[1:])
        table = Table(headings[0], *columns, title=title, title_justify="left", box=box.SIMPLE_HEAD)
        for name, cells in rows.items():
            table.add_row(plain(name), *cells)
        Console().print(table)

    metrics, classes = results.metrics, results.classes.items()
    detection = ["Word class", "Incidence", "Hit rate", "False alarms", "d′"]
    show(
        "The lexicon's first choice",
        detection,
        {upos: _cells(row.incidence, row.lexicon_first_choice) for upos, row in classes}
        | {"All": ["", f"{metrics['lexicon_first_choice']:.3f}"]},
    )
    show(
        f"The lexicon's set (mean size {metrics['lexicon_set_size']:.2f})",
        detection[:3],
        {upos: [f"{row.incidence:.3f}", f"{row.lexicon_set_hit_rate:.3f}"] for upos, row in classes}
        | {"All": ["", f"{metrics['lexicon_set']:.3f}"]},
    )
    show(
        "The network's choice",
        detection,
        {upos: _cells(row.incidence, row.network) for upos, row in classes} | {"All": ["", f"{metrics['upos']:.3f}"]},
    )
    show(
        f"Accuracy on {results.words:,} words",
        ["Measure", "As annotated", "In one convention"],
        {
            name.upper(): [f"{metrics[key]:.1%}" for key in (name, f"{name}_harmonised") if key in metrics]
            for name in ("upos", "xpos", "uas", "las", "lemma")
            if name in metrics
        },
    )


def _cells(incidence: float, detection: "Detection") -> list[str]:
    return [
        f"{incidence:.3f}",
        f"{detection.hit_rate:.3f}",
        f"{detection.false_alarm_rate:.4f}",
        f"{detection.d_prime:.2f}",
    ]
