"""`petals-dsl practice learn` and `practice import`: the commands that write exercises."""

import difflib
import os
import re
from pathlib import Path

import click

from petals_dsl.cli.options import EXISTING_FILE, curriculum_option, grammar_option, output_option
from petals_dsl.cli.practice_files import read_marked
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.dsl.syntax.responses import written
from petals_dsl.files import decode, read_bytes, read_text
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar_files import as_curriculum_file, is_xml, read_grammar
from petals_dsl.practice.learning import METHODS, Learned, Method, learn
from petals_dsl.practice.notation import PromptFile
from petals_dsl.practice.yaml_updates import updated_files
from petals_dsl.render.saving import Destination
from petals_dsl.render.text import counted, printable

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("learn")
@click.argument("answers", type=EXISTING_FILE)
@curriculum_option
@grammar_option
@click.option(
    "--method", type=click.Choice(METHODS), default=METHODS[-1], show_default=True, help="How far to generalise."
)
@click.option("--write", is_flag=True, help="Make the changes. Without it, they are only shown.")
def learn_responses(answers: Path, curriculum: Path | None, grammar: Path | None, method: Method, write: bool) -> None:
    """Learn more responses from marked answers.

    ANSWERS is a spreadsheet with the columns exercise (an id or a prompt), answer and verdict.
    """
    if bool(curriculum) == bool(grammar):
        raise click.UsageError(
            'Name what to extend, with --curriculum or --grammar. "petals-dsl init" starts a curriculum.'
        )
    if grammar:
        if is_xml(text := read_text(grammar)):
            cause = 'An XML grammar has no templates to extend. Bring it into a curriculum with "practice import".'
            raise InputError(Location(str(grammar)), cause)
        file = PromptFile(text, str(grammar))
        learned = learn(file.grammar, read_marked(answers, file.grammar), method)
        texts = {grammar: (text, file.updated(learned.grammar))}
    else:
        old = grammar_of(loaded := load_curriculum(curriculum))
        learned = learn(old, read_marked(answers, old), method)
        texts = updated_files(loaded, old, learned.grammar)
    texts = {path: (before, after) for path, (before, after) in texts.items() if before != after}
    read = {path: _bytes_of(path, before) for path, (before, _) in texts.items()}
    for path, (before, after) in texts.items():
        for line in difflib.unified_diff(before.splitlines(), after.splitlines(), str(path), str(path), lineterm=""):
            click.secho(printable(line), fg=_COLOURS.get(line[0]))
        if write:
            Destination([answers]).update(path, read[path], after.encode())
    _summarise(learned, len(texts), write)


def _bytes_of(path: Path, text: str) -> bytes:
    """Those that `text` was read from. Learning takes a while, and the author may have saved the file since."""
    if not path.exists():
        return b""
    data = read_bytes(path)
    if decode(data, str(path)).splitlines() != text.splitlines():
        raise InputError(Location(str(path)), "This file was saved meanwhile, so nothing was changed. Run this again.")
    return data


def _summarise(learned: Learned, files: int, write: bool) -> None:
    notes = [
        f'Not added, as it lets in "{answer}" for "{each.prompt}": {written(new)}'
        for new, each, answer in learned.vetoed
    ]
    notes += [
        f'Not added, as it is also marked incorrect: "{answer}" for "{each.prompt}"'
        for each, answer in learned.disputed
    ]
    changed = counted(files, "file")
    ending = f"Changed {changed}." if write else f"Add --write to change {changed}." if files else "Nothing to change."
    for note in dict.fromkeys([*notes, f"{counted(learned.new_answers, 'new correct answer')}. {ending}"]):
        click.echo(printable(note), err=True)


@click.command("import")
@click.argument("file", type=EXISTING_FILE)
@output_option("Write to this new file, in your curriculum's kb folder.")
def import_grammar(file: Path, output: Path | None) -> None:
    """Turn a CALL-SLT or Spoken CALL XML grammar into exercises."""
    prefix = "-".join(re.findall(r"[^\W\d_][^\W_]*", (output or file).stem.lower())) or "imported"
    text = as_curriculum_file(read_grammar(file), prefix)
    if not output:
        click.echo(text, nl=False)
    elif os.path.lexists(output):
        raise InputError(Location(str(output)), "This file exists, so it is not overwritten. Name another.")
    else:
        Destination([file]).write(output, text.encode())
