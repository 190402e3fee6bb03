"""The pipeline: identify, select, order, realise, and only then record."""

import gc
import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.curriculum.entries import NO_RULE, Entry, Rule
from petals_dsl.diagnostics import PetalsError
from petals_dsl.identify.identifier import Identified, Identifier
from petals_dsl.learner.hand_ins import HandIn
from petals_dsl.learner.profile import Learner
from petals_dsl.learner.record import NoPast, Past
from petals_dsl.learner.store import Profile, Store, default_path
from petals_dsl.model import LEVELS, ErrorPointer, Explanation, Feedback, Source, Submission, Term
from petals_dsl.model.discourse import Turn
from petals_dsl.planning.focus import with_focus
from petals_dsl.planning.planner import Paragraph, Planner

if TYPE_CHECKING:
    from petals_dsl.realization.conversation import Conversation

Revise = Callable[[ErrorPointer, Paragraph], Paragraph]
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Tutor:
    """Explains errors from one curriculum, for one learner.

    `curriculum` is a folder, or one already loaded; by default the built-in one. With `learner`, each text is added to
    that learner's record in `store`, which also supplies the level and personality that are not given. Without it,
    every text is explained to a new learner and nothing is written. `rules_only` leaves the proofreader out.
    """

    def __init__(
        self,
        curriculum: Curriculum | Path | str | None = None,
        level: str | None = None,
        personality: str | None = None,
        *,
        hints: bool = False,
        rules_only: bool = False,
        learner: str | None = None,
        store: Store | Path | str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        level = level and level.upper()
        if level is not None and level not in LEVELS:
            raise PetalsError(f'"{level}" is not a level. Use one of: {", ".join(LEVELS)}.')
        if not isinstance(curriculum, Curriculum):
            curriculum = load_curriculum(None if curriculum is None else Path(curriculum))
        self.curriculum = curriculum
        self.record: tuple[Store, Profile] | None = None
        if learner is not None:
            store = store if isinstance(store, Store) else Store(Path(store or default_path()))
            self.record = store, Profile(learner, level)
            stored = store.profile(learner) or Profile(learner)
            level, personality = level or stored.level, personality or stored.personality
        self.level = None if level is None else LEVELS.index(level)
        self._hints, self.clock = hints, clock
        self.identifier = Identifier(curriculum, rules_only)
        self._planner = Planner(curriculum, personality)

    def explain(self, text: str, corrected: str | None = None, *, trace: bool = False) -> Feedback[Explanation]:
        """Explains the errors found in `text`, or each change that `corrected` makes to it."""
        return next(self.explain_all([Submission(Source(text), corrected=corrected)], trace))

    def explain_all(self, submissions: Iterable[Submission], trace: bool = False) -> Iterator[Feedback[Explanation]]:
        """One list for each submission. This is faster than one call each, as they are parsed together."""
        for identified in self.identifier.identify(submissions, trace, with_uses=self.record is not None):
            yield self._explain_text(identified, trace)

    def converse(self, text: str, corrected: str | None = None, *, trace: bool = False) -> Feedback["Conversation"]:
        """As `explain`, with each explanation as a dialogue in which the learner can go on asking."""
        return next(self.converse_all([Submission(Source(text), corrected=corrected)], trace))

    def converse_all(
        self, submissions: Iterable[Submission], trace: bool = False
    ) -> Iterator[Feedback["Conversation"]]:
        for identified in self.identifier.identify(submissions, trace, with_uses=self.record is not None):
            yield self._conversations(identified, trace)

    def as_dialogue(self, prose: str) -> tuple[Turn, ...]:
        """Any prose, such as a long idea entry, as a dialogue. It records nothing."""
        from petals_dsl.realization.dialogue import Script, merged
        from petals_dsl.realization.prose import prose_turns

        learner = self.new_learner(self.level, False, NoPast(), self.clock())
        env = self._planner.environment(ErrorPointer("", 0, 0, None, (0, 0), "pointer"), NO_RULE, learner)
        return merged(prose_turns(prose, Script(self._planner.dialogues, env, spoils=lambda wording: False)))

    def _conversations(self, identified: Identified, trace: bool) -> Feedback["Conversation"]:
        from petals_dsl.learner.follow_ups import record_answer
        from petals_dsl.realization.conversation import Conversation, Said

        paragraphs: list[Paragraph] = []

        def keep(pointer: ErrorPointer, paragraph: Paragraph) -> Paragraph:
            paragraphs.append(paragraph)
            return paragraph

        def record(about: Explanation, answer: Said) -> None:
            if self.record:
                (store, profile), text = self.record, identified.submission.source.text
                record_answer(store, profile.name, text, about, answer.proposition, answer.entries, self.clock())

        start = partial(Conversation, self.curriculum, self._planner.dialogues, self._planner.realiser)
        conversations = [
            start(explanation, map(Said, each.propositions, each.wordings, each.stated), each.env, record)
            for explanation, each in zip(self._explain_text(identified, trace, keep), paragraphs, strict=True)
        ]
        return Feedback(conversations, identified.unchecked)

    def _explain_text(self, identified: Identified, trace: bool, revise: Revise | None = None) -> Feedback[Explanation]:
        submission, pointers, uses, unchecked = identified
        text, now = submission.source.text, self.clock()
        past: Past = NoPast()
        if self.record:
            store, profile = self.record
            past = store.past(profile.name, apart_from=text)
        new_learner = partial(self.new_learner, self.level, self._hints, past, now)
        with _collecting_rarely():
            explanations, told = self.plan(submission, pointers, new_learner, trace, revise)
        if self.record:
            hand_in = HandIn(text, now, submission.fully_corrected, explanations, uses, told, unchecked=unchecked)
            store.record(profile, hand_in)
        return Feedback(explanations, unchecked)

    def new_learner(self, level: int | None, hints: bool, past: Past, now: float) -> Learner:
        return Learner(self.curriculum.settings, level, hints, self._planner.wordiness, past, now)

    def plan(
        self,
        submission: Submission,
        pointers: Iterable[ErrorPointer],
        new_learner: Callable[[], Learner],
        trace: bool = False,
        revise: Revise | None = None,
    ) -> tuple[list[Explanation], Counter[Entry]]:
        """The explanations of these errors, and the entries that they state. It records nothing.

        `revise` may change each paragraph before the next is planned.
        """
        starts = [start for start, _ in submission.passages or ()] if submission.separate_passages else []
        explanations, worths = [], []
        told: Counter[Entry] = Counter()
        for _, in_one_text in groupby(pointers, key=lambda pointer: bisect_right(starts, pointer.start)):
            learner = new_learner()
            for pointer in in_one_text:
                rule = self.curriculum.rules[pointer.rule] if pointer.rule else NO_RULE
                paragraph = self._planner.plan(pointer, rule, learner, trace)
                if revise:
                    paragraph = revise(pointer, paragraph)
                learner.note(pointer, rule, paragraph.told)
                told.update(paragraph.told)
                explanations.append(self._explanation(pointer, rule, paragraph))
                worths.append(paragraph.worth)
        if not submission.separate_passages:
            explanations = with_focus(explanations, worths, self.curriculum.settings.learner)
        return explanations, told

    def _explanation(self, pointer: ErrorPointer, rule: Rule, paragraph: Paragraph) -> Explanation:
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
            withheld=paragraph.withheld,
            trace=paragraph.trace,
            found_by=pointer.found_by,
            confidence=pointer.confidence,
            alternatives=() if paragraph.withheld else pointer.alternatives,
        )


@contextmanager
def _collecting_rarely() -> Iterator[None]:
    """At Python's usual rate, parsed words grow old and set off collections that walk the whole curriculum."""
    usual = gc.get_threshold()[0]
    if not 0 < usual < _OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(usual)
