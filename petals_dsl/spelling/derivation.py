"""Words that no dictionary lists, but that English forms freely: "refundable", "microclimates", "birdlife"."""

import math
from collections.abc import Iterator

from petals_dsl.english.endings import add_ending, possible_stems
from petals_dsl.spelling.data import table, weight, word_list
from petals_dsl.spelling.lexicon import american_spellings, frequency, is_plain_word, lexicon

_SHORTEST_PART = 4


def as_derived(word: str, affixes: int = 2) -> float:
    """Its log probability as a listed word with up to this many affixes."""
    best = -math.inf
    for stem, cost in _stems(word):
        if stem in lexicon().frequencies and len(stem) >= _SHORTEST_PART:
            # A common stem's real derivatives are listed already, so being commoner still does not help.
            best = max(best, min(frequency(stem), weight("coinage", "commonest_stem")) - cost)
        elif affixes > 1:
            best = max(best, as_derived(stem, affixes - 1) - cost / 2)
    return best


def as_compound(word: str) -> float:
    """Its log probability as two words made one."""
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    is_compound = any(all(is_plain_word(half) and half not in word_list("joiners") for half in each) for each in halves)
    return weight("coinage", "compound") if is_compound else -math.inf


def _stems(word: str) -> Iterator[tuple[str, float]]:
    affixes = table("weights")
    yield from ((american, weight("coinage", "british")) for american in american_spellings(word))
    for cost, prefixes in affixes["prefixes"].items():
        yield from ((word[len(prefix) :], float(cost)) for prefix in prefixes.split() if word.startswith(prefix))
    for cost, suffixes in affixes["suffixes"].items():
        for suffix in filter(word.endswith, suffixes.split()):
            yield from ((stem, float(cost)) for stem in possible_stems(word, suffix) if word in _joins(stem, suffix))


def _joins(stem: str, suffix: str) -> tuple[str, ...]:
    if suffix == "s" or suffix[0] in "aeiou":
        return (add_ending(stem, suffix),)
    return (stem + suffix,)
