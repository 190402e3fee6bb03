"""One file's bytes to plain, cacheable data. The parsers are only imported when the cache misses."""

import marshal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypedDict

from petals_dsl.cache import cached, fingerprint
from petals_dsl.curriculum.documents import KeyPath
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.syntax.tree import Block, PackedBlock, Slip
from petals_dsl.files import BUILT_IN, decode

# Code, line, column, message and hint.
PlainProblem = tuple[str, int, int, str, str]


class Parsed(TypedDict, total=False):
    text: str
    data: Any
    positions: bytes
    invalid: list[KeyPath]
    trees: bytes
    problems: list[PlainProblem]
    blocks: list[PackedBlock]
    slips: list[Slip]


def parse(path: Path, data: bytes, name: str, folder: str) -> Parsed:
    return cached(str(path), code_fingerprint() + data, lambda: _parse_text(decode(data, name), name, folder))


@lru_cache(maxsize=64)
def parse_unsaved(text: str, name: str, folder: str) -> Parsed:
    """What is not on the disk stays out of the cache there."""
    return _parse_text(text, name, folder)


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
    return Parsed(text=text)


def _rules(text: str, name: str) -> Parsed:
    from petals_dsl.dsl.syntax.parsing import parse_file

    blocks, slips = parse_file(text)
    return Parsed(text=text, blocks=list(map(Block.pack, blocks)), slips=slips)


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
    return Parsed(
        text=text,
        data=document.data,
        positions=marshal.dumps(document.positions),
        invalid=validation.invalid + [path for path in guessed if path[2] != "id"],
        trees=marshal.dumps(trees),
        problems=[(p.code, p.location.line, p.location.column, p.message, p.hint) for p in problems],
    )
