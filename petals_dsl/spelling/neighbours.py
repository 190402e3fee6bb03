"""Which words go together, from SymSpell's list of the commonest pairs."""

import math
from collections import defaultdict
from functools import cache, lru_cache

from petals_dsl.cache import cached
from petals_dsl.english.contractions import split
from petals_dsl.spelling.data import package_file, weight
from petals_dsl.spelling.lexicon import frequency, is_plain_word, version


def is_common_pair(first: str, second: str) -> bool:
    return second in _followers(first)


def attraction(first: str, second: str) -> float:
    """The log of how much more often than by chance the second follows the first. Zero where nothing is known."""
    # The list has no contractions, so the nearer of their two words stands in.
    first, second = split(first)[-1].replace("'s", "is"), split(second)[0]
    if not (is_plain_word(first) and is_plain_word(second)):
        return 0.0
    chance = frequency(first) + frequency(second)
    if count := _followers(first).get(second):
        return math.log(int(count)) - weight("pairs", "log_total") - chance
    return min(0.0, weight("pairs", "unlisted") - chance)


@lru_cache(1 << 12)
def _followers(word: str) -> dict[str, str]:
    cells = _rows().get(word, "").split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@cache
def _rows() -> dict[str, str]:
    """Each word's followers stay one string until they are needed, which loads much faster."""
    path = package_file("symspellpy", "frequency_bigramdictionary_en_243_342.txt")

    def read() -> dict[str, str]:
        rows = defaultdict(list)
        for line in path.read_text(encoding="utf-8-sig").splitlines():
            first, _, rest = line.partition(" ")
            rows[first].append(rest)
        return {first: " ".join(row) for first, row in rows.items()}

    return cached("spelling pairs", version() + b"%d" % path.stat().st_size, read)
