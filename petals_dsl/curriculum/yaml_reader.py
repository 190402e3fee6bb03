"""YAML as plain data in which every scalar is text and every value keeps its place."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from petals_dsl.curriculum.documents import Document, KeyPath, Positions
from petals_dsl.curriculum.yaml_repair import LOADER, explain_and_repair
from petals_dsl.diagnostics import Diagnostic, Location

MAX_DEPTH = 30
MAX_ALIASED_VALUES = 100_000
MAX_SYNTAX_ERRORS = 25

_CURLY_QUOTED = re.compile(r"[“„][^“”]*”|‘[^‘]*’")


def read_yaml(text: str, name: str) -> tuple[Document, list[Diagnostic]]:
    """Reads past each syntax error, so that one run reports them all. `data` is None for an empty or hopeless file."""
    # Word processors and web pages indent with non-breaking spaces.
    lines = text.replace("\xa0", " ").splitlines()
    problems: list[Diagnostic] = []
    while len(problems) < MAX_SYNTAX_ERRORS:
        builder = _Builder(name, lines)
        try:
            data = builder.build()
        except _TooBigError as error:
            return Document(name, text, None, {}), [error.diagnostic]
        except yaml.YAMLError as error:
            if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark and "depth" in str(error.problem):
                return Document(name, text, None, {}), [_too_deep(Location(name, error.problem_mark.line + 1, 1))]
            problem, repaired = explain_and_repair(error, lines, name)
            if all(problem.location.line != earlier.location.line for earlier in problems):
                problems.append(problem)
            if repaired == lines:
                break
            lines = repaired
        else:
            return Document(name, text, data, builder.positions), problems + builder.problems
    return Document(name, text, None, {}), problems


class _TooBigError(Exception):
    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


def _too_deep(location: Location) -> Diagnostic:
    return Diagnostic("too-big", location, f"This is nested over {MAX_DEPTH} deep.", "Flatten it.")


@dataclass
class _Builder:
    """Works on the parser's events, which have positions and neither recurse nor guess types."""

    name: str
    lines: list[str]
    positions: Positions = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)
    anchors: dict[str, tuple[Any, int, KeyPath]] = field(default_factory=dict)
    values: int = 0
    aliased: int = 0

    def build(self) -> Any:
        self.events = yaml.parse("\n".join(self.lines), Loader=LOADER)
        data, seen = None, False
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self.events), ())
                if seen and value:
                    message = 'A line of "---" starts a second document here.'
                    self._report("yaml-syntax", event, message, "Remove the line, or use a second file.")
                elif value:
                    data, seen = value, True
        return data

    def _value(self, event: Any, path: KeyPath) -> Any:
        mark = event.start_mark
        self.positions.setdefault(path, (mark.line + 1, mark.column + 1))
        before = self.values
        self.values += 1
        if len(path) > MAX_DEPTH:
            raise _TooBigError(_too_deep(self._place(event)))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(event, path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, path
        return value

    def _scalar(self, event: Any) -> str:
        value: str = event.value
        if event.tag:
            self._report("needs-quotes", event, 'YAML drops a first word that starts with "!".', "Put it in 'quotes'.")
        if not event.style and value:
            if _CURLY_QUOTED.fullmatch(value):
                hint = 'Use straight quotes ("), or none.'
                self._report("curly-quotes", event, "YAML does not read curly quotes as quotes.", hint)
            end = event.end_mark
            tail = self.lines[end.line][end.column :]
            cut = re.match(r"\s+#(\S)", tail)
            if cut and (cut[1].isdigit() or (" " in value and value[-1].isalnum())):
                place = Location(self.name, end.line + 1, end.column + cut.start(1))
                message = '"#" starts a comment, so the rest of this text is lost.'
                hint = "Put the whole text in 'single quotes', or a space after \"#\" if it is a comment."
                self.problems.append(Diagnostic("needs-quotes", place, message, hint))
        return value

    def _alias(self, event: Any, path: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            self._report("needs-quotes", event, 'Text that starts with "*" needs quotes.', "Put it in 'single quotes'.")
            return event.anchor
        value, size, origin = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            message = f"Aliases repeat more than {MAX_ALIASED_VALUES:,} values."
            raise _TooBigError(Diagnostic("too-big", self._place(event), message, "Use fewer aliases."))
        self._share_positions(value, origin, path)
        return value

    def _share_positions(self, value: Any, origin: KeyPath, path: KeyPath) -> None:
        """A mistake inside a repeated value is then reported once, where it was written."""
        if len(path) > MAX_DEPTH:
            raise _TooBigError(_too_deep(Location(self.name, *self.positions[path[:1]])))
        steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        for step, part in steps:
            for tail in ((step,), (step, None)):
                if origin + tail in self.positions:
                    self.positions[path + tail] = self.positions[origin + tail]
            self._share_positions(part, (*origin, step), (*path, step))

    def _sequence(self, start: Any, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        unfinished = None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*path, len(items))))
            if start.flow_style and isinstance(event, yaml.ScalarEvent) and not event.style:
                if not event.value.endswith((".", "?", "!")):
                    unfinished = unfinished or event
                elif unfinished and " " in event.value:
                    message = "Inside [ ], a comma cuts this sentence in two."
                    self._report("needs-quotes", unfinished, message, 'Put each sentence in "quotes".')
                    unfinished = None
        return items

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self._value(event, (*path, getattr(event, "value", ""), None))
            if not isinstance(key, str):
                self._report("needs-quotes", event, "Brackets before a colon need quotes.", "Put the text in 'quotes'.")
                key = ""
            value = self._value(next(self.events), (*path, key))
            if key in mapping:
                first = self.positions[(*path, key, None)][0]
                hint = 'Keep one of the two. If a new entry starts here, begin it with "- ".'
                self._report("duplicate-key", event, f'"{key}" is already given on line {first}.', hint)
            elif key:
                mapping[key] = value
        return mapping

    def _place(self, event: Any) -> Location:
        return Location(self.name, event.start_mark.line + 1, event.start_mark.column + 1)

    def _report(self, code: str, event: Any, message: str, hint: str) -> None:
        self.problems.append(Diagnostic(code, self._place(event), message, hint))
