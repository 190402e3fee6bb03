"""What several changes of one shape do, as the words that go and a value for each new word."""

from collections.abc import Sequence
from typing import NamedTuple

from petals_dsl.authoring.drafting.changes import OPEN, Change, Words, spelling
from petals_dsl.authoring.drafting.pieces import Piece, Pieces, Test, any_form, quoted, spelt
from petals_dsl.dsl.primitives.wordforms import form
from petals_dsl.english.inflection import forms

TABLE = "\1"
_FORMS = {
    "base-form": "VB", "s-form": "VBZ", "past-form": "VBD", "participle-form": "VBN", "ing-form": "VBG",
    "singular-form": "NN", "plural-form": "NNS", "comparative-form": "JJR", "superlative-form": "JJS",
}  # fmt: skip
_INFLECTING = ("VB", "NN")
_HELPING = ("aux", "aux:pass")


class Value(NamedTuple):
    """A new word. It is `text` itself, or else `text` computes it, with {} for the name of the old word."""

    text: str
    # The number of the part that it is made from, and the tests that say which words it is right for.
    part: int | None = None
    tests: Sequence[Test] = ()
    table: dict[str, str] | None = None


def value_of(new: Words, changes: Sequence[Change], pieces: Pieces) -> Value | None:
    """None if nothing gives the new word of every change."""
    parts = [number for number, part in enumerate(changes[0].parts) if not part.is_kept]
    columns = {number: [change.parts[number].words[0] for change in changes] for number in parts}
    for number, old in columns.items():
        if value := _own_form(old, new, pieces) or _same_form(old, new, pieces):
            return value._replace(part=number)
    if len({spelling(word) for word in new}) == 1:
        return Value(spelling(new[0]))
    if len(columns) == 1 and (value := _looked_up(columns[parts[0]], new)):
        return value._replace(part=parts[0])
    return None


def gone(old: Words, values: Sequence[Value], number: int, pieces: Pieces) -> Piece:
    """The piece for a word that goes."""
    tests = next((value.tests for value in values if value.part == number), [spelt(old)])
    return Piece(old, list(tests), pieces.extras(old))


def _own_form(old: Words, new: Words, pieces: Pieces) -> Value | None:
    pairs = list(zip(old, new, strict=True))
    if all(before.text.capitalize() == after.text != before.text for before, after in pairs):
        return Value("capitalise({})", tests=[spelt(old)])
    # Where two functions give the same words, as for "walked", the tagger says which was meant.
    for function, tag in sorted(_FORMS.items(), key=lambda item: -sum(word.tag[:3] == item[1] for word in new)):
        if all(
            form(before, tag) == after.lower != before.lower and after.tag[:2] == tag[:2] for before, after in pairs
        ):
            is_any_word = len({word.lemma for word in old}) > 1
            return Value(f"{function}({{}})", tests=[*(pieces.forms(old) if is_any_word else []), spelt(old)])
    return None


def _same_form(old: Words, new: Words, pieces: Pieces) -> Value | None:
    agrees = pieces.agrees and all(word.tag.startswith("VB") for word in new)
    if len({word.lemma for word in new}) > 1 or not _keep_their_form(old, new, agrees):
        return None
    lemma = quoted(new[0].lemma)
    text = f"same-form({lemma}, {{}})" if agrees else f"form({lemma}, {{}}.tag)"
    return Value(text, tests=[_of_class(any_form(old), old), spelt(old)])


def _looked_up(old: Words, new: Words) -> Value | None:
    if not all(word.upos in OPEN for word in old) or any(word.lemma == "be" for word in new):
        return None
    inflects = _keep_their_form(old, new)
    pairs = {
        (before.lemma, after.lemma) if inflects else (before.lower, spelling(after))
        for before, after in zip(old, new, strict=True)
    }
    if len(table := dict(sorted(pairs))) < len(pairs):
        return None
    if inflects:
        return Value(f"form({TABLE}({{}}), {{}}.tag)", tests=[_of_class(Test(TABLE), old)], table=table)
    return Value(f"{TABLE}({{}})", tests=[Test(f"lower in {TABLE}")], table=table)


def _keep_their_form(old: Words, new: Words, agrees: bool = False) -> bool:
    """The form of "be" depends on more than a tag. A helping verb is not a word of its own to swap."""
    return all(
        before.tag[:2] == after.tag[:2] in _INFLECTING
        and before.lemma != after.lemma
        and before.role not in _HELPING
        and (
            agrees and after.lower in forms("be", "VBP" if before.tag == "VB" != after.tag else before.tag)
            if after.lemma == "be"
            else form(after.lemma, before.tag) == after.lower
        )
        for before, after in zip(old, new, strict=True)
    )


def _of_class(test: Test, words: Words) -> Test:
    classes = {word.upos for word in words}
    name = "verb" if classes == {"VERB"} else "noun" if classes == {"NOUN"} else ""
    return test._replace(source=f"{test.source} and {name}") if name else test
