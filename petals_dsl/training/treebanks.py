"""Fully annotated sentences, for training and measuring."""

from collections.abc import Iterable
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.conllu_rows import Row, read_blocks
from petals_dsl.english.conventions import harmonise
from petals_dsl.files import read_text

Treebank = list[list[Row]]


def read_treebank(path: Path) -> Treebank:
    """The sentences of a CoNLL-U file, with their labels as annotated."""
    sentences = [block.rows for block in read_blocks(read_text(path), str(path))]
    if not sentences:
        raise InputError(Location(str(path)), "This file has no sentences in it.")
    for rows in sentences:
        for row in rows:
            if not row.is_complete:
                cause = "Every word of a treebank needs its UPOS, XPOS, HEAD and DEPREL columns filled in."
                raise InputError(Location(str(path), row.line), cause)
    return sentences


def read_treebanks(paths: Iterable[Path]) -> list[Treebank]:
    """Treebanks in one convention. A folder gives only its training files, so that its others stay held out."""
    treebanks: list[Treebank] = []
    for path in paths:
        files = sorted(path.glob("*train.conllu")) if path.is_dir() else [path]
        if not files:
            raise InputError(Location(str(path)), "No file in this folder has a name that ends in train.conllu.")
        treebanks += map(read_treebank, files)
    for treebank in treebanks:
        for rows in treebank:
            harmonise(rows)
    return treebanks
