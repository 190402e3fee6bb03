"""Decides, in the light of its sentence, whether a word is misspelt, and ranks what may have been meant."""

import math
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from petals_dsl.model.inputs import Span
from petals_dsl.spelling import written
from petals_dsl.spelling.data import table, weight, word_list
from petals_dsl.spelling.lexicon import frequency, is_listed, is_plain_word, listing
from petals_dsl.spelling.neighbours import attraction
from petals_dsl.spelling.readings import LONGEST_WORD, Reading, corrections, is_right
from petals_dsl.spelling.written import Word

MOST_SUGGESTIONS = 8
_NOTHING = Word(-1, -1, "", "")
_ACCENT = re.compile("[´`]")
# A token may have a hyphenated prefix, and a clitic that can follow any word.
_STEM = re.compile(r"(?:.*-)?(.+?)(?:'(?:s|d|ll|re|ve))?")


class Suggestion(NamedTuple):
    text: str
    """The exact replacement, in the writer's letter case."""
    fit: float
    """log P(what was typed | this word)."""
    prior: float
    """log P(this word), given its neighbours."""


class Misspelling(NamedTuple):
    start: int
    end: int
    suggestions: tuple[Suggestion, ...]
    """Best first. Empty for an unknown word that is near no other."""
    as_typed: float = -math.inf
    """The score that a suggestion must beat: log P(the word is right, though no dictionary lists it)."""
    guesses: tuple[Suggestion, ...] = ()
    """In place of suggestions, those that fall short of that unless the rest of the sentence speaks for them."""
    may_be_name: bool = False

    @property
    def candidates(self) -> tuple[Suggestion, ...]:
        return self.suggestions or self.guesses


class _Place(NamedTuple):
    before: Word
    word: Word
    after: Word
    opens: bool
    shouted: bool
    sentence: Sequence[Word]


class Speller:
    def __init__(self, own_words: Collection[str] = ()) -> None:
        """`own_words` are accepted as well as the dictionary's. They are in lower case."""
        self._own_words = frozenset(own_words)

    def misspellings(self, text: str, spans: Sequence[Span]) -> list[Misspelling]:
        """Those of one sentence, given its tokens. They are in order and never overlap."""
        words = written.written_words(text, spans)
        padded, shouted = [_NOTHING, *words, _NOTHING, _NOTHING], written.is_shouted(words)
        found: list[Misspelling] = []
        opens = True
        for before, word, after, beyond in zip(padded, words, padded[2:], padded[3:], strict=False):
            place = _Place(before, word, after, opens, shouted, words)
            opens = opens and not word.lower[0].isalnum()
            is_own = word.lower in self._own_words and not _ACCENT.search(word.text)
            if is_own or (found and word.start < found[-1].end):
                continue
            if each := self._split_word(text, place, beyond) or self._misspelt_word(text, place):
                found.append(each)
        return found

    def _split_word(self, text: str, place: _Place, beyond: Word) -> Misspelling | None:
        """One word written as two: "beca use", "your self"."""
        before, first, second = place[:3]
        whole = first.lower + ("'t" if second.lower == "t" and first.lower.endswith("n") else second.lower)
        if not is_plain_word(whole) or listing(whole).is_taboo or "'" in second.lower:
            return None
        if text[first.end : second.start] != " " or not (second.text.islower() or place.shouted):
            return None
        if "-" in (before.text, beyond.text) or not (written.is_prose(text, first) and written.is_prose(text, second)):
            return None
        reading = Reading(whole, -weight("slips", "added_space"), frequency(whole))
        if f"{first.lower} {second.lower}" in word_list("split"):
            if beyond.lower in table("words")["split_unless_before"].get(second.lower, "").split():
                return None
        elif not self._is_better_joined(place, reading):
            return None
        both = Word(first.start, second.end, text[first.start : second.end], whole)
        return _misspelling(place._replace(word=both, after=beyond), [reading])

    def _is_better_joined(self, place: _Place, whole: Reading) -> bool:
        halves = (place.word.lower, place.after.lower)
        wrong = [half for half in halves if not is_right(half)]
        if not wrong or not self._own_words.isdisjoint(halves) or not (place.opens or place.word.text.islower()):
            return False
        apart = sum(
            max([_as_unknown(half, "word"), *(each.score for each in corrections(half))])
            if half in wrong
            else frequency(half)
            for half in halves
        )
        return whole.score > apart

    def _misspelt_word(self, text: str, place: _Place) -> Misspelling | None:
        word = place.word
        if _is_lost_contraction(place):
            return _misspelling(place, corrections(word.lower))
        has_accent = _ACCENT.search(word.text)
        if (is_plain_word(word.lower) and not has_accent) or not written.is_prose(text, word):
            return None
        if written.is_cut_short(text, word):
            return None
        stem = _STEM.fullmatch(word.lower)
        assert stem
        part = Word(word.start + stem.start(1), word.start + stem.end(1), word.text[slice(*stem.span(1))], stem[1])
        found = self._non_word(place._replace(word=part))
        if not has_accent or (found and found.suggestions and part == word):
            return found
        # The accent is mended along with any slip in the rest of the word.
        spellings = found.suggestions if found else ()
        lead, tail = text[word.start : part.start], text[part.end : word.end]
        straight = (
            each._replace(text=_ACCENT.sub("'", lead + each.text + tail))
            for each in spellings or [Suggestion(part.text, -weight("slips", "fixed"), frequency(part.lower))]
        )
        return Misspelling(word.start, word.end, tuple(straight))

    def _non_word(self, place: _Place) -> Misspelling | None:
        before, word, after = place[:3]
        typed = word.lower
        is_fixed = typed in table("words")["fixed"]
        if not (is_fixed or 3 <= len(typed) <= LONGEST_WORD) or typed in self._own_words:
            return None
        if typed in word_list("foreign") or typed in word_list("abbreviations") or is_plain_word(typed):
            return None
        is_lower = word.text.islower() or (place.shouted and (len(typed) > 4 or is_fixed))
        if not (is_lower or word.text.capitalize() == word.text):
            return None
        if not is_fixed and ((not is_lower and is_listed(typed)) or is_right(typed)):
            return None
        readings = corrections(typed)
        if is_lower:
            is_term = written.is_set_apart(before, word, after) or any(map(written.is_foreign_word, (before, after)))
            kind = "term" if is_term or "'" in typed else "word"
        else:
            kind, readings = _as_capitalised(place, readings)
        if readings and is_fixed:
            return _misspelling(place, readings)
        if readings and (bar := _bar(readings[0], place, kind)) < readings[0].score:
            return _misspelling(place, readings)._replace(as_typed=bar)
        if kind not in ("word", "opener") or is_listed(typed):
            return None
        guesses = _misspelling(place, readings).suggestions
        return Misspelling(word.start, word.end, (), bar if readings else 0, guesses, kind == "opener")


def _is_lost_contraction(place: _Place) -> bool:
    """Such as "cant" and "wont", which are words, but only where a noun can stand."""
    before, word, after = place[:3]
    if word.lower not in word_list("rare_without_apostrophe") or not (
        place.opens or place.shouted or word.text.islower()
    ):
        return False
    has_lead = before.lower.isalpha() or (place.opens and after.lower.isalpha())
    return has_lead and before.lower not in word_list("before_noun") and after.lower not in ("of", "to")


def _as_capitalised(place: _Place, readings: Sequence[Reading]) -> tuple[str, tuple[Reading, ...]]:
    """How much evidence it takes, and the readings left. Any name may be spelt in another way, but for a few."""
    well_known = word_list("well_known_names")
    kept = tuple(
        each for each in readings if is_plain_word(each.words.split()[0]) or listing(each.words).name in well_known
    )
    if not kept or kept[0] != readings[0]:
        return "name", ()
    best, typed = kept[0].words, place.word.lower
    is_usual_opener = best.replace("'", "") == typed or (best in word_list("openers") and len(typed) > 4)
    if best.capitalize() in well_known or (place.opens and is_usual_opener):
        return "well_known", kept
    beside_capital = place.after.text.istitle() and place.after.lower.partition("'")[0] != "i"
    return ("opener" if place.opens and not beside_capital else "name"), kept


def _bar(best: Reading, place: _Place, kind: str) -> float:
    """The score to beat. Among rare words, an unknown one is likelier to be another, so it takes more evidence."""
    rare = {word.lower for word in place.sentence if word.lower != place.word.lower and _is_rare(word)}
    doubt = min(len(rare) * weight("register", "rare_word"), weight("register", "most"))
    if best.fit > weight("register", "usual"):
        doubt /= 2
    least_fit: float = table("weights")["evidence"][kind]["fit"]
    is_near = best.fit > min(least_fit + doubt, weight("register", "near"))
    bar = _as_unknown(place.word.lower, kind) + doubt
    return bar if is_near else max(bar, best.score + weight("register", "far"))


def _is_rare(word: Word) -> bool:
    """Right but uncommon, or unknown and not a slip for any common word."""
    typed = word.lower
    if not (word.text.isalpha() and word.text.islower() and 3 < len(typed) <= LONGEST_WORD):
        return False
    if not typed.isascii() or is_right(typed):
        return frequency(typed) < weight("register", "rare")
    return all(each.score < _as_unknown(typed, "word") for each in corrections(typed)[:1])


def _as_unknown(typed: str, kind: str) -> float:
    """The log probability of meeting this as a right word that nothing lists. Short strings are likelier."""
    evidence: dict[str, float] = table("weights")["evidence"][kind]
    return max(evidence["floor"], evidence["base"] + evidence["letter"] * len(typed))


def _misspelling(place: _Place, readings: Sequence[Reading]) -> Misspelling:
    suggestions = []
    for words, fit, prior in readings:
        parts = words.split()
        pull = attraction(place.before.lower, parts[0]) + attraction(parts[-1], place.after.lower)
        suggestions.append(Suggestion(_in_writers_case(parts, place), fit, prior + weight("pairs", "trust") * pull))
    suggestions.sort(key=lambda each: -each.fit - each.prior)
    return Misspelling(place.word.start, place.word.end, tuple(suggestions[:MOST_SUGGESTIONS]))


def _in_writers_case(words: Sequence[str], place: _Place) -> str:
    text = " ".join(
        word.capitalize() if word.partition("'")[0] == "i" else listing(word).name or word for word in words
    )
    if "’" in place.word.text:
        text = text.replace("'", "’")
    if place.word.text.isupper():
        return text.upper()
    return text[0].upper() + text[1:] if place.word.text[0].isupper() else text
