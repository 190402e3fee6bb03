"""Makes the malrules' fixes, and looks again after each change."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from petals_dsl.identify.finders.clashes import clash, made_first
from petals_dsl.identify.finders.cores import spread
from petals_dsl.identify.finders.drafts import Draft, parse_versions
from petals_dsl.identify.finders.gate import Gate
from petals_dsl.identify.finders.whole_repairs import is_about_words
from petals_dsl.identify.findings import PatternSet, overlap, point_at
from petals_dsl.model import ErrorPointer

if TYPE_CHECKING:
    from petals_dsl.proofreading.model import Model

_LOOKS = 4


class Looks:
    def __init__(self, malrules: PatternSet, gate: Gate, model: "Model | None", cores: int) -> None:
        self._malrules, self._gate, self._model, self._cores = malrules, gate, model, cores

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
            firsts = {draft: self._first(draft, pointers) for draft, pointers in self.findings(drafts).items()}
            if self._model:
                self._hear_rivals(firsts, self._model)
            drafts = [draft for draft, first in firsts.items() if self._take(draft, first)]

    def _first(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> list[ErrorPointer]:
        """The findings whose fixes are made on this look."""
        pointers = self._gate.unhindered(draft, pointers)
        first = made_first(pointers, draft.version, self._malrules)
        for waiting in (each for each in pointers if each not in first):
            draft.waited.add(draft.source_span(waiting.start, waiting.end))
            if self._gate.trace:
                rule = next(each.rule for each in first if clash(waiting, each))
                self._gate.note(draft, waiting, f"it waits for the fix of the rule {rule}, and is not found after that")
        return first

    def _hear_rivals(self, firsts: dict[Draft, list[ErrorPointer]], model: "Model") -> None:
        """Puts a better repair in the place of any finding that has one."""
        from petals_dsl.identify.finders.rivals import Rivals

        heard = [draft for draft, first in firsts.items() if any(self._may_have_a_rival(draft, each) for each in first)]
        rivals = [Rivals(draft.version, model, self._malrules, self._gate.judge, self._gate.trace) for draft in heard]
        for draft, its_rivals, proposed in zip(
            heard, rivals, spread(Rivals.proposed, rivals, self._cores), strict=True
        ):
            contested = [each for each in firsts[draft] if self._may_have_a_rival(draft, each)]
            for old, new in zip(contested, its_rivals.settle(contested, proposed), strict=True):
                others = [each for each in firsts[draft] if each is not old]
                is_free = not (draft.earlier(new.edit) or any(overlap(new.edit, each.edit) for each in others))
                if new is not old and is_free and not self._gate.obstacle(draft, new, others):
                    self._gate.note(draft, old, f"the proofreader prefers the repair of the rule {new.rule}")
                    firsts[draft] = [*others, new]

    def _may_have_a_rival(self, draft: Draft, pointer: ErrorPointer) -> bool:
        return is_about_words(pointer) and not (self._gate.is_the_authors(pointer) or draft.earlier(pointer.edit))

    def _take(self, draft: Draft, pointers: Sequence[ErrorPointer]) -> bool:
        """Whether the sentence has changed."""
        before = draft.version
        self._gate.accept(draft, pointers)
        return draft.version.text != before.text
