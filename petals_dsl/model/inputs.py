"""What readers make of users' files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from petals_dsl.model.words import Sentence

Span = tuple[int, int]


class Edit(NamedTuple):
    """Putting `replacement` in place of `[start, end)` corrects the text, spaces included."""

    start: int
    end: int
    replacement: str


@dataclass(frozen=True, slots=True)
class Source:
    """One text: a whole file, or one record (counted from 1) of an M2, CSV or pointer file."""

    text: str
    file: str | None = None
    record: int | None = None

    @property
    def is_word_file(self) -> bool:
        return (self.file or "").lower().endswith(".docx")

    @property
    def has_a_line_per_paragraph(self) -> bool:
        """Its text was taken out of a document, so a line number would mean nothing to its writer."""
        return (self.file or "").lower().endswith((".docx", ".odt", ".rtf", ".html", ".htm", ".pdf"))


@dataclass(frozen=True, slots=True)
class Report:
    """An error that a person or another checker pointed out."""

    start: int
    end: int
    origin: Literal["pointer", "m2", "languagetool"]
    code: str | None = None
    # Best first, each exact as in an `Edit`. Empty when no fix is known.
    replacements: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)


class Remark(NamedTuple):
    """What someone wrote to the learner about `[start, end)`: a margin comment, or a tracked insertion (no span)."""

    author: str
    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Submission:
    """A text and what is known of its errors. With neither `reports` nor `corrected`, malrules look for them."""

    source: Source
    # In text order, and never overlapping.
    reports: tuple[Report, ...] | None = None
    corrected: str | None = None
    # The stretches that are prose, when not all of it is (Markdown, `--lines`). No sentence crosses their ends.
    passages: tuple[Span, ...] | None = None
    corrected_passages: tuple[Span, ...] | None = None
    # Stretches inside passages, such as inline code or a picture, that stand in the sentence but are never marked.
    protected: tuple[Span, ...] = ()
    # Another parser's analysis, used in place of ours.
    sentences: tuple[Sentence, ...] | None = None
    # Each passage is a text of its own, so no explanation refers back to another passage.
    separate_passages: bool = False
    # `corrected` may leave errors alone, as tracked changes do, so malrules look at the rest.
    partly_corrected: bool = False
    # The teacher's own words in the file, in text order. They are in neither text.
    remarks: tuple[Remark, ...] = ()
    # For whoever gave the file: what in it was left unread, and how to have it read.
    notices: tuple[str, ...] = ()

    @property
    def prose(self) -> tuple[Span, ...]:
        """Its passages, or the whole text. A file that holds only code has none."""
        return ((0, len(self.source.text)),) if self.passages is None else self.passages

    @property
    def fully_corrected(self) -> bool:
        """Someone went through all of it, so what they left alone is right. Pointers and checkers mark only some."""
        if self.reports is None:
            return self.corrected is not None and not self.partly_corrected
        return (self.source.file or "").lower().endswith(".m2")
