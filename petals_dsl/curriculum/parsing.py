"""One file's bytes to plain, cacheable data. The parsers are only imported when the cache misses."""

import marshal
from collections.abc import Mapping
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from petals_dsl.cache import cached_parts, fingerprint
from petals_dsl.curriculum.corpus import tagged_rows
from petals_dsl.diagnostics import Diagnostic, InputError
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.files import BUILT_IN, decode

# A file's parts, which are read from the cache one by one. Every run needs its "head", and few runs need the others.
Parsed = Mapping[str, Any]


class Source(NamedTuple):
    digest: bytes
    parts: Parsed


def parse(path: str, data: bytes, name: str, folder: str) -> Source:
    """`path` is resolved."""
    digest = sha256(data).digest()
    parts = cached_parts(path, code_fingerprint() + digest, lambda: _parse_text(decode(data, name), name, folder))
    return Source(digest, parts)


@lru_cache(maxsize=64)
def parse_unsaved(text: str, name: str, folder: str) -> Source:
    """What is not on the disk stays out of the cache there."""
    return Source(sha256(text.encode(errors="replace")).digest(), _parse_text(text, name, folder))


def _parse_text(text: str, name: str, folder: str) -> Parsed:
    read = {"kb": _kb, "rules": _rules, "corpus": _corpus}[folder]
    # One kind of line end, so that every parser counts lines alike.
    return read("\n".join(text.splitlines()), name)


@cache
def code_fingerprint() -> bytes:
    """Of everything that decides what a file parses and compiles to, so that a cache entry can never be stale."""
    package = Path(__file__).parents[1]
    sources = [
        *package.glob("*.py"),
        *package.glob("curriculum/*.py"),
        *package.glob("dsl/**/*.py"),
        *package.glob("english/*.py"),
        *(BUILT_IN / "grammar").glob("*.*"),
    ]
    return fingerprint(sources)


def _corpus(text: str, name: str) -> Parsed:
    try:
        return {"text": text, "head": tagged_rows(text, name)}
    except InputError:
        return {"text": text, "head": None}


def _rules(text: str, name: str) -> Parsed:
    from petals_dsl.dsl.syntax.parsing import parse_file

    blocks, slips = parse_file(text)
    packed = list(map(Block.pack, blocks))
    heads = [(*block[:-1], number) for number, block in enumerate(packed)]
    return {"text": text, "head": (heads, slips), "trees": [block[-1] for block in packed]}


def _kb(text: str, name: str) -> Parsed:
    from petals_dsl.curriculum.schemas import validate
    from petals_dsl.curriculum.yaml_reader import read_yaml
    from petals_dsl.dsl.syntax.parsing import SyntaxSlipError, parse_condition, parse_template

    document, problems = read_yaml(text, name)
    patched_lines = {problem.location.line for problem in problems}
    document.data = document.data or {}
    validation = validate(document, "curriculum")
    later = validation.problems
    trees = {}
    for path, form, source in validation.formatted:
        try:
            trees[path] = parse_template(source) if form == "template" else parse_condition(source)
        except SyntaxSlipError as error:
            offset, message, hint = error.slip
            later.append(Diagnostic("dsl-syntax", document.locate_inside(path, source, offset), message, hint))
    problems += [problem for problem in later if problem.location.line not in patched_lines]
    # What a patched line holds is only a guess, so its field is left out.
    guessed = [path for path, (line, _) in document.positions.items() if line in patched_lines and len(path) > 2]
    _pack_word_lists(document.data)
    invalid = validation.invalid + [path for path in guessed if path[2] != "id"]
    plain = [(p.code, p.location.line, p.location.column, p.message, p.hint) for p in problems]
    return {"text": text, "head": (document.data, invalid, plain), "positions": document.positions, "trees": trees}


def _pack_word_lists(data: Any) -> None:
    """They are half of all the data, and a short text needs few of them."""
    lists: Any = data.get("lists") if isinstance(data, dict) else None
    for index, record in enumerate(lists if isinstance(lists, list) else ()):
        if isinstance(record, dict):
            lists[index] = record | {key: marshal.dumps(record[key]) for key in ("words", "pairs") if key in record}
