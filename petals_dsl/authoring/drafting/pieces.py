"""The tests that words pass, where each stands in the same place of its sentence."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from petals_dsl.authoring.drafting.changes import OPEN, Words
from petals_dsl.dsl.expressions.scope import Library
from petals_dsl.model import Sentence, Word

_CONTEXT = 3
_MAX_SKIPPED = 3
_MAX_KINDS = 3
# From this many words on, a choice becomes a list in the YAML.
_LIST_FROM = 3
_CONTENT = (*OPEN, "AUX")
_LINKING = ("ADP", "PART", "SCONJ")
# A verb that is wrongly chosen is parsed as itself, so what follows "become" is seldom called its object.
_OBJECT_LINKS = ("object", "complement")
WITH_OBJECT = f"let thing = {' otherwise '.join(f'word.{link}' for link in _OBJECT_LINKS)}\n    when thing is {{}}"
# Of two drafts that flag as little, the cheaper is kept. A choice of words only fits the very examples.
_SHARED_WORD, _KIND, _FORM, _ALSO, _EXCEPTION, CHOICE = 0.25, 0.35, 0.4, 0.5, 0.7, 1.2


class Test(NamedTuple):
    source: str
    cost: float = 0
    # If it has any, `source` holds LIST where their list's id goes.
    listed: tuple[str, ...] = ()
    # False for a kind or a form.
    is_words: bool = True


LIST = "\0"


class Piece(NamedTuple):
    # One from each example.
    words: Words
    # Widest first.
    tests: list[Test]
    # What else all its words have in common, such as their job.
    extras: tuple[str, ...] = ()
    repeat: str = ""
    # It is a content word that every example has.
    is_shared: bool = False
    # All its words are nouns, verbs, adjectives or adverbs.
    is_open: bool = False
    # For one that stands outside the run of words: its own clause, with {} for the test.
    clause: str = ""


def quoted(text: str) -> str:
    return '"' + re.sub(r'["“”\\]', r"\\\g<0>", text) + '"'


def distinct(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(items))


def spelt(words: Words) -> Test:
    spellings = distinct(word.lower for word in words)
    cost = _SHARED_WORD + 0.01 if len(spellings) == 1 else CHOICE + 0.01
    if len(spellings) >= _LIST_FROM and all(word.upos in OPEN for word in words):
        return Test(f"lower in {LIST}", cost, tuple(spellings))
    if all(map(str.isalpha, spellings)) or len(spellings) == 1:
        return Test(quoted("/".join(spellings)), cost)
    return Test(f"[{', '.join(map(quoted, spellings))}]", cost)


def any_form(words: Words) -> Test:
    lemmas = distinct(word.lemma for word in words)
    cost = _SHARED_WORD if len(lemmas) == 1 else CHOICE
    return (
        Test(LIST, cost, tuple(lemmas))
        if len(lemmas) >= _LIST_FROM
        else Test(f"lemma {quoted('/'.join(lemmas))}", cost)
    )


class Pieces:
    """Kinds, forms and jobs go by the curriculum's own names for them."""

    def __init__(self, library: Library, right: Sequence[Sentence], agrees: bool = True) -> None:
        self._library, self._right = library, right
        # The curriculum can make "be" agree with a subject.
        self.agrees = agrees and "same-form" in library.sources

    def forms(self, words: Words) -> list[Test]:
        return self._named((self._library.vocabulary.labels(word).form for word in words), _FORM)

    def kinds(self, words: Words) -> list[Test]:
        return self._named((self._library.vocabulary.labels(word).kind for word in words), _KIND)

    def extras(self, words: Words) -> tuple[str, ...]:
        jobs = distinct(self._library.vocabulary.labels(word).job for word in words)
        has_one_job = len(jobs) == 1 and jobs[0] in self._library.links and words[0].upos != "PUNCT"
        return *jobs[:has_one_job], *["starts-sentence"][: all(word.index == 0 for word in words)]

    def column(self, words: Words, least: bool = False) -> Piece:
        """With `least`, a word that all share is not widened to its kind."""
        are_verbs = all(word.tag.startswith("VB") and word.lemma != "be" for word in words)
        is_one_word = len({word.lemma for word in words}) == 1
        inflects = are_verbs or (is_one_word and len({word.lower for word in words}) > 1)
        tests = [any_form(words), spelt(words)][not inflects :]
        if all(word.upos == "NUM" for word in words):
            tests = self.forms(words) or tests
        elif all(word.upos == "PUNCT" for word in words):
            tests = [*self.kinds(words), *(test._replace(cost=CHOICE) for test in tests)]
        elif not (least and is_one_word):
            tests = [*self.kinds(words), *self.forms(words), *tests]
        return Piece(
            words,
            tests,
            self.extras(words),
            is_shared=is_one_word and words[0].upos in OPEN,
            is_open=all(word.upos in (*OPEN, "PROPN") for word in words),
        )

    def object_of(self, verbs: Words) -> Piece | None:
        """None unless each has a noun as its object."""
        if not all(link in self._library.links for link in _OBJECT_LINKS):
            return None
        roles = [role for link in _OBJECT_LINKS for role in self._library.links[link].roles]
        nouns = [next((each for each in verb.children if each.role in roles), verb) for verb in verbs]
        if not all(verb.upos == "VERB" and noun.upos == "NOUN" for verb, noun in zip(verbs, nouns, strict=True)):
            return None
        lemmas = tuple(distinct(noun.lemma for noun in nouns))
        return Piece(nouns, [Test(f"{LIST} and noun", CHOICE, lemmas)], is_open=True, clause=WITH_OBJECT)

    def exception(self, last: Words) -> Piece | None:
        """The small words that follow these in the right sentences alone, as "to" does in "have reason to"."""
        lemmas, own = {word.lemma for word in last}, {word.next.lower for word in last}
        after = [word.next for sentence in self._right for word in sentence.words if word.lemma in lemmas]
        small = [word for word in after if word.upos in _LINKING and word.lower not in own]
        test = Test(spelt(small).source, _EXCEPTION, is_words=False) if small else None
        return Piece(small, [test], clause="unless other-meaning: <{last} {}>") if test else None

    def stretch(self, stretches: Sequence[Words]) -> list[Piece]:
        """They are lined up at their ends, where a phrase has its main word."""
        length = min(map(len, stretches))
        columns = [self.column([each[place] for each in stretches], least=True) for place in range(-length, 0)]
        return [*self._skipped([each[:-length] for each in stretches]), *columns]

    def context(self, sides: Sequence[Words], partners: Container[Word]) -> list[Piece]:
        """Nearest first. If all have one content word nearby, they are lined up at that."""
        lemmas = [[word.lemma for word in side[: _MAX_SKIPPED + 1]] for side in sides]
        shared = (
            word.lemma for word in sides[0] if word.upos in _CONTENT and all(word.lemma in each for each in lemmas)
        )
        skipped: list[Piece] = []
        if anchor := next(shared, None):
            places = [each.index(anchor) for each in lemmas]
            between = [side[:place] for side, place in zip(sides, places, strict=True)]
            if len(set(places)) > 1 and (skipped := self._skipped(between)):
                sides = [side[place:] for side, place in zip(sides, places, strict=True)]
        columns = list(zip(*sides, strict=False))[:_CONTEXT]
        return [*skipped, *(self._neighbour(words, partners) for words in columns)]

    def _neighbour(self, words: Words, partners: Container[Word]) -> Piece:
        """Words that only happen to stand there are known by their kind, and never listed."""
        piece = self.column(words)
        is_shared = len(words) > 1 and len({word.lemma for word in words}) == 1
        are_alike = piece.is_open or len({word.upos for word in words}) == 1
        are_small = not piece.is_open and words[0].upos != "PRON"
        if is_shared or (are_alike and (are_small or all(word in partners for word in words))):
            return piece
        tests = [test for test in piece.tests if not test.is_words] or [Test("any-word", _EXCEPTION, is_words=False)]
        return Piece(words, tests, piece.extras)

    def _skipped(self, stretches: Sequence[Words]) -> list[Piece]:
        words: list[Word] = [word for stretch in stretches for word in stretch]
        repeat = "*" if max(map(len, stretches)) > 1 else "?"
        return [Piece(words, [test], repeat=repeat) for test in self.kinds(words)] if words else []

    def _named(self, labels: Iterable[str], cost: float) -> list[Test]:
        names = distinct(labels)
        are_usable = len(names) <= _MAX_KINDS and all(name in self._library.sources for name in names)
        return [Test(" or ".join(names), cost + _ALSO * (len(names) - 1), is_words=False)] if are_usable else []
