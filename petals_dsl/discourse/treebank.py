"""Files of RST trees, as material to learn from or to measure on."""

import re
from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.dis import read_dis
from petals_dsl.discourse.pairs import Unit
from petals_dsl.discourse.rs3 import read_rs3
from petals_dsl.english.parser import parse
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS, tokenise
from petals_dsl.files import read_text
from petals_dsl.model import Sentence
from petals_dsl.model.discourse import Tree

READERS = {".dis": read_dis, ".rs3": read_rs3, ".rs4": read_rs3}


class Document(NamedTuple):
    """The sentences were found and parsed with no knowledge of the units."""

    tree: Tree
    sentences: list[Sentence]
    units: list[Unit]


def read_tree(path: Path) -> Tree:
    if path.suffix.lower() not in READERS:
        raise InputError(Location(str(path)), f"An RST tree is in a file that ends in {', '.join(READERS)}.")
    return READERS[path.suffix.lower()](read_text(path), str(path))


def read_documents(paths: Iterable[Path]) -> list[Document]:
    """Each path is a file or a folder. Of a folder's files that differ only in their ending, one is read."""
    files: list[Path] = []
    for path in paths:
        found = sorted(each for each in path.iterdir() if each.suffix.lower() in READERS) if path.is_dir() else [path]
        if not found:
            raise InputError(Location(str(path)), f"This folder has no file that ends in {', '.join(READERS)}.")
        files += [next(same) for _, same in groupby(found, lambda file: file.stem)]
    return [_document(read_tree(file)) for file in files]


def relation_class(relation: str) -> str:
    """The coarse class of a relation: "causal" for "causal-result"."""
    relation = relation.lower().removesuffix("_r").removesuffix("_m")
    return relation if relation == "same-unit" else relation.partition("-")[0]


def _document(tree: Tree) -> Document:
    """A treebank's text is already tokenised, with spaces."""
    text = " ".join(tree.units)
    tokens = [token.span() for token in re.finditer(r"\S+", text)]
    openings = {sentence[0][0] for sentence in tokenise(text)}
    cuts = [index for index, (start, _) in enumerate(tokens) if index and start in openings]
    sentences = parse(
        [
            (text, tokens[start : min(start + MAX_SENTENCE_TOKENS, end)])
            for first, end in pairwise([0, *cuts, len(tokens)])
            for start in range(first, end, MAX_SENTENCE_TOKENS)
        ]
    )
    words = [word for sentence in sentences for word in sentence.words]
    edges = accumulate((len(unit.split()) for unit in tree.units), initial=0)
    joins = tuple(join._replace(relation=relation_class(join.relation)) for join in tree.joins)
    return Document(Tree(tree.units, joins), sentences, [words[start:end] for start, end in pairwise(edges)])
