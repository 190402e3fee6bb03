"""The paragraphs of one text for one learner, each planned in the light of those before it. It records nothing."""

import json
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from typing import Any

from petals_dsl.curriculum.entries import Entry, Idea
from petals_dsl.curriculum.translations import Translation
from petals_dsl.learner.profile import Audience
from petals_dsl.model import ErrorPointer, Explanation, Step, Submission, Term
from petals_dsl.model.explanations import holds_answer
from petals_dsl.model.prose import Prose
from petals_dsl.planning.focus import with_focus
from petals_dsl.planning.planner import Paragraph, Planner


class Lesson:
    """For each error in text order, `draft` its paragraph, change that if need be, and `add` it."""

    def __init__(
        self,
        planner: Planner,
        translation: Translation,
        submission: Submission,
        audience: Audience,
        trace: bool,
        keep_paragraphs: bool,
    ) -> None:
        self._planner, self._audience, self._trace, self._keep_paragraphs = planner, audience, trace, keep_paragraphs
        self._translation = translation
        self._settings, self._is_one_text = planner.curriculum.settings, not submission.separate_passages
        self._starts = [] if self._is_one_text else [start for start, _ in submission.passages or ()]
        self._passage, self._learner = 0, planner.learner(audience)
        self._explanations: list[Explanation] = []
        self._worths: list[float] = []
        self._shared: dict[object, Any] = {}
        self.told: Counter[Entry] = Counter()
        # Empty unless asked for, as each keeps the parse of its sentence in memory.
        self.paragraphs: list[Paragraph] = []

    def draft(self, pointer: ErrorPointer) -> Paragraph:
        if (passage := bisect_right(self._starts, pointer.start)) != self._passage:
            self._passage, self._learner = passage, self._planner.learner(self._audience)
        return _translated(self._planner.plan(pointer, self._learner, self._trace), self._translation)

    def add(self, paragraph: Paragraph) -> None:
        """It is final, and later paragraphs may lean on what it says."""
        told = paragraph.told
        self._learner.note(paragraph.pointer, paragraph.rule, told)
        self.told.update(told)
        explanation = _explanation(paragraph, self._settings.last_resort, self._translation)
        self._explanations.append(self._sharing(self._with_code(explanation, paragraph)))
        self._worths.append(paragraph.worth)
        if self._keep_paragraphs:
            self.paragraphs.append(paragraph)

    def _sharing(self, explanation: Explanation) -> Explanation:
        """A long text is told the same things again and again, and keeps one copy of each."""
        parts = explanation.text, explanation.see_also, *explanation.propositions
        text, terms, *propositions = (self._shared.setdefault(each, each) for each in parts)
        return replace(explanation, text=text, see_also=terms, propositions=tuple(propositions))

    def _with_code(self, explanation: Explanation, paragraph: Paragraph) -> Explanation:
        """A teacher's own comment is never replaced by a code."""
        codes = self._planner.curriculum.correction_codes
        code = codes.of(paragraph.pointer)
        if code and self._audience.codes and not paragraph.said:
            language, (meaning,) = self._translation.together([Prose(codes.key[code])])
            return replace(explanation, code=code, text=code, code_meaning=meaning, media=(), language=language)
        return replace(explanation, code=code)

    def explanations(self) -> list[Explanation]:
        if self._is_one_text:
            taught = self._settings.units.taught(self._audience.unit)
            return with_focus(self._explanations, self._worths, self._settings.learner, taught)
        return list(self._explanations)


def _translated(paragraph: Paragraph, translation: Translation) -> Paragraph:
    """It is planned in the curriculum's own words, so it says the same things in every language."""
    answers = (paragraph.pointer.replacement, paragraph.env["error"].fix) if paragraph.withheld else ()
    language, texts = translation.together(
        (each.text for each in paragraph.propositions), lambda text: any(holds_answer(text, each) for each in answers)
    )
    said = tuple(
        each._replace(proposition=each.proposition._replace(text=text))
        for each, text in zip(paragraph.said, texts, strict=True)
    )
    if (trace := paragraph.trace) and language != translation.language:
        trace = replace(trace, untranslated=_why_untranslated(paragraph, translation))
    return paragraph._replace(said=said, language=language, untranslated=paragraph.said, trace=trace)


def _why_untranslated(paragraph: Paragraph, translation: Translation) -> tuple[Step, ...]:
    """Each entry is spelt as in a catalogue, where it can be searched for."""
    reasons = [
        f"No {translation.language} translation of msgid {json.dumps(wording, ensure_ascii=False)}"
        + (f' (msgctxt "{context}")' if context else "")
        for context, wording in dict.fromkeys(translation.missing(each.text for each in paragraph.propositions))
    ]
    return tuple(map(Step, reasons or ["The translation of the hint holds the answer."]))


def _term(idea: Idea, translation: Translation) -> Term:
    name, (heading, definition) = translation.of(idea.name), translation.together([idea.name, idea.text]).texts
    return Term(idea.id, name, definition, "" if heading == name else heading)


def _explanation(paragraph: Paragraph, last_resort: str, translation: Translation) -> Explanation:
    pointer, rule, propositions = paragraph.pointer, paragraph.rule, paragraph.propositions
    language, texts = paragraph.language, [each.text for each in propositions]
    if not texts:
        language, texts = translation.together([Prose(last_resort)])
    wanted = [each.proposition.text for each in paragraph.untranslated] or [Prose(last_resort)]
    links = (*rule.media, *(link for idea in paragraph.ideas for link in idea.media))
    return Explanation(
        start=pointer.start,
        end=pointer.end,
        original=pointer.text[pointer.start : pointer.end],
        replacement=pointer.replacement,
        sentence=pointer.sentence,
        rule=None if rule.general else pointer.rule,
        category=pointer.category,
        verdict=pointer.verdict,
        text=" ".join(texts),
        propositions=propositions,
        see_also=tuple(_term(idea, translation) for idea in paragraph.ideas),
        media=tuple(link._replace(title=translation.of(Prose(link.title))) for link in links),
        words={name: str(word.text) for name, word in pointer.words.items()},
        withheld=paragraph.withheld,
        trace=paragraph.trace,
        found_by=pointer.found_by,
        confidence=pointer.confidence,
        alternatives=() if paragraph.withheld else pointer.alternatives,
        language=language,
        untranslated=() if language == translation.language else tuple(dict.fromkeys(translation.missing(wanted))),
    )
