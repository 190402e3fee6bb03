"""Explanations for a terminal."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import IO, TYPE_CHECKING, NamedTuple

from petals_dsl.model import Explanation, Unchecked
from petals_dsl.model.discourse import Turn
from petals_dsl.render.results import Result, caution, code_key, entries, excerpt, quoted, speaker, why_unchecked
from petals_dsl.render.text import one_line

if TYPE_CHECKING:
    from rich.console import Console

# Longer lines are hard to read, however wide the window is.
_MAX_WIDTH = 100
_INDENT = "  "
_VERDICT_STYLES = {"wrong": "bold red", "depends": "bold yellow", "optional": "bold cyan"}
# They hold the ends of the error while its sentence is wrapped. No printable text has them.
_OPEN, _CLOSE = "\x02", "\x03"
# With one of these, rich may take any file for a terminal.
_FORCING = ("FORCE_COLOR", "TTY_COMPATIBLE")


class Unstyled(NamedTuple):
    """Stands in for rich's console, which is slow to import, where it would add nothing."""

    file: IO[str]


def console_for(file: IO[str]) -> "Console | Unstyled":
    return _rich_console(file) if file.isatty() or any(name in os.environ for name in _FORCING) else Unstyled(file)


def _rich_console(file: IO[str]) -> "Console":
    from rich.console import Console

    return Console(file=file)


def print_explanations(
    console: "Console | Unstyled",
    results: Iterable[Result],
    labels: Mapping[str, str],
    after_each: Callable[[Explanation], None] | None = None,
    full_trace: bool = False,
) -> None:
    """Lines are wrapped only for a terminal. They are written ready-made, as laying each out in rich is slow."""
    page, results = Page(console), list(results)
    for number, (heading, source, item, part) in enumerate(entries(results, labels)):
        lines = [""] if number else []
        if title := labels.get(part):
            lines += [page.styled(one_line(title), "bold underline"), ""]
        if heading:
            lines.append(page.styled(heading, "dim"))
        if item is None:
            page.write([*lines, *page.wrapped(one_line(caution(Result(source, ()), labels)))])
        elif isinstance(item, Unchecked):
            page.write([*lines, *page.unchecked(source.text, item, labels)])
        else:
            page.write([*lines, page.sentence(source.text, item), *page.paragraph(item, labels)])
            if item.trace:
                from petals_dsl.render.trace import print_trace

                print_trace(
                    _rich_console(console.file) if isinstance(console, Unstyled) else console, item.trace, full_trace
                )
            if after_each:
                after_each(item)
    if key := code_key(each for result in results for each in result.explanations):
        meanings = (one_line(f"{_INDENT}{code}: {meaning}") for code, meaning in key.items())
        page.write(["", page.styled(one_line(labels.get("codes", "")), "bold"), *meanings])
    console.file.flush()


class Page:
    def __init__(self, console: "Console | Unstyled") -> None:
        self.console = console
        self.styles: dict[str, list[str]] = {}
        self.line = None
        if not isinstance(console, Unstyled) and console.is_terminal:
            width = max(min(console.width, _MAX_WIDTH) - len(_INDENT), 1)
            self.line = re.compile(rf"\S.{{0,{width - 1}}}(?= |$)(?<! )|\S+")

    def write(self, lines: Iterable[str]) -> None:
        self.console.file.write("\n".join(lines) + "\n")

    def wrapped(self, text: str) -> list[str]:
        return self.line.findall(text) if self.line else [text]

    def styled(self, text: str, style: str) -> str:
        return text.join(self.codes(style))

    def codes(self, style: str) -> list[str]:
        """What this console writes before and after text in `style`."""
        if isinstance(self.console, Unstyled):
            return ["", ""]
        if style not in self.styles:
            with self.console.capture() as capture:
                self.console.print("|", style=style, end="")
            self.styles[style] = capture.get().split("|")
        return self.styles[style]

    def sentence(self, text: str, explanation: Explanation) -> str:
        before, marked, after = excerpt(text, explanation)
        on, off = self.codes(_VERDICT_STYLES[explanation.verdict])
        lines = "\n".join(self.wrapped(before + _OPEN + marked + _CLOSE + after))
        return lines.replace(_OPEN, on + "[").replace(_CLOSE, "]" + off)

    def unchecked(self, text: str, stretch: Unchecked, labels: Mapping[str, str]) -> list[str]:
        reason = self.wrapped(one_line(why_unchecked(stretch, labels)))
        if not (words := quoted(text, stretch)):
            return reason
        return [*(self.styled(line, "italic") for line in self.wrapped(words)), *(_INDENT + line for line in reason)]

    def turns(self, turns: Iterable[Turn], labels: Mapping[str, str]) -> list[str]:
        return [
            self.styled(line, "cyan") if turn.speaker == "learner" else line
            for turn in turns
            for line in self.wrapped(one_line(f"{speaker(turn, labels)} {turn.text}"))
        ]

    def paragraph(self, explanation: Explanation, labels: Mapping[str, str]) -> list[str]:
        lines = self.turns(explanation.dialogue, labels) or self.wrapped(one_line(explanation.text))
        if explanation.see_also:
            terms = ", ".join(term.name for term in explanation.see_also)
            lines += [self.styled(line, "dim") for line in self.wrapped(one_line(f"{labels['see-also']}: {terms}"))]
        lines += [one_line(f"{labels['media']}: {link.title} <{link.url}>") for link in explanation.media]
        return [_INDENT + line for line in lines]
