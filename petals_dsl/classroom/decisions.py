"""A finding, and what a teacher can decide about it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from petals_dsl.learner.keys import short_code
from petals_dsl.model import ErrorPointer, FoundBy, Verdict

CHOICES = ("keep", "reword", "drop")


class Finding(NamedTuple):
    """All that a sheet or a record needs in order to say an error again, whatever the finders now make of it."""

    start: int
    end: int
    replacement: str | None
    rule: str | None
    verdict: Verdict
    # "pointer" for one that the teacher added.
    found_by: FoundBy

    @classmethod
    def of(cls, pointer: ErrorPointer) -> "Finding":
        return cls(*(getattr(pointer, field) for field in cls._fields))

    def moved(self, by: int) -> "Finding":
        return self._replace(start=self.start + by, end=self.end + by)


class Decision(NamedTuple):
    # One of CHOICES, or empty while the teacher has not decided.
    choice: str = "keep"
    # The teacher's own words, if they changed the comment.
    wording: str = ""
    # The finding as the teacher wants it, if they added it or changed its fix, rule or verdict.
    finding: Finding | None = None

    @property
    def approved(self) -> bool:
        return self.choice in ("keep", "reword")

    @property
    def lasting(self) -> "Decision":
        """What is kept of it. Of a finding that was dropped, no words are."""
        return self._replace(choice="keep") if self.approved else Decision(self.choice)


KEEP, DROP = Decision(), Decision("drop")


class Remembered(NamedTuple):
    """A decision as the store keeps it. `code` is that of a finding, of a repair, or of the whole essay."""

    code: str
    decision: Decision
    mark: str = ""
    start: int = 0
    found_by: str = ""
    # Of an error that stands on the teacher's word, its words between their neighbours, and its fix.
    # Of the whole essay, `words` is its `exact_code`.
    words: str = ""
    fix: str | None = None

    def as_data(self) -> dict[str, Any]:
        choice, wording, finding = self.decision
        data = {**self._asdict(), "decision": choice, "wording": wording}
        return data | {"finding": finding and finding._asdict()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Remembered":
        decision = Decision(data["decision"], data["wording"], data["finding"] and Finding(**data["finding"]))
        return cls(**{**{field: data[field] for field in cls._fields}, "decision": decision})


class Source(NamedTuple):
    """The decisions on one essay that were made somewhere else: in a copy of the sheet, or in one handed out."""

    name: str
    saved: float
    decisions: Mapping[str, Decision]
    # Tells the same decisions, made again, from the first time. A file's date would not do, as copying changes it.
    occasion: object = None

    @property
    def code(self) -> str:
        return short_code("s", self.occasion, sorted((code, each.lasting) for code, each in self.decisions.items()))
