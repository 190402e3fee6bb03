"""The words that a curriculum uses itself, which the speller leaves alone."""

import re

from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import is_own
from petals_dsl.english.spelling import normalise

KNOWN_WORDS = "known-words"

_WORD = re.compile(r"\w+(?:'\w+)*")


def own_words(curriculum: Curriculum) -> set[str]:
    """Those of its examples and exercises, of the list `known-words`, and of the lists that it adds to the built-in."""
    return curriculum.library.program.kept("own words", lambda: _collected(curriculum))


def _collected(curriculum: Curriculum) -> set[str]:
    lists = curriculum.records["lists"]
    # The built-in lists hold misspellings, for malrules to look up.
    added = [record for record in lists.values() if curriculum.extends_built_in and is_own(record)]
    texts = [word for record in added for word in record.get("words", ())]
    texts += curriculum.library.lists[KNOWN_WORDS].words if KNOWN_WORDS in lists else ()
    texts += (text for record in curriculum.records["rules"].values() for text in record.get("examples", ()))
    texts += (text for record in curriculum.records["exercises"].values() for text in record.get("responses", ()))
    return set(_WORD.findall(" ".join(map(normalise, texts))))
