"""A curriculum's problems, as a compiler shows them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from petals_dsl.diagnostics import Diagnostic, Location
from petals_dsl.render.text import one_line, plain

_COLOURS = {"error": "bold red", "warning": "bold yellow"}
_EXCERPT_WIDTH = 110


def as_data(diagnostic: Diagnostic) -> dict[str, object]:
    file, line, column = diagnostic.location
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "file": file,
        "line": max(line, 1),
        "column": max(column, 1),
        "message": diagnostic.message,
        "hint": diagnostic.hint,
    }


def print_diagnostics(console: Console, diagnostics: Iterable[Diagnostic], texts: Mapping[str, str]) -> None:
    for diagnostic in diagnostics:
        colour = _COLOURS[diagnostic.severity]
        shown = Text.assemble(
            plain(f"{diagnostic.location}: ", "bold"),
            (f"{diagnostic.severity} [{diagnostic.code}]", colour),
            plain(f": {one_line(diagnostic.message)}\n"),
        )
        if excerpt := excerpt_at(diagnostic.location, texts):
            before, after = excerpt
            shown.append(f"{diagnostic.location.line:>5} | ", "dim").append(f"{before}{after}\n")
            shown.append(f"{'':>5} | ", "dim").append(" " * cell_len(before) + "^\n", colour)
        shown.append_text(plain(f"{'':>5} = {one_line(diagnostic.hint)}\n", "cyan"))
        console.print(shown, soft_wrap=True)


@lru_cache(maxsize=4)
def _lines(text: str) -> list[str]:
    return text.split("\n")


def excerpt_at(location: Location, texts: Mapping[str, str]) -> tuple[str, str] | None:
    """The line on either side of the caret, cut down so that the caret stays on the screen."""
    lines = _lines(texts.get(location.file, ""))
    if not 0 < location.line <= len(lines):
        return None
    line, index = lines[location.line - 1], max(location.column, 1) - 1
    start = 0 if index < _EXCERPT_WIDTH - 20 else index - _EXCERPT_WIDTH // 2
    end = start + _EXCERPT_WIDTH
    before, after = "…" * bool(start) + line[start:index], line[index:end] + "…" * (len(line) > end)
    return plain(before.replace("\t", "→")).plain, plain(after.replace("\t", "→")).plain
