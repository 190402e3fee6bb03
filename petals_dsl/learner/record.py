"""What is known of a learner from earlier texts, and what a new text adds."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from petals_dsl.curriculum.entries import Entry
from petals_dsl.model import Explanation, Unchecked


class Evidence(NamedTuple):
    """What one text showed about one rule."""

    errors: int
    uses: int
    # Someone corrected the whole text, so a use that was left alone is known to be right.
    checked: bool


class Telling(NamedTuple):
    times: int
    # Seconds since the epoch.
    last: float


class Past(Protocol):
    def evidence(self, rule: str, limit: int) -> Sequence[Evidence]:
        """From the latest texts that broke or used the rule, newest first."""

    def telling(self, kind: str, entry: str) -> Telling:
        """How often, and when last, the learner was told this entry."""


class NoPast:
    def evidence(self, rule: str, limit: int) -> Sequence[Evidence]:
        return ()

    def telling(self, kind: str, entry: str) -> Telling:
        return Telling(0, 0.0)


class Coursework(NamedTuple):
    """Where a text that a teacher reviewed belongs."""

    code: str
    assignment: str
    class_name: str
    # The date of the assignment, and that of this draft's sheet.
    placed: float
    drafted: float
    # The code of each explanation's finding, and those of earlier drafts' findings that it put right.
    findings: Sequence[str]
    fixed: Collection[str] = ()


class HandIn(NamedTuple):
    """One text, with all that was found in it and said about it."""

    text: str
    at: float
    checked: bool
    explanations: Sequence[Explanation]
    uses: Mapping[str, int]
    told: Mapping[Entry, int]
    coursework: Coursework | None = None
    unchecked: Sequence[Unchecked] = ()
