"""The underlines and numbers in a Word hand-out's text, and how they are taken out again."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from docx.enum.text import WD_UNDERLINE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Length, RGBColor
from docx.text.font import Font

from petals_dsl.identify.readers.feedback import FEEDBACK_START, without_feedback
from petals_dsl.identify.readers.pieces import FEEDBACK_STYLE
from petals_dsl.identify.readers.word_runs import PARAGRAPH, RUN, TEXTS, is_feedback_known_by_style

_COLOUR, _FILL, _PROPERTIES, _VALUE = qn("w:color"), qn("w:fill"), qn("w:rPr"), qn("w:val")
# What follows `w:shd` in a run's properties, whose order Word insists on.
_AFTER_SHADING = (
    "fitText",
    "vertAlign",
    "rtl",
    "cs",
    "em",
    "lang",
    "eastAsianLayout",
    "specVanish",
    "oMath",
    "rPrChange",
)
# It has all ten raised digits, which many fonts lack.
_NUMBER_FONT = "Calibri"


class _Look(NamedTuple):
    line: WD_UNDERLINE
    colour: str
    tint: str


# No palette offers these colours, so they tell our formatting from the learner's.
_LOOKS = {
    "wrong": _Look(WD_UNDERLINE.SINGLE, "B3261E", "FDE9E7"),
    "depends": _Look(WD_UNDERLINE.DASH, "855B00", "FFF3D1"),
    "optional": _Look(WD_UNDERLINE.DOTTED, "14687A", "E0F3F7"),
    "unchecked": _Look(WD_UNDERLINE.NONE, "56626E", "E6EAEE"),
}
_COLOURS, _TINTS = {look.colour for look in _LOOKS.values()}, {look.tint for look in _LOOKS.values()}


def underline(run: Any, verdict: str) -> None:
    """The learner's own underline or shading stays, since it could not be put back."""
    look, properties = _LOOKS[verdict], run.get_or_add_rPr()
    if look.line != WD_UNDERLINE.NONE and properties.u_val in (None, WD_UNDERLINE.NONE):
        properties.u_val = look.line
        properties.u.set(_COLOUR, look.colour)
    if properties.find(qn("w:shd")) is None:
        shading = OxmlElement("w:shd", {_VALUE: "clear", _COLOUR: "auto", _FILL: look.tint})
        properties.insert_element_before(shading, *(f"w:{name}" for name in _AFTER_SHADING))


def sign(text: str, verdict: str, size: Length | None = None) -> Any:
    """A run for a number or the mark of a gap."""
    run: Any = OxmlElement("w:r")
    run.text = text
    font = Font(run)
    font.name, font.bold, font.color.rgb = _NUMBER_FONT, True, RGBColor.from_string(_LOOKS[verdict].colour)
    font.no_proof, font.size = True, size
    return run


def remove_marks(body: Any) -> None:
    """Takes out all that an earlier hand-out added to the body. What the learner typed among it stays."""
    by_style = is_feedback_known_by_style(body)
    for paragraph in list(body.iter(PARAGRAPH)):
        texts = [each for each in paragraph.iter(*TEXTS) if next(each.iterancestors(PARAGRAPH)) is paragraph]
        whole = "".join(each.text or "" for each in texts)
        has_style = paragraph.style == FEEDBACK_STYLE
        if (by_style and has_style) or whole.startswith(FEEDBACK_START):
            _remove_paragraph(paragraph)
            continue
        _remove_signs(texts)
        if has_style:
            paragraph.style = None
    for line in body.xpath(".//w:rPr/w:u"):
        if line.get(_COLOUR, "").upper() in _COLOURS:
            line.getparent().remove(line)
    for shading in body.xpath(".//w:rPr/w:shd"):
        if shading.get(_FILL, "").upper() in _TINTS:
            shading.getparent().remove(shading)
    for colour in body.xpath(".//w:r/w:rPr/w:color"):
        if colour.get(_VALUE, "").upper() in _COLOURS:
            _format_as_neighbour(colour.getparent().getparent())


def _remove_paragraph(paragraph: Any) -> None:
    holder = paragraph.getparent()
    # Word refuses a table's cell that has no paragraph.
    if holder.tag == qn("w:tc") and len(holder.findall(PARAGRAPH)) == 1:
        paragraph.clear()
    else:
        holder.remove(paragraph)


def _remove_signs(texts: Iterable[Any]) -> None:
    texts = list(texts)
    for text, left in zip(texts, without_feedback([each.text or "" for each in texts]), strict=True):
        if left != (text.text or ""):
            run, text.text = text.getparent(), left
            text.set(qn("xml:space"), "preserve")
            if not left and all(child is text or child.tag == _PROPERTIES for child in run):
                run.getparent().remove(run)


def _format_as_neighbour(run: Any) -> None:
    """Words typed after a number took its format."""
    run.remove_all("w:rPr")
    earlier = (each for each in run.itersiblings(RUN, preceding=True) if each.find(TEXTS[0]) is not None)
    if (neighbour := next(earlier, None)) is not None and neighbour.rPr is not None:
        run.insert(0, properties := deepcopy(neighbour.rPr))
        properties.remove_all("w:vanish", "w:strike", "w:dstrike", "w:rPrChange")
