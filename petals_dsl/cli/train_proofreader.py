"""`petals-dsl train proofreader`."""

from importlib.util import find_spec
from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_PATH
from petals_dsl.diagnostics import InputError, Location, PetalsError

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option("--prose", multiple=True, required=True, type=EXISTING_PATH, help="Correct English. May be repeated.")
@click.option(
    "--corrected", multiple=True, required=True, type=EXISTING_PATH, help="Corrected sentences. May be repeated."
)
@click.option(
    "--output",
    type=_FILE,
    default="proofreader.onnx",
    show_default=True,
    help="Where to save the model. A stopped run goes on from the .checkpoint file beside it.",
)
@click.option(
    "--encoder",
    default="distilbert/distilroberta-base",
    show_default=True,
    help="A RoBERTa model's folder, or its name at huggingface.co.",
)
@click.option(
    "--pieces", type=click.IntRange(1), default=5_000_000, show_default=True, help="How many word pieces to train on."
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True, help="The random seed.")
def proofreader(
    prose: tuple[Path, ...], corrected: tuple[Path, ...], output: Path, encoder: str, pieces: int, seed: int
) -> None:
    """Train the proofreader.

    Each path is a file or a folder of files. docs/proofreader.md gives their formats.
    """
    from petals_dsl.training.proofreader.reading import files_in, read_corrected, read_prose

    sentences = [sentence for path in files_in(prose) for sentence in read_prose(path)]
    corrections = list(read_corrected(files_in(corrected)))
    for option, found in (("--prose", sentences), ("--corrected", corrections)):
        if not found:
            raise PetalsError(f"The files given with {option} hold no sentence.")
    if not all(map(find_spec, ("torch", "transformers", "onnx"))):
        raise PetalsError('Training needs PyTorch. In the project\'s folder, run: pip install ".[train]"')
    from petals_dsl.training.proofreader.exporting import export
    from petals_dsl.training.proofreader.fitting import fit

    try:
        for stage in fit(sentences, corrections, encoder, pieces, output.with_suffix(".checkpoint"), seed):
            output.write_bytes(export(stage.weights, stage.heads, stage.tokenizer_json))
            click.echo(f"{stage.pieces_read:,} of {pieces:,} pieces: loss {stage.loss:.3f}", err=True)
    except OSError as error:
        raise InputError(Location(str(error.filename or encoder)), f"{error.strerror or error}") from error
    click.echo(f"Saved {output}")
