"""One file's bytes to plain, cacheable data. The parsers are only imported when the cache misses."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from petals_dsl.cache import cached_parts, files_in, fingerprint
from petals_dsl.curriculum.documents import KeyPath
from petals_dsl.curriculum.records import pack_records
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.files import BUILT_IN, decode

# A file's parts, which are read from the cache one by one. Every run needs its "head", and few the others.
Parsed = Mapping[str, Any]
_NO_RECORDS = ("settings", "accept", "switch-off")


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
    folders = [
        package,
        package / "curriculum",
        package / "english",
        *(Path(each) for each, *_ in os.walk(package / "dsl")),
    ]
    code = (path for folder in folders for path in files_in(folder, ".py"))
    return fingerprint([*code, *files_in(BUILT_IN / "grammar", ".json", ".lark")])


def _corpus(text: str, name: str) -> Parsed:
    return {"text": text}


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
    invalid: set[KeyPath] = {
        tuple(step for step in path if step is not None)
        for path in validation.invalid + [path for path in guessed if path[2] != "id"]
    }
    holding_invalid = {path[:length] for path in invalid for length in range(len(path) + 1)}
    sections = document.data if isinstance(document.data, dict) else {}
    sections = {name: content for name, content in sections.items() if (name,) not in invalid}
    records = {
        name: pack_records(name, sections.pop(name), holding_invalid)
        for name in list(sections)
        if name not in _NO_RECORDS
    }
    plain = [(p.code, p.location.line, p.location.column, p.message, p.hint) for p in problems]
    head = records, sections, invalid, holding_invalid, plain
    return {"text": text, "head": head, "positions": document.positions, "trees": trees}
