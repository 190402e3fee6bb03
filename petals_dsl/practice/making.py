"""Makes exercises from sentences with one error, where the finders are sure of the answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Literal
from zlib import crc32

from petals_dsl.english.inflection import lemmas, other_forms
from petals_dsl.english.parser import analyse
from petals_dsl.identify.doubts import doubt_in
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.keys import short_code
from petals_dsl.practice.answers import LENIENT, Strictness, same_answer
from petals_dsl.practice.gaps import BLANK, Gap, gap_between
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.material import Material, is_whole_sentence
from petals_dsl.practice.repairs import found_in
from petals_dsl.practice.revisions import Mistake, tokens

Form = Literal["fix", "choice", "form"]

OWN = "own"
_MOST_FOR_A_RULE = 8
# The most exercises of one rule that have the same wrong and right words.
_MOST_ALIKE = 3
_MOST_TOKENS = 22
# The chance of an error from which another form is ruled out of a gap.
_RULED_OUT = 0.9
# A sentence may have errors that no finder names, so the proofreader must see next to nothing in a key.
_MOST_DOUBT = 0.1
# No author has vouched for a learner's sentence. At the limit above, one key in four still had an error.
_MOST_DOUBT_OF_OWN = 0.006
_STRICTNESSES = (LENIENT, *(Strictness(**{name: True}) for name in Strictness._fields))


@dataclass(eq=False, kw_only=True)
class MadeExercise(Exercise):
    form: Form
    mistake: Mistake
    # The sentence as it is shown.
    sentence: str
    gap: Gap | None
    # The two to choose between, or the word whose form is wanted.
    words: tuple[str, ...] = ()
    is_own: bool = False

    def instruction(self, labels: Mapping[str, str]) -> str:
        parts = labels["exercise-own"] * self.is_own, labels[f"exercise-{self.form}"]
        return " ".join(filter(None, parts))

    @property
    def key(self) -> str:
        return self.mistake.mended or ""


def made_id(prefix: str, mistake: Mistake) -> str:
    return short_code(prefix, mistake.sentence, mistake.mended)


def own_id(rule: str, mistake: Mistake) -> str:
    """The same wrong words under one rule are one error, in however many sentences."""
    gap = gap_between(mistake.sentence, mistake.mended or "")
    return short_code(OWN, rule, gap.wrong.lower(), gap.right.lower()) if gap else made_id(OWN, mistake)


def _has_a_verb(text: str) -> bool:
    return any(word.upos in ("VERB", "AUX") for sentence in analyse(text) for word in sentence.words)


class Maker:
    """It checks a rule's sentences only as far as they are asked for, and remembers what it made."""

    def __init__(self, identifier: Identifier) -> None:
        self._identifier, self._curriculum = identifier, identifier.curriculum
        self._material = Material(self._curriculum)
        self._sure: dict[str, tuple[list[Mistake], Iterator[Mistake]]] = {}
        self._made: dict[str, MadeExercise] = {}

    def mistakes(self, rule: str) -> Iterator[Mistake]:
        """Each has a sentence of its own, and gives one exercise."""
        if rule not in self._sure:
            self._sure[rule] = [], self._sifted(rule)
        known, rest = self._sure[rule]
        for place in count():
            if place == len(known):
                if not (more := next(rest, None)):
                    return
                known.append(more)
            yield known[place]

    def exercise(self, rule: str, mistake: Mistake) -> MadeExercise:
        if (name := made_id(rule, mistake)) not in self._made:
            self._made[name] = self._formed(name, rule, mistake, is_own=False)
        return self._made[name]

    def from_own(self, rule: str, mistake: Mistake) -> MadeExercise | None:
        """From a learner's sentence, with its other errors mended, if every one of them is sure."""
        if not self._can_make(rule) or len(tokens(mistake.sentence)) > _MOST_TOKENS:
            return None
        found = found_in(self._identifier, mistake.sentence)
        if any(each.verdict != "wrong" or each.replacement is None for each in found):
            return None
        for error in found:
            if error.rule == rule and apply_edits(mistake.sentence, [error.edit]) == mistake.mended:
                wrong = apply_edits(mistake.sentence, [each.edit for each in found if each is not error])
                alone = Mistake(wrong, mistake.original, apply_edits(mistake.sentence, [each.edit for each in found]))
                if _has_a_verb(alone.mended or "") and self._is_sure(rule, alone, _MOST_DOUBT_OF_OWN):
                    return self._formed(own_id(rule, mistake), rule, alone, is_own=True)
        return None

    def like_own(self, rule: str, mistake: Mistake) -> MadeExercise | None:
        """A learner's wrong words, in one of the curriculum's sentences."""
        gap = gap_between(mistake.sentence, mistake.mended or "")
        for each in self._material.borrowed(gap.right, gap.wrong) if gap and self._can_make(rule) else ():
            if self._is_sure(rule, each):
                return self._formed(own_id(rule, mistake), rule, each, is_own=False)
        return None

    def _can_make(self, rule: str) -> bool:
        entry = self._curriculum.rules.get(rule)
        return bool(entry and entry.verdict == "wrong" and not entry.general and self._has_words_for("fix"))

    def _has_words_for(self, form: Form) -> bool:
        return bool(self._curriculum.labels[f"exercise-{form}"])

    def _sifted(self, rule: str) -> Iterator[Mistake]:
        if not self._can_make(rule):
            return
        # A written exercise may already use the sentence.
        written = " ".join(
            text for each in self._curriculum.records["exercises"].values() for text in each.get("responses", ())
        )
        used, swaps = set[str | None](), list[tuple[str, str] | None]()
        for mistake in self._material.for_rule(self._curriculum.rules[rule]):
            gap = gap_between(mistake.sentence, mistake.mended or "")
            swap = gap and (gap.wrong.lower(), gap.right.lower())
            if mistake.mended in used or (mistake.mended or "") in written or swaps.count(swap) >= _MOST_ALIKE:
                continue
            if self._is_sure(rule, mistake):
                used.add(mistake.mended)
                swaps.append(swap)
                yield mistake
                if len(used) == _MOST_FOR_A_RULE:
                    return

    def _is_sure(self, rule: str, mistake: Mistake, most_doubt: float = _MOST_DOUBT) -> bool:
        """The finders see this one error and mend it just so, and then see nothing."""
        wrong, right = mistake.sentence, mistake.mended or ""
        if not is_whole_sentence(right) or len(tokens(right)) > _MOST_TOKENS or self._material.is_disputed(mistake):
            return False
        found = found_in(self._identifier, wrong)
        if [(each.rule, each.verdict, apply_edits(wrong, [each.edit])) for each in found] != [(rule, "wrong", right)]:
            return False
        return not found_in(self._identifier, right) and (doubt_in(self._identifier, right) or 0) < most_doubt

    def _formed(self, name: str, rule: str, mistake: Mistake, is_own: bool) -> MadeExercise:
        """A gap if the sentence settles it, or else a choice or a repair. Its id decides, so it never changes."""
        wrong, right = mistake.sentence, mistake.mended or ""
        strict = next((each for each in _STRICTNESSES if not same_answer(wrong, right, each)), LENIENT)
        gap, turn = gap_between(wrong, right), crc32(name.encode())
        form: Form = "fix"
        sentence, words = wrong, tuple[str, ...]()
        # Capitals, marks and spaces are practised in a whole sentence.
        if gap and not same_answer(wrong, right, LENIENT):
            if turn % 3 and (lemma := self._lemma_if_settled(gap)):
                form, words = "form", (lemma,)
            elif turn % 2 and self._has_words_for("choice"):
                form, words = "choice", (gap.wrong, gap.right)[:: 1 if turn & 2 else -1]
            if form != "fix":
                sentence = gap.filled(BLANK) + (f" ({' / '.join(words)})" if words else "")
        made = MadeExercise(
            name, rules=(rule,), strict=strict, form=form, mistake=mistake, sentence=sentence, gap=gap, words=words
        )
        made.is_own = is_own
        made.prompt = f"{made.instruction(self._curriculum.labels)} {sentence}"
        return made

    def _lemma_if_settled(self, gap: Gap) -> str | None:
        """The word whose form was wrong, if the proofreader rules every other form of it out of the gap."""
        word = gap.right.lower()
        its = (each for upos in ("VERB", "NOUN", "ADJ") for each in lemmas(word, upos))
        lemma = next((each for each in its if gap.wrong.lower() in (each, *other_forms(each))), None)
        if not (lemma and self._has_words_for("form")):
            return None
        doubts = (doubt_in(self._identifier, gap.filled(each)) or 0 for each in other_forms(word))
        return lemma if all(doubt >= _RULED_OUT for doubt in doubts) else None
