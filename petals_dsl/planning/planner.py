"""From one diagnosed error to the propositions of its paragraph. It changes nothing."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import NO_RULE, Caveat, Entry, Example, Idea, Rule
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.dsl.values import CAN_SAY, NAMED_WORDS, Env
from petals_dsl.learner.profile import Audience, Learner
from petals_dsl.model import LEVELS, NO_WORD, Dropped, ErrorPointer, PlanTrace, Proposition, Trace
from petals_dsl.planning.constraints import as_items, required, settle
from petals_dsl.planning.ordering import orderer_for
from petals_dsl.planning.selection import Offer, select
from petals_dsl.realization.realiser import Realiser, Said

if TYPE_CHECKING:
    from petals_dsl.curriculum.dialogues import Dialogues

_NO_LOOP = {"caveat": Caveat(), "example": Example(), "idea": Idea(), "prerequisite": NO_RULE}


class Paragraph(NamedTuple):
    pointer: ErrorPointer
    rule: Rule
    said: tuple[Said, ...]
    # Least familiar first.
    ideas: list[Idea]
    withheld: bool
    # How much the learner would gain from this error now.
    worth: float
    trace: Trace | None
    # What the plans saw, from which a dialogue goes on.
    env: Env
    # The language that it is in, and what it said before it was translated.
    language: str = ""
    untranslated: tuple[Said, ...] = ()

    @property
    def propositions(self) -> tuple[Proposition, ...]:
        return tuple(each.proposition for each in self.said)

    @property
    def told(self) -> list[Entry]:
        return [entry for each in self.said for entry in each.entries]


class Planner:
    def __init__(self, curriculum: Curriculum, personality: str | None) -> None:
        self.curriculum = curriculum
        self.realiser = Realiser(curriculum, personality)
        self._orderer = orderer_for(curriculum, curriculum.settings.ordering, personality)
        own = [len(each.tags) for each in curriculum.paragraphs if each.author == personality]
        lengths = [len(each.tags) for each in curriculum.paragraphs]
        self._wordiness = sum(own) / len(own) / (sum(lengths) / len(lengths)) if own else 1.0

    @cached_property
    def dialogues(self) -> "Dialogues":
        from petals_dsl.curriculum.dialogues import compile_dialogues

        return compile_dialogues(self.curriculum)

    def learner(self, audience: Audience) -> Learner:
        """One who has read nothing of the text's paragraphs yet."""
        return Learner(self.curriculum.settings, audience, self._wordiness)

    def environment(self, pointer: ErrorPointer, rule: Rule, learner: Learner) -> Env:
        """What plans and wordings see."""
        verdict = pointer.verdict if pointer.sure else rule.verdict
        withheld = learner.wants_hints and rule.deducible and verdict == "wrong" and learner.competence.taught(rule)
        return {
            "error": ErrorView(pointer, withheld, self.curriculum.rules[pointer.also].text if pointer.also else ""),
            "rule": rule,
            "learner": learner,
            NAMED_WORDS: pointer.words,
            CAN_SAY: self.realiser.can_say,
            **_NO_LOOP,
        }

    def plan(self, pointer: ErrorPointer, learner: Learner, trace: bool = False) -> Paragraph:
        realiser, rule = self.realiser, self.curriculum.rules[pointer.rule] if pointer.rule else NO_RULE
        env = self.environment(pointer, rule, learner)
        if learner.wants_codes:
            return Paragraph(pointer, rule, (), [], True, 0.0, None, env)
        log: list[PlanTrace] | None = [] if trace else None
        offers = select(self.curriculum.traced_plans if trace else self.curriculum.plans, env, realiser, log)
        dropped: list[Dropped] = []
        pool, order = self._fit(settle(offers, dropped), LEVELS[learner.level], dropped)
        chosen = [pool[index] for index in order]
        said = tuple(
            Said(Proposition(*candidate[:3]), say.wording, realiser.told(say.tag, say.wording, env))
            for candidate, say, env in chosen
        )
        told = {entry for each in said for entry in each.entries}
        ideas = dict.fromkeys(idea for _, say, env in chosen for idea in realiser.ideas(say.tag, say.wording, env))
        untold = (idea for idea in ideas if idea not in told)
        return Paragraph(
            pointer,
            rule,
            said,
            sorted(untold, key=lambda idea: (learner.awareness.of(idea), -idea.level)),
            env["error"].withheld,
            worth(env, NO_WORD) if (worth := self.curriculum.worth) else 0.0,
            None if log is None else self._trace(pointer, log, offers, pool, order, dropped),
            env,
        )

    def _fit(self, pool: list[Offer], level: str, dropped: list[Dropped]) -> tuple[list[Offer], tuple[int, ...]]:
        """Orders the pool, giving up the least certain sentences while the paragraph is too long for the level."""
        limit = self.curriculum.settings.max_words.get(level)
        while True:
            order = self._orderer.order(as_items(pool)) if pool else ()
            if limit is None or sum(pool[index].candidate.text.count(" ") + 1 for index in order) <= limit:
                return pool, order
            optional = set(order).difference(required(pool))
            if not optional or len(order) == 1:
                return pool, order
            dropped.append(Dropped(pool.pop(max(optional)).candidate, f"{level} allows {limit} words"))
            pool = settle(pool, dropped)

    def _trace(
        self,
        pointer: ErrorPointer,
        log: list[PlanTrace],
        offers: list[Offer],
        pool: list[Offer],
        order: tuple[int, ...],
        dropped: list[Dropped],
    ) -> Trace:
        from petals_dsl.discourse.plan_trees import plan_tree

        reason = "the best order scores higher without it"
        dropped += [Dropped(offer.candidate, reason) for index, offer in enumerate(pool) if index not in order]
        rankings = self._orderer.rank(as_items(pool)) if pool else ()
        # The rankings index the pool as it was ordered, so what never reached the orderer comes last.
        ordered = [offer.candidate for offer in pool]
        rest = [offer.candidate for offer in offers if offer.candidate not in ordered]
        tree = plan_tree([Proposition(*ordered[index][:3]) for index in order], self.dialogues.relations)
        return Trace(pointer.steps, tuple(log), (*ordered, *rest), tuple(dropped), rankings, tree)
