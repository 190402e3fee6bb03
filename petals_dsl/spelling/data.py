"""The speller's own word lists and weights."""

from functools import cache
from pathlib import Path
from typing import Any

from petals_dsl.cache import cached_toml

HERE = Path(__file__).parent


@cache
def table(name: str) -> dict[str, Any]:
    return cached_toml(HERE / f"{name}.toml")


@cache
def word_list(name: str) -> frozenset[str]:
    """An underscore in `words.toml` stands for a space."""
    return frozenset(word.replace("_", " ") for word in table("words")[name].split())


def weight(section: str, name: str) -> float:
    return float(table("weights")[section][name])
