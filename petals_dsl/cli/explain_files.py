"""The part of `petals-dsl explain` that makes hand-outs and writes files."""

import os
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

import click

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.model import Submission
from petals_dsl.render.handout import Handout
from petals_dsl.render.results import Result
from petals_dsl.render.saving import Destination, as_document, distinct_stems
from petals_dsl.render.text import printable


class Files:
    """Made before anything is explained, so that a name that is refused leaves no record of words nobody read."""

    def __init__(
        self, submissions: Sequence[Submission], inputs: Iterable[Path | None], output: Path | None, output_format: str
    ) -> None:
        self._format, self._destination = output_format, Destination(inputs)
        self._remarks = [submission.remarks for submission in submissions]
        self._paths = [output] if output else []
        if output_format == "docx":
            self._paths = _word_paths([file for file, _ in groupby(each.source.file for each in submissions)], output)
        self._destination.check(*self._paths)

    def write_text(self, text: str) -> None:
        self._destination.write(self._paths[0], text.encode())

    def write_handouts(self, results: Sequence[Result], curriculum: Curriculum) -> None:
        handouts = [Handout(*result, remarks=said) for result, said in zip(results, self._remarks, strict=True)]
        if self._format == "html":
            page = as_document(handouts, curriculum, "html").decode()
            if self._paths:
                self.write_text(page)
            else:
                click.echo(page, nl=False)
            return
        for path, (_, texts) in zip(self._paths, groupby(handouts, lambda each: each.source.file), strict=True):
            self._destination.write(path, as_document(list(texts), curriculum, "docx"))
            click.echo(printable(f"Wrote {path}"), err=True)


def _word_paths(files: Sequence[str | None], output: Path | None) -> list[Path]:
    """One for each file: `output` itself, a name in that folder, or a new name beside the file."""
    if output and len(files) == 1 and not os.path.isdir(output):  # noqa: PTH112
        return [output]
    if output and output.suffix.lower() == ".docx":
        raise click.UsageError("Each file gets its own Word document, so --output must be a folder.")
    originals = [Path(file or "text") for file in files]
    stems = distinct_stems([(each.stem, each.name, str(each)) for each in originals])
    paths = [(output or each.parent) / f"{stem}-feedback.docx" for each, stem in zip(originals, stems, strict=True)]
    if not output and (taken := next(filter(os.path.lexists, paths), None)):
        raise InputError(Location(str(taken)), "This file is there already. To replace it, name it with --output.")
    return paths
