"""Words that no dictionary lists, but that English forms freely: "refundable", "microclimates", "birdlife"."""

import math
from collections.abc import Iterator

from petals_dsl.english.endings import add_ending, possible_stems
from petals_dsl.spelling.data import table, weight, word_list
from petals_dsl.spelling.lexicon import frequency, is_plain_word, listing

_SHORTEST_PART = 4


def as_derived(word: str, affixes: int = 2) -> float:
    """Its log probability as a listed word with up to this many affixes."""
    best = -math.inf
    for stem, cost in _stems(word):
        if len(stem) < _SHORTEST_PART or listing(stem).name:
            continue
        if is_plain_word(stem) or (listing(stem).is_obscure and (word.endswith(stem) or word == stem + "s")):
            # A common stem's real derivatives are listed already, above all those that only add an ending.
            excess = max(0.0, frequency(stem) - weight("coinage", "commonest_stem"))
            best = max(best, frequency(stem) - cost - excess * (1 if word.endswith(stem) else 2))
        elif affixes > 1:
            best = max(best, as_derived(stem, affixes - 1) - cost * weight("coinage", "second_affix"))
    return best


def as_compound(word: str) -> float:
    """Its log probability as two words made one."""
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    return weight("coinage", "compound") if any(all(map(_forms_compounds, each)) for each in halves) else -math.inf


def _forms_compounds(word: str) -> bool:
    is_common = is_plain_word(word) and frequency(word) > weight("coinage", "rarest_half")
    return is_common and word not in word_list("joiners")


def _stems(word: str) -> Iterator[tuple[str, float]]:
    affixes = table("weights")
    for cost, prefixes in affixes["prefixes"].items():
        yield from ((word[len(prefix) :], float(cost)) for prefix in prefixes.split() if word.startswith(prefix))
    for cost, suffixes in affixes["suffixes"].items():
        for suffix in filter(word.endswith, suffixes.split()):
            yield from ((stem, float(cost)) for stem in possible_stems(word, suffix) if word == _join(stem, suffix))


def _join(stem: str, suffix: str) -> str:
    changes_stem = suffix == "s" or suffix[0] in "aeiou" or stem.endswith("y")
    return add_ending(stem, suffix) if changes_stem else stem + suffix
