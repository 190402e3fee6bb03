"""Errors, and what is said about them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeVar

from petals_dsl.model.discourse import Turn
from petals_dsl.model.inputs import Edit, Span
from petals_dsl.model.trace import Step, Trace
from petals_dsl.model.words import NO_WORD, Sentence, Word

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")

# A word this short is in any sentence, so it only counts as the answer when it is quoted.
_SMALL_WORD = 3

# Only "wrong" counts against a learner.
Verdict = Literal["wrong", "depends", "optional"]
FoundBy = Literal["malrule", "speller", "proofreader", "correction", "pointer", "m2", "languagetool"]
# These look for errors in the learner's own text. The others pass on what someone else pointed out.
FINDERS = ("malrule", "speller", "proofreader")
Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class ErrorPointer:
    """One error, located and diagnosed. A stage that learns more about it returns a new one."""

    text: str
    start: int
    end: int
    replacement: str | None
    sentence: Span
    found_by: FoundBy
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
    # The speller's or the proofreader's, from 0 to 1.
    confidence: float | None = None
    # The context and the wording of each catalogue entry for want of which it is not translated.
    untranslated: tuple[tuple[str, str], ...] = ()
    # False where that is too low for the curriculum to call it an error.
    sure: bool = True
    # The speller's other suggestions, best first. With no fix, the two repairs that could be meant.
    alternatives: tuple[str, ...] = ()
    # A misspelling that the fix mends too, and its right spelling.
    respelt: tuple[str, str] = "", ""
    # A second rule that the fix follows.
    also: str | None = None

    @property
    def edit(self) -> Edit:
        """With no known fix, it leaves the words as they are."""
        replacement = self.text[self.start : self.end] if self.replacement is None else self.replacement
        return Edit(self.start, self.end, replacement)

    @property
    def parsed_sentence(self) -> Sentence:
        """The sentence that holds the error's words, or the gap where words are missing."""
        return next((word for word in (*self.old, self.previous, self.next) if word is not NO_WORD), NO_WORD).sentence

    def with_step(self, step: Step) -> "ErrorPointer":
        return replace(self, steps=(*self.steps, step))

    def as_unsure(self) -> "ErrorPointer":
        """Only something to check, so it does not count against the learner."""
        return replace(self, sure=False, verdict="optional" if self.verdict == "optional" else "depends")


class Unchecked(NamedTuple):
    """Sentences in which no error was looked for."""

    start: int
    end: int
    # The id of the label that tells the learner why.
    reason: Literal["not-english", "too-misspelt"]


class Proposition(NamedTuple):
    tag: str
    certainty: float
    text: str


class Term(NamedTuple):
    """A grammatical idea that the learner can look up."""

    id: str
    name: str
    definition: str
    # The name in the definition's language, where only the name is translated.
    untranslated_name: str = ""

    @property
    def heading(self) -> str:
        return self.untranslated_name or self.name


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
    found_by: FoundBy = "malrule"
    confidence: float | None = None
    # The context and the wording of each catalogue entry for want of which it is not translated.
    untranslated: tuple[tuple[str, str], ...] = ()
    alternatives: tuple[str, ...] = ()
    # Its correction code and, where the code stands in place of the paragraph, what that means.
    code: str | None = None
    code_meaning: str = ""
    # Of its paragraph and its dialogue: the learner's, or the curriculum's own where a translation is missing.
    language: str = "en"

    def is_given_away_by(self, wording: str) -> bool:
        return self.withheld and holds_answer(wording, self.replacement)


def holds_answer(wording: str, replacement: str | None) -> bool:
    answer = re.escape(fix := (replacement or "").strip())
    pattern = rf"(?<!\w){answer}(?!\w)" if len(fix) > _SMALL_WORD else f'["“„«]{answer}["”“»]'
    return bool(fix and re.search(pattern, wording, re.IGNORECASE))


class Feedback(list[Item]):
    """What is said of one text's errors, in order, and the parts of the text that were not checked."""

    def __init__(self, items: Iterable[Item] = (), unchecked: Sequence[Unchecked] = ()) -> None:
        super().__init__(items)
        self.unchecked = unchecked
