"""Reads the tagged paragraphs that teach the orderer."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from petals_dsl.diagnostics import Diagnostic, InputError, Location, did_you_mean
from petals_dsl.tables import read_table

MAX_PARAGRAPH_TAGS = 100
_COLUMNS = {"author": ("author", "source"), "tags": ("tags",)}
_TAG = re.compile(r"[^\s,;]+")
_LINE_END = re.compile(r"\r\n?|\n")
_LAYOUT = 'Give each paragraph a row, with its tags in order under "tags", such as "error_class rule correction".'
_ELSEWHERE = "A table of example phrases belongs in corpus/phrases/."


class Paragraph(NamedTuple):
    author: str
    tags: tuple[str, ...]


def read_corpus(text: str, name: str, known_tags: Collection[str] | None) -> tuple[list[Paragraph], list[Diagnostic]]:
    """The sound paragraphs of one table, and the problems of the others. The default author is the file's stem.

    Without `known_tags`, any tag is accepted, in lower case.
    """
    try:
        rows = read_table(text, name, _COLUMNS, required=("tags",))
    except InputError as error:
        return [], [Diagnostic("bad-corpus", error.location, error.cause, _ELSEWHERE if "{" in text else _LAYOUT)]
    if known_tags is None:
        known_tags = {tag.casefold() for row in rows for tag in _TAG.findall(row.cells["tags"])}
    spelt = tag_speller(known_tags)
    lines = _LINE_END.split(text)
    stem = PurePath(name).stem

    @cache
    def spell(cell: str) -> tuple[str, ...]:
        return tuple(map(spelt, _TAG.findall(cell)))

    @cache
    def hint(tag: str) -> str:
        return did_you_mean(tag, known_tags, f"The tags are {', '.join(known_tags)}.")

    paragraphs, problems = [], []
    authors: dict[str, str] = {}
    for line, cells in rows:
        cell = cells["tags"]
        tags = spell(cell)
        if not tags:
            problems.append(Diagnostic("bad-corpus", Location(name, line, 1), "This paragraph has no tags.", _LAYOUT))
        elif len(tags) > MAX_PARAGRAPH_TAGS:
            message = f"This paragraph has {len(tags)} tags, and the limit is {MAX_PARAGRAPH_TAGS}."
            problems.append(Diagnostic("bad-corpus", _locate(name, lines, line, cell, 0), message, _LAYOUT))
        elif all(tags):
            author = cells.get("author") or stem
            paragraphs.append(Paragraph(authors.setdefault(author.casefold(), author), tags))
        else:
            for written, tag in zip(_TAG.finditer(cell), tags, strict=True):
                if not tag:
                    place = _locate(name, lines, line, cell, written.start())
                    message = f'There is no tag called "{written[0]}".'
                    problems.append(Diagnostic("unknown-tag", place, message, hint(written[0])))
    return paragraphs, problems


def tag_speller(known_tags: Collection[str]) -> Callable[[str], str]:
    """From a tag in any letter case to its own spelling, or to "" if it is unknown."""
    spellings = {tag.casefold(): tag for tag in known_tags} | {tag: tag for tag in known_tags}
    return lambda tag: spellings.get(tag) or spellings.get(tag.casefold(), "")


def _locate(name: str, lines: Sequence[str], line: int, cell: str, offset: int) -> Location:
    """Where a character of a cell stands in the file. A quoted cell can run over several lines."""
    *above, before = _LINE_END.split(cell[:offset])
    # A whole cell, and not the same letters inside an author's name or a note.
    start = re.compile(rf'(?:^|[\t,;"]) *({re.escape(_LINE_END.split(cell)[0])}) *(?:$|[\t,;"])')
    for number in range(line, min(line + MAX_PARAGRAPH_TAGS, len(lines)) + 1):
        if found := start.search(lines[number - 1]):
            return Location(name, number + len(above), len(before) + 1 + (0 if above else found.start(1)))
    return Location(name, line, 1)
