"""What a drafted rule says until its author puts it better."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from petals_dsl.authoring.drafting.changes import Change, Words, spelling
from petals_dsl.authoring.drafting.narrowing import Drafted
from petals_dsl.authoring.drafting.pairs import Pair
from petals_dsl.authoring.drafting.pieces import WITH_OBJECT, distinct
from petals_dsl.model import Word

_BESIDE = 'Here something is missing next to "{word}".'
_WITH_THING = 'Here "{word}" goes with "{thing}".'


class FirstWording(NamedTuple):
    text: str
    reasoning: str
    # The pair that the text quotes whole, which is then no use as an example.
    quoted: Pair | None


def first_wording(malrules: Sequence[Drafted], verdict: str) -> FirstWording:
    """It quotes the phrase that all the pairs share, or else the first pair."""
    changes = [change for each in malrules for change in each.changes]
    pieces = [piece for each in malrules for piece in each.needed]
    objects = [piece.words for piece in pieces if piece.clause == WITH_OBJECT]
    has_object = len(objects) == len(malrules)
    shared = {word for piece in pieces if len({each.lemma for each in piece.words}) == 1 for word in piece.words}
    phrases = {_phrases(change, set() if has_object else shared) for change in changes}
    swaps_words = all(change.changes_meaning for change in changes)
    is_phrase = len(phrases) == 1 and all(min(phrases)) and (swaps_words or len(changes) > 1)
    wrong, right = min(phrases) if is_phrase else (text.removesuffix(".") for text in changes[0].pair[:2])
    opening = "With this meaning, we" if swaps_words and is_phrase else "We"
    if has_object and is_phrase:
        nouns = " or ".join(f'"{noun}"' for noun in distinct(word.lemma for word in objects[0])[:2])
        opening = f"With a word such as {nouns}, we"
    text = f'{opening} say "{right}", not "{wrong}".' if verdict == "wrong" else f'Compare "{wrong}" with "{right}".'
    reasoning = 'Here you wrote "{error.old}".' if all(change.parts for change in changes) else _BESIDE
    return FirstWording(text, _WITH_THING if has_object else reasoning, None if is_phrase else changes[0].pair)


def _phrases(change: Change, shared: set[Word]) -> tuple[str, str]:
    """The wrong and the right words, with the neighbours that every pair has."""
    left, right = (
        list(takewhile(lambda word: word in shared and word.upos != "PUNCT", side))
        for side in (change.left, change.right)
    )
    old = [word for part in change.parts for word in part.words]
    new = [word for each in change.new for word in (change.parts[each].words if isinstance(each, int) else [each])]
    # Where the error is in a verb's form, its dictionary form would hide it.
    in_any_form = {*left, *right, *(old[:1] + new[:1] if change.changes_meaning else ())}
    return _written([*left[::-1], *old, *right], in_any_form), _written([*left[::-1], *new, *right], in_any_form)


def _is_verb(word: Word) -> bool:
    """One whose form is free, unlike that after a helping verb."""
    return word.upos in ("VERB", "AUX") and not (word.tag == "VBN" and word.previous.upos == "AUX")


def _written(words: Words, in_any_form: set[Word]) -> str:
    text = " ".join(word.lemma if word in in_any_form and _is_verb(word) else spelling(word) for word in words)
    return text if text.replace(" ", "").isalpha() else ""
