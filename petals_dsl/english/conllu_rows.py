"""The rows of a CoNLL-U file, checked but not yet turned into words."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.spelling import normalise
from petals_dsl.english.trees import find_cycle

_COLUMNS = 10
_ID = re.compile(r"([0-9]{1,6})(?:([-.])([0-9]{1,6}))?")


@dataclass(slots=True)
class Row:
    """One word. A column that was not given is empty, or None for `head`, which counts from 0 and is -1 at the root."""

    form: str
    lemma: str
    upos: str
    tag: str
    head: int | None
    role: str
    space_after: bool
    line: int

    @property
    def is_complete(self) -> bool:
        return bool(self.upos and self.tag and self.role) and self.head is not None


@dataclass(slots=True)
class Block:
    """One sentence."""

    rows: list[Row] = field(default_factory=list)
    starts_document: bool = False
    starts_paragraph: bool = False


class _MultiwordToken(NamedTuple):
    form: str
    first: int
    last: int
    space_after: bool


def read_blocks(text: str, name: str) -> list[Block]:
    blocks = []
    block = Block()
    token = None
    for number, line in enumerate([*re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), ""], 1):
        if not line.strip():
            if block.rows:
                _check_tree(block.rows, name)
                blocks.append(block)
                block, token = Block(), None
        elif line.startswith("#"):
            comment = line[1:].lstrip()
            block.starts_document |= comment.startswith("newdoc")
            block.starts_paragraph |= comment.startswith("newpar")
        else:
            location = Location(name, number)
            cells = _cells(line, location)
            identifier = _ID.fullmatch(cells[0])
            if not identifier:
                raise InputError(location, f"The ID {cells[0]!r} is not a word number.")
            index, space_after = int(identifier[1]), "SpaceAfter=No" not in cells[9].split("|")
            if identifier[2] == "-":
                token = _MultiwordToken(cells[1], index, int(identifier[3]), space_after)
            elif not identifier[2]:
                if index != len(block.rows) + 1:
                    raise InputError(
                        location,
                        f"Word {len(block.rows) + 1} should come next, not {index}. Sentences end with an empty line.",
                    )
                block.rows.append(_row(cells, space_after, location))
                if token and index == token.last:
                    _space_out(token, block.rows[token.first - 1 :])
    return blocks


def _space_out(token: _MultiwordToken, rows: list[Row]) -> None:
    """The parts of "don't" touch. Where a parser has spelt them out, as "do" and "not", they stand apart."""
    spelt_out = normalise("".join(row.form for row in rows)) != normalise(token.form)
    for row in rows:
        row.space_after = token.space_after if row is rows[-1] else spelt_out


def _cells(line: str, location: Location) -> list[str]:
    cells = [cell.strip() for cell in line.strip().split("\t" if "\t" in line else None)]
    if len(cells) != _COLUMNS:
        raise InputError(location, f"A CoNLL-U row has {_COLUMNS} columns with tabs between. This has {len(cells)}.")
    return cells


def _row(cells: list[str], space_after: bool, location: Location) -> Row:
    lemma, upos, tag, _, head, role = ("" if cell == "_" else cell for cell in cells[2:8])
    if not cells[1]:
        raise InputError(location, "The word itself is missing from the second column.")
    if head and not re.fullmatch("[0-9]{1,6}", head):
        raise InputError(location, f"The head {head!r} is not a word number.")
    head_index = int(head) - 1 if head else None
    return Row(cells[1], lemma, upos.upper(), tag.upper(), head_index, role.lower(), space_after, location.line)


def _check_tree(rows: list[Row], name: str) -> None:
    heads = [-1 if row.head is None else row.head for row in rows]
    for row, head in zip(rows, heads, strict=True):
        if head >= len(rows):
            raise InputError(Location(name, row.line), f"The head is word {head + 1}, but the last is {len(rows)}.")
    if cycle := find_cycle(heads):
        raise InputError(Location(name, rows[min(cycle)].line), "The heads from this word go round in a cycle.")
    roots = [row for row in rows if row.head == -1]
    if len(roots) > 1:
        raise InputError(Location(name, roots[1].line), "This is a second root. Only one word may have head 0.")
