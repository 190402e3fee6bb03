"""Finds the words that a typed question is about."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import FollowUp
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.english.inflection import is_uninflected, lemmas
from petals_dsl.realization.questions.answers import Answerer
from petals_dsl.realization.questions.placing import INSTEAD_OF, are_alike, is_a_clause, letters, may_take_an_object
from petals_dsl.realization.questions.typed_words import TypedWord, joined, listed
from petals_dsl.realization.questions.understanding import Slot, Topics
from petals_dsl.spelling.lexicon import is_plain_word

_MOST_TOPICS, _LONGEST_TOPIC, _LONGEST_CHOICE = 3, 5, 7
# A clause of the learner's own counts as much as this many words of their sentence.
_AS_A_CLAUSE = 3
_END_OF_SENTENCE, _END_OF_QUESTION = re.compile(r"[?!]|\.\s"), re.compile(r"\?")
_END_OF_CLAUSE = re.compile(r"[,?!]|\.\s")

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
        self._about_words = listed(curriculum, "words-about-words").words
        self._pointing = listed(curriculum, "this-word").words
        self._prepositions = listed(curriculum, "preposition-sense").pairs
        self._helpers = listed(curriculum, "part-of-a-form").words
        self._opening, self._instead, self._ties, self._before_nouns, self._small = (
            listed(curriculum, name).words
            for name in ("before-an-attempt", "instead-of", "ties-a-choice", "before-a-noun", "small-changes")
        )
        self._asking, self._shortened, self._polite = (
            listed(curriculum, name).words for name in ("why-or-how", "before-a-dot", "around-a-question")
        )

    def topics(self, question: FollowUp, slots: Sequence[Slot]) -> Topics:
        """What the question would be about, if its phrase's X matched these."""
        answerer = self._answerer
        match question.takes:
            case "nothing" if any(_takes_words(answerer.questions.get(each.as_in or "")) for each in question.answers):
                return Topics(answerer.case_in([word.meant for word in self._all_words]))
            case "nothing" | "rest":
                return Topics()
            case "mention":
                return Topics((), answerer.is_mentioned_in(joined(self._all_words)))
            case "attempt" | "choice" if not slots:
                return Topics()
            case _ if not slots:
                return Topics(self._anywhere(2 if question.takes == "words" else 1))
            case "attempt":
                return self._attempt(slots[0])
            case "choice":
                return self._versions(slots)
            case "word":
                return self._words(slots, False, partial(self._knows, question.id))
        texts, known, _ = self._words(slots, True, self._is_a_word)
        if len(texts) < 2 or self._is_a_remark(slots[0]):
            return Topics((), False)
        # A table may compare two phrases and say nothing of each.
        may_be_listed = set(texts).isdisjoint(answerer.own_words)
        return Topics(texts, (known or may_be_listed) and self._knows(question.id, *texts))

    def _is_a_remark(self, slot: Slot) -> bool:
        """What follows a why-question, as in "why goes, she is one not two", is not what it asks about."""
        asked = self._up_to(_END_OF_CLAUSE, Slot(self._all_words, False))
        return not slot.opens and asked[0].meant in self._asking and slot.words[-1].start >= asked[-1].end

    def _is_a_word(self, text: str) -> bool:
        """Being in an example does not make it one."""
        about_words = (each for each in self._answerer.questions.values() if each.takes == "word")
        questions = (each for each in about_words if all(answer.tag != "example" for answer in each.answers))
        return text in self._answerer.own_words or any(self._knows(each.id, text) for each in questions)

    def _anywhere(self, count: int) -> tuple[str, ...]:
        """What is quoted, the terms that are named, or else the finding's own words."""
        quoted = [word.meant for word in self._all_words if word.quoted]
        terms = self._answerer.reference.terms_in(joined(self._all_words))
        return tuple(next((each for each in (quoted, terms) if len(each) >= count), self._answerer.own_words)[:count])

    def _attempt(self, slot: Slot) -> Topics:
        words, old = self._up_to(_END_OF_QUESTION, slot), ""
        if slot.alone:
            last = self._up_to(_END_OF_QUESTION, slot._replace(opens=True))
            words = max(words, last, key=lambda each: self._answerer.attempts.nearness(self._as_typed(each)))
        words = self._one_sentence(words, slot.opens)
        # X may end inside the question's own words, as in "... is ok".
        to_the_end = [word for word in self._all_words if word.start >= words[0].start]
        words = min(self._unframed(words), self._unframed(to_the_end), key=len)
        for place in range(1, len(words)):
            if length := _listed_at(words, place, self._instead):
                words, old = words[:place], self._as_typed(self._unframed(words[place + length :]))
                break
        own = self._as_typed(words).lower().partition(",")[0]
        if own in self._answerer.own_words and not self._answerer.attempts.is_about_typing:
            # The rest is a remark, as in "why not goed, it is past".
            words = [word for word in words if word.end <= words[0].start + len(own)]
        words = next(([word] for word in words if word.quoted), words)
        text = self._as_typed(words) + (INSTEAD_OF + old if old else "")
        others = [after.meant for word, after in pairwise(words[1:]) if word.meant in self._choice]
        if others and (len(words) <= _LONGEST_CHOICE or words[0].meant in others):
            return Topics((), False)
        attempts = self._answerer.attempts
        before = {word.meant for word in self._all_words if word.start < slot.words[0].start} - self._polite
        is_introduced = bool(before) and not (slot.opens or slot.alone)
        if attempts.is_talk([word.meant for word in words if not word.quoted], is_introduced):
            return Topics((), False)
        if words[1:] and words[0].meant in self._pointing and words[1].meant in self._prepositions:
            # In "can I say it to a friend", the "it" is the learner's sentence.
            return Topics((), False)
        if not attempts.has_a_place(text):
            return Topics((text,), False)
        if nearness := attempts.nearness(text):
            return Topics((text,), True, nearness)
        # Far from the learner's sentence, only the words around it show that it is an attempt.
        is_framed = is_introduced or words[0].quoted or (not slot.alone and len(self._all_words) - len(words) > 1)
        if is_framed and self._about_words.isdisjoint(word.meant for word in words) and is_a_clause(text):
            return Topics((text,), True, _AS_A_CLAUSE)
        if words[1:] and not (is_introduced or words[0].quoted or attempts.is_a_part(text)):
            return Topics((), False)
        is_term = self._words([slot], False, lambda text: bool(self._answerer.reference.idea(text))).known
        return Topics((text,), False if is_term else None)

    def _one_sentence(self, words: Words, is_last: bool) -> Words:
        """A full stop ends an attempt, unless the learner's sentence goes on after it."""
        pieces = [[words[0]]]
        for one, other in pairwise(words):
            is_short = one.meant in self._shortened or "." in self._typed[: one.end].split()[-1]
            if _END_OF_SENTENCE.search(self._typed[one.end : other.start]) and not is_short:
                pieces.append([])
            pieces[-1].append(other)
        near = [each for each in pieces if self._answerer.attempts.nearness(self._as_typed(self._unframed(each)))]
        kept = near or [pieces[-1 if is_last else 0]]
        return [word for word in words if kept[0][0].start <= word.start < kept[-1][-1].end]

    def _versions(self, slots: Sequence[Slot]) -> Topics:
        """Both in full: "they go or goes" is "they go" and "they goes". Two bare words are no versions."""
        if len(slots) < 2:
            return Topics((), False)
        sides = [self._unframed(self._up_to(_END_OF_QUESTION, slot)) for slot in slots[:2]]
        outside = (word.meant for word in self._all_words if word not in (*sides[0], *sides[1]))
        if self._answerer.case_in([word for word in outside if word not in self._about_words]):
            # The choice would be settled without a word that the question brings.
            return Topics((), False)
        one, other = (self._as_typed(side).split() for side in sides)
        were_in_full = min(len(one), len(other)) > 1 and not {*one}.isdisjoint(other)
        if were_in_full and (shared := self._set_apart(one, other)):
            one, other, rest = shared
            if len(rest) != 1:
                return Topics((), False)
            one, other = self._beside(one, rest), self._beside(other, rest)
        elif len(one) == 2 > len(other) and one[0] in self._helpers and are_alike(one[1], other[0]):
            # As in "more big or bigger".
            were_in_full = True
        elif len(one) > len(other) == 1 and len(rest := [word for word in one[:-1] if word not in self._ties]) == 1:
            one, other = (self._beside([word], rest) for word in (one[-1], other[0]))
        elif len(other) > 2 and len(one) == 1 and other[1] in self._ties:
            one, other = (self._beside([word], other[2:]) for word in (one[0], other[0]))
        elif not were_in_full and one[0] != other[0] and one[-1] != other[-1]:
            one, other = one + other[len(one) :], one[: -len(other)] + other
        are_words = all(self._is_a_word(joined(side)) for side in sides)
        if are_words or not 1 < max(len(one), len(other)) <= _LONGEST_CHOICE or one == other:
            return Topics((), False)
        is_clear = were_in_full or (self._about_words.isdisjoint(one + other) and self._are_rivals({*one} ^ {*other}))
        return Topics((" ".join(one), " ".join(other)), True) if is_clear else Topics((), False)

    def _set_apart(self, one: list[str], other: list[str]) -> tuple[list[str], list[str], list[str]] | None:
        """Both sides and the words that go with each, as "rice" does in "rice, how much or how many"."""
        start, end = one.index(other[0]) if other[0] in one else 0, len(other)
        if one[-1] in self._before_nouns:
            end = len(one) - start
        rest = [letters(word) for word in (*one[:start], *other[end:])]
        sides = one[start:], [word.rstrip(",") for word in other[:end]]
        return (*sides, [word for word in rest if word not in self._ties]) if rest else None

    def _are_rivals(self, words: Collection[str]) -> bool:
        """Small words, forms of one word, or the finding's own. "Grammar or spelling" is no choice of words."""
        own = " ".join(self._answerer.own_words).split()
        return all(
            is_uninflected(word.lower())
            or word.lower() in (*self._small, *self._before_nouns)
            or any(are_alike(letters(word), letters(other)) for other in (*own, *{*words} - {word}))
            for word in words
        )

    def _beside(self, choice: list[str], words: list[str]) -> list[str]:
        """ "Money is much or many" is about "much money", and "with they is or are" about "they is"."""
        is_noun = all(lemmas(word.lower(), "NOUN") or word.isdigit() or not is_plain_word(word) for word in words[-1:])
        words = [word.rstrip(",") for word in words]
        is_first = choice[-1].lower() in self._before_nouns and is_noun
        return [*choice, *words] if is_first else [*words, *choice]

    def _unframed(self, words: Words) -> Words:
        """Without the question's own words at each edge. None is ever taken from the middle."""
        while 0 < (length := _listed_at(words, 0, self._opening)) < len(words):
            words = words[length:]
        ends = (place for place in range(1, len(words)) if _listed_at(words, place, self._around) == len(words) - place)
        # In "I love it is correct?", the "it" is the learner's.
        end = next((place for place in ends if not self._is_an_object(words, place)), None)
        # After a subject and a verb, one more word is a part of the sentence, as in "I live here".
        is_a_part = end == len(words) - 1 and end > 1 and joined(words[end:]) in self._small
        return words if end is None or is_a_part else self._unframed(words[:end])

    def _is_an_object(self, words: Words, place: int) -> bool:
        is_joined = self._typed[words[place - 1].end : words[place].start].isspace()
        return is_joined and words[place].meant in self._pointing and may_take_an_object(self._as_typed(words[:place]))

    def _as_typed(self, words: Words) -> str:
        """Their spelling is to be checked too."""
        return self._typed[words[0].start : words[-1].end] if words else ""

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
        if several and len(pieces) == 1 and len(pieces[0]) == 2:
            # In "difference in on at", the "in" is one of them.
            run = [word for word in self._all_words if word.end <= pieces[0][-1].end][-_MOST_TOPICS:]
            if all(word.meant in self._prepositions and word.meant in self._before_nouns for word in run):
                pieces = [run]
        first = pieces[0]
        is_a_list = len(pieces) == 1 or (len(pieces) == 2 and all(word.meant in self._before_nouns for word in first))
        if len(first) == 2 and first[0].meant not in self._helpers and first[1].meant in self._ties & self._helpers:
            # In "luggage is same", the "is" is not compared.
            is_a_list = False
        if several and is_a_list and len(first) <= _MOST_TOPICS and not is_known(joined(first)):
            pieces[:1] = [[word] for word in first]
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


def _takes_words(question: FollowUp | None) -> bool:
    return question is not None and question.takes == "words"


def _listed_at(words: Words, place: int, phrases: Collection[str]) -> int:
    """The length of the longest phrase that starts there."""
    lengths = range(min(_LONGEST_TOPIC, len(words) - place), 0, -1)
    unquoted = (length for length in lengths if not any(word.quoted for word in words[place : place + length]))
    return next((length for length in unquoted if joined(words[place : place + length]) in phrases), 0)


def _cut(words: Words, phrases: Collection[str]) -> Words:
    return words[: next((place for place in range(1, len(words)) if _listed_at(words, place, phrases)), None)]
