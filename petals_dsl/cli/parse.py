"""`petals-dsl parse`: a text's tags and trees, as CoNLL-U."""

from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def parse(file: Path) -> None:
    """Tag and parse FILE, and write CoNLL-U.

    FILE is any text that explain reads. A .conllu file keeps its sentences and tokens, and gets new tags and trees.
    """
    from petals_dsl.english import parser
    from petals_dsl.english.conllu import read_tokens, write_conllu
    from petals_dsl.files import read_text
    from petals_dsl.identify.readers import read_submissions
    from petals_dsl.render.text import UNPRINTABLE

    if file.suffix.lower() == ".conllu":
        sentences = parser.parse(read_tokens(read_text(file), str(file)))
    else:
        sentences = [
            sentence
            for submission in read_submissions(file)
            for sentence in submission.sentences or parser.analyse(submission.source.text, submission.passages)
        ]
    # Piped output reaches a terminal too. Replacing, not removing, leaves no token empty.
    click.echo(UNPRINTABLE.sub("\ufffd", write_conllu(sentences)), nl=False)
