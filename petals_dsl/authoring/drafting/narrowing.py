"""Groups changes into malrules, each as wide as it can be without flagging correct English."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from petals_dsl.authoring.correct_english import CorrectEnglish, flagged, sentence_of
from petals_dsl.authoring.drafting.changes import Change
from petals_dsl.authoring.drafting.pieces import Piece, Pieces
from petals_dsl.authoring.drafting.sketches import Narrowness, Sketch, Written, sketch
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.dsl.expressions.scope import Library
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.syntax.parsing import parse_file
from petals_dsl.dsl.syntax.tree import Block, Origin
from petals_dsl.dsl.values import WordList
from petals_dsl.identify.diagnosis import makes
from petals_dsl.identify.edits import word_edit
from petals_dsl.identify.findings import Finding, PatternSet
from petals_dsl.model import Sentence

_STEPS, _KEPT_EACH_STEP = 5, 2
# One false alarm is worse than any loss of width.
_FALSE_ALARM = 10


class Tried(NamedTuple):
    narrowness: Narrowness
    written: Written
    pattern: Pattern
    # In the teacher's own sentences, where the draft must have none.
    mistakes: list[Finding]
    false_alarms: list[Finding]
    cost: float

    @property
    def rank(self) -> tuple[int, float]:
        return len(self.mistakes), _FALSE_ALARM * len(self.false_alarms) + self.cost


class Drafted(NamedTuple):
    id: str
    changes: Sequence[Change]
    best: Tried
    # It is only narrow enough because it lists the very words of the examples.
    has_choice_of_words: bool
    # The pieces that only the examples' own words can fill.
    needed: list[Piece]


class Narrower:
    def __init__(
        self, library: Library, changes: Sequence[Change], right: Sequence[Sentence], english: CorrectEnglish | None
    ) -> None:
        self._library, self._changes, self._right, self._english = library, changes, right, english
        self._pieces = Pieces(library, right)

    def malrules(self, rule: str) -> list[Drafted]:
        groups: list[list[Change]] = []
        for change in self._changes:
            if group := next((each for each in groups if sketch([*each, change], self._pieces)), None):
                group.append(change)
            else:
                groups.append([change])
        drafted: list[Drafted] = []
        while groups:
            group, name = groups.pop(0), f"{rule}-{len(drafted) + 1}" if drafted else rule
            outline, best = self._draft(group, name)
            if outline and best and not best.mistakes:
                choices = best.narrowness
                drafted.append(
                    Drafted(name, group, best, outline.has_choice_of_words(choices), outline.needed(choices))
                )
            elif len(group) > 1:
                groups[:0] = [[change] for change in group]
            else:
                raise _impossible(group[0], best)
        return drafted

    def _draft(self, group: Sequence[Change], name: str) -> tuple[Sketch | None, Tried | None]:
        """Where the curriculum makes "be" agree with the wrong word, the teacher's own form is kept."""
        for pieces in (self._pieces, Pieces(self._library, self._right, agrees=False)):
            if (outline := sketch(group, pieces)) and (best := self._narrow(outline, name)):
                return outline, best
        return None, None

    def _narrow(self, outline: Sketch, name: str) -> Tried | None:
        """A beam search. A step is first tried only on the sentences that were flagged before it."""
        widest = self._try(outline, outline.widest, name)
        if widest and (widest.mistakes or widest.false_alarms) and (partnered := outline.with_partner()):
            widest = self._try(outline, partnered, name) or widest
        best, seen = widest, set()
        beam = [(widest.narrowness if widest else outline.widest, widest)]
        for _ in range(_STEPS):
            steps: list[Tried] = []
            for narrowness, parent in beam:
                for step in outline.narrower(narrowness):
                    if step not in seen and not (best and best.rank <= (0, outline.cost(step))):
                        seen.add(step)
                        steps += filter(None, [self._try(outline, step, name, parent)])
            steps.sort(key=lambda each: each.rank)
            general = [each for each in steps if not outline.has_choice_of_words(each.narrowness)]
            kept = dict.fromkeys(each.narrowness for each in steps[:_KEPT_EACH_STEP] + general[:_KEPT_EACH_STEP])
            tried = [each for step in kept if (each := self._try(outline, step, name))]
            best = min(filter(None, [best, *tried]), key=lambda each: each.rank, default=None)
            beam = [(each.narrowness, each) for each in tried]
        return best

    def _try(self, outline: Sketch, narrowness: Narrowness, name: str, wider: Tried | None = None) -> Tried | None:
        """None unless it mends every one of its own sentences."""
        if not ((written := outline.write(narrowness, name)) and (pattern := self._compile(written))):
            return None
        mistakes = flagged(pattern, self._right)
        for change in self._changes:
            found = PatternSet([pattern]).findings(change.sentence.words)
            wrong = [finding for finding in found if not mends(finding, change)]
            if change in outline.changes and len(wrong) == len(found):
                return None
            mistakes += wrong
        if wider:
            alarms = flagged(pattern, map(sentence_of, wider.false_alarms))
        else:
            alarms = self._english.flagged_by(pattern) if self._english else []
        return Tried(narrowness, written, pattern, mistakes, alarms, outline.cost(narrowness))

    def _compile(self, written: Written) -> Pattern | None:
        text = "\n    ".join(["malrule draft:", *written.clauses, 'flags "[]" -> ""\n'])
        lists = {
            name: WordList(frozenset(words), words if isinstance(words, dict) else {})
            for name, words in written.lists.items()
        }
        library = replace(self._library, lists={**self._library.lists, **lists}, problems=[])
        blocks, slips = parse_file(text)
        if slips:
            return None
        pattern = Pattern(Block(Block.pack(blocks[0]), Origin(text, lambda _: Location("draft"))), library)
        return None if library.problems else pattern


def mends(finding: Finding, change: Change) -> bool:
    return makes(finding, word_edit(change.pair.wrong, *change.example), change.pair.wrong)


def _impossible(change: Change, best: Tried | None) -> InputError:
    cause = "No malrule that can be drafted makes this change. Try a shorter pair, with only one error in it."
    if best:
        other = sentence_of(best.mistakes[0]).text
        cause = (
            f'The words around this error do not tell it from "{other}", where the same change is not wanted. '
            "Check both, or leave one of them out."
        )
    return InputError(change.pair.location, cause)
