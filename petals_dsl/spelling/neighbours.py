"""Which words go together, from SymSpell's list of the commonest pairs."""

import math
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from petals_dsl.cache import cached_table, fingerprint
from petals_dsl.english.contractions import split
from petals_dsl.files import package_file
from petals_dsl.model import Span
from petals_dsl.spelling.data import weight
from petals_dsl.spelling.lexicon import frequency, is_plain_word


def is_common_pair(first: str, second: str) -> bool:
    return _count(first, second) > 0


def attraction(first: str, second: str) -> float:
    """The log of how much more often than by chance the second follows the first. Zero where nothing is known."""
    # The list has no contractions, so the nearer of their two words stands in.
    first, second = split(first)[-1].replace("'s", "is"), split(second)[0]
    if not (is_plain_word(first) and is_plain_word(second)):
        return 0.0
    chance = frequency(first) + frequency(second)
    if count := _count(first, second):
        return math.log(count) - weight("pairs", "log_total") - chance
    return min(0.0, weight("pairs", "unlisted") - chance)


def _count(first: str, second: str) -> int:
    lines, cell = _lines(first), f" {second} "
    at = lines.rfind(cell)
    return int(lines[at + len(cell) : lines.index("\n", at)]) if at >= 0 else 0


@lru_cache(1 << 12)
def _lines(word: str) -> str:
    """Those that start with the word. Searching them is quicker than indexing them for a few questions."""
    runs = []
    with _list().open("rb") as file:
        for start, end in _places()(word) or ():
            file.seek(start)
            runs.append(file.read(end - start))
    return b"".join(runs).decode() + "\n"


@cache
def _list() -> Path:
    """Each line has two words and their count."""
    return package_file("symspellpy", "frequency_bigramdictionary_en_243_342.txt")


@cache
def _places() -> Callable[[str], list[Span] | None]:
    """Where in the list the lines that start with a word are."""

    def find() -> dict[str, list[Span]]:
        places = defaultdict(list)
        for lines in re.finditer(rb"(\w\S*) .*\n?(?:\1 .*\n?)*", _list().read_bytes()):
            places[lines[1].decode()].append(lines.span())
        return places

    return cached_table("spelling pairs", fingerprint([Path(__file__), _list()]), find)
