"""The pipeline: identify, select, order, realise."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.curriculum.entries import NO_RULE
from petals_dsl.diagnostics import PetalsError
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.profile import Learner
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Source, Submission, Term
from petals_dsl.planning.planner import Planner


class Tutor:
    """Explains errors from one curriculum, for learners of one level.

    `curriculum` is a folder, or one already loaded; by default the built-in one.
    """

    def __init__(
        self,
        curriculum: Curriculum | Path | str | None = None,
        level: str | None = None,
        personality: str | None = None,
        *,
        hints: bool = False,
    ) -> None:
        if level is not None and level.upper() not in LEVELS:
            raise PetalsError(f'"{level}" is not a level. Use one of: {", ".join(LEVELS)}.')
        if not isinstance(curriculum, Curriculum):
            curriculum = load_curriculum(None if curriculum is None else Path(curriculum))
        self.curriculum = curriculum
        self._level = None if level is None else LEVELS.index(level.upper())
        self._hints = hints
        self._identifier = Identifier(curriculum)
        self._planner = Planner(curriculum, personality)

    def explain(self, text: str, corrected: str | None = None, *, trace: bool = False) -> list[Explanation]:
        """Explains the errors found in `text`, or each change that `corrected` makes to it."""
        return next(self.explain_all([Submission(Source(text), corrected=corrected)], trace))

    def explain_all(self, submissions: Iterable[Submission], trace: bool = False) -> Iterator[list[Explanation]]:
        """One list for each submission. This is faster than one call each, as they are parsed together."""
        for submission, pointers in self._identifier.identify(submissions, trace):
            starts = [start for start, _ in submission.passages or ()] if submission.separate_passages else []
            explanations: list[Explanation] = []
            for _, in_one_text in groupby(pointers, key=lambda pointer: bisect_right(starts, pointer.start)):
                learner = Learner(self.curriculum.settings, self._level, self._hints)
                explanations += (self._explain(pointer, learner, trace) for pointer in in_one_text)
            yield explanations

    def _explain(self, pointer: ErrorPointer, learner: Learner, trace: bool) -> Explanation:
        rule = self.curriculum.rules[pointer.rule] if pointer.rule else NO_RULE
        paragraph = self._planner.plan(pointer, rule, learner, trace)
        learner.note(rule, paragraph.told)
        return Explanation(
            start=pointer.start,
            end=pointer.end,
            original=pointer.text[pointer.start : pointer.end],
            replacement=pointer.replacement,
            sentence=pointer.sentence,
            rule=None if rule.general else pointer.rule,
            category=pointer.category,
            verdict=pointer.verdict,
            text=" ".join(each.text for each in paragraph.propositions) or self.curriculum.settings.last_resort,
            propositions=paragraph.propositions,
            see_also=tuple(Term(idea.id, idea.name, idea.text) for idea in paragraph.ideas),
            media=(*rule.media, *(link for idea in paragraph.ideas for link in idea.media)),
            words={name: word.text for name, word in pointer.words.items()},
            trace=paragraph.trace,
        )
