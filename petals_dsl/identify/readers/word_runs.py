"""The runs of a Word document's paragraphs, and what tracked changes did to each."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from docx.document import Document
from docx.oxml.ns import qn

# The paragraph style of what a hand-out adds under the essay. Learners revise in their hand-outs.
FEEDBACK_STYLE = "PetalsFeedback"

PARAGRAPH, RUN, AUTHOR = qn("w:p"), qn("w:r"), qn("w:author")
ADDING, REMOVING = (qn("w:ins"), qn("w:moveTo")), (qn("w:del"), qn("w:moveFrom"))
TEXTS = (qn("w:t"), qn("w:delText"))
_CHARACTERS = {qn("w:tab"): "\t", qn("w:ptab"): "\t", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
# Word saves each text box a second time, for older readers.
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
# Whoever tracked this many times more new paragraphs than the document had text is writing it, not marking it.
_WRITER_RATIO = 3


class Piece(NamedTuple):
    run: Any
    text: str
    # Whether it is in the text as the learner wrote it, and in the text as corrected.
    written: bool
    corrected: bool


class WordParagraph(NamedTuple):
    pieces: list[Piece]

    @property
    def written(self) -> str:
        return "".join(piece.text for piece in self.pieces if piece.written)

    @property
    def corrected(self) -> str:
        return "".join(piece.text for piece in self.pieces if piece.corrected)


def paragraphs_of(document: Document) -> list[WordParagraph]:
    """Those that the learner wrote in. One that a teacher added is a remark, and corrects nothing."""
    runs = [list(_runs(paragraph)) for paragraph in document.element.body.iter(PARAGRAPH) if _is_essay(paragraph)]
    paragraphs = [WordParagraph([_piece(run, None) for run in each]) for each in runs]
    if (writer := _tracking_writer(paragraphs)) is not None:
        paragraphs = [WordParagraph([_piece(run, writer) for run in each]) for each in runs]
    return [paragraph for paragraph in paragraphs if paragraph.written.strip()]


def text_in(child: Any) -> str:
    """What one child of a run adds to the text."""
    return (child.text or "").replace("\n", " ") if child.tag in TEXTS else _CHARACTERS.get(child.tag, "")


def changes_around(run: Any) -> Iterator[Any]:
    """The tracked changes that hold the run, innermost first."""
    for ancestor in run.iterancestors(PARAGRAPH, *ADDING, *REMOVING):
        if ancestor.tag == PARAGRAPH:
            return
        yield ancestor


def _is_essay(paragraph: Any) -> bool:
    return paragraph.style != FEEDBACK_STYLE and next(paragraph.iterancestors(_SECOND_COPY), None) is None


def _runs(paragraph: Any) -> Iterator[Any]:
    return (run for run in paragraph.iter(RUN) if next(run.iterancestors(PARAGRAPH)) is paragraph)


def _piece(run: Any, writer: str | None) -> Piece:
    written = corrected = True
    for change in changes_around(run):
        own = change.get(AUTHOR, "") == writer
        if change.tag in REMOVING:
            written, corrected = written and not own, False
        elif not own:
            written = False
    return Piece(run, "".join(map(text_in, run)), written, corrected)


def _tracking_writer(paragraphs: list[WordParagraph]) -> str | None:
    """The learner, if they wrote the essay with Track Changes on."""
    added: Counter[str] = Counter()
    for paragraph in paragraphs:
        for piece in () if paragraph.written.strip() else paragraph.pieces:
            for change in changes_around(piece.run):
                added[change.get(AUTHOR, "")] += len(piece.text) * (change.tag in ADDING)
    untracked = sum(len(paragraph.written.strip()) for paragraph in paragraphs)
    return next((author for author, size in added.most_common(1) if size > _WRITER_RATIO * untracked), None)
