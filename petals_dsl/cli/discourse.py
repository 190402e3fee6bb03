"""`petals-dsl discourse`: a text's RST tree, or the text as a dialogue."""

import json
from pathlib import Path

import click

from petals_dsl.cli.options import curriculum_option, format_option
from petals_dsl.model.discourse import Tree


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--text", help="Parse this text.")
@click.option("--dialogue", is_flag=True, help="Turn the text into a dialogue between learner and tutor.")
@curriculum_option
@format_option("terminal", "json", "dis", "rs3", "rs4")
def discourse(file: Path | None, text: str | None, dialogue: bool, curriculum: Path | None, output_format: str) -> None:
    """Draw or convert the RST tree of FILE.

    FILE is prose (.txt, .md, .docx), which is parsed, or a tree (.dis, .rs3, .rs4).
    """
    from petals_dsl.discourse.parser import shipped_parser
    from petals_dsl.discourse.treebank import READERS, read_tree
    from petals_dsl.english.parser import analyse

    if (file is None) == (text is None):
        raise click.UsageError("Give either a file or --text.")
    if dialogue and output_format not in ("terminal", "json"):
        raise click.UsageError(f"A dialogue cannot be written as {output_format}. Use terminal or json.")
    tree = read_tree(file) if file and file.suffix.lower() in READERS else None
    prose = " ".join(tree.units) if tree else _prose(file or text or "")
    if dialogue:
        _write_dialogue(prose, curriculum, output_format)
    else:
        _write_tree(tree or shipped_parser().join(shipped_parser().segment(analyse(prose))), output_format)


def _prose(given: Path | str) -> str:
    from petals_dsl.diagnostics import InputError, Location
    from petals_dsl.identify.readers import read_submissions
    from petals_dsl.render.text import printable

    passages = (each.source.text[start:end] for each in read_submissions(given) for start, end in each.prose)
    if not (prose := printable("\n\n".join(passages))).strip():
        raise InputError(Location(str(given) if isinstance(given, Path) else "--text"), "There are no words to parse.")
    return prose


def _write_tree(tree: Tree, output_format: str) -> None:
    from rich.console import Console

    from petals_dsl.discourse.dis import write_dis
    from petals_dsl.discourse.rs3 import write_rs3
    from petals_dsl.render.discourse import drawing
    from petals_dsl.render.text import xml_line

    joins = tuple(join._replace(relation=xml_line(join.relation)) for join in tree.joins)
    tree = Tree(tuple(map(xml_line, tree.units)), joins)
    if output_format == "terminal":
        Console().print(drawing(tree))
    elif output_format == "json":
        click.echo(json.dumps({"units": tree.units, "tree": [join._asdict() for join in tree.joins]}))
    else:
        click.echo(write_dis(tree) if output_format == "dis" else write_rs3(tree, output_format == "rs4"), nl=False)


def _write_dialogue(prose: str, curriculum: Path | None, output_format: str) -> None:
    from rich.console import Console

    from petals_dsl.render.terminal import Page
    from petals_dsl.tutor import Tutor

    tutor = Tutor(curriculum)
    turns = tutor.as_dialogue(prose)
    if output_format == "json":
        click.echo(json.dumps({"dialogue": [turn._asdict() for turn in turns]}))
    else:
        page = Page(Console())
        page.write(page.turns(turns, tutor.curriculum.labels))
