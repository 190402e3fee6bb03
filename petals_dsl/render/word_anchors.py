"""Finds a span of the text among a Word document's runs, and cuts the runs there."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import count, groupby, pairwise
from typing import Any, NamedTuple

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from petals_dsl.identify.readers.pieces import Piece, written_offsets
from petals_dsl.identify.readers.word_runs import REMOVING, RUN, TEXTS, changes_around, text_in
from petals_dsl.model import Span

_ID, _PROPERTIES, _TEXT_BOX = qn("w:id"), qn("w:rPr"), qn("w:txbxContent")


class Placed(NamedTuple):
    """A run and its span in the text. A run that a correction added has an empty span."""

    start: int
    end: int
    piece: Piece


def place(pieces: Sequence[Piece]) -> Iterator[list[Placed]]:
    """Each paragraph's runs, with offsets in the text that `read_word` gives. Remarks and hidden text are left out."""
    line: list[Placed] = []
    for start, piece in zip(written_offsets(pieces), _in_own_runs(pieces), strict=True):
        if piece.ends_paragraph:
            if piece.written:
                yield line if piece.corrected or piece.run is None else [*line, Placed(start, start + 1, piece)]
                line = []
        elif piece.text and piece.run is not None and (piece.written or piece.corrected):
            line.append(Placed(start, start + len(piece.text) * piece.written, piece))
    if line:
        yield line


def _in_own_runs(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Cuts each run that was read as several pieces, such as a correction with a remark after it."""
    for run, parts in groupby(pieces, lambda piece: piece.run):
        *leading, last = parts
        for piece in leading:
            yield piece._replace(run=run)
            run = run if run is None else _split(run, len(piece.text))
        yield last._replace(run=run)


def reject_changes(placed: Sequence[Placed], spans: Sequence[Span]) -> list[Placed]:
    """Undoes each stretch of tracked changes that touches one of the spans. Returns the runs that are left."""
    left = []
    for tracked, group in groupby(placed, lambda each: not (each.piece.written and each.piece.corrected)):
        stretch = list(group)
        if not (tracked and any(start <= stretch[-1].end and stretch[0].start <= end for start, end in spans)):
            left += stretch
            continue
        for each in stretch:
            if each.piece.ends_paragraph:
                _remove(each.piece.run)
            elif each.piece.written:
                _restore(each.piece.run)
                left.append(each)
            else:
                _remove(each.piece.run)
    return [each for each in left if not each.piece.ends_paragraph]


def _remove(run: Any) -> None:
    for element in [run, *changes_around(run)]:
        if element is run or not len(element):
            element.getparent().remove(element)


def _restore(run: Any) -> None:
    for text in run.iterchildren(*TEXTS):
        text.tag = TEXTS[0]
    for change in [change for change in changes_around(run) if change.tag in REMOVING]:
        for child in list(change):
            change.addprevious(child)
        change.getparent().remove(change)
    # Striking out with tracking on is a deletion too.
    for struck in run.findall(f"{_PROPERTIES}[{qn('w:rPrChange')}]"):
        struck.remove_all("w:strike", "w:dstrike", "w:rPrChange")


class Anchors:
    """Puts comments and numbers on spans. `lines` are the runs of each paragraph, and `spans` all that will be used."""

    def __init__(self, body: Any, lines: Iterable[Sequence[Placed]], spans: Sequence[Span]) -> None:
        cuts = sorted({offset for span in spans for offset in span})
        cut_lines = [[part for each in line for part in _cut(each, cuts)] for line in lines]
        self._runs = [(each, line) for line in cut_lines for each in line]
        self._written = [index for index, (each, _) in enumerate(self._runs) if each.piece.written]
        self._ids = _unused_ids(body)

    def in_text_box(self, span: Span) -> bool:
        return any(next(run.iterancestors(_TEXT_BOX), None) is not None for run in self._ends(span))

    def attach(self, span: Span, comment_id: int) -> None:
        """The marks go outside tracked changes, so that accepting or rejecting one leaves the comment."""
        # Word allows no comment inside a text box, so it goes on the run that holds the box.
        first, last = ([run, *run.iterancestors(RUN)][-1] for run in self._ends(span))
        opening, closing, reference = (
            OxmlElement(f"w:comment{name}", {_ID: str(comment_id)}) for name in ("RangeStart", "RangeEnd", "Reference")
        )
        holder = OxmlElement("w:r")
        holder.append(reference)
        first.addprevious(opening)
        last.addnext(closing)
        self._lift(opening)
        self._lift(closing)
        closing.addnext(holder)

    def runs_in(self, span: Span, beside: Span) -> list[Any]:
        """Those of the span, and those that a correction added to it, among the runs of the words `beside`."""
        first, last = self._indices(beside)
        return [
            each.piece.run for each, _ in self._runs[first : last + 1] if span[0] <= each.start <= each.end <= span[1]
        ]

    def put(self, runs: Sequence[Any], offset: int, beside: Span) -> None:
        """Puts new runs at the start or end of the words `beside` them, and outside any tracked change."""
        first, last = self._indices(beside)
        if offset == beside[0]:
            # What a correction put into the gap comes before its number.
            next(each for each, _ in self._runs[first : last + 1] if each.piece.written).piece.run.addprevious(runs[0])
        else:
            self._runs[last][0].piece.run.addnext(runs[0])
        self._lift(runs[0])
        for earlier, later in pairwise(runs):
            earlier.addnext(later)

    def _ends(self, span: Span) -> tuple[Any, Any]:
        first, last = self._indices(span)
        return self._runs[first][0].piece.run, self._runs[last][0].piece.run

    def _indices(self, span: Span) -> tuple[int, int]:
        """Of the first and last run of the span, with the words that a correction added at either end."""
        runs, written = self._runs, self._written
        first = written[min(bisect_right(written, span[0], key=lambda index: runs[index][0].end), len(written) - 1)]
        last = max(first, written[max(bisect_left(written, span[1], key=lambda index: runs[index][0].start) - 1, 0)])
        while first > 0 and self._is_added(first - 1, first):
            first -= 1
        while last + 1 < len(runs) and self._is_added(last + 1, last):
            last += 1
        return first, last

    def _is_added(self, index: int, beside: int) -> bool:
        each, line = self._runs[index]
        return not each.piece.written and line is self._runs[beside][1]

    def _lift(self, mark: Any) -> None:
        """Moves the mark out of any tracked change, which is cut in two if the mark is in its middle."""
        for change in list(changes_around(mark)):
            if mark.getparent() is not change:
                return
            if mark.getprevious() is None:
                change.addprevious(mark)
                continue
            if following := list(mark.itersiblings()):
                rest = change.makeelement(change.tag, {**change.attrib, _ID: str(next(self._ids))})
                rest.extend(following)
                change.addnext(rest)
            change.addnext(mark)


def _unused_ids(body: Any) -> Iterator[int]:
    used = (int(value) for value in body.xpath("//@w:id") if value.isdecimal())
    yield from count(max(used, default=0) + 1)


def _cut(placed: Placed, cuts: Sequence[int]) -> Iterator[Placed]:
    start, end, piece = placed
    # A picture or an equation has no text to cut.
    for cut in () if piece.protected else cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]:
        rest = _split(piece.run, cut - start)
        yield Placed(start, cut, piece._replace(text=piece.text[: cut - start]))
        start, piece = cut, piece._replace(run=rest, text=piece.text[cut - start :])
    yield Placed(start, end, piece)


def _split(run: Any, length: int) -> Any:
    """Leaves `length` characters in the run, and returns a new run after it with the rest and the same format."""
    rest = run.makeelement(RUN, run.attrib)
    for child in list(run):
        text = text_in(child)
        if child.tag == _PROPERTIES:
            rest.append(deepcopy(child))
        elif length <= 0:
            rest.append(child)
        elif length < len(text):
            rest.append(tail := deepcopy(child))
            child.text, tail.text = text[:length], text[length:]
            for half in (child, tail):
                half.set(qn("xml:space"), "preserve")
        length -= len(text)
    run.addnext(rest)
    return rest
