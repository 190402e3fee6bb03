"""Makes the malrules' fixes, and looks again after each change."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from petals_dsl.identify.finders.clashes import clash, made_first
from petals_dsl.identify.finders.drafts import Draft, parse_versions
from petals_dsl.identify.finders.gate import Gate
from petals_dsl.identify.findings import PatternSet, overlap, point_at
from petals_dsl.model import ErrorPointer

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

_LOOKS = 4


class Looks:
    def __init__(self, malrules: PatternSet, gate: Gate, model: "Model | None") -> None:
        self._malrules, self._gate, self._model = malrules, gate, model

    def findings(self, drafts: Sequence[Draft], of_non_words: bool = False) -> dict[Draft, list[ErrorPointer]]:
        parse_versions(draft.version for draft in drafts)
        malrules = self._malrules.of_non_words if of_non_words else self._malrules
        found = malrules.find_in_each([each for draft in drafts for each in draft.version.sentences])
        return {
            draft: [
                point_at(finding, sentence, self._gate.curriculum, self._gate.trace)
                for sentence in draft.version.sentences
                for finding in found[sentence]
            ]
            for draft in drafts
        }

    def apply(self, drafts: Sequence[Draft]) -> None:
        for _ in range(_LOOKS):
            drafts = [draft for draft, pointers in self.findings(drafts).items() if self._take(draft, pointers)]

    def _take(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> bool:
        """Whether the sentence has changed."""
        before = draft.version
        pointers = self._gate.unhindered(draft, pointers)
        first = made_first(pointers, before, self._malrules)
        for waiting in (each for each in pointers if each not in first):
            draft.waited.add(draft.source_span(waiting.start, waiting.end))
            if self._gate.trace:
                rule = next(each.rule for each in first if clash(waiting, each))
                self._gate.note(draft, waiting, f"it waits for the fix of the rule {rule}, and is not found after that")
        open_to_rivals = [
            each
            for each in first
            if not (self._gate.is_the_authors(each) or draft.earlier(each.edit) or _only_respaces(each))
        ]
        if open_to_rivals and self._model:
            from petals_dsl.identify.finders.rivals import Rivals

            settled = Rivals(before, self._model, self._malrules, self._gate.judge, self._gate.trace).settle(
                open_to_rivals
            )
            for old, new in zip(open_to_rivals, settled, strict=True):
                others = [each for each in first if each is not old]
                is_free = not (draft.earlier(new.edit) or any(overlap(new.edit, each.edit) for each in others))
                if new is not old and is_free and not self._gate.obstacle(draft, new, others):
                    self._gate.note(draft, old, f"the proofreader prefers the repair of the rule {new.rule}")
                    first = [*others, new]
        self._gate.accept(draft, first)
        return draft.version.text != before.text


def _only_respaces(pointer: ErrorPointer) -> bool:
    """No change of words can mend the spaces round a mark."""
    written = pointer.text[pointer.start : pointer.end].strip()
    return pointer.replacement is not None and pointer.replacement.strip() == written
