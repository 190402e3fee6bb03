"""`petals-dsl train discourse` and `train personality`."""

from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_PATH, curriculum_option, output_option
from petals_dsl.diagnostics import InputError, Location


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING_PATH)
@output_option("Where to save the model.  [default: discourse.npz]")
def discourse(paths: tuple[Path, ...], output: Path | None) -> None:
    """Train the discourse parser.

    Each PATH is a .dis, .rs3 or .rs4 file, or a folder of them.
    """
    from petals_dsl.discourse.treebank import read_documents
    from petals_dsl.render.saving import Destination
    from petals_dsl.training.discourse import train_parser

    output = output or Path("discourse.npz")
    Destination(paths).write(output, train_parser(read_documents(paths)).as_npz())
    click.echo(f"Saved {output}")


@click.command()
@click.argument("name")
@click.argument("comments", type=click.Path(path_type=Path))
@curriculum_option
@output_option("Where to write the corpus file.  [default: corpus/NAME.csv, in the curriculum or else here]")
def personality(name: str, comments: Path, curriculum: Path | None, output: Path | None) -> None:
    """Learn a personality from a teacher's own comments.

    COMMENTS is a text file with one comment a line, or a .csv file with a column named "comment".
    """
    import shlex

    from petals_dsl.curriculum import load_curriculum
    from petals_dsl.discourse.comments import CommentTagger
    from petals_dsl.render.saving import Destination, file_stem
    from petals_dsl.render.tables import as_csv
    from petals_dsl.render.text import counted, one_line
    from petals_dsl.training.personality import COLUMNS, corpus_row, tag_file

    name = one_line(name).strip()
    if not name[:1].isalnum():
        raise click.UsageError("A personality's name starts with a letter or a digit.")
    path = output or (curriculum or Path()) / "corpus" / f"{file_stem(name)}.csv"
    if not output and path.exists():
        raise InputError(Location(str(path)), "This file is there already. To replace it, name it with --output.")
    tagged = tag_file(comments, CommentTagger(load_curriculum(curriculum)))
    table = as_csv(COLUMNS, (corpus_row(name, each) for each in tagged), "\t" if path.suffix.lower() == ".tsv" else ",")
    Destination([comments]).write(path, table.encode())
    doubts = [each.doubtful for comment in tagged for each in comment]
    folder = shlex.quote(str(path.parent.parent)) if path.parent.name == "corpus" else "DIR"
    for line in (
        f"Wrote {path}: {counted(len(tagged), 'comment')}, {counted(len(doubts), 'tag')}, {sum(doubts):,} doubtful.",
        'Check the "doubtful" column, and put any mistakes right under "tags".',
        f"With the file in a curriculum's corpus/, use: --curriculum {folder} --personality {shlex.quote(name)}",
    ):
        click.echo(one_line(line))
