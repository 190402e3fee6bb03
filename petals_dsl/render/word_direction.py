"""Lays out the paragraphs of a Word hand-out that are read from right to left."""

from collections.abc import Iterable
from copy import deepcopy

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from petals_dsl.render.direction import direction, stretches

# What may follow `w:bidi` in our paragraphs' properties, whose order Word insists on.
_AFTER_BIDI = ("w:spacing", "w:ind", "w:jc", "w:rPr")


def set_direction(paragraphs: Iterable[Paragraph], language: str) -> None:
    """English keeps its own direction, in runs of its own. What the learner wrote is in italics, and stays whole."""
    for paragraph in paragraphs:
        if direction(language, paragraph.text) == "rtl":
            paragraph._p.get_or_add_pPr().insert_element_before(OxmlElement("w:bidi"), *_AFTER_BIDI)
            for run in paragraph.runs:
                if run.text and not run.italic:
                    _cut(run, paragraph, language)


def _cut(run: Run, paragraph: Paragraph, language: str) -> None:
    for text, is_english in stretches(run.text):
        piece = Run(deepcopy(run.element), paragraph)
        piece.text = text
        run.element.addprevious(piece.element)
        if not is_english:
            # Word sets such scripts by properties of their own.
            piece.font.rtl, piece.font.cs_bold = True, piece.bold
            properties = piece.element.get_or_add_rPr()
            if (size := properties.find(qn("w:sz"))) is not None:
                size.addnext(OxmlElement("w:szCs", dict(size.attrib)))
            properties.append(OxmlElement("w:lang", {qn("w:bidi"): language}))
    paragraph._p.remove(run.element)
