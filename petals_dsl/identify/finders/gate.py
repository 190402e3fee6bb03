"""What every finder's findings must pass before their fixes are made."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.finders.checkable_text import Prose
from petals_dsl.identify.finders.clashes import writes_a_non_word
from petals_dsl.identify.finders.drafts import Draft, Version
from petals_dsl.identify.finders.proposals import Judge
from petals_dsl.identify.finders.whole_repairs import completed, is_firm, join
from petals_dsl.model import ErrorPointer, Span

if TYPE_CHECKING:
    pass


class Sighting(NamedTuple):
    """A malrule's finding, on one look or as it is turned down."""

    pointer: ErrorPointer
    # Its place in the learner's text.
    span: Span
    # More than the spelling had been changed by then.
    is_later: bool
    # Why it is not taken, or "".
    setback: str


class Gate:
    def __init__(self, curriculum: Curriculum, judge: Judge, prose: Prose, trace: bool) -> None:
        self.curriculum, self.judge, self._prose, self.trace = curriculum, judge, prose, trace
        # Only when tracing.
        self.sightings: list[Sighting] = []
        self.mended_non_words: list[ErrorPointer] = []

    def unhindered(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> list[ErrorPointer]:
        def rests_on_prose(pointer: ErrorPointer) -> bool:
            named = (word for word in pointer.words.values() if word.tag)
            return all(self._prose.holds(*draft.source_span(word.start, word.end)) for word in named)

        taken: list[ErrorPointer] = []
        for pointer in pointers:
            span = draft.source_span(pointer.start, pointer.end)
            if not rests_on_prose(pointer) or span in draft.given_up or _repeats(pointer, span, draft.found):
                continue
            if self.curriculum.settings.speller and not self.is_the_authors(pointer) and writes_a_non_word(pointer):
                setback = "its fix is not a word"
            else:
                setback = self.obstacle(draft, pointer, taken)
            self.note(draft, pointer, setback)
            if not setback:
                taken.append(pointer)
        return taken

    def obstacle(self, draft: Draft, pointer: ErrorPointer, beside: Sequence[ErrorPointer]) -> str:
        """A fix can be changed again only by one sure fix, which then mends both."""
        if not self._prose.holds(*draft.source_span(pointer.start, pointer.end)):
            return "it is not in prose"
        if phrase := self.curriculum.accepted.holding(pointer):
            return f'"{phrase.field.value}" is accepted at {phrase.field.location}'
        earlier = draft.earlier(pointer.edit)
        if not earlier:
            return ""
        first, *others = earlier
        is_shared = any(other is first for each in beside for other in draft.earlier(each.edit))
        may_change = first.sure if self.is_respelling(first) else is_firm(first) and pointer.found_by == "malrule"
        if may_change and is_firm(pointer) and not (others or is_shared):
            return ""
        return f"the {first.found_by} has those words, for the rule {first.rule}"

    def accept(self, draft: Draft, pointers: Sequence[ErrorPointer], result: Version | None = None) -> None:
        changed_again = [[one for one in draft.earlier(each.edit) if not self.is_respelling(one)] for each in pointers]
        latest = draft.accept(pointers, result)
        for later, taken_over, merged in zip(pointers, changed_again, latest, strict=True):
            for earlier in taken_over:
                draft.given_up.add((merged.start, merged.end))
                join(draft, [merged], earlier, later, self.judge, self.trace)
        latest = [each for each in latest if (each.start, each.end) not in draft.waited]
        while pair := completed([each for each in draft.found if not self.is_respelling(each)], latest):
            join(draft, pair, *pair, self.judge, self.trace)

    def note(self, draft: Draft, pointer: ErrorPointer, setback: str) -> None:
        if self.trace:
            is_later = any(each.replacement is not None and not self.is_respelling(each) for each in draft.found)
            self.sightings.append(Sighting(pointer, draft.source_span(pointer.start, pointer.end), is_later, setback))

    def is_the_authors(self, pointer: ErrorPointer) -> bool:
        """What a curriculum adds to the built-in one is never doubted."""
        curriculum = self.curriculum
        return curriculum.has_own_malrule(curriculum.rules[pointer.rule or ""])

    def is_respelling(self, pointer: ErrorPointer) -> bool:
        return pointer.found_by == "speller" or any(pointer is each for each in self.mended_non_words)


def _repeats(pointer: ErrorPointer, span: Span, found: Sequence[ErrorPointer]) -> bool:
    """A malrule that still matches after its own fix must not add or move the same word again."""
    alike = (each for each in found if each.rule == pointer.rule and each.words.keys() == pointer.words.keys())
    return any(each.start <= span[1] and span[0] <= each.end for each in alike)
