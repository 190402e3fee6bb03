"""A problem as an editor shows it: the stretch that it is about, and the fix that its hint names."""

import re
from typing import NamedTuple

from lsprotocol import types

from petals_dsl.diagnostics import Diagnostic
from petals_dsl.editor.texts import Text

_QUOTED = re.compile(r'"([^"]+)"|`([^`]+)`')
_MEANT = re.compile(r'Did you mean "(.+?)"\?')
_TOKEN = re.compile(r"""["“](\\.|[^"”\\])*["”]?|'[^']*'|\{[^{}]*\}|[\w-]+|\S""")
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class Problem(NamedTuple):
    diagnostic: types.Diagnostic
    fix: types.TextEdit | None


def shown(problem: Diagnostic, text: Text) -> Problem:
    start = text.offset_of(problem.location)
    line = text.rest_of_line(start)
    named = _named(problem.message, line)
    begin, end = named or _stretch(problem, line)
    if begin == end:
        # Something is missing at the end of a line, so the last thing there is underlined.
        before = text.source[:start].rpartition("\n")[2]
        begin = -len(last[0]) if (last := re.search(r"\S+\s*$", before)) else 0
    place = text.range(start + begin, start + end)
    message = f"{problem.message} {problem.hint}".strip()
    diagnostic = types.Diagnostic(place, message, _SEVERITIES[problem.severity], problem.code, source="petals-dsl")
    meant = _MEANT.search(problem.hint)
    return Problem(diagnostic, types.TextEdit(place, meant[1]) if meant and named else None)


def _named(message: str, line: str) -> tuple[int, int] | None:
    """Where the line starts with something that the message quotes, or has it in the string that it starts with."""
    first = _TOKEN.match(line)
    reach = first.end() if first and line[0] in "\"“'" else 1
    quoted = (re.escape(name or code) for name, code in _QUOTED.findall(message))
    found = (re.search(rf"(?<![\w-]){each}(?![\w-])", line) for each in quoted)
    return min((each.span() for each in found if each and each.start() < reach), default=None)


def _stretch(problem: Diagnostic, line: str) -> tuple[int, int]:
    """A token of the rule language, or the rest of a line of YAML."""
    token = _TOKEN.search(line)
    if token is None:
        return 0, 0
    if problem.location.file.lower().endswith(".petals") or problem.code == "dsl-syntax" or line[0] in "\"'{":
        return token.span()
    return token.start(), max(token.end(), len(re.sub(r"\s+#\s.*", "", line).rstrip()))
