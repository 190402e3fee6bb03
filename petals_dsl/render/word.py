"""Hand-outs in Word: a copy of the essay, with each explanation as a comment on its words."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Pt, RGBColor

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes
from petals_dsl.identify.readers.pieces import FEEDBACK_INITIALS, FEEDBACK_STYLE, Piece
from petals_dsl.identify.readers.word_package import open_word, refusing_damage, remove_comments
from petals_dsl.identify.readers.word_runs import pieces_of
from petals_dsl.model import Explanation, Span
from petals_dsl.render.handout import Handout, labels_of, rules_in, terms_in
from petals_dsl.render.results import caution, marked_span, speaker, why_unchecked
from petals_dsl.render.text import xml_line
from petals_dsl.render.word_anchors import Anchors, Placed, place, reject_changes

MAX_COMMENTS = 2000
_NOT_XML = re.compile("[\x00-\x08\x0a-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE = re.compile(r"[^\r\n]+")
_NEXT_WORD, _LAST_WORD = re.compile(r"[^\S\n]*(\w[\w'’-]*|\S)"), re.compile(r"(\w[\w'’-]*|\S)[^\S\n]*\Z")
_LONGEST_WORD = 60
_HEADING_COLOUR = RGBColor(0x1D, 0x5C, 0x8F)


def as_docx(handouts: Sequence[Handout], curriculum: Curriculum) -> bytes:
    """The hand-outs are the texts of one file. A Word file is copied, and any other text is set in a new document."""
    labels, source = labels_of(curriculum), handouts[0].source
    explanations = [explanation for handout in handouts for explanation in handout.explanations]
    unchecked = [stretch for handout in handouts for stretch in handout.unchecked]
    if len(explanations) + len(unchecked) > MAX_COMMENTS:
        cause = f"This is over the limit of {MAX_COMMENTS:,} comments in a Word document. Split it, or use html."
        raise InputError(Location(source.file or "the text"), cause)
    if source.is_word_file:
        (handout,) = handouts
        document = _without_old_feedback(str(source.file))
        # If tracking stayed on, the learner's own revisions would come back as corrections.
        document.settings.element.remove_all("w:trackRevisions")
        withheld = [(each.start, each.end) for each in handout.explanations if each.withheld]
        lines = [reject_changes(line, [*withheld, *handout.dropped]) for line in place(pieces_of(document))]
        _comment(document, lines, handout, labels)
    else:
        document = docx.Document()
        for handout in handouts:
            _comment(document, list(_typed_out(document, handout.source.text)), handout, labels)
    whole = handouts[0]._replace(explanations=explanations, unchecked=unchecked)
    _add_summary(document, _summary(whole, curriculum, labels))
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _without_old_feedback(file: str) -> Document:
    document = open_word(read_bytes(Path(file)), file, pictures=True)
    with refusing_damage(file):
        for old in document.element.body.xpath(f".//w:p[w:pPr/w:pStyle/@w:val='{FEEDBACK_STYLE}']"):
            old.getparent().remove(old)
        ours = [comment._comment_elm for comment in document.comments if comment.initials == FEEDBACK_INITIALS]
        remove_comments(document, ours)
    return document


def _typed_out(document: Document, text: str) -> Iterator[list[Placed]]:
    for line in _LINE.finditer(text):
        if line[0].strip():
            run = document.add_paragraph().add_run(_NOT_XML.sub(" ", line[0]))
            yield [Placed(*line.span(), Piece(run.element, line[0], True, True))]


def _comment(
    document: Document, lines: Sequence[Sequence[Placed]], handout: Handout, labels: Mapping[str, str]
) -> None:
    text = handout.source.text
    comments = [(_words_of(text, each), _said(each, labels)) for each in handout.explanations]
    comments += [((each.start, each.end), [why_unchecked(each, labels)]) for each in handout.unchecked]
    comments.sort(key=lambda comment: comment[0][0])
    spans = [span for span, _ in comments]
    if spans and not lines:
        # Even a correction of an empty text needs something to stand on.
        blank = " " * (len(text) + 1)
        lines = [[Placed(0, len(blank), Piece(document.add_paragraph().add_run(blank).element, blank, True, True))]]
    anchors = Anchors(document.element.body, lines, spans)
    for span, paragraphs in comments:
        said = [f'"{text[slice(*span)]}"', *paragraphs] if anchors.in_text_box(span) else paragraphs
        comment = document.comments.add_comment(
            "\n".join(map(xml_line, said)), xml_line(labels["feedback"]), FEEDBACK_INITIALS
        )
        anchors.attach(span, comment.comment_id)


def _said(explanation: Explanation, labels: Mapping[str, str]) -> list[str]:
    said = [f"{speaker(turn, labels)} {turn.text}" for turn in explanation.dialogue] or [explanation.text]
    return said + [f"{labels['media']}: {link.title} {link.url}" for link in explanation.media if link.is_web_address]


def _words_of(text: str, explanation: Explanation) -> Span:
    """A comment needs words to stand on, so one about a gap takes the word beside it."""
    start, end, marked = explanation.start, explanation.end, explanation.original
    if marked.strip():
        return marked_span(text, explanation)
    before, after = _LAST_WORD.search(text, max(start - _LONGEST_WORD, 0), start), _NEXT_WORD.match(text, end)
    if before and after and marked:
        return before.start(), after.end()
    leads_on = (explanation.replacement or "").endswith(" ") and not text[start - 1 : start].strip()
    word = after if after and (leads_on or not before) else before
    if word:
        return word.span(1)
    # The gap is on a line of its own: the nearest character will do.
    end = len(text[:start].rstrip()) or len(text) - len(text.lstrip()) + 1
    return end - 1, end


def _summary(handout: Handout, curriculum: Curriculum, labels: Mapping[str, str]) -> Iterator[tuple[str, str | None]]:
    """Each paragraph's bold words and the rest. A heading has None for the rest."""
    yield " · ".join(filter(None, (labels["feedback"], handout.learner, handout.assignment))), None
    if handout.note:
        yield "", handout.note
    yield "", caution(handout.result, labels)
    sections = {
        "fixed": [("", f"{old} → {new}") for old, new in handout.fixed],
        "rules": [(note.name, note.text) for note in rules_in(handout.explanations, curriculum)],
        "terms": [(term.name, term.definition) for term in terms_in(handout.explanations)],
    }
    for label, entries in sections.items():
        if entries:
            yield labels[label], None
        for name, text in entries:
            yield f"{name}: " if name and text else name, text


def _add_summary(document: Document, paragraphs: Iterator[tuple[str, str | None]]) -> None:
    if FEEDBACK_STYLE not in document.styles:
        style = document.styles.add_style(FEEDBACK_STYLE, WD_STYLE_TYPE.PARAGRAPH)
        style.font.size, style.paragraph_format.space_after = Pt(10.5), Pt(4)
    for number, (bold, rest) in enumerate(paragraphs):
        paragraph = document.add_paragraph()
        paragraph._p.style = FEEDBACK_STYLE
        font = paragraph.add_run(xml_line(bold)).font
        font.bold = True
        if rest is None:
            font.size, font.color.rgb = Pt(12 if number else 14), _HEADING_COLOUR
            paragraph.paragraph_format.space_before = Pt(10 if number else 28)
            paragraph.paragraph_format.keep_with_next = True
        else:
            paragraph.add_run(xml_line(rest))
