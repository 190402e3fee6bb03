"""Puts errors into correct prose, of the kinds and in the places that learners' corrected sentences show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from petals_dsl.english.inflection import is_uninflected
from petals_dsl.english.parser import shipped_network
from petals_dsl.proofreading.changes import in_case_of, results, with_other_case
from petals_dsl.proofreading.words import spaced
from petals_dsl.training.proofreader.aligning import Link, bare

# A context seen this often counts as much as the wider one behind it.
_TRUSTED_AFTER = 40
_OTHER_CASE = -1

Context = tuple[str, ...]
# The word that was written, or the number of the change that gives it.
Slip = str | int


class Tagged(NamedTuple):
    words: list[str]
    tags: list[str]


def tagged(sentences: Sequence[list[str]]) -> list[Tagged]:
    found = shipped_network().predict([tuple(word.strip() for word in words) for words in sentences])
    return [Tagged(words, [tag for _, tag in each.tags]) for words, each in zip(sentences, found, strict=True)]


class _Habits:
    """How often each slip is made in each context. Contexts are given narrowest first."""

    def __init__(self) -> None:
        self._seen: Counter[Context] = Counter()
        self._slips: dict[Context, list[Slip]] = defaultdict(list)

    def note(self, contexts: Iterable[Context], slip: Slip | None) -> None:
        for context in contexts:
            self._seen[context] += 1
            if slip is not None:
                self._slips[context].append(slip)

    def draw(self, contexts: Iterable[Context], severity: float, random: Random) -> Slip | None:
        for context in contexts:
            seen, slips = self._seen[context], self._slips.get(context, [])
            if random.random() * (seen + _TRUSTED_AFTER) < seen:
                return random.choice(slips) if random.random() * seen < severity * len(slips) else None
        return None


class Injector:
    def __init__(self, corrections: Sequence[list[Link]]) -> None:
        self._in_words, self._in_gaps = _Habits(), _Habits()
        corrected = tagged([[word for link in links for word in link.new] for links in corrections])
        for links, sentence in zip(corrections, corrected, strict=True):
            self._learn(links, sentence)

    def _learn(self, links: list[Link], sentence: Tagged) -> None:
        place, extra = 0, None
        for index, link in enumerate(links):
            if len(link.new) == 1 and len(link.old) <= 1:
                *of_word, of_tag = _word_contexts(sentence, place)
                # A capital that only follows from the change before it is no slip of its own.
                slip = _slip(link, with_case=not (index and links[index - 1].differs))
                self._in_words.note(of_word, slip)
                self._in_words.note([of_tag], slip if isinstance(slip, int) else None)
                self._in_gaps.note(_gap_contexts(sentence, place), extra)
            extra = bare(link.old[0]) if not link.new and _is_small(bare(link.old[0])) else None
            place += len(link.new)

    def spoil(self, sentence: Tagged, severity: float, random: Random) -> list[str]:
        """At a `severity` of 1, errors are as frequent as the learners' own."""
        written: list[str] = []
        for place, word in enumerate(sentence.words):
            if not word.startswith(" ") and word[0].isalnum():
                written.append(word)
                continue
            if (extra := self._in_gaps.draw(_gap_contexts(sentence, place), severity, random)) and word[0] == " ":
                written.append(spaced(str(extra)))
            slip = self._in_words.draw(_word_contexts(sentence, place), severity, random)
            written += _written(word, slip)
        return _recapitalised(written, sentence)


def _is_small(word: str) -> bool:
    return len(word) <= 4 or is_uninflected(word)


def _slip(link: Link, with_case: bool) -> Slip | None:
    old, new = "".join(link.old).strip(), link.new[0].strip()
    if old.lower() == new.lower():
        return _OTHER_CASE if with_case and old != new else None
    if not old and not _is_small(new.lower()):
        return None
    return results(new.lower()).index(old.lower()) if old.lower() in results(new.lower())[1:] else old.lower()


def _written(word: str, slip: Slip | None) -> Iterator[str]:
    if slip == _OTHER_CASE:
        yield word.replace(word.strip(), with_other_case(word.strip()))
    elif slip is None or (new := results(bare(word))[slip] if isinstance(slip, int) else slip) is None:
        yield word
    elif new:
        yield spaced(in_case_of(word.strip(), new))


def _recapitalised(written: list[str], sentence: Tagged) -> list[str]:
    """The first capital stays at the start, whichever word is there now."""
    first = sentence.words[0]
    if written and bare(written[0]) != bare(first):
        if written[1:2] == [first] and first != " I" and not sentence.tags[0].startswith("NNP"):
            written[1] = first.lower()
        written[0] = written[0][:2].upper() + written[0][2:]
    return written


def _word_contexts(sentence: Tagged, place: int) -> list[Context]:
    word, tag = bare(sentence.words[place]), sentence.tags[place]
    before, after = sentence.tags[place - 1] if place else "", "".join(sentence.tags[place + 1 : place + 2])
    return [("word", word, before, after), ("word", word, tag), ("tag", tag)]


def _gap_contexts(sentence: Tagged, place: int) -> list[Context]:
    word, tag = bare(sentence.words[place]), sentence.tags[place]
    previous, before = (bare(sentence.words[place - 1]), sentence.tags[place - 1]) if place else ("", "")
    return [("after", previous, tag), ("before", before, word), ("between", before, tag)]
