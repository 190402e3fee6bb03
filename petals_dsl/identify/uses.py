"""Counts the correct uses of rules in a text."""

from collections import Counter
from collections.abc import Sequence

from petals_dsl.identify.edits.make_pointers import WordsByPlace
from petals_dsl.identify.findings import PatternSet, first_word, named_words
from petals_dsl.model import ErrorPointer, Sentence


def count_uses(usages: PatternSet, sentences: Sequence[Sentence], errors: Sequence[ErrorPointer]) -> Counter[str]:
    """A use does not count if an error touches any word that it names."""
    words = WordsByPlace(sentences)
    touched = {word for error in errors for word in words.within(error.start, error.end) or words.around(error.start)}
    matches = usages.matches(words.all)
    uses = {
        (pattern.rule, first_word(pattern, env))
        for pattern, env in matches
        if touched.isdisjoint(named_words(pattern, env).values())
    }
    return Counter(rule for rule, _ in uses)
