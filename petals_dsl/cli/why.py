"""`petals-dsl why`."""

from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from petals_dsl.authoring import why as reasons
from petals_dsl.cli.options import curriculum_option, level_option, personality_option, rules_only_option
from petals_dsl.dsl.primitives.vocabulary import Vocabulary
from petals_dsl.model import Sentence
from petals_dsl.render.text import plain
from petals_dsl.tutor import Tutor


@click.command()
@click.argument("name", metavar="ID")
@click.option("--text", required=True, help="The learner's text.")
@click.option("--corrected-text", help="Its correction, for a diagnosis.")
@curriculum_option
@level_option
@personality_option
@rules_only_option
def why(
    name: str,
    text: str,
    corrected_text: str | None,
    curriculum: Path | None,
    level: str | None,
    personality: str | None,
    rules_only: bool,
) -> None:
    """Say how far a malrule, diagnosis, usage or plan gets on a text. A rule's ID stands for all its malrules.

    The speller's and the proofreader's proposals follow, each with whether it was said.
    """
    tutor = Tutor(curriculum, level, personality, rules_only=rules_only)
    answers, sentences = reasons.why(name, text, corrected_text, tutor)
    console = Console()
    for answer in answers:
        verdict = answer.status, "bold green" if answer.fired else "bold red"
        place = plain(f"  ({answer.location})" if answer.location else "", "dim")
        heading = Text.assemble(plain(answer.subject, "bold"), ": ", verdict, place)
        lines = [answer.outcome, *(f"  {source} = {value}" for source, value in answer.values)]
        console.print(heading, *(plain(f"  {line}") for line in lines), sep="\n", soft_wrap=True)
    for sentence in sentences:
        console.print()
        console.print(_parse_table(sentence, tutor.curriculum.library.vocabulary))


def _parse_table(sentence: Sentence, vocabulary: Vocabulary) -> Table:
    table = Table("word", "lemma", "form", "kind", "job", "head", box=None)
    for word in sentence.words:
        table.add_row(*map(plain, (word.text, word.lemma, *vocabulary.labels(word), word.head.text)))
    return table
