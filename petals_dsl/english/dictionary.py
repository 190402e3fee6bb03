"""lemminflect's word tables, searched as sorted lines.

Importing lemminflect and letting it index its tables costs 0.3 s, so this reads the two files and parses only the
rows that are asked for.
"""

import gzip
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

MEMO_SIZE = 1 << 16
# The Penn tag of each column in a row of the inflection table, starting with the lemma itself.
COLUMNS = {
    "NOUN": ("NN", "NNS"),
    "VERB": ("VB", "VBD", "VBN", "VBG", "VBZ"),
    "ADJ": ("JJ", "JJR", "JJS"),
    "ADV": ("RB", "RBR", "RBS"),
}


@cache
def _lines(table: str) -> list[str]:
    package = find_spec("lemminflect")
    assert package and package.origin
    path = Path(package.origin).parent / "resources" / f"{table}_lu.csv.gz"
    return sorted(gzip.decompress(path.read_bytes()).decode().splitlines())


def _rows(table: str, word: str) -> Iterator[list[str]]:
    lines, start = _lines(table), word + ","
    index = bisect_left(lines, start)
    while index < len(lines) and lines[index].startswith(start) and "," not in word:
        yield lines[index].split(",")
        index += 1


@lru_cache(MEMO_SIZE)
def listed_lemmas(word: str) -> dict[str, list[str]]:
    """The lemmas of this exact spelling, by word class. Names are listed with their capital."""
    return {kind.upper(): lemmas.split("/") for _, kind, lemmas in _rows("lemma", word) if kind != "aux"}


@lru_cache(MEMO_SIZE)
def listed_forms(lemma: str) -> dict[str, list[str]]:
    """The forms of a lemma, by Penn tag."""
    forms = {
        tag: cell.split("/")
        for _, kind, *cells in _rows("infl", lemma)
        for tag, cell in zip(COLUMNS.get(kind.upper(), ()), [lemma, *cells], strict=False)
        if cell
    }
    if "VBD" in forms:
        forms.setdefault("VBN", forms["VBD"])
    return forms
