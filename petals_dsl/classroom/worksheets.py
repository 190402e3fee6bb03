"""Exercises on paper, with their key on a page of its own."""

import io
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import NO_RULE
from petals_dsl.practice.gaps import BLANK
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.judging import key_of
from petals_dsl.practice.making import MadeExercise
from petals_dsl.practice.prompts import asked
from petals_dsl.render.direction import is_right_to_left
from petals_dsl.render.text import one_line, printable, xml_line

_LINE = "_" * 70


class Question(NamedTuple):
    number: int
    instruction: str
    sentence: str
    # The whole sentence is to be written, and not only the words of a gap.
    needs_line: bool
    key: str


class Part(NamedTuple):
    """The questions on one rule."""

    name: str
    text: str
    questions: list[Question]


class Worksheet(NamedTuple):
    # A learner or a class, or "".
    about: str
    is_for_one: bool
    parts: list[Part]
    labels: Mapping[str, str]
    language: str

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (self.labels["worksheet"], one_line(self.about))))

    @property
    def questions(self) -> list[Question]:
        return [question for part in self.parts for question in part.questions]


def worksheet_of(
    exercises: Sequence[Exercise], curriculum: Curriculum, labels: Mapping[str, str], about: str, is_for_one: bool
) -> Worksheet:
    def rule_of(exercise: Exercise) -> str:
        return next(iter(exercise.rules), "")

    order = list(map(rule_of, exercises))
    numbered = enumerate(sorted(exercises, key=lambda each: order.index(rule_of(each))), 1)
    parts = []
    for name, own in groupby(numbered, lambda pair: rule_of(pair[1])):
        rule = curriculum.rules.get(name, NO_RULE)
        questions = [_question(number, exercise, curriculum) for number, exercise in own]
        title, text = curriculum.translation.together([rule.name, rule.text]).texts
        parts.append(Part(title[:1].upper() + title[1:], text, questions))
    return Worksheet(about, is_for_one, parts, labels, curriculum.settings.language)


def _question(number: int, exercise: Exercise, curriculum: Curriculum) -> Question:
    instruction, sentence = asked(exercise, curriculum)
    has_gap = isinstance(exercise, MadeExercise) and exercise.form != "fix"
    return Question(number, instruction, sentence.replace(BLANK, BLANK * 4), not has_gap, key_of(exercise))


def as_text(sheet: Worksheet) -> str:
    lines = [sheet.title]
    for part in sheet.parts:
        lines += ["", *filter(None, (part.name, part.text))]
        for each in part.questions:
            lines += ["", f"{each.number}. {each.instruction}", *[f"   {each.sentence}"] * bool(each.sentence)]
    lines += ["", sheet.labels["worksheet-key"], sheet.labels["other-answers"], ""]
    return "".join(f"{printable(line)}\n" for line in lines + _key(sheet))


def as_html(sheet: Worksheet) -> str:
    from petals_dsl.render.html import environment

    return environment().get_template("worksheet.html").render(sheet=sheet, language=sheet.language)


def as_docx(sheet: Worksheet) -> bytes:
    import docx

    from petals_dsl.render.word_direction import set_direction

    document = docx.Document()

    def add(text: str, style: str | None = None, keep_with_next: bool = False) -> None:
        if text:
            document.add_paragraph(xml_line(text), style).paragraph_format.keep_with_next = keep_with_next or None

    add(sheet.title, "Title")
    add("" if sheet.is_for_one else f"{sheet.labels['worksheet-name']}: {_LINE[:40]}")
    for part in sheet.parts:
        add(part.name, "Heading 2")
        add(part.text, "Quote", keep_with_next=True)
        for each in part.questions:
            add(f"{each.number}. {each.instruction}", keep_with_next=True)
            add(each.sentence, "List Continue", keep_with_next=each.needs_line)
            add(_LINE * each.needs_line, "List Continue")
    document.add_heading(xml_line(sheet.labels["worksheet-key"])).paragraph_format.page_break_before = True
    for line in (sheet.labels["other-answers"], *_key(sheet)):
        add(line)
    if is_right_to_left(sheet.language):
        set_direction(document.paragraphs, sheet.language)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _key(sheet: Worksheet) -> list[str]:
    return [f"{each.number}. {each.key}" for each in sheet.questions]
