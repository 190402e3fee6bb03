"""How a text was set out: its paragraphs, its tables, and the line breaks that its writer meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from petals_dsl.diagnostics import InputError
from petals_dsl.files import read_bytes
from petals_dsl.model import Source, Span

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_LINE_END = re.compile(r"\r\n?|\n")
_SENTENCE_ENDS = '.?!:"”'
# In plain text, a line this long that stops in mid-sentence was only wrapped.
_WRAPPED_LENGTH = 55
_MARKDOWN_CELL = re.compile(r"(?:\\.|[^|\\])+")
_MOST_COLUMNS = 63


class Cell(NamedTuple):
    paragraphs: list[Span]
    columns: int = 1
    # It is merged with the cell above it.
    continues: bool = False


class Table(NamedTuple):
    rows: list[list[Cell]]


class Layout(NamedTuple):
    # In text order. A span is a paragraph, without the spaces at its ends.
    blocks: list[Span | Table]
    # The offsets of the characters inside paragraphs that end a line.
    line_breaks: frozenset[int] = frozenset()

    @property
    def paragraphs(self) -> list[Span]:
        return [span for block in self.blocks for span in _paragraphs_in(block)]


def layout_of(source: Source, keep_lines: bool = False) -> Layout:
    """With `keep_lines`, no line is taken to be wrapped."""
    text = source.text
    if source.is_word_file and (layout := _of_word_file(source)):
        return layout
    if source.has_a_line_per_paragraph:
        return Layout([line.span() for line in _LINE.finditer(text)])
    is_markdown = (source.file or "").lower().endswith((".md", ".markdown"))
    blocks: list[Span | Table] = []
    line_breaks: set[int] = set()
    position = 0
    for start, end, table in [*(_markdown_tables(text) if is_markdown else ()), (len(text), len(text), None)]:
        for lines in _plain_paragraphs(text, position, start):
            blocks.append((lines[0][0], lines[-1][1]))
            line_breaks |= {last for first, last in lines[:-1] if keep_lines or last - first < _WRAPPED_LENGTH}
            line_breaks |= {above[1] for above, below in pairwise(lines) if not text[below[0]].isalpha()}
        blocks += [table] if table else []
        position = end
    return Layout(blocks, frozenset(line_breaks))


def _paragraphs_in(block: Span | Table) -> list[Span]:
    if isinstance(block, Table):
        return [span for row in block.rows for cell in row for span in cell.paragraphs]
    return [block]


def _plain_paragraphs(text: str, start: int, end: int) -> Iterator[list[Span]]:
    """The lines of each. A blank line ends one, and so does a line that ends a sentence."""
    lines: list[Span] = []
    for line in _LINE.finditer(text, start, end):
        above = lines[-1][1] if lines else 0
        if lines and (text[above - 1] in _SENTENCE_ENDS or len(_LINE_END.findall(text, above, line.start())) > 1):
            yield lines
            lines = []
        lines.append(line.span())
    if lines:
        yield lines


def _markdown_tables(text: str) -> Iterator[tuple[int, int, Table]]:
    from markdown_it import MarkdownIt

    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    for token in MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"]).parse(text):
        if token.type == "table_open" and token.map and not token.level:
            start, end = (starts[line] for line in token.map)
            header, _, *body = _LINE.finditer(text, start, end)
            cells = ([cell.span() for cell in _MARKDOWN_CELL.finditer(text, *row.span())] for row in (header, *body))
            rows = [[Cell([each.span() for each in _LINE.finditer(text, *cell)]) for cell in row] for row in cells]
            yield start, end, Table(rows)


def _of_word_file(source: Source) -> Layout | None:
    """None if the file no longer holds this text."""
    from docx.oxml.ns import qn

    from petals_dsl.identify.readers.pieces import LINE_BREAK
    from petals_dsl.identify.readers.word_package import open_word, refusing_damage
    from petals_dsl.identify.readers.word_runs import pieces_of

    file = str(source.file)
    try:
        with refusing_damage(file):
            pieces = [each for each in pieces_of(open_word(read_bytes(Path(file)), file)) if each.written and each.text]
    except InputError:
        return None
    text = "".join(piece.text for piece in pieces).removesuffix("\n")
    if text.replace(LINE_BREAK, " ") != source.text:
        return None
    # A table inside a table is shown as the paragraphs of its cell.
    cells = [
        next((([None, *each.run.iterancestors(qn("w:tc"))])[-1] for each in line if each.run is not None), None)
        for is_end, line in groupby(pieces, lambda piece: piece.ends_paragraph)
        if not is_end
    ]
    placed = zip((line.span() for line in _LINE.finditer(text)), cells, strict=True)
    blocks: list[Span | Table] = []
    for table, group in groupby(placed, lambda each: None if each[1] is None else _holder(each[1], qn("w:tbl"))):
        own = list(group)
        blocks += [span for span, _ in own] if table is None else [_word_table(table, own)]
    return Layout(blocks, frozenset(each.start() for each in re.finditer(LINE_BREAK, text)))


def _holder(element: Any, tag: str) -> Any:
    return next(element.iterancestors(tag), None)


def _word_table(table: Any, paragraphs: Sequence[tuple[Span, Any]]) -> Table:
    from docx.oxml.ns import qn

    held = {cell: [span for span, _ in own] for cell, own in groupby(paragraphs, lambda each: each[1])}

    def as_cell(cell: Any) -> Cell:
        width, merge = (cell.find(f"{qn('w:tcPr')}/{qn(name)}") for name in ("w:gridSpan", "w:vMerge"))
        columns = "" if width is None else width.get(qn("w:val"), "")[:3]
        continues = merge is not None and merge.get(qn("w:val")) != "restart"
        return Cell(held.get(cell, []), min(int(columns), _MOST_COLUMNS) if columns.isdecimal() else 1, continues)

    own = (cell for cell in table.iter(qn("w:tc")) if _holder(cell, qn("w:tbl")) is table)
    return Table([list(map(as_cell, row)) for _, row in groupby(own, lambda cell: _holder(cell, qn("w:tr")))])
