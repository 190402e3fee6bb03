"""One learner's way through the pipeline: identify, plan, and only then record."""

import time
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.curriculum.entries import NO_RULE
from petals_dsl.diagnostics import PetalsError
from petals_dsl.engine import Engine
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.no_record import NoRecord
from petals_dsl.learner.profile import Audience
from petals_dsl.learner.record import HandIn
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Feedback, Source, Submission
from petals_dsl.model.discourse import Turn
from petals_dsl.planning.planner import Paragraph
from petals_dsl.realization.realiser import Said

if TYPE_CHECKING:
    from petals_dsl.learner.own_record import OwnRecord
    from petals_dsl.learner.store import Store
    from petals_dsl.realization.conversation import Conversation


class _Explained(NamedTuple):
    text: str
    feedback: Feedback[Explanation]
    paragraphs: list[Paragraph]


class Tutor:
    """Explains errors from one curriculum, for one learner.

    `curriculum` is a folder, one already loaded, or another tutor's `engine` to share; by default the built-in one.
    With `learner`, each text is added to that learner's record in `store`, which also supplies the level, unit,
    language and personality that are not given. Without it, each text is for a new learner and nothing is written.
    `rules_only` leaves the proofreader out. `unit` is how far the learner has come in the curriculum's units, and with
    `codes` each error gets its correction code in place of a paragraph. `language` is the one that the learner reads.
    """

    def __init__(
        self,
        curriculum: Engine | Curriculum | Path | str | None = None,
        level: str | None = None,
        personality: str | None = None,
        *,
        hints: bool = False,
        rules_only: bool = False,
        unit: str | None = None,
        codes: bool = False,
        language: str | None = None,
        learner: str | None = None,
        store: "Store | Path | str | None" = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        level = level and level.upper()
        if level is not None and level not in LEVELS:
            raise PetalsError(f'"{level}" is not a level. Use one of: {", ".join(LEVELS)}.')
        self.engine = _engine_of(curriculum)
        units = self.engine.curriculum.settings.units
        place, language = units.place_of(unit), self.engine.languages.require(language)
        if codes:
            self.engine.require_codes()
        self.record: OwnRecord | NoRecord = NoRecord()
        if learner is not None:
            from petals_dsl.learner.own_record import open_record

            self.record, stored = open_record(store, learner, level, unit or None, language)
            level, personality = level or stored.level, personality or stored.personality
            place = units.find(unit or stored.unit)
            language = language or self.engine.languages.find(stored.language)
        self._audience = Audience(
            None if level is None else LEVELS.index(level),
            personality,
            hints,
            unit=place,
            codes=codes,
            language=language,
        )
        self._curriculum = self.engine.languages.curriculum_in(language)
        self._planner = self.engine.planner(personality)
        self._rules_only, self.clock = rules_only, clock

    @property
    def curriculum(self) -> Curriculum:
        """With its labels in the learner's language."""
        return self._curriculum

    @property
    def identifier(self) -> Identifier:
        return self.engine.identifier(self._rules_only)

    def audience(self, apart_from: str | None = None) -> Audience:
        """The learner as they are now, less what their record has from this text."""
        return self._audience._replace(past=self.record.past(apart_from), now=self.clock())

    def explain(self, text: str, corrected: str | None = None, *, trace: bool = False) -> Feedback[Explanation]:
        """Explains the errors found in `text`, or each change that `corrected` makes to it."""
        return next(self.explain_all([Submission(Source(text), corrected=corrected)], trace))

    def explain_all(self, submissions: Iterable[Submission], trace: bool = False) -> Iterator[Feedback[Explanation]]:
        """One list for each submission. This is faster than one call each, as they are parsed together."""
        return (each.feedback for each in self._pipeline(submissions, trace, keep_paragraphs=False))

    def converse(self, text: str, corrected: str | None = None, *, trace: bool = False) -> Feedback["Conversation"]:
        """As `explain`, with each explanation as a dialogue in which the learner can go on asking."""
        return next(self.converse_all([Submission(Source(text), corrected=corrected)], trace))

    def converse_all(
        self, submissions: Iterable[Submission], trace: bool = False
    ) -> Iterator[Feedback["Conversation"]]:
        from petals_dsl.identify.doubts import doubt_in
        from petals_dsl.realization.conversation import Conversation
        from petals_dsl.realization.questions.attempts import Check

        # What a learner only tries out in a question is no evidence.
        unrecorded = copy(self)
        unrecorded.record = NoRecord()
        planner = self._planner
        check = Check(unrecorded.explain, partial(doubt_in, self.identifier))
        start = partial(Conversation, self.curriculum, planner.dialogues, planner.realiser, check)
        for text, feedback, paragraphs in self._pipeline(submissions, trace, keep_paragraphs=True):
            record, pairs = partial(self._record_answer, text), zip(feedback, paragraphs, strict=True)
            conversations = (start(each, paragraph.untranslated, paragraph.env, record) for each, paragraph in pairs)
            yield Feedback(conversations, feedback.unchecked)

    def as_dialogue(self, prose: str) -> tuple[Turn, ...]:
        """Any prose, such as a long idea entry, as a dialogue. It records nothing."""
        from petals_dsl.realization.dialogue import Script, merged
        from petals_dsl.realization.prose import prose_turns

        learner = self._planner.learner(self._audience._replace(hints=False))
        env = self._planner.environment(ErrorPointer("", 0, 0, None, (0, 0), "pointer"), NO_RULE, learner)
        return merged(prose_turns(prose, Script(self._planner.dialogues, env, spoils=lambda wording: False)))

    def _pipeline(self, submissions: Iterable[Submission], trace: bool, keep_paragraphs: bool) -> Iterator[_Explained]:
        with_uses = not isinstance(self.record, NoRecord)
        for submission, pointers, uses, unchecked in self.identifier.identify(submissions, trace, with_uses):
            text, checked = submission.source.text, submission.fully_corrected
            audience = self.audience(apart_from=text)
            lesson = self.engine.lesson(submission, audience, trace=trace, keep_paragraphs=keep_paragraphs)
            for pointer in pointers:
                if self.engine.is_said(pointer, audience.unit):
                    lesson.add(lesson.draft(pointer))
            explanations = lesson.explanations()
            self.record.add(HandIn(text, audience.now, checked, explanations, uses, lesson.told, unchecked=unchecked))
            yield _Explained(text, Feedback(explanations, unchecked), lesson.paragraphs)

    def _record_answer(self, text: str, about: Explanation, answer: Said) -> None:
        self.record.add_answer(text, about, answer.proposition, answer.entries, self.clock())


def _engine_of(curriculum: Engine | Curriculum | Path | str | None) -> Engine:
    if isinstance(curriculum, Engine):
        return curriculum
    if not isinstance(curriculum, Curriculum):
        curriculum = load_curriculum(None if curriculum is None else Path(curriculum))
    return Engine(curriculum)
