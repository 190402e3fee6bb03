"""Errors, and what is said about them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from petals_dsl.model.discourse import Turn
from petals_dsl.model.inputs import Span
from petals_dsl.model.trace import Step, Trace
from petals_dsl.model.words import NO_WORD, Word

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")

# A word this short is in any sentence, so it only counts as the answer when it is quoted.
_SMALL_WORD = 3

# Only "wrong" counts against a learner.
Verdict = Literal["wrong", "depends", "optional"]


@dataclass(slots=True)
class ErrorPointer:
    """One error, located and diagnosed."""

    text: str
    start: int
    end: int
    replacement: str | None
    sentence: Span
    found_by: Literal["malrule", "correction", "pointer", "m2", "languagetool"]
    rule: str | None = None
    verdict: Verdict = "wrong"
    category: str = "OTHER"
    code: str | None = None
    words: Mapping[str, Word] = field(default_factory=dict)
    # The words that the fix takes out and puts in, and the learner's words on either side of them.
    old: tuple[Word, ...] = ()
    new: tuple[Word, ...] = ()
    previous: Word = NO_WORD
    next: Word = NO_WORD
    steps: tuple[Step, ...] = ()


class Proposition(NamedTuple):
    tag: str
    certainty: float
    text: str


class Term(NamedTuple):
    """A grammatical idea that the learner can look up."""

    id: str
    name: str
    definition: str


class Link(NamedTuple):
    title: str
    # An http(s) address, or the path of a file inside the curriculum.
    url: str

    @property
    def is_web_address(self) -> bool:
        return self.url.lower().startswith(("https://", "http://"))


@dataclass(frozen=True, slots=True)
class Explanation:
    """The paragraph for one error. Offsets count code points in its source's text."""

    start: int
    end: int
    original: str
    replacement: str | None
    sentence: Span
    rule: str | None
    category: str
    verdict: Verdict
    text: str
    propositions: tuple[Proposition, ...]
    see_also: tuple[Term, ...] = ()
    media: tuple[Link, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    # The learner is to work the fix out, so `replacement` must not be shown to them.
    withheld: bool = False
    # 1, 2, ... on the few errors of a long text to start with.
    focus: int | None = None
    trace: Trace | None = None
    # The same propositions as an exchange between learner and tutor, where that was asked for.
    dialogue: tuple[Turn, ...] = ()

    def is_given_away_by(self, wording: str) -> bool:
        answer = (self.replacement or "").strip()
        if not (self.withheld and answer):
            return False
        pattern = rf"(?<!\w){re.escape(answer)}(?!\w)" if len(answer) > _SMALL_WORD else f'"{re.escape(answer)}"'
        return re.search(pattern, wording, re.IGNORECASE) is not None
