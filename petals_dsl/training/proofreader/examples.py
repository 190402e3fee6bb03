"""A corrected sentence as the pieces that the network reads and the answers that it should give."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from petals_dsl.proofreading.changes import JOIN, OTHER, in_case_of, results
from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.proofreading.words import BLANK
from petals_dsl.spelling import is_word
from petals_dsl.training.proofreader.aligning import Link, bare

# Guessing hidden words keeps the encoder able to rank spellings.
_BLANKED = 0.015


class Choice(NamedTuple):
    """Answers are numbered with the pieces first, and then the named changes."""

    place: int
    right: list[int]
    impossible: list[int]


class Example(NamedTuple):
    pieces: list[int]
    # Of each word, and of the sentence's end.
    places: list[int]
    # Each of these counts words, not pieces.
    changes: list[Choice]
    insertions: list[Choice]
    recased: list[int]


def respelt(links: Sequence[Link]) -> list[Link]:
    """The proofreader reads what the speller has already mended."""

    def is_misspelt(link: Link) -> bool:
        return bool(link.new) and any(bare(word).isalpha() and not is_word(bare(word)) for word in link.old)

    return [each for link in links for each in (_mended([link]) if link.differs and is_misspelt(link) else [link])]


def partly_mended(links: Sequence[Link], share: float, random: Random) -> Iterator[Link]:
    """As a sentence is in a later round, with this share of its errors put right."""
    for differs, run in groupby(links, key=lambda link: link.differs):
        mend = _mended if differs and random.random() < share else list
        yield from mend(run)


def _mended(links: Iterable[Link]) -> list[Link]:
    return [Link((word,), (word,)) for link in links for word in link.new]


def example(links: Sequence[Link], pieces: Pieces, random: Random) -> Example:
    words: list[str] = []
    changes: list[Choice] = []
    insertions: list[Choice] = []
    recased = []
    for old, new in links:
        place = len(words)
        words += old
        if not old:
            # Of several missing words, the first is enough: the next round can add the others.
            if not insertions or insertions[-1].place != place:
                whole = pieces.whole(bare(new[0]))
                insertions.append(Choice(place, [pieces.count + OTHER if whole is None else whole], []))
            continue
        word, right = old[0].strip(), " ".join(each.strip() for each in new)
        if word == right:
            if old[0][0] == " " and word.isalpha() and word.islower() and random.random() < _BLANKED:
                words[place] = BLANK
                changes.append(Choice(place, pieces.of_word(old[0])[:1], []))
            continue
        kept_case = word if word.lower() == right.lower() else in_case_of(word, right.lower())
        if right and kept_case[0].isupper() != right[0].isupper():
            recased.append(place)
        if word.lower() != right.lower():
            answers = [pieces.count + JOIN] if len(old) > 1 else _answers(word.lower(), right.lower(), pieces)
            changes.append(Choice(place, answers, pieces.impossible_for(word.lower())))
    return Example(*pieces.of_sentence(words), changes, insertions, recased)


def _answers(word: str, right: str, pieces: Pieces) -> list[int]:
    """Every answer that gives the right word."""
    answers = [pieces.count + number for number, result in enumerate(results(word)) if result == right]
    whole = pieces.whole(right) if right else None
    return [*answers, whole] if whole is not None else answers or [pieces.count + OTHER]
