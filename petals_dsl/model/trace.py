"""The record of why each sentence was said."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from petals_dsl.diagnostics import Location
from petals_dsl.model.discourse import Tree

# Pairs of an expression as its author wrote it and the value it had.
Values = tuple[tuple[str, str], ...]


class Step(NamedTuple):
    """One step from the input to a rule: a malrule, a diagnosis or an entry of the malrule map."""

    what: str
    location: Location | None = None
    values: Values = ()


class Alternative(NamedTuple):
    """A learned phrase, with its slots still in it."""

    text: str
    probability: float
    # Why it is not well formed, or "".
    fault: str


class Phrasing(NamedTuple):
    """How a voice put a proposition into words."""

    voice: str
    # "template", or the generator whose phrase was used.
    realiser: str
    reason: str
    alternatives: tuple[Alternative, ...] = ()


class PlanTrace(NamedTuple):
    plan: str
    location: Location
    fired: bool
    # What it offered, or the condition that stopped it.
    outcome: str
    values: Values = ()
    phrasing: Phrasing | None = None


class Candidate(NamedTuple):
    """A proposition in the pool."""

    tag: str
    certainty: float
    text: str
    plan: str
    # Only when tracing: where its words were written, or the voice that reworded them.
    wording: Location | None = None


class Dropped(NamedTuple):
    candidate: Candidate
    reason: str


class Ranking(NamedTuple):
    """One finished ordering. `order` indexes the pool that was ordered."""

    order: tuple[int, ...]
    tags: tuple[str, ...]
    score: float
    subscores: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Trace:
    steps: tuple[Step, ...]
    plans: tuple[PlanTrace, ...]
    pool: tuple[Candidate, ...]
    dropped: tuple[Dropped, ...]
    # The winner first.
    rankings: tuple[Ranking, ...]
    # Over the propositions that were said.
    tree: Tree
    # In a dialogue, the exchanges that turned its relations into turns.
    exchanges: tuple[Step, ...] = ()
    # Why it is not in the learner's language.
    untranslated: tuple[Step, ...] = ()

    @property
    def said(self) -> tuple[Candidate, ...]:
        """In the paragraph's order."""
        return tuple(self.pool[index] for index in self.rankings[0].order) if self.rankings else ()
