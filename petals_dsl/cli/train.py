"""`petals-dsl train`: rebuild a model from data."""

from importlib.util import find_spec
from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_PATH
from petals_dsl.cli.train_discourse import discourse, personality
from petals_dsl.cli.train_proofreader import proofreader
from petals_dsl.diagnostics import InputError, Location, PetalsError


@click.group(commands=[discourse, personality, proofreader])
def train() -> None:
    """Rebuild a model from data."""


@train.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING_PATH)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="tagger.npz",
    show_default=True,
    help="Where to save the model, after every epoch.",
)
@click.option("--epochs", type=click.IntRange(1), default=50, show_default=True, help="Passes over the treebanks.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True, help="The random seed.")
def tagger(paths: tuple[Path, ...], output: Path, epochs: int, seed: int) -> None:
    """Train the tagger and parser.

    Each PATH is a CoNLL-U file, or a folder whose *train.conllu files are used.
    """
    from petals_dsl.training.treebanks import read_treebanks

    treebanks = read_treebanks(paths)
    if not find_spec("torch"):
        raise PetalsError('Training needs PyTorch. In the project\'s folder, run: pip install ".[train]"')
    from petals_dsl.training.tagger import train_tagger

    for epoch, (model, loss) in enumerate(train_tagger(treebanks, epochs, seed), 1):
        try:
            model.save(output)
        except OSError as error:
            raise InputError(Location(str(output)), f"The model cannot be saved here: {error.strerror}.") from error
        click.echo(f"Epoch {epoch} of {epochs}: loss {loss:.3f}", err=True)
    click.echo(f"Saved {output}")
