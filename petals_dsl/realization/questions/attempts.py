"""Tries the words of "Can I say ...?", as a sentence of their own or in the learner's."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import takewhile

from petals_dsl.dsl.values import Env
from petals_dsl.english.parser import analyse
from petals_dsl.english.spelling import normalise
from petals_dsl.model import Explanation, Feedback, Span, Word
from petals_dsl.realization.questions.typed_words import bases

Check = Callable[[str], Feedback[Explanation]]

# What it costs to put typed words in place of some of the sentence's, where a word that differs costs 1.
_ALIKE, _MARKED_DROPPED, _MARKED_REPLACED, _AWAY_FROM_THE_MARK = 0.4, 0.3, 0.5, 0.8
_ALIKE_FROM, _SENTENCE_WORDS, _REACH, _NEW_WORD = 0.75, 5, 15, 3
_SUBJECTS, _NOUNS = ("nsubj", "expl"), ("NOUN", "PROPN", "NUM")
_CLOSING = re.compile(r"[.,;:?!]*$")


class Attempts:
    """For one finding, whose `sentence` has it at `marked`."""

    def __init__(self, sentence: str, marked: Span, fixes: Sequence[str], check: Check) -> None:
        self._sentence, self._check = sentence, cache(check)
        start, end = self._span = marked
        self.corrected = [" ".join((sentence[:start] + fix + sentence[end:]).split()) for fix in fixes]
        chunks = list(re.finditer(r"\S+", sentence))
        self._words = [chunk[0] for chunk in chunks]
        first = sum(chunk.end() <= start for chunk in chunks)
        self._marked = range(first, max(first, sum(chunk.start() < end for chunk in chunks)))
        # Where only the mark between two words is wrong, a new word goes between them.
        keeps_words = len(self._marked) == 2 and any(_letters(each) == _letters(sentence) for each in self.corrected)
        self._open = range(first + 1, first + 1) if keeps_words else self._marked
        self._own = [_letters(word) for word in (*(self._words[place] for place in self._marked), *fixes)]

    def nearness(self, typed: str) -> int:
        """Above 0 if it looks like a try at this sentence, and the higher the more of the sentence it repeats."""
        words = [_letters(word) for word in typed.split()]
        sentences = [_letters(word) for text in (self._sentence, *self.corrected) for word in text.split()]
        shared = sum(
            any(_are_alike(word, other) for other in (sentences if words[1:] else self._own)) for word in words
        )
        return max(0, shared - _NEW_WORD * (len(words) - shared))

    def about(self, typed: str) -> Env:
        """The names by which answers know the attempt and what was found in it."""
        attempt, (start, end) = self._placed(typed.split())
        feedback = self._check(attempt)
        old = {(each.original, each.replacement) for each in self._check(self._sentence)}
        found = [each for each in feedback if each.verdict != "optional"]
        new = [
            each
            for each in found
            if (each.start <= end and start <= each.end) or (each.original, each.replacement) not in old
        ]
        problem = min(new, key=lambda each: each.verdict != "wrong", default=None)
        if _is_same(attempt, self._sentence) and start <= self._span[1] and self._span[0] <= end:
            outcome = "unchanged"
        elif any(_is_same(attempt, each) for each in self.corrected):
            outcome = "fix"
        elif problem:
            outcome = "wrong" if problem.verdict == "wrong" else "doubtful"
        else:
            outcome = "unchecked" if feedback.unchecked else "nothing"
        return {
            "attempt": attempt,
            "outcome": outcome,
            "problem": problem.text if problem and not problem.code_meaning else "",
            "problem-place": problem.original.strip() if problem else "",
            "more-is-marked": bool(found),
        }

    def _placed(self, typed: list[str]) -> tuple[str, Span]:
        """The sentence to check, and where the typed words are in it."""
        words, letters = self._words, [_letters(word) for word in typed]
        start, end = self._likeliest_place(letters)
        is_anchored = start < end and all(
            _are_alike(one, _letters(other))
            for one, other in ((letters[0], words[start]), (letters[-1], words[end - 1]))
        )
        parsed = _parsed(" ".join(typed)) if len(typed) > 1 and not is_anchored else []
        if parsed and (len(typed) >= _SENTENCE_WORDS or any(word.role.startswith(_SUBJECTS) for word in parsed)):
            words, start, end = [], 0, 0
        elif (
            parsed
            and parsed[-1].upos in _NOUNS
            and not (start < end and _are_alike(letters[-1], _letters(words[end - 1])))
        ):
            end += self._noun_phrase_at(end)
        # A question is typed with less care than an essay, so unmarked words keep their capitals and commas.
        closing = _CLOSING.findall(words[end - 1])[0] if start < end else "" if words else "."
        stretch = " ".join(words[start:end]).removesuffix(closing).split()
        kept = {_letters(word): word for at, word in enumerate(stretch, start) if at not in self._marked}
        is_marked = bool(words) and any(words[at] == "i" for at in self._marked)
        put = ["I" if word == "i" and not is_marked else kept.get(word, word) for word in typed]
        if not start and not (words and words[0][0].islower()):
            put[0] = put[0][0].upper() + put[0][1:]
        if put[-1][-1].isalnum():
            put[-1] += closing
        before = len(" ".join([*words[:start], ""]))
        return " ".join([*words[:start], *put, *words[end:]]), (before, before + len(" ".join(put)))

    def _noun_phrase_at(self, place: int) -> int:
        """Its length in words. "Since 2020" stands for all of "since three years"."""
        rest = _parsed(" ".join(self._words[place:]))
        classes = [word.upos for word in takewhile(lambda word: word.upos in (*_NOUNS, "DET", "ADJ"), rest)]
        return next((count for count, each in enumerate(classes, 1) if each in ("NOUN", "PROPN")), 0)

    def _likeliest_place(self, typed: list[str]) -> Span:
        """The stretch of the sentence that is the fewest edits from the typed words, and of those the shortest."""
        marked, words = self._open, [_letters(word) for word in self._words]
        reach = _REACH + len(typed)
        places = [(float(len(typed)), 0, marked.start, marked.start)] if not marked else []
        for start in range(max(0, marked.start - reach), min(len(words), marked.stop + _REACH)):
            costs = [float(count) for count in range(len(typed) + 1)]
            for at in range(start, min(len(words), start + reach)):
                dropped, replaced = (_MARKED_DROPPED, _MARKED_REPLACED) if at in marked else (1, 1)
                earlier, costs = costs, [costs[0] + dropped]
                for count, word in enumerate(typed):
                    change = 0 if word == words[at] else _ALIKE if _are_alike(word, words[at]) else replaced
                    costs.append(min(earlier[count] + change, earlier[count + 1] + dropped, costs[-1] + 1))
                is_copied = not costs[-1] and len(typed) > 1
                is_away = (start > marked.start or at + 1 < marked.stop) and not is_copied
                places.append((round(costs[-1] + _AWAY_FROM_THE_MARK * is_away, 2), at + 1 - start, start, at + 1))
        return min(places)[2:]


def _letters(word: str) -> str:
    return re.sub(r"\W", "", normalise(word))


def _are_alike(one: str, other: str) -> bool:
    is_respelt = min(len(one), len(other)) > 2 and SequenceMatcher(None, one, other).ratio() >= _ALIKE_FROM
    return is_respelt or not bases(one).isdisjoint(bases(other))


def _is_same(one: str, other: str) -> bool:
    return one.replace("’", "'").split() == other.replace("’", "'").split()


def _parsed(text: str) -> list[Word]:
    return [word for sentence in analyse(text) for word in sentence.words if word.upos != "PUNCT"]
