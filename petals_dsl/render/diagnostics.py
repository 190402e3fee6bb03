"""A curriculum's problems, as a compiler shows them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from petals_dsl.diagnostics import Diagnostic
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
        file, line, column = diagnostic.location
        colour = _COLOURS[diagnostic.severity]
        shown = Text.assemble(
            plain(f"{diagnostic.location}: ", "bold"),
            (f"{diagnostic.severity} [{diagnostic.code}]", colour),
            plain(f": {one_line(diagnostic.message)}\n"),
        )
        lines = _lines(texts.get(file, ""))
        if 0 < line <= len(lines):
            before, after = _excerpt(lines[line - 1], max(column, 1) - 1)
            shown.append(f"{line:>5} | ", "dim").append(f"{before}{after}\n")
            shown.append(f"{'':>5} | ", "dim").append(" " * cell_len(before) + "^\n", colour)
        shown.append_text(plain(f"{'':>5} = {one_line(diagnostic.hint)}\n", "cyan"))
        console.print(shown, soft_wrap=True)


@lru_cache(maxsize=4)
def _lines(text: str) -> list[str]:
    return text.split("\n")


def _excerpt(line: str, index: int) -> tuple[str, str]:
    """The line on either side of the caret, cut down so that the caret stays on the screen."""
    start = 0 if index < _EXCERPT_WIDTH - 20 else index - _EXCERPT_WIDTH // 2
    end = start + _EXCERPT_WIDTH
    before, after = "…" * bool(start) + line[start:index], line[index:end] + "…" * (len(line) > end)
    return plain(before.replace("\t", "→")).plain, plain(after.replace("\t", "→")).plain
