"""The closing section of a Word hand-out: the key, the numbered notes, the rules and the terms."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.readers.feedback import DIVIDER, FEEDBACK_START, GAP_MARK
from petals_dsl.identify.readers.pieces import FEEDBACK_STYLE
from petals_dsl.model import Explanation, Unchecked
from petals_dsl.render.handout import Handout, focus_numbers, key_of, labels_of, remarks_in, rules_in, terms_in
from petals_dsl.render.results import caution, code_key, excerpt, speaker, why_unchecked
from petals_dsl.render.text import xml_line
from petals_dsl.render.word_marks import sign, underline

_HEADING_COLOUR = RGBColor(0x1D, 0x5C, 0x8F)
_INDENT = Pt(24)
# How many words on each side of an error its note quotes, so that the learner need not turn back to the essay.
_CONTEXT_WORDS = 4


class Note(NamedTuple):
    number: int
    about: Explanation | Unchecked
    # The text that it is about.
    text: str
    said: list[str]

    @property
    def kind(self) -> str:
        return self.about.verdict if isinstance(self.about, Explanation) else "unchecked"


def notes_of(handouts: Sequence[Handout], labels: Mapping[str, str]) -> list[list[Note]]:
    """Those of each text, numbered through them all."""
    numbers, notes = count(1), []
    for handout in handouts:
        items: list[Explanation | Unchecked] = [*handout.explanations, *handout.unchecked]
        items.sort(key=lambda item: item.start)
        notes.append([Note(next(numbers), item, handout.source.text, _said(item, labels)) for item in items])
    return notes


def add_notes(document: Document, handout: Handout, notes: Sequence[Note], curriculum: Curriculum) -> None:
    labels, section = labels_of(curriculum), _Section(document)
    by_item = {id(note.about): str(note.number) for note in notes}
    numbers = [by_item[id(each)] for each in handout.explanations]
    section.divider()
    section.heading(" · ".join(filter(None, (labels["feedback"], handout.learner, handout.assignment))), is_title=True)
    if handout.note:
        section.entry("", handout.note)
    section.entry("", caution(handout.result, labels))
    section.entries(labels["remarks"], remarks_in(handout))
    section.entries(labels["fixed"], [("", f"{old} → {new}") for old, new in handout.fixed])
    if notes:
        section.heading(labels["notes"])
        section.key(key_of(handout.explanations, labels))
    if labels["focus"] and (focus := focus_numbers(handout.explanations)):
        section.entry(labels["focus"], ", ".join(numbers[number - 1] for number in focus))
    for note in notes:
        section.note(note)
    rules = [
        (f"{rule.name} ({', '.join(numbers[number - 1] for number in rule.numbers)})".lstrip(), rule.text)
        for rule in rules_in(handout.explanations, curriculum)
    ]
    section.entries(labels["codes"], list(code_key(handout.explanations).items()))
    section.entries(labels["rules"], rules)
    section.entries(labels["terms"], [(term.heading, term.definition) for term in terms_in(handout.explanations)])


def _said(item: Explanation | Unchecked, labels: Mapping[str, str]) -> list[str]:
    if not isinstance(item, Explanation):
        return [why_unchecked(item, labels)]
    said = [f"{speaker(turn, labels)} {turn.text}" for turn in item.dialogue] or [item.text]
    return said + [f"{labels['media']}: {link.title} {link.url}" for link in item.media if link.is_web_address]


def _in_context(note: Note) -> tuple[str, str, str]:
    if not isinstance(note.about, Explanation):
        words = note.text[note.about.start : note.about.end].split()
        return "", " ".join(words[: 2 * _CONTEXT_WORDS]), " …" * (len(words) > 2 * _CONTEXT_WORDS)
    before, marked, after = excerpt(note.text, note.about)
    earlier, later = before.split(" "), after.split(" ")
    keep = _CONTEXT_WORDS + 1
    return (
        "… " * (len(earlier) > keep) + " ".join(earlier[-keep:]),
        marked if note.about.original else GAP_MARK,
        " ".join(later[:keep]) + " …" * (len(later) > keep),
    )


class _Section:
    def __init__(self, document: Document) -> None:
        self._document = document
        if FEEDBACK_STYLE not in document.styles:
            style = document.styles.add_style(FEEDBACK_STYLE, WD_STYLE_TYPE.PARAGRAPH)
            style.font.name, style.font.size = "Calibri", Pt(10.5)
            style.paragraph_format.space_after, style.paragraph_format.line_spacing = Pt(4), 1
            # What a learner types after the last paragraph is their own.
            style.next_paragraph_style = document.styles.default(WD_STYLE_TYPE.PARAGRAPH)

    def divider(self) -> None:
        paragraph = self._paragraph()
        paragraph.add_run(DIVIDER).font.color.rgb = _HEADING_COLOUR
        paragraph.paragraph_format.space_before, paragraph.paragraph_format.keep_with_next = Pt(24), True

    def heading(self, text: str, *, is_title: bool = False) -> None:
        paragraph = self._paragraph()
        font = paragraph.add_run(xml_line(text)).font
        font.bold, font.size, font.color.rgb = True, Pt(14 if is_title else 12), _HEADING_COLOUR
        paragraph.paragraph_format.space_before = Pt(0 if is_title else 10)
        paragraph.paragraph_format.keep_with_next = True

    def entry(self, name: str, text: str) -> None:
        paragraph = self._paragraph()
        paragraph.add_run(xml_line(f"{name}: " if name and text else name)).bold = True
        paragraph.add_run(xml_line(text))

    def entries(self, heading: str, entries: Sequence[tuple[str, str]]) -> None:
        if entries:
            self.heading(heading)
        for name, text in entries:
            self.entry(name, text)

    def key(self, meanings: Mapping[str, str]) -> None:
        paragraph = self._paragraph()
        paragraph.paragraph_format.keep_with_next = True
        for kind, meaning in meanings.items():
            is_gap = kind == "missing"
            underline(paragraph.add_run(GAP_MARK if is_gap else xml_line(meaning)).element, "wrong" if is_gap else kind)
            paragraph.add_run(f"\xa0{xml_line(meaning)}" * is_gap + " " * 5)

    def note(self, note: Note) -> None:
        paragraph = self._paragraph()
        form = paragraph.paragraph_format
        form.left_indent, form.first_line_indent, form.keep_together = _INDENT, -_INDENT, True
        form.tab_stops.add_tab_stop(_INDENT)
        paragraph._p.append(sign(f"{note.number}\t", note.kind))
        before, marked, after = (paragraph.add_run(xml_line(words)) for words in _in_context(note))
        before.italic = marked.italic = after.italic = True
        underline(marked.element, note.kind)
        for line in note.said:
            paragraph.add_run(f"\n{xml_line(line)}")

    def _paragraph(self) -> Paragraph:
        paragraph = self._document.add_paragraph(FEEDBACK_START)
        paragraph._p.style = FEEDBACK_STYLE
        return paragraph
