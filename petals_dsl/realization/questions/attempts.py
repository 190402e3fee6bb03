"""Checks the words of "Can I say ...?"."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.dsl.values import Env
from petals_dsl.identify.doubts import DOUBT
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Edit, Explanation, Feedback, Span
from petals_dsl.realization.questions.placing import INSTEAD_OF, Placed, Placer, are_alike, letters
from petals_dsl.realization.questions.typed_words import bases, listed
from petals_dsl.spelling.lexicon import frequency, is_plain_word

_NEW_WORD, _MOST_PROBLEMS, _LONGEST_PART = 3, 3, 3
# In log probability: about once in a million words.
_RARE = -13.8
# From the worst to the best.
_OUTCOMES = ("unplaced", "unchanged", "wrong", "doubtful", "unchecked", "nothing", "fix")


class Check(NamedTuple):
    explain: Callable[[str], Feedback[Explanation]]
    # The chance that there is an error in these places of a text.
    doubt: Callable[[str, Sequence[Span]], float | None]


class Attempts:
    """For one finding, whose `sentence` has it at `marked`."""

    def __init__(self, curriculum: Curriculum, sentence: str, marked: Span, fixes: Sequence[str], check: Check) -> None:
        self._sentence, self._explain, self._doubt = sentence, cache(check.explain), check.doubt
        start, end = self._span = marked
        self.corrected = [" ".join((sentence[:start] + fix + sentence[end:]).split()) for fix in fixes]
        self._place = cache(Placer(curriculum, sentence, marked, self.corrected).place)
        self._short_forms = listed(curriculum, "without-an-apostrophe").pairs
        self._small_words = listed(curriculum, "small-changes").words
        self._talk, self._asking = (listed(curriculum, name).words for name in ("talk-of-language", "opens-a-remark"))
        self._own = [letters(word) for word in (*sentence[start:end].split(), *fixes)]
        self.is_about_typing = any(letters(each) == letters(sentence) for each in self.corrected)

    def has_a_place(self, typed: str) -> bool:
        return self._place(typed, True) is not None

    def is_talk(self, words: Sequence[str], is_introduced: bool) -> bool:
        """Whether they speak about the sentence, as "if I delete today" does, in words that it lacks."""
        own = _words_and_pairs([letters(word) for word in " ".join((self._sentence, *self.corrected)).split()])
        opening = set() if is_introduced else self._asking.intersection((*words[:1], " ".join(words[:2])))
        return bool((opening | (_words_and_pairs(words) & self._talk)) - own)

    def is_a_part(self, typed: str) -> bool:
        """Whether it is a few words that start or end with one of the sentence's, as "since May" may."""
        words = [letters(word) for word in typed.partition(INSTEAD_OF)[0].split()]
        known = {letters(word) for word in " ".join((self._sentence, *self.corrected)).split()}
        return len(words) <= _LONGEST_PART and not known.isdisjoint((words[0], words[-1]))

    def nearness(self, typed: str) -> int:
        """Above 0 if it looks like a try at this sentence, and the higher the more of the sentence it repeats."""
        words = [letters(word) for word in typed.partition(INSTEAD_OF)[0].split()]
        sentences = [letters(word) for text in (self._sentence, *self.corrected) for word in text.split()]
        known = sentences if words[1:] else self._own
        new = [word for word in words if not any(are_alike(word, other) for other in known)]
        shared = len(words) - len(new)
        has_only_small_words = self._small_words.issuperset(set(words) - set(new))
        odd = new if has_only_small_words else [word for word in new if word not in self._small_words]
        return max(0, shared - _NEW_WORD * len(odd))

    def about(self, typed: Sequence[str], withheld: bool) -> Env:
        """The names by which answers know an attempt and what was found in it. Of two, the worse comes first."""
        worse, *others = sorted(
            (self._judged(each, withheld, len(typed) == 1) for each in typed),
            key=lambda each: _OUTCOMES.index(each["outcome"]),
        )
        return worse | {f"other-{name}": other[name] for other in others for name in ("topic", "outcome", "problem")}

    def rest(self) -> Env:
        """What else is found in the sentence."""
        feedback, (start, end) = self._explain(self._sentence), self._span
        others = [
            each
            for each in feedback
            if each.verdict != "optional" and (each.start, each.end) != self._span
            if each.end <= start or end <= each.start
        ]
        outcome = "wrong" if others else "unchecked" if feedback.unchecked else "nothing"
        return {"outcome": outcome, "problem": _paragraphs(others[:_MOST_PROBLEMS]), "more-is-marked": bool(others)}

    def _judged(self, typed: str, withheld: bool, is_alone: bool) -> Env:
        if not self.is_about_typing:
            typed = " ".join(self._short_forms.get(word.lower(), word) for word in typed.split(" "))
        topic = typed.partition(INSTEAD_OF)[0]
        unplaced = {"topic": topic, "attempt": "", "outcome": "unplaced", "problem": ""}
        if not (placed := self._place(typed, not withheld)):
            return unplaced
        attempt, (start, end), is_framed = self._tidied(placed)
        is_built = not is_framed and end - start < len(attempt)
        feedback = self._explain(attempt)
        old = {(each.original, each.replacement) for each in self._explain(self._sentence)}
        found = [each for each in feedback if each.verdict != "optional"]
        new = [
            each
            for each in found
            if (each.start <= end and start <= each.end) or (each.original, each.replacement) not in old
        ]
        problems = new[:_MOST_PROBLEMS]
        if _is_same(attempt, self._sentence) and start <= self._span[1] and self._span[0] <= end:
            outcome = "unchanged"
        elif any(_is_same(attempt, each) for each in self.corrected):
            outcome = "fix"
        elif problems:
            outcome = "wrong" if any(each.verdict == "wrong" for each in problems) else "doubtful"
        elif feedback.unchecked or self._has_a_rare_word(attempt[start:end]):
            outcome = "unchecked"
        else:
            is_doubted = not (found or is_framed) and (self._doubt(attempt, [(start, end)]) or 0) >= DOUBT
            if is_doubted and is_built and is_alone and self._is_a_guess(topic):
                # The fault may lie in where the words were put.
                return unplaced
            outcome = "doubtful" if is_doubted else "nothing"
        return {
            "topic": topic,
            "attempt": attempt[start:end] if is_framed else attempt,
            "outcome": outcome,
            "problem": _paragraphs(problems),
            "problem-place": problems[0].original.strip() if problems else "",
            "more-is-marked": bool(found),
            "in-own-sentence": is_built or (not is_framed and " " in topic and self.nearness(typed) > 0),
        }

    def _is_a_guess(self, typed: str) -> bool:
        """Words have a sure place if they start with one of the sentence's. One of several marked words has none."""
        first, *rest = map(letters, typed.split())
        known = map(letters, " ".join((self._sentence, *self.corrected)).split())
        return first not in known if rest else first in self._own

    def _has_a_rare_word(self, typed: str) -> bool:
        """A learner who types "goodly" has made it up, and it passes only because a dictionary has it."""
        new = set(typed.strip(".?!").split()) - set(self._sentence.strip(".?!").split())
        return any(word.isalpha() and word.islower() and frequency(word) < _RARE for word in new)

    def _tidied(self, placed: Placed) -> Placed:
        """Without the slips of fast typing, unless the finding is itself about a capital or a mark."""
        text, (start, end), is_framed = placed
        edits = [
            Edit(each.start, each.end, each.replacement)
            for each in ([] if self.is_about_typing else self._explain(text))
            if each.replacement
            and start <= each.start
            and each.end <= end
            and _is_a_slip(each.original, each.replacement)
        ]
        tidy = apply_edits(text, edits)
        return Placed(tidy, (start, end + len(tidy) - len(text)), is_framed)


def _words_and_pairs(words: Sequence[str]) -> set[str]:
    """In each base form too."""
    forms = [bases(word) for word in words]
    pairs = {f"{one} {other}" for ones, others in pairwise(forms) for one in ones for other in others}
    return pairs.union(*forms)


def _paragraphs(problems: Sequence[Explanation]) -> str:
    return " ".join(each.text for each in problems if not each.code_meaning)


def _is_a_slip(typed: str, meant: str) -> bool:
    """As "london" is for "London". "Its" for "it's" is another word."""
    is_another_word = typed.lower() != meant.lower() and len(typed) > 2 and is_plain_word(typed.lower())
    return letters(typed) == letters(meant) and not (is_another_word and "'" in meant)


def _is_same(one: str, other: str) -> bool:
    return one.replace("’", "'").split() == other.replace("’", "'").split()
