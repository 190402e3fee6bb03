"""A trained model: the lexicon, the labels and the network's weights, in one .npz file without pickles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from petals_dsl.diagnostics import InputError, Location

SHIPPED_MODEL = Path(__file__).with_name("tagger.npz")


@dataclass(frozen=True)
class Inventory:
    """What the network's rows and columns stand for. Number 0 is the unknown feature, and the unknown word."""

    features: dict[str, int]
    words: dict[str, int]
    tags: list[tuple[str, str]]
    roles: list[str]


@dataclass(frozen=True)
class Model:
    """The lexicon counts how often each word had each (universal, Penn) tag in training.

    Nearly all of that table is zero, so it is kept as two rows: the other cells' numbers, in order, and their counts.
    """

    inventory: Inventory
    lexicon: NDArray[np.integer]
    embeddings: NDArray[np.float16]
    weights: dict[str, NDArray[np.floating]]

    def tag_counts(self, words: Sequence[int]) -> NDArray[np.integer]:
        """A row of the table for each of these words' numbers."""
        (seen, counts), width = self.lexicon, len(self.inventory.tags)
        cells = np.array(words, seen.dtype)[:, None] * width + np.arange(width, dtype=seen.dtype)
        nearest = seen[:-1].searchsorted(cells)
        return np.where(seen[nearest] == cells, counts[nearest], 0)

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.generic]] = {
            "features": _pack(list(self.inventory.features)),
            "words": _pack(list(self.inventory.words)),
            "tags": _pack([" ".join(tag) for tag in self.inventory.tags]),
            "roles": _pack(self.inventory.roles),
            "lexicon": self.lexicon,
            "embeddings": self.embeddings,
            **{f"network.{name}": weight.astype(np.float16) for name, weight in self.weights.items()},
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)


def load_model(path: Path) -> Model:
    try:
        return _load(path)
    except (OSError, EOFError, ValueError, KeyError, TypeError, BadZipFile) as error:
        raise InputError(Location(str(path)), "This is not a model made by `petals-dsl train tagger`.") from error


def _load(path: Path) -> Model:
    with np.load(path, allow_pickle=False) as arrays:
        inventory = Inventory(
            numbered(_unpack(arrays["features"])),
            numbered(_unpack(arrays["words"])),
            [(upos, tag) for upos, tag in map(str.split, _unpack(arrays["tags"]))],
            _unpack(arrays["roles"]),
        )
        weights = {name.removeprefix("network."): arrays[name] for name in arrays if name.startswith("network.")}
        return Model(inventory, arrays["lexicon"], arrays["embeddings"], weights)


@cache
def shipped_model() -> Model:
    return load_model(SHIPPED_MODEL)


def without_zeros(table: NDArray[np.integer]) -> NDArray[np.int32]:
    """A table of counts by word and tag, as a model keeps it."""
    seen = np.flatnonzero(table)
    return np.stack([seen, table.flat[seen]]).astype(np.int32)


def numbered(names: Sequence[str]) -> dict[str, int]:
    return dict(zip(names, range(1, len(names) + 1), strict=True))


def _pack(names: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def _unpack(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")
