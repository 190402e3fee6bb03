"""`petals-dsl translate`."""

from pathlib import Path

import click

from petals_dsl.authoring.needed_prose import needed_for
from petals_dsl.authoring.translating import check_translations, untranslated, updated_catalogues
from petals_dsl.cli.options import EXISTING_FOLDER, curriculum_here
from petals_dsl.curriculum import load_curriculum
from petals_dsl.curriculum.catalogues import catalogues_in, code_of
from petals_dsl.diagnostics import PetalsError
from petals_dsl.files import read_bytes
from petals_dsl.render.saving import Destination
from petals_dsl.render.text import counted, printable


@click.command()
@click.argument("language")
@click.argument("directory", required=False, type=EXISTING_FOLDER)
@click.option("--all", "everything", is_flag=True, help="Include the built-in prose, for a language that it lacks.")
@click.option(
    "--for",
    "names",
    multiple=True,
    metavar="NAME",
    help="Add only what the paragraphs of this rule, class or topic need. It can be given several times.",
)
def translate(language: str, directory: Path | None, everything: bool, names: tuple[str, ...]) -> None:
    """Write or update the gettext catalogues in kb/translations/LANGUAGE. Translations are kept.

    LANGUAGE is a code, such as es or pt-BR. Without DIRECTORY, the curriculum is the current folder.
    """
    if (directory := directory or curriculum_here()) is None:
        raise PetalsError('This folder is not a curriculum. Give one, or start one with "petals-dsl init".')
    if everything and names:
        raise click.UsageError("Give --all or --for, not both.")
    curriculum = load_curriculum(directory)
    needed = needed_for(names, curriculum) if names else set()
    lacking = untranslated(needed, curriculum, language) if names else None
    progress = f"For {', '.join(names)}: {len(lacking or ()):,} of {len(needed):,} entries still need a msgstr."
    if names and not lacking:
        click.echo(printable(progress))
        return
    read = {path: read_bytes(path) for path in catalogues_in(directory).get(code_of(language), ())}
    if not (files := updated_catalogues(curriculum, language, everything, lacking)):
        raise PetalsError(
            "This curriculum has no wording of its own to translate. For the built-in one, give --for RULE or --all."
        )
    changed = {path: content for path, content in files.items() if read.get(path) != content}
    for path, content in changed.items():
        Destination([]).update(path, read.get(path, b""), content)
    click.echo(printable(f"Wrote {len(changed)} of {counted(len(files), 'catalogue')} in {next(iter(files)).parent}"))
    if names:
        click.echo(printable(progress))
        return
    _, coverages = check_translations(curriculum, {})
    click.echo(printable("".join(str(each) for each in coverages if each.language == code_of(language))))
