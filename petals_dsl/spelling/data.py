"""The speller's own word lists and weights, and the files of the packages that it draws on."""

import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((HERE / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def word_list(name: str) -> frozenset[str]:
    """An underscore in `words.toml` stands for a space."""
    return frozenset(word.replace("_", " ") for word in table("words")[name].split())


def weight(section: str, name: str) -> float:
    return float(table("weights")[section][name])


def package_file(package: str, name: str) -> Path:
    """Found without importing the package, which would be slow."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / name
