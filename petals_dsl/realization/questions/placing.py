"""Finds where typed words belong: in the learner's sentence, in a plain frame, or on their own."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.english.parser import analyse
from petals_dsl.english.spelling import normalise
from petals_dsl.model import Span, Word
from petals_dsl.realization.questions.typed_words import bases, listed

# What it costs to put typed words in place of some of the sentence's, where a word that differs costs 1.
_ALIKE, _MARKED_DROPPED, _MARKED_REPLACED, _AWAY_FROM_THE_MARK = 0.4, 0.3, 0.5, 0.8
_ALIKE_FROM, _SENTENCE_WORDS, _REACH, _FEW = 0.75, 5, 15, 2
_SUBJECTS, _NOUNS, _BEFORE_NOUNS = ("nsubj", "expl"), ("NOUN", "PROPN", "NUM"), ("DET", "NUM", "ADJ")
# A clause that ends in one of these is only the start of a sentence.
_UNFINISHED = ("AUX", "DET", "ADP", "PART")
# Word classes that can do each other's job.
_JOBS = {"AUX": "VERB", "ADV": "ADJ", "PRON": "DET", "NUM": "DET", "SCONJ": "ADP", "PART": "ADP", "PROPN": "NOUN"}
_CLOSING = re.compile(r"[.,;:?!]*$")
# Between typed words and those of the sentence that they are to replace. No typed question has it.
INSTEAD_OF = "\t"


class Placed(NamedTuple):
    text: str
    # Of the typed words.
    span: Span
    # The frame is not the learner's, so only the typed words are shown.
    is_framed: bool = False


class Placer:
    """For a `sentence` with a finding at `marked`."""

    def __init__(self, curriculum: Curriculum, sentence: str, marked: Span, corrected: Sequence[str]) -> None:
        start, end = marked
        chunks = list(re.finditer(r"\S+", sentence))
        self._words, self._corrected = [chunk[0] for chunk in chunks], corrected
        self._frames = listed(curriculum, "frames-for-a-phrase").pairs
        self._before_nouns = listed(curriculum, "before-a-noun").words
        self._ordinals = listed(curriculum, "which-one").pairs
        self._letters = [letters(word) for word in self._words]
        first = sum(chunk.end() <= start for chunk in chunks)
        self._marked = range(first, max(first, sum(chunk.start() < end for chunk in chunks)))
        # Where only the mark between two words is wrong, a new word goes between them.
        keeps_words = len(self._marked) == 2 and any(letters(each) == letters(sentence) for each in corrected)
        self._open = range(first + 1, first + 1) if keeps_words else self._marked

    def place(self, text: str, may_correct: bool) -> Placed | None:
        """None where it would be a guess. With `may_correct`, words away from the mark go in the corrected sentence."""
        typed, old = (part.split() for part in text.partition(INSTEAD_OF)[::2])
        own = [letters(word) for word in typed]
        if old and len(typed) < _SENTENCE_WORDS and not self._shares(own) and (named := self._place_of(old)):
            return self._put(typed, *named, may_correct)
        if (at := self._pointed_at(own)) is not None:
            return self._put(typed[-1:], at, at + 1, may_correct)
        start, end = self._likeliest_place(own)
        parsed = _parsed(" ".join(typed)) if typed[1:] else []
        put = self._put(typed, start, end, may_correct)
        if any(letters(put.text) == letters(each) for each in self._corrected) and self._covers_the_mark(start, end):
            return put
        opens, closes = (start < end and are_alike(own[at], self._letters[start:end][at]) for at in (0, -1))
        if _is_a_sentence(parsed):
            is_cut_short = opens and closes and self._covers_the_mark(start, end) and parsed[-1].upos not in _NOUNS
            return put if is_cut_short else self._alone(typed)
        if parsed and not (opens and closes):
            first, is_new_noun = parsed[0], parsed[-1].upos in _NOUNS and not self._shares(own[-1:])
            if is_new_noun and (first.upos in _BEFORE_NOUNS or not (opens or self._suits(typed[:1], start, end))):
                return self._framed(typed, first.upos)
            if first.role.startswith(_SUBJECTS) and not opens and start:
                return self._alone(typed)
            if first.upos == "NUM" and closes and not self._suits(typed[:1], start, start + 1):
                # "5 May 2005" in "on 2005" leaves the "on".
                return self._put(typed, start + 1, end, False)
            end += self._noun_phrase_at(end) if is_new_noun else 0
            if is_new_noun and (len(typed) <= _FEW or first.upos == "ADP"):
                return self._put(typed, start, end, may_correct)
            start -= closes and own[0] in self._before_nouns and self._follows_a_determiner(start)
        is_sure = self._fits(typed, start, end, opens, closes)
        return self._put(typed, start, end, may_correct) if is_sure else None

    def _pointed_at(self, typed: Sequence[str]) -> int | None:
        """The place of "the second will", in a sentence that has more than one."""
        if not 1 < len(typed) <= _FEW + 1 or typed[-2] in self._letters:
            return None
        places = [at for at, word in enumerate(self._letters) if word == typed[-1]]
        counted = {str(count): at for count, at in enumerate(places, 1)}
        return counted.get(self._ordinals.get(typed[-2], "")) if places[1:] else None

    def _fits(self, typed: list[str], start: int, end: int, opens: bool, closes: bool) -> bool:
        """`opens` and `closes` say whether the first and the last word are like those that they replace."""
        if opens == closes:
            return opens or (end - start <= len(typed) and self._suits(typed, start, end))
        is_said_twice = closes and letters(typed[0]) in self._letters[max(0, start - _FEW) : start]
        return len(typed) - (end - start) < _FEW and not is_said_twice

    def _covers_the_mark(self, start: int, end: int) -> bool:
        return start <= self._marked.start and self._marked.stop <= end

    def _shares(self, typed: Sequence[str]) -> bool:
        return any(are_alike(word, other) for word in typed for other in self._letters)

    def _place_of(self, old: Sequence[str]) -> Span | None:
        """The nearest to the mark."""
        wanted = [letters(word) for word in old]
        starts = (at for at in range(len(self._words)) if self._letters[at : at + len(old)] == wanted)
        start = min(starts, key=lambda at: abs(at - self._marked.start), default=None)
        return None if start is None else (start, start + len(old))

    def _suits(self, typed: list[str], start: int, end: int) -> bool:
        """Whether they can do the job of the words there, or of the fix."""
        after = len(self._words) - end

        def jobs(words: Sequence[str]) -> set[str]:
            low, high = len(" ".join(words[:start])), len(" ".join(words[: len(words) - after]))
            found = (word.upos for word in _parsed(" ".join(words)) if low <= word.start < high)
            return {_JOBS.get(each, each) for each in found}

        wanted = jobs(self._words).union(*(jobs(each.split()) for each in self._corrected))
        given = jobs([*self._words[:start], *typed, *self._words[end:]])
        return not wanted or not wanted.isdisjoint(given) or (typed[1:] != [] and {"DET", "ADJ"} & wanted != set())

    def _follows_a_determiner(self, place: int) -> bool:
        before = len(" ".join(self._words[:place]))
        classes = [word.upos for word in _parsed(" ".join(self._words)) if word.start < before]
        return classes[-1:] in (["DET"], ["NUM"])

    def _alone(self, typed: list[str]) -> Placed:
        opening = _parsed(" ".join(typed))[: _FEW + 1]
        is_inverted = any(
            one.upos == "AUX"
            and other.upos == "PRON"
            and not (one.index > opening[0].index and opening[0].tag[0] != "W")
            for one, other in pairwise(opening)
        )
        asks = is_inverted or (self._words[-1].endswith("?") and are_alike(letters(typed[0]), self._letters[0]))
        text = " ".join(self._as_in_the_essay(typed, 0, len(self._words)))
        text = text[0].upper() + text[1:] + (("?" if asks else ".") if text[-1].isalnum() else "")
        return Placed(text, (0, len(text)))

    def _framed(self, typed: list[str], kind: str) -> Placed | None:
        before, found, after = self._frames.get(kind.lower(), "").partition("X")
        phrase = " ".join(typed)
        return Placed(before + phrase + after, (len(before), len(before + phrase)), True) if found else None

    def _as_in_the_essay(self, typed: list[str], start: int, end: int) -> list[str]:
        """A question is typed with less care than an essay, so unmarked words keep their capitals and apostrophes."""
        kept = {self._letters[at]: self._words[at] for at in range(start or 1, end) if at not in self._marked}
        if any(self._words[at] == "i" for at in self._marked):
            return typed
        return ["I" if word == "i" else _CLOSING.sub("", kept[word], 1) if word in kept else word for word in typed]

    def _put(self, typed: list[str], start: int, end: int, may_correct: bool) -> Placed:
        words, marked = self._words, self._marked
        head, tail, put = words[:start], words[end:], self._as_in_the_essay(typed, start, end)
        for at, word in enumerate(put[:-1], start):
            if at < end - 1 and at not in marked and words[at].rstrip(",") == word:
                put[at - start] = words[at]
        if not start and not words[0][0].islower():
            put[0] = put[0][0].upper() + put[0][1:]
        if start < end and put[-1][-1].isalnum():
            put[-1] += _CLOSING.findall(words[end - 1])[0]
        if may_correct and self._corrected and start < end:
            right = self._corrected[0].split()
            if start > marked.stop or (marked and start == marked.stop):
                head = right[: len(right) - len(words) + start]
            elif end < marked.start:
                tail = right[end:]
        before = len(" ".join([*head, ""]))
        return Placed(" ".join([*head, *put, *tail]), (before, before + len(" ".join(put))))

    def _noun_phrase_at(self, place: int) -> int:
        """Its length in words. "Since 2020" stands for all of "since three years"."""
        rest = _parsed(" ".join(self._words[place:]))
        classes = [word.upos for word in takewhile(lambda word: word.upos in (*_NOUNS, "DET", "ADJ"), rest)]
        return next((count for count, each in enumerate(classes, 1) if each in ("NOUN", "PROPN")), classes.count("NUM"))

    def _likeliest_place(self, typed: list[str]) -> Span:
        """The stretch of the sentence that is the fewest edits from the typed words, and of those the shortest."""
        marked, words = self._open, self._letters
        reach = _REACH + len(typed)
        places = [(float(len(typed)), 0, marked.start, marked.start)] if not marked else []
        for start in range(max(0, marked.start - reach), min(len(words), marked.stop + _REACH)):
            costs = [float(count) for count in range(len(typed) + 1)]
            for at in range(start, min(len(words), start + reach)):
                dropped, replaced = (_MARKED_DROPPED, _MARKED_REPLACED) if at in marked else (1, 1)
                earlier, costs = costs, [costs[0] + dropped]
                for count, word in enumerate(typed):
                    change = 0 if word == words[at] else _ALIKE if are_alike(word, words[at]) else replaced
                    costs.append(min(earlier[count] + change, earlier[count + 1] + dropped, costs[-1] + 1))
                is_copied = len(typed) > 1 and (not costs[-1] or (start >= marked.stop and typed[0] == words[start]))
                is_away = (start > marked.start or at + 1 < marked.stop) and not is_copied
                places.append((round(costs[-1] + _AWAY_FROM_THE_MARK * is_away, 2), at + 1 - start, start, at + 1))
        return min(places)[2:]


def letters(word: str) -> str:
    return re.sub(r"\W", "", normalise(word))


def are_alike(one: str, other: str) -> bool:
    is_respelt = min(len(one), len(other)) > 2 and SequenceMatcher(None, one, other).ratio() >= _ALIKE_FROM
    return is_respelt or not bases(one).isdisjoint(bases(other))


def may_take_an_object(text: str) -> bool:
    return any(word.upos in ("VERB", "ADP") for word in _parsed(text)[-1:])


def is_a_clause(text: str) -> bool:
    words = _parsed(text)
    return _is_a_sentence(words) and any(word.role.startswith(_SUBJECTS) for word in words[:_FEW])


def _is_a_sentence(words: Sequence[Word]) -> bool:
    has_subject = any(word.role.startswith(_SUBJECTS) for word in words)
    return len(words) >= _SENTENCE_WORDS or (has_subject and words[-1].upos not in _UNFINISHED)


def _parsed(text: str) -> list[Word]:
    return [word for sentence in analyse(text) for word in sentence.words if word.upos != "PUNCT"]
