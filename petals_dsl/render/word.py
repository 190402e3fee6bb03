"""Hand-outs in Word: a copy of the essay with each error marked, numbered and commented, and the notes after it."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import docx
from docx.document import Document
from docx.shared import Pt

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes
from petals_dsl.identify.readers.feedback import GAP_MARK, raised
from petals_dsl.identify.readers.pieces import FEEDBACK_INITIALS, Piece
from petals_dsl.identify.readers.word_package import open_word, refusing_damage, remove_comments
from petals_dsl.identify.readers.word_runs import RUN, pieces_of
from petals_dsl.model import Explanation, Span
from petals_dsl.render.direction import is_right_to_left
from petals_dsl.render.handout import Handout, labels_of, number_place
from petals_dsl.render.results import marked_span
from petals_dsl.render.text import xml_line
from petals_dsl.render.word_anchors import Anchors, Placed, place, reject_changes
from petals_dsl.render.word_direction import set_direction
from petals_dsl.render.word_marks import remove_marks, sign, underline
from petals_dsl.render.word_notes import Note, add_notes, notes_of

MAX_COMMENTS = 2000
_NOT_XML = re.compile("[\x00-\x08\x0a-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE = re.compile(r"[^\r\n]+")
_NEXT_WORD, _LAST_WORD = re.compile(r"[^\S\n]*(\w[\w'’-]*|\S)"), re.compile(r"(\w[\w'’-]*|\S)[^\S\n]*\Z")
_LONGEST_WORD = 60
# Raised digits are small, and must survive a photocopier.
_NUMBER_SIZE = Pt(14)


class _Mark(NamedTuple):
    note: Note
    # What is underlined, the words that its comment stands on, and where its number goes.
    span: Span
    words: Span
    place: int


def as_docx(handouts: Sequence[Handout], curriculum: Curriculum) -> bytes:
    """The hand-outs are the texts of one file. A Word file is copied, and any other text is set in a new document."""
    labels, source = labels_of(curriculum), handouts[0].source
    explanations = [explanation for handout in handouts for explanation in handout.explanations]
    unchecked = [stretch for handout in handouts for stretch in handout.unchecked]
    if len(explanations) + len(unchecked) > MAX_COMMENTS:
        cause = f"This is over the limit of {MAX_COMMENTS:,} comments in a Word document. Split it, or use html."
        raise InputError(Location(source.file or "the text"), cause)
    notes = notes_of(handouts, labels)
    if source.is_word_file:
        (handout,) = handouts
        document = _without_old_feedback(str(source.file))
        # If tracking stayed on, the learner's own revisions would come back as corrections.
        document.settings.element.remove_all("w:trackRevisions")
        withheld = [(each.start, each.end) for each in handout.explanations if each.withheld]
        lines = [reject_changes(line, [*withheld, *handout.dropped]) for line in place(pieces_of(document))]
        _annotate(document, lines, source.text, notes[0], labels["feedback"])
    else:
        document = docx.Document()
        for handout, own in zip(handouts, notes, strict=True):
            text = handout.source.text
            _annotate(document, list(_typed_out(document, text)), text, own, labels["feedback"])
    whole = handouts[0]._replace(explanations=explanations, unchecked=unchecked)
    before = len(document.paragraphs)
    add_notes(document, whole, [note for own in notes for note in own], curriculum)
    if is_right_to_left(language := curriculum.settings.language):
        ours = (comment for comment in document.comments if comment.initials == FEEDBACK_INITIALS)
        set_direction([*document.paragraphs[before:], *(each for one in ours for each in one.paragraphs)], language)
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _without_old_feedback(file: str) -> Document:
    document = open_word(read_bytes(Path(file)), file, pictures=True)
    with refusing_damage(file):
        remove_marks(document.element.body)
        ours = [comment._comment_elm for comment in document.comments if comment.initials == FEEDBACK_INITIALS]
        remove_comments(document, ours)
    return document


def _typed_out(document: Document, text: str) -> Iterator[list[Placed]]:
    for line in _LINE.finditer(text):
        if line[0].strip():
            run = document.add_paragraph().add_run(_NOT_XML.sub(" ", line[0]))
            yield [Placed(*line.span(), Piece(run.element, line[0], True, True))]


def _annotate(
    document: Document, lines: Sequence[Sequence[Placed]], text: str, notes: Sequence[Note], author: str
) -> None:
    spans = [_words_of(text, each.about) if isinstance(each.about, Explanation) else each.about[:2] for each in notes]
    if spans and not lines:
        # Even a correction of an empty text needs something to stand on.
        blank = " " * (len(text) + 1)
        lines = [[Placed(0, len(blank), Piece(document.add_paragraph().add_run(blank).element, blank, True, True))]]
    marks = [_mark_of(text, note, span) for note, span in zip(notes, spans, strict=True)]
    cuts = [*spans, *(mark.span for mark in marks), *((mark.place, mark.place) for mark in marks)]
    anchors = Anchors(document.element.body, lines, cuts)
    _draw(marks, anchors)
    for note, span in zip(notes, spans, strict=True):
        said = [f'"{text[slice(*span)]}"', *note.said] if anchors.in_text_box(span) else note.said
        comment = document.comments.add_comment("\n".join(map(xml_line, said)), xml_line(author), FEEDBACK_INITIALS)
        anchors.attach(span, comment.comment_id)


def _mark_of(text: str, note: Note, words: Span) -> _Mark:
    if not isinstance(note.about, Explanation):
        return _Mark(note, words, words, words[1])
    start, end = marked_span(text, note.about)
    if start == end and start not in words:
        # Spaces lie between the gap and the nearest word.
        start = end = min(words, key=lambda edge: abs(edge - start))
    return _Mark(note, (start, end), words, number_place(text, end))


def _draw(marks: Sequence[_Mark], anchors: Anchors) -> None:
    # By offset: the words that the signs stand beside, and the signs in order.
    signs: dict[int, tuple[Span, list[Any]]] = {}
    for note, (start, end), words, number_at in marks:
        runs = anchors.runs_in((start, end), words)
        # An equation stands among the runs, but has no format of this kind.
        for run in (run for run in runs if run.tag == RUN):
            underline(run, note.kind)
        if start == end and not runs:
            underline(gap := sign(GAP_MARK, note.kind), note.kind)
            signs.setdefault(start, (words, []))[1].append(gap)
        number = sign(raised(note.number), note.kind, _NUMBER_SIZE)
        signs.setdefault(number_at, (words if number_at == words[0] else (words[0], number_at), []))[1].append(number)
    for offset, (words, runs) in signs.items():
        anchors.put(runs, offset, words)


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
