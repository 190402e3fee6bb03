"""Finds the words of a sentence that are not English words, and what was probably meant."""

from petals_dsl.spelling.readings import is_word
from petals_dsl.spelling.speller import Misspelling, Speller, Suggestion

__all__ = ["Misspelling", "Speller", "Suggestion", "is_word"]
