"""The texts that the proofreader learns from: correct prose, and learners' sentences with their corrections."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.tokens import tokenise
from petals_dsl.files import read_text
from petals_dsl.identify.readers.detokenise import detokenise
from petals_dsl.proofreading.words import spaced_words, word_spans
from petals_dsl.training.proofreader.aligning import Link, align

_CORRECTION = re.compile(r"\{([^{}>]*)>([^{}>]*)\}")
_EDIT = re.compile(r"(\d+) (\d+) ?(.*)")
_TREEBANK_TEXT = re.compile(r"^# text = (.*)", re.MULTILINE)
# Text that was rejoined from tokens has spaces around its hyphens.
_LOOSE_HYPHEN = re.compile(r"(?<=\w) - (?=\w)")
_FEWEST_WORDS, _MOST_WORDS = 3, 110


def files_in(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in (sorted(path.glob("*.*")) if path.is_dir() else [path])]


def read_prose(path: Path) -> Iterator[list[str]]:
    """The whole sentences of a text or CoNLL-U file. Headings and scraps would teach that errors are right."""
    text = read_text(path)
    for line in _TREEBANK_TEXT.findall(text) if path.suffix == ".conllu" else text.splitlines():
        line = _LOOSE_HYPHEN.sub("-", line)
        for tokens in tokenise(line):
            words = spaced_words(line, word_spans(line, tokens))
            is_whole = words[0][1:2].isupper() or words[0] == ' "'
            if is_whole and words[-1] in (".", "?", "!", '"') and _FEWEST_WORDS <= len(words) <= _MOST_WORDS:
                yield words


def read_corrected(paths: list[Path]) -> Iterator[list[Link]]:
    """A .txt file holds its corrections, as {wrong>right}. Those of a .tsv file are in the .edits file of its name."""
    edits = {path.stem: path for path in paths if path.suffix == ".edits"}
    for path in paths:
        if path.suffix == ".tsv" and path.stem not in edits:
            raise InputError(Location(str(path)), f"Give its corrections too, in a file named {path.stem}.edits.")
        if path.suffix in (".txt", ".tsv"):
            for texts in _inline(path) if path.suffix == ".txt" else _apart(path, edits[path.stem]):
                old, new = map(_words, texts)
                if old and new and max(len(old), len(new)) <= _MOST_WORDS:
                    yield align(old, new)


def _words(text: str) -> list[str]:
    return spaced_words(text, word_spans(text, [token for sentence in tokenise(text) for token in sentence]))


def _inline(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(read_text(path).splitlines(), 1):
        old, new = _CORRECTION.sub(r"\1", line), _CORRECTION.sub(r"\2", line)
        if "{" in old or "}" in old:
            raise InputError(Location(str(path), number), "Write each correction as {wrong>right}.")
        yield old, new


def _apart(path: Path, edits: Path) -> Iterator[tuple[str, str]]:
    """`path` has a token a line. A line of `edits` has a sentence's number, then cells of "START END WORDS"."""
    blocks = re.split(r"\n\s*\n", read_text(path).replace('\\"', '"').strip())
    sentences = [[row.split("\t")[0] for row in block.splitlines()] for block in blocks]
    for line_number, line in enumerate(read_text(edits).splitlines(), 1):
        number, *cells = line.split("\t")
        changes = [change.groups() for cell in cells if (change := _EDIT.fullmatch(cell))]
        if not (number.isdecimal() and 0 < int(number) <= len(sentences) and len(changes) == len(cells)):
            raise InputError(
                Location(str(edits), line_number), f"These are not the edits of a sentence of {path.name}."
            )
        old = sentences[int(number) - 1]
        new = list(old)
        for start, end, words in reversed(changes):
            new[int(start) : int(end)] = words.split()
        yield _LOOSE_HYPHEN.sub("-", detokenise(old).text), _LOOSE_HYPHEN.sub("-", detokenise(new).text)
