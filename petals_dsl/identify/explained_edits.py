"""Lets the curriculum decide where a correction is cut, so that each change keeps its own reason."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from petals_dsl.curriculum import Curriculum
from petals_dsl.identify.diagnosis import Diagnoser
from petals_dsl.identify.edits.cut_edits import cuts, is_small, joined
from petals_dsl.identify.edits.group_pairs import are_one_word
from petals_dsl.identify.findings import adopt
from petals_dsl.model import NO_WORD, ErrorPointer, Span, Step, Word


class EditExplainer:
    def __init__(self, diagnoser: Diagnoser, curriculum: Curriculum, trace: bool) -> None:
        self._diagnoser, self._curriculum, self._trace = diagnoser, curriculum, trace

    def explain_all(self, pointers: Sequence[ErrorPointer], twins: dict[Word, Word]) -> list[ErrorPointer]:
        """An edit with no specific rule is tried in parts. Failing that, it joins any such edit beside it."""
        done: list[ErrorPointer] = []
        rewording = None
        for number, pointer in enumerate(pointers, 1):
            explained = [self.explain(pointer, twins)]
            if not self._is_specific(explained[0]):
                limit = pointers[number].start if number < len(pointers) else len(pointer.text)
                explained = self._in_parts(pointer, (done[-1].end if done else 0, limit), twins) or explained
            if len(explained) > 1 or self._is_specific(explained[0]) or not _may_be_a_fragment(pointer):
                rewording = None
            elif rewording and (whole := joined(rewording, pointer)):
                rewording, explained = whole, [self.explain(whole, twins)]
                done.pop()
            else:
                rewording = pointer
            done += explained
        return done

    def explain(self, pointer: ErrorPointer, twins: Mapping[Word, Word]) -> ErrorPointer:
        pointer = replace(pointer, verdict="depends")
        if not (found := self._diagnoser.diagnose(pointer, twins)):
            return pointer.with_step(Step("no diagnosis or malrule explains this edit")) if self._trace else pointer
        explained = adopt(pointer, *found, self._curriculum, self._trace)
        capital = self._diagnoser.capital_on_the_way(pointer) if self._is_specific(explained) else None
        return replace(explained, also=capital.rule) if capital and capital.rule != explained.rule else explained

    def _in_parts(self, pointer: ErrorPointer, room: Span, twins: dict[Word, Word]) -> list[ErrorPointer]:
        """Every word must have its reason, or a piece of a free rewrite would get one. A mark may go without."""
        for parts in cuts(pointer, room):
            swaps = {part.old[0]: part.new[0] for part in parts if len(part.old) == len(part.new) == 1}
            unpaired = dict.fromkeys((*pointer.old, *pointer.new), NO_WORD)
            paired = ChainMap(swaps, {new: old for old, new in swaps.items()}, unpaired, twins)
            explained = []
            for part in parts:
                explained.append(self.explain(part, paired))
                if not (self._is_specific(explained[-1]) or _is_marks(part)):
                    break
            else:
                if self._is_convincing(explained):
                    return explained
        return []

    def _is_specific(self, pointer: ErrorPointer) -> bool:
        return pointer.rule is not None and not self._curriculum.rules[pointer.rule].general

    def _is_convincing(self, parts: Sequence[ErrorPointer]) -> bool:
        """Nearly any small word has some reason to go, so it takes more than a reason to believe such a cut."""
        words = [part for part in parts if not _is_marks(part)]
        dropped = [part for part in words if not part.new]
        if len(words) == 1 and all(map(self._is_specific, parts)):
            return True
        if any(part.verdict == "wrong" for part in dropped):
            return True
        if any(part.verdict == "wrong" for part in words):
            return not any(is_small(part.old[0]) for part in dropped)
        return bool(words) and all(len(part.old) <= len(part.new) == 1 for part in parts)


def _may_be_a_fragment(pointer: ErrorPointer) -> bool:
    old, new = pointer.old, pointer.new
    return not (_is_marks(pointer) or (len(old) == len(new) == 1 and are_one_word(*old, *new)))


def _is_marks(pointer: ErrorPointer) -> bool:
    return not any(letter.isalnum() for word in (*pointer.old, *pointer.new) for letter in word.text)
