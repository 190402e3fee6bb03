"""What is known of a learner from earlier texts."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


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
