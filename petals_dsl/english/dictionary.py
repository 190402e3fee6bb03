"""lemminflect's word tables. Importing it and letting it index them costs 0.3 s, so this reads the two files."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from petals_dsl.cache import cached_table, fingerprint
from petals_dsl.files import package_file

# A dozen functions each remember this many words. More would take memory and save little, as few words are common.
MEMO_SIZE = 1 << 13
# The Penn tag of each column in a row of the inflection table, starting with the lemma itself.
COLUMNS = {
    "NOUN": ("NN", "NNS"),
    "VERB": ("VB", "VBD", "VBN", "VBG", "VBZ"),
    "ADJ": ("JJ", "JJR", "JJS"),
    "ADV": ("RB", "RBR", "RBS"),
}


@cache
def _table(name: str) -> Callable[[str], str | None]:
    """The rest of each row that starts with a word."""
    path = package_file("lemminflect", f"resources/{name}_lu.csv.gz")

    def read() -> dict[str, str]:
        import gzip

        rows: dict[str, str] = {}
        for line in sorted(gzip.decompress(path.read_bytes()).decode().splitlines()):
            word, _, rest = line.partition(",")
            rows[word] = f"{rows.get(word, '')}{rest}\n"
        return rows

    return cached_table(f"dictionary {name}", fingerprint([Path(__file__), path]), read)


def _rows(table: str, word: str) -> Iterator[list[str]]:
    return (row.split(",") for row in (_table(table)(word) or "").splitlines())


@lru_cache(MEMO_SIZE)
def listed_lemmas(word: str) -> dict[str, list[str]]:
    """The lemmas of this exact spelling, by word class. Names are listed with their capital."""
    return {kind.upper(): lemmas.split("/") for kind, lemmas in _rows("lemma", word) if kind != "aux"}


@lru_cache(MEMO_SIZE)
def listed_forms(lemma: str) -> dict[str, list[str]]:
    """The forms of a lemma, by Penn tag."""
    forms = {
        tag: cell.split("/")
        for kind, *cells in _rows("infl", lemma)
        for tag, cell in zip(COLUMNS.get(kind.upper(), ()), [lemma, *cells], strict=False)
        if cell
    }
    if "VBD" in forms:
        forms.setdefault("VBN", forms["VBD"])
    return forms
