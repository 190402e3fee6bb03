"""The runs of a Word document's paragraphs, as pieces: what shows of each, and who changed it."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from docx.document import Document
from docx.oxml.ns import qn

from petals_dsl.identify.readers.feedback import FEEDBACK_START
from petals_dsl.identify.readers.pieces import (
    FEEDBACK_STYLE,
    LINE_BREAK,
    PARAGRAPH_END,
    Piece,
    learners_own,
    stand_in,
    tidied,
    tracked,
)
from petals_dsl.identify.readers.tracking import interpreted

PARAGRAPH, RUN, AUTHOR = qn("w:p"), qn("w:r"), qn("w:author")
ADDING, REMOVING = (qn("w:ins"), qn("w:moveTo")), (qn("w:del"), qn("w:moveFrom"))
TEXTS = (qn("w:t"), qn("w:delText"))
_MOVING = (qn("w:moveTo"), qn("w:moveFrom"))
_ID, _VALUE, _PROPERTIES = qn("w:id"), qn("w:val"), qn("w:rPr")
_CHARACTERS = {
    qn("w:tab"): "\t", qn("w:ptab"): "\t", qn("w:br"): LINE_BREAK, qn("w:cr"): LINE_BREAK, qn("w:noBreakHyphen"): "-",
}  # fmt: skip
_EQUATIONS = (qn("m:oMath"), qn("m:oMathPara"))
_OBJECTS = (qn("w:drawing"), qn("w:pict"), qn("w:object"), qn("w:sym"))
_COMMENT_RANGE = (qn("w:commentRangeStart"), qn("w:commentRangeEnd"))
_STRIKES = (qn("w:strike"), qn("w:dstrike"))
# Word saves each text box a second time, for older readers.
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def pieces_of(document: Document) -> list[Piece]:
    """The body in order, tidied. Text boxes follow the paragraph that holds them."""
    styles = {style.get(qn("w:styleId")): style for style in document.styles.element.iterchildren(qn("w:style"))}
    pieces: list[Piece] = []
    by_style = is_feedback_known_by_style(document.element.body)
    for element in list(document.element.body.iter(PARAGRAPH, *_COMMENT_RANGE)):
        if element.tag != PARAGRAPH:
            if next(element.iterancestors(PARAGRAPH), None) is None:
                pieces.append(Piece(None, "", comment=element.get(_ID)))
        elif (
            not (by_style and element.style == FEEDBACK_STYLE)
            and next(element.iterancestors(_SECOND_COPY), None) is None
        ):
            pieces += [*_Paragraph(element, styles).pieces_in(element), _end_of(element)]
    return tidied(interpreted(learners_own(pieces)))


def is_feedback_known_by_style(body: Any) -> bool:
    """Only their style tells the paragraphs that 0.1.0 added. In later hand-outs, a learner's own may have it too."""
    return not any(FEEDBACK_START in text for text in body.xpath(".//w:t/text()"))


def text_in(child: Any) -> str:
    """What one child of a run adds to the text."""
    return (child.text or "").replace("\n", " ") if child.tag in TEXTS else _CHARACTERS.get(child.tag, "")


def changes_around(run: Any) -> Iterator[Any]:
    """The tracked changes that hold the run, innermost first."""
    for ancestor in run.iterancestors(PARAGRAPH, *ADDING, *REMOVING):
        if ancestor.tag == PARAGRAPH:
            return
        yield ancestor


class _Paragraph:
    def __init__(self, paragraph: Any, styles: dict[str, Any]) -> None:
        self._style, self._styles = paragraph.style, styles

    def pieces_in(self, holder: Any) -> Iterator[Piece]:
        for child in list(holder):
            if child.tag == RUN:
                for run in _with_objects_apart(child):
                    yield from self._of_run(run)
            elif child.tag in _EQUATIONS:
                yield stand_in(_changed(child, "", list(changes_around(child))))
            elif child.tag in _COMMENT_RANGE:
                yield Piece(None, "", comment=child.get(_ID))
            elif child.tag not in (PARAGRAPH, _SECOND_COPY):
                yield from self.pieces_in(child)

    def _of_run(self, run: Any) -> Iterator[Piece]:
        # Under a pronunciation guide stand the words themselves.
        for base in run.iterfind(f"{qn('w:ruby')}/{qn('w:rubyBase')}"):
            yield from self.pieces_in(base)
        piece = _changed(run, "".join(map(text_in, run)), list(changes_around(run)))
        if any(map(_is_in_line, run)):
            piece = stand_in(piece)
        if piece.text:
            yield self._as_formatted(piece)
        for reference in run.iterchildren(qn("w:commentReference")):
            yield Piece(None, "", comment=reference.get(_ID))

    def _as_formatted(self, piece: Piece) -> Piece:
        run, unseen = piece.run, Piece(piece.run, piece.text, False, False, protected=piece.protected)
        controls = run.iterancestors(qn("w:sdt"))
        is_prompt = any(_is_on(each.find(f"{qn('w:sdtPr')}/{qn('w:showingPlcHdr')}")) for each in controls)
        if is_prompt or self._has(run, qn("w:vanish")):
            return unseen
        if not any(self._has(run, strike) for strike in _STRIKES):
            return piece
        change = run.find(f"{_PROPERTIES}/{qn('w:rPrChange')}")
        if change is None or any(map(_is_on, change.iter(*_STRIKES))):
            return unseen
        # Striking out with tracking on is a teacher's way to delete.
        return piece._replace(corrected=False, removed_by=change.get(AUTHOR, ""))

    def _has(self, run: Any, tag: str) -> bool:
        """The run's own format decides, then its style, then its paragraph's."""
        for holder in (run, *self._lineage(run.style), *self._lineage(self._style)):
            if (setting := holder.find(f"{_PROPERTIES}/{tag}")) is not None:
                return _is_on(setting)
        return False

    def _lineage(self, name: str | None) -> list[Any]:
        styles: list[Any] = []
        while name and (style := self._styles.get(name)) is not None and style not in styles:
            styles.append(style)
            name = style.basedOn_val
        return styles


def _is_on(setting: Any) -> bool:
    return setting is not None and setting.get(_VALUE) not in ("0", "false", "off")


def _changed(run: Any, text: str, changes: list[Any]) -> Piece:
    added_by, removed_by = (
        next((change.get(AUTHOR, "") for change in changes if change.tag in tags), None) for tags in (ADDING, REMOVING)
    )
    added_on = next((change.get(qn("w:date"), "") for change in changes if change.tag in ADDING), "")
    moved = any(change.tag in _MOVING for change in changes)
    return tracked(run, text, added_by, removed_by)._replace(added_on=added_on, moved=moved)


def _end_of(paragraph: Any) -> Piece:
    """A deleted paragraph mark joins its paragraph to the next, if there is one to join."""
    joinable = next(paragraph.itersiblings(PARAGRAPH, qn("w:tbl"), qn("w:sdt")), None)
    if joinable is None or joinable.tag != PARAGRAPH or next(paragraph.iterdescendants(PARAGRAPH), None) is not None:
        return Piece(None, PARAGRAPH_END)
    changes = [each for each in paragraph.iterfind(f"{qn('w:pPr')}/{_PROPERTIES}/*") if each.tag in ADDING + REMOVING]
    return _changed(next((each for each in changes if each.tag in REMOVING), None), PARAGRAPH_END, changes)


def _is_in_line(child: Any) -> bool:
    """Is this a picture or symbol that has a place in the line? Text boxes and floating pictures have none."""
    if child.tag not in _OBJECTS:
        return False
    floats = any(
        each.tag == qn("wp:anchor") or "position:absolute" in each.get("style", "") for each in child.iter("{*}*")
    )
    return not floats and next(child.iter(PARAGRAPH), None) is None


def _with_objects_apart(run: Any) -> list[Any]:
    """A picture that shares its run gets one of its own."""
    content = [child for child in run if child.tag != _PROPERTIES]
    runs = [run]
    for child in content[1:] if any(map(_is_in_line, content)) else ():
        own = run.makeelement(RUN, run.attrib)
        own.extend([*map(deepcopy, run.iterchildren(_PROPERTIES)), child])
        runs[-1].addnext(own)
        runs.append(own)
    return runs
