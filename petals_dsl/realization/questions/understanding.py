"""Which question was typed: each is scored by the words that its phrases match."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.dialogues import FollowUp, with_translated_phrases
from petals_dsl.curriculum.phrases import searchable
from petals_dsl.realization.questions.typed_words import Respeller, TypedWord, listed, unaccented
from petals_dsl.spelling.lexicon import is_plain_word

# Scores are in matched words.
_WEAK_WORD, _FURTHER_CUE, _KNOWN_TOPIC, _STRAY_WORD, _ENOUGH = 0.3, 0.2, 0.5, 0.6, 0.25
_UNKNOWN_TOPIC_SHARE, _TOPIC_ALONE = 0.4, 0.28
# How far after a cue a word about something else counts against it, as in "why is the sky blue".
_STRAY_REACH = 4
_compiled = cache(re.compile)


class Slot(NamedTuple):
    """The words that X stood for."""

    words: Sequence[TypedWord]
    # Nothing in the phrase marks where it starts.
    opens: bool
    # Nothing else in the phrase matched, so no word of it may be passed over.
    alone: bool = False


class Topics(NamedTuple):
    texts: tuple[str, ...] = ()
    # None where that tells neither for the question nor against it.
    known: bool | None = None
    # How far it only repeats words of the learner's sentence, which are then no cues for any other question.
    echoed: int = 0


class _Cue(NamedTuple):
    score: float
    # The places of the words that it matched, outside its gaps and slots.
    places: frozenset[int]
    slots: tuple[Slot, ...]


class Listener:
    """`context` is what the learner has in front of them: their sentence and its explanation."""

    def __init__(self, curriculum: Curriculum, questions: Iterable[FollowUp], context: str) -> None:
        self._questions = [with_translated_phrases(question, curriculum) for question in questions]
        lists = [listed(curriculum, name).words for name in ("words-in-questions", "other-names")]
        names = (f"{idea.name} {curriculum.translation.of(idea.name)}" for idea in curriculum.ideas.values())
        expected = set(searchable(" ".join((*names, *lists[0], *lists[1], context))).split())
        expected |= set(map(unaccented, expected))
        cues = {word for question in self._questions for word in question.cue_words}
        self.respeller = Respeller(curriculum, cues, expected)
        self._polite = listed(curriculum, "around-a-question").words
        self._knows_strays = curriculum.settings.language.startswith("en") and bool(lists[0])

    def understand(
        self, words: Sequence[TypedWord], topics_in: Callable[[FollowUp, Sequence[Slot]], Topics]
    ) -> tuple[FollowUp, Topics] | None:
        """Of two questions with one score, it is the one with the higher priority."""
        best, best_score = None, _ENOUGH
        plain = [place for place, word in enumerate(words) if word.quoted or word.meant not in self._polite] or [0]
        for version in dict.fromkeys((tuple(words), tuple(words[plain[0] : plain[-1] + 1]))):
            strays = {place for place, word in enumerate(version) if self._is_stray(word)}
            for question in self._questions:
                cues = _cues_of(question, version)
                for cue in cues:
                    topics = topics_in(question, cue.slots)
                    if (score := _score(cue, cues, topics, strays)) > best_score:
                        best, best_score = (question, topics), score
        return best

    def _is_stray(self, word: TypedWord) -> bool:
        is_english = self._knows_strays and not word.quoted and is_plain_word(word.meant)
        return is_english and not self.respeller.expects(word.meant)


def _score(cue: _Cue, cues: Iterable[_Cue], topics: Topics, strays: set[int]) -> float:
    if not cue.places:
        return max(_TOPIC_ALONE, topics.echoed - 1.5) if topics.known and (topics.echoed or len(strays) < 2) else 0
    further = {place for other in cues if not other.slots for place in other.places} - cue.places
    bonus = _FURTHER_CUE * min(len(further), 3)
    if not cue.slots:
        near = {place for place in strays if min(cue.places) < place <= max(cue.places) + _STRAY_REACH}
        return cue.score + bonus - _STRAY_WORD * len(strays if cue.score < 1 else near)
    if topics.known:
        return cue.score + bonus + _KNOWN_TOPIC
    # One word and then anything at all is no sign of a question.
    return 0 if cue.score <= 1 else cue.score if topics.known is None else (cue.score - 1) * _UNKNOWN_TOPIC_SHARE


def _cues_of(question: FollowUp, words: Sequence[TypedWord]) -> list[_Cue]:
    cues = [*_cues(question.phrases, words, 1), *_cues(question.weak_phrases, words, _WEAK_WORD)]
    barred = {place for cue in _cues(question.not_in if cues else (), words, 0) for place in cue.places}
    return [cue for cue in cues if barred.isdisjoint(cue.places)]


def _cues(patterns: Iterable[str], words: Sequence[TypedWord], weight: float) -> Iterator[_Cue]:
    line = " " + "".join('" ' if word.quoted else f"{word.meant} " for word in words)

    def places(start: int, end: int) -> range:
        return range(line.count(" ", 1, start), line.count(" ", 1, end))

    for pattern in patterns:
        if found := _compiled(pattern).search(line):
            # A match starts with the space before its first word.
            whole = places(found.start() + 1, found.end())
            groups = {name: places(*found.span(name)) for name in found.groupdict()}
            matched = frozenset(whole).difference(*groups.values())
            slots = (
                Slot(words[each.start : each.stop], name == "x0", not matched)
                for name, each in groups.items()
                if name.startswith("x")
            )
            yield _Cue(weight * len(matched), matched, tuple(slots))
