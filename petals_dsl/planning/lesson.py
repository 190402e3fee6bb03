"""The paragraphs of one text for one learner, each planned in the light of those before it. It records nothing."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.profile import Audience
from petals_dsl.model import ErrorPointer, Explanation, Submission, Term
from petals_dsl.planning.focus import with_focus
from petals_dsl.planning.planner import Paragraph, Planner


class Lesson:
    """For each error in text order, `draft` its paragraph, change that if need be, and `add` it."""

    def __init__(
        self, planner: Planner, submission: Submission, audience: Audience, trace: bool, keep_paragraphs: bool
    ) -> None:
        self._planner, self._audience, self._trace, self._keep_paragraphs = planner, audience, trace, keep_paragraphs
        self._settings, self._is_one_text = planner.curriculum.settings, not submission.separate_passages
        self._starts = [] if self._is_one_text else [start for start, _ in submission.passages or ()]
        self._passage, self._learner = 0, planner.learner(audience)
        self._explanations: list[Explanation] = []
        self._worths: list[float] = []
        self.told: Counter[Entry] = Counter()
        # Empty unless asked for, as each keeps the parse of its sentence in memory.
        self.paragraphs: list[Paragraph] = []

    def draft(self, pointer: ErrorPointer) -> Paragraph:
        if (passage := bisect_right(self._starts, pointer.start)) != self._passage:
            self._passage, self._learner = passage, self._planner.learner(self._audience)
        return self._planner.plan(pointer, self._learner, self._trace)

    def add(self, paragraph: Paragraph) -> None:
        """It is final, and later paragraphs may lean on what it says."""
        told = paragraph.told
        self._learner.note(paragraph.pointer, paragraph.rule, told)
        self.told.update(told)
        explanation = _explanation(paragraph, self._settings.last_resort)
        self._explanations.append(self._with_code(explanation, paragraph))
        self._worths.append(paragraph.worth)
        if self._keep_paragraphs:
            self.paragraphs.append(paragraph)

    def _with_code(self, explanation: Explanation, paragraph: Paragraph) -> Explanation:
        """A teacher's own comment is never replaced by a code."""
        codes = self._planner.curriculum.correction_codes
        code = codes.of(paragraph.pointer)
        if code and self._audience.codes and not paragraph.said:
            return replace(explanation, code=code, text=code, code_meaning=codes.key[code], media=())
        return replace(explanation, code=code)

    def explanations(self) -> list[Explanation]:
        if self._is_one_text:
            return with_focus(self._explanations, self._worths, self._settings.learner)
        return list(self._explanations)


def _explanation(paragraph: Paragraph, last_resort: str) -> Explanation:
    pointer, rule, propositions = paragraph.pointer, paragraph.rule, paragraph.propositions
    return Explanation(
        start=pointer.start,
        end=pointer.end,
        original=pointer.text[pointer.start : pointer.end],
        replacement=pointer.replacement,
        sentence=pointer.sentence,
        rule=None if rule.general else pointer.rule,
        category=pointer.category,
        verdict=pointer.verdict,
        text=" ".join(each.text for each in propositions) or last_resort,
        propositions=propositions,
        see_also=tuple(Term(idea.id, idea.name, idea.text) for idea in paragraph.ideas),
        media=(*rule.media, *(link for idea in paragraph.ideas for link in idea.media)),
        words={name: word.text for name, word in pointer.words.items()},
        withheld=paragraph.withheld,
        trace=paragraph.trace,
        found_by=pointer.found_by,
        confidence=pointer.confidence,
        alternatives=() if paragraph.withheld else pointer.alternatives,
    )
