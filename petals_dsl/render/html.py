"""Hand-outs as one self-contained, printable page. `templates/parts.html` has the macros that other pages share."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from petals_dsl.curriculum import Curriculum
from petals_dsl.model import Source, Span, Term
from petals_dsl.render.direction import direction, stretches
from petals_dsl.render.handout import Handout, focus_numbers, key_of, labels_of, remarks_in, rules_in, terms_in
from petals_dsl.render.layout import Cell, Table
from petals_dsl.render.results import caution, code_key, speaker
from petals_dsl.render.segments import Mark, MarkedText, Segment
from petals_dsl.render.text import printable

# More notes than this beside one sentence would lose sight of their words.
_MOST_NOTES = 5
_CONTEXT_WORDS = 3
_SPACES = re.compile(r"\s+")
# A table's cell with more characters than this is prose, and has its notes beside its sentences.
_LONG_CELL = 200


class _Row(NamedTuple):
    """A sentence or so, and the notes that stand beside it."""

    segments: list[Segment]
    marks: list[Mark]


class _Cell(NamedTuple):
    cell: Cell
    paragraphs: list[list[_Row]]
    is_prose: bool


class _TableRow(NamedTuple):
    cells: list[_Cell]
    # The notes of its short cells, which stand under it.
    marks: list[Mark]


@cache
def environment() -> Environment:
    """Every value is escaped, and loses its control characters."""
    templates = Environment(
        loader=PackageLoader("petals_dsl.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value,
    )
    templates.globals.update(with_terms=_with_terms, speaker=speaker, direction=direction, isolated=_isolated)
    return templates


def as_html(handouts: Sequence[Handout], curriculum: Curriculum) -> str:
    labels = labels_of(curriculum)
    essays = [
        {
            "handout": handout,
            "about": " · ".join(filter(None, (handout.learner, handout.assignment))) or _name_of(handout.source),
            "remarks": remarks_in(handout),
            "key": key_of(handout.explanations, labels),
            "codes": code_key(handout.explanations),
            "focus": focus_numbers(handout.explanations),
            "blocks": list(_blocks(MarkedText(handout.result, labels), handout.source.text)),
            "caution": caution(handout.result, labels),
            "rules": rules_in(handout.explanations, curriculum),
        }
        for handout in handouts
    ]
    terms = terms_in([explanation for handout in handouts for explanation in handout.explanations])
    template = environment().get_template("handout.html")
    return template.render(essays=essays, terms=terms, labels=labels, language=curriculum.settings.language)


def _blocks(marked: MarkedText, text: str) -> Iterator[tuple[str, list[_Row] | list[_TableRow]]]:
    for block in marked.layout.blocks:
        if isinstance(block, Table):
            yield "table", [_table_row(marked, text, cells) for cells in block.rows]
        else:
            yield "paragraph", _rows(marked, text, block)


def _table_row(marked: MarkedText, text: str, cells: Sequence[Cell]) -> _TableRow:
    row = _TableRow([], [])
    for cell in cells:
        if is_prose := len(cells) == 1 or sum(end - start for start, end in cell.paragraphs) > _LONG_CELL:
            paragraphs = [_rows(marked, text, each) for each in cell.paragraphs]
        else:
            paragraphs = [[_Row(part, []) for part in marked.segments(each)] for each in cell.paragraphs]
            row.marks.extend(mark for each in cell.paragraphs for mark in marked.marks(each))
        row.cells.append(_Cell(cell, paragraphs, is_prose))
    return row


def _rows(marked: MarkedText, text: str, paragraph: Span) -> list[_Row]:
    """Each sentence with an error starts a row, so that its first note is level with it."""
    marks, cuts, beside = marked.marks(paragraph), {}, 1
    if marks and marks[0].explanation.sentence[0] > paragraph[0]:
        cuts[marks[0].number] = marks[0].explanation.sentence[0]
    for last, mark in pairwise(marks):
        if (start := mark.explanation.sentence[0]) >= last.place:
            cuts[mark.number] = start
        elif beside >= _MOST_NOTES and (pause := _pause(text, last.place, mark.start, beside >= 2 * _MOST_NOTES)):
            cuts[mark.number] = pause
        beside = 1 if mark.number in cuts else beside + 1
    parts = marked.segments(paragraph, cuts)
    return [_Row(part, [mark for segment in part for mark in segment.numbers]) for part in parts if part]


def _pause(text: str, start: int, end: int, overdue: bool) -> int | None:
    """Where to cut a sentence between two errors: after a comma, or else leaving each some words of context."""
    spaces = [space.end() for space in _SPACES.finditer(text, start, end)]
    after_commas = [offset for offset in spaces if text[offset - 2] in ",;"]
    if after_commas or len(spaces) > _CONTEXT_WORDS:
        return after_commas[-1] if after_commas else spaces[(len(spaces) - 1) // 2]
    return spaces[0] if spaces and overdue else None


def _name_of(source: Source) -> str:
    return " · ".join(filter(None, (PurePath(source.file or "").name, str(source.record or ""))))


def _isolated(text: str, way: str) -> str:
    """In text that runs from right to left, English would otherwise swap places with its neighbours and its stops."""
    if way == "ltr":
        return text
    english = Markup('<bdi lang="en" dir="ltr">{}</bdi>')
    return Markup().join(english.format(piece) if is_so else piece for piece, is_so in stretches(printable(text)))


def _with_terms(text: str, terms: Sequence[Term]) -> Iterator[tuple[str, Term | None]]:
    """The text in pieces, with the first mention of each term on its own. Quoted words are never terms."""
    waiting = {term.name.lower(): term for term in terms}
    names = "|".join(map(re.escape, sorted(waiting, key=len, reverse=True)))
    position = 0
    for match in re.finditer(rf'"[^"]*"|(?<![\w-])({names})s?(?![\w-])', text, re.IGNORECASE):
        if match[1] and (term := waiting.pop(match[1].lower(), None)):
            yield text[position : match.start()], None
            yield match[0], term
            position = match.end()
    yield text[position:], None
