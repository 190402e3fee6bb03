"""Finds the words that a typed question is about."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import FollowUp
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.realization.questions.answers import Answerer
from petals_dsl.realization.questions.typed_words import TypedWord, joined, listed
from petals_dsl.realization.questions.understanding import Slot, Topics

_MOST_TOPICS, _LONGEST_TOPIC, _LONGEST_CHOICE = 3, 5, 3
_END_OF_SENTENCE, _END_OF_QUESTION = re.compile(r"[?!]|\.\s"), re.compile(r"\?")

Words = Sequence[TypedWord]


class TopicFinder:
    """For one question, as it was `typed` and as its respelt `words`."""

    def __init__(self, curriculum: Curriculum, answerer: Answerer, typed: str, words: Words) -> None:
        self._answerer, self._typed, self._all_words = answerer, typed, words
        self._knows = cache(lambda question, *topics: answerer.knows(answerer.questions[question], topics))
        self._choice = listed(curriculum, "between-attempts").words
        self._before, self._between, self._after, self._around = (
            listed(curriculum, name).words
            for name in ("before-a-topic", "between-topics", "after-a-topic", "around-an-attempt")
        )

    def topics(self, question: FollowUp, slots: Sequence[Slot]) -> Topics:
        """What the question would be about, if its phrase's X matched these."""
        answerer = self._answerer
        match question.takes:
            case "nothing":
                return Topics()
            case "mention":
                return Topics((), answerer.is_mentioned_in(joined(self._all_words)))
            case _ if not slots:
                return Topics(self._anywhere(2 if question.takes == "words" else 1))
            case "attempt":
                return self._attempts(slots[0])
            case "word":
                return self._words(slots, False, partial(self._knows, question.id))
        texts, known, _ = self._words(slots, True, self._is_a_word)
        if len(texts) < 2:
            return Topics((), False)
        # A table may compare two phrases and say nothing of each.
        may_be_listed = set(texts).isdisjoint(answerer.own_words)
        return Topics(texts, (known or may_be_listed) and self._knows(question.id, *texts))

    def _is_a_word(self, text: str) -> bool:
        questions = (each for each in self._answerer.questions.values() if each.takes == "word")
        return text in self._answerer.own_words or any(self._knows(each.id, text) for each in questions)

    def _anywhere(self, count: int) -> tuple[str, ...]:
        """What is quoted, the terms that are named, or else the finding's own words."""
        quoted = [word.meant for word in self._all_words if word.quoted]
        terms = self._answerer.reference.terms_in(joined(self._all_words))
        return tuple(next((each for each in (quoted, terms) if len(each) >= count), self._answerer.own_words)[:count])

    def _attempts(self, slot: Slot) -> Topics:
        """As they were typed, since their spelling is to be checked too."""
        words = self._up_to(_END_OF_QUESTION, slot)
        while 0 < (length := _listed_at(words, 0, self._around)) < len(words):
            words = words[length:]
        words = _cut(words, self._around)
        choices: list[Words] = [[word] for word in words if word.quoted] or [words]
        joints = [place for place, word in enumerate(words[1:-1], 1) if word.meant in self._choice]
        if len(choices[0]) > 1 and joints and max(joints[0], len(words) - joints[0] - 1) <= _LONGEST_CHOICE:
            choices = [words[: joints[0]], words[joints[0] + 1 :]]
        texts = tuple(self._typed[each[0].start : each[-1].end] for each in choices[:2])
        if len(texts) > 1:
            return Topics(texts)
        if nearness := self._answerer.attempts.nearness(texts[0]):
            return Topics(texts, True, nearness)
        is_term = self._words([slot], False, lambda text: bool(self._answerer.reference.idea(text))).known
        return Topics(texts, False if is_term else None)

    def _words(self, slots: Sequence[Slot], several: bool, is_known: Callable[[str], bool]) -> Topics:
        pieces = [piece for slot in slots for piece in self._pieces(slot, several and len(slots) == 1, is_known)]
        found = [next(filter(is_known, self._readings(piece)), None) for piece in pieces]
        texts = tuple(dict.fromkeys(text or joined(piece.words) for text, piece in zip(found, pieces, strict=True)))
        return Topics(texts[:_MOST_TOPICS], all(found))

    def _up_to(self, end: re.Pattern[str], slot: Slot) -> Words:
        words = slot.words
        gaps = (self._typed[one.end : other.start] for one, other in pairwise(words))
        stops = [place for place, gap in enumerate(gaps, 1) if end.search(gap)]
        return words if not stops else words[stops[-1] :] if slot.opens else words[: stops[0]]

    def _pieces(self, slot: Slot, several: bool, is_known: Callable[[str], bool]) -> list[Slot]:
        if slot.alone:
            return [slot]
        words = self._up_to(_END_OF_SENTENCE, slot)
        if quoted := [Slot([word], False) for word in words if word.quoted]:
            return quoted if several else quoted[:1]
        pieces: list[list[TypedWord]] = [[]]
        for word in words if slot.opens else _cut(words, self._after - self._between if several else self._after):
            if several and pieces[-1] and word.meant in self._between:
                pieces.append([])
            else:
                pieces[-1].append(word)
        if several and len(pieces) == 1 and len(pieces[0]) <= _MOST_TOPICS and not is_known(joined(pieces[0])):
            pieces = [[word] for word in pieces[0]]
        return [Slot(piece, slot.opens and not place) for place, piece in enumerate(pieces) if piece]

    def _readings(self, piece: Slot) -> Iterator[str]:
        """The longest first, and each as it was typed before it is respelt."""
        words = piece.words
        for start in range(len(words)):
            if len(words) - start <= _LONGEST_TOPIC:
                yield searchable(self._typed[words[start].start : words[-1].end]).strip()
                yield " ".join({word.start: word.spelt for word in words[start:]}.values())
                yield joined(words[start:])
            if piece.alone or not (piece.opens or words[start].meant in self._before):
                return


def _listed_at(words: Words, place: int, phrases: Collection[str]) -> int:
    """The length of the longest phrase that starts there."""
    lengths = range(min(_LONGEST_TOPIC, len(words) - place), 0, -1)
    unquoted = (length for length in lengths if not any(word.quoted for word in words[place : place + length]))
    return next((length for length in unquoted if joined(words[place : place + length]) in phrases), 0)


def _cut(words: Words, phrases: Collection[str]) -> Words:
    return words[: next((place for place in range(1, len(words)) if _listed_at(words, place, phrases)), None)]
