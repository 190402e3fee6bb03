"""Where either half of a phrase could change, the proofreader chooses between a malrule's repair and its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.dsl.primitives.error_view import widen
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.finders.clashes import bears_on, left_after
from petals_dsl.identify.finders.drafts import Version, parse_versions
from petals_dsl.identify.finders.proposals import Judge, Proposed, rounded
from petals_dsl.identify.findings import PatternSet, overlap
from petals_dsl.model import Edit, ErrorPointer, Step
from petals_dsl.proofreading.model import Model
from petals_dsl.proofreading.opinions import LEAST_CONFIDENCE
from petals_dsl.proofreading.proposals import propose, suspicion

# A repair with less confidence than this is no rival, and a malrule's always has this much.
_WORTH_A_HEARING = 0.3
# Rivals share their chances. Two changes whose confidences add up to more than this are both needed.
_SHARED = 1.25
# A repair wins if it is this many times as likely as the other.
_CLEARLY = 2
# Two repairs that are further apart than this many characters cannot be given briefly.
_BRIEF = 40
_AROUND = 8


class Rivals(NamedTuple):
    """The repairs of one version of a sentence."""

    version: Version
    model: Model
    malrules: PatternSet
    judge: Judge
    trace: bool

    def proposed(self) -> list[Proposed]:
        text = self.version.text
        return [
            Proposed(word_edit(text, *each[:3]), rounded(each.confidence))
            for tokens in self.version.tokens()
            for each in propose(self.model, text, tokens, LEAST_CONFIDENCE)
        ]

    def settle(self, pointers: Sequence[ErrorPointer], proposed: Sequence[Proposed]) -> Iterator[ErrorPointer]:
        """Each finding as it is, or the rival that beats it, or the two as one finding with no fix."""
        for pointer in pointers:
            others = [each.edit for each in pointers if each is not pointer]
            free = [each for each in proposed if not any(overlap(each.edit, other) for other in others)]
            yield self._settle(pointer, free) if pointer.replacement is not None else pointer

    def _settle(self, pointer: ErrorPointer, proposed: Sequence[Proposed]) -> ErrorPointer:
        near = [each for each in proposed if bears_on(each.edit, pointer)]
        support = max((each.confidence for each in near if _is_part_of(each.edit, pointer)), default=0)
        rivals = [
            (confidence, rival)
            for edit, confidence, _ in near
            if _WORTH_A_HEARING <= confidence <= _SHARED - support and _is_the_other_half(edit, pointer)
            if (rival := self._as_a_repair(edit, confidence, pointer))
        ]
        if not rivals:
            return pointer
        repairs = [
            (confidence * self._soundness(repair.edit), repair)
            for confidence, repair in ((max(support, _WORTH_A_HEARING), pointer), *rivals)
        ]
        (highest, best), (second, runner_up), *_ = sorted(repairs, key=lambda repair: -repair[0])
        if highest < _CLEARLY * second:
            return self._either(pointer, best, runner_up)
        if best is pointer:
            return pointer
        step = Step(f"the proofreader prefers another repair to that of the rule {pointer.rule}")
        # The malrule vouches that something is wrong, so the confidence only decides between repairs.
        return replace(best, verdict=pointer.verdict, steps=(step, *best.steps) if self.trace else ())

    def _soundness(self, edit: Edit) -> float:
        """The chance that nothing is left wrong around the edit."""
        result = self.version.edited([edit])
        tokens = [span for sentence in result.tokens() for span in sentence]
        end = edit.start + len(edit.replacement)
        return 1 - suspicion(self.model, result.text, tokens, edit.start - _AROUND, end + _AROUND)

    def _as_a_repair(self, edit: Edit, confidence: float, pointer: ErrorPointer) -> ErrorPointer | None:
        """It must mend as much as the malrule's fix, with a reason that the curriculum gives."""
        its_own, the_rivals = left_after([pointer.edit, edit], self.version, self.malrules)
        if the_rivals > its_own:
            return None
        result = self.version.edited([edit])
        parse_versions([result])
        (rival,), twins = place_changes(
            self.version.text, self.version.sentences, result.sentences, [edit], "proofreader"
        )
        decided = self.judge.explain(replace(rival, confidence=confidence), twins, self.trace)
        return decided if isinstance(decided, ErrorPointer) else None

    def _either(self, found: ErrorPointer, one: ErrorPointer, other: ErrorPointer) -> ErrorPointer:
        text = one.text
        spans = [widen(text, *each.edit) for each in (one, other)]
        spans += [(each.next.start, each.next.end) for each in (one, other) if not each.old and each.next.tag]
        spans += [
            (each.previous.start, each.previous.end) for each in (one, other) if not each.old and each.previous.tag
        ]
        start, end = min(start for start, _ in spans), max(end for _, end in spans)
        if end - start > _BRIEF:
            return found
        repairs = [apply_edits(text[:end], [each.edit])[start:].strip() for each in (one, other)]
        start, end = end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip())
        (either,), _ = place_changes(text, self.version.sentences, [], [(start, end, None)], "malrule")
        step = Step(f"the proofreader cannot choose between the repairs of the rules {one.rule} and {other.rule}")
        steps = (*found.steps, step) if self.trace else ()
        return replace(
            either,
            rule=one.rule,
            verdict=found.verdict,
            category=one.category,
            alternatives=tuple(repairs),
            steps=steps,
        )


def _is_part_of(edit: Edit, pointer: ErrorPointer) -> bool:
    """The proofreader changes a word at a time, so one step of a longer fix is support for it."""
    start, end = widen(pointer.text, *pointer.edit)
    written = (pointer.text[start : pointer.start] + pointer.edit.replacement + pointer.text[pointer.end : end]).lower()
    if edit.end < start - 1 or edit.start > end + 1:
        return False
    if new := edit.replacement.lower().split():
        return all(word in written.split() for word in new)
    return start <= edit.start + 1 and edit.end <= end + 1 and len(written.split()) <= len(pointer.old)


def _is_the_other_half(edit: Edit, pointer: ErrorPointer) -> bool:
    """About its own word a malrule knows best, and marks and capitals are errors of their own."""
    old, new = pointer.text[edit.start : edit.end], edit.replacement
    changes_words = old.lower() != new.lower() and (old + new).strip()[:1].isalnum()
    is_same_place = len(pointer.old) < 2 and overlap(edit, pointer.edit)
    return changes_words and not (is_same_place or _is_part_of(edit, pointer))
