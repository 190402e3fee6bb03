"""Says in a teacher's words why YAML failed to parse, and patches the place so that reading can go on."""

import json
import re

import yaml

from petals_dsl.diagnostics import Diagnostic, Location

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PARTS = re.compile(r"(?P<lead>\s*(?:- +)?(?:[\w-]+: +)?)(?P<value>.*?)\s*$")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ENTRY = re.compile(r"\s*- +(id|code):|[\w-]+:")
_QUOTE_IT = "Put the whole text in 'single quotes', or write \">-\" here and the text on the next line."

# What the value looks like, the code, the cause and the cure.
_CAUSES = [
    (r"[“‘„].*: ", "curly-quotes", "YAML does not read curly quotes as quotes.", 'Use straight quotes (").'),
    (r"\[.*[{}]", "needs-quotes", "Inside [ ], text with a {slot} needs quotes.", "Put that text in 'single quotes'."),
    (r"\{[^}]*\}\s*[^\s#]", "needs-quotes", "Text that starts with a {slot} needs quotes around it.", _QUOTE_IT),
    (r'"[^"]*[”“][^"]*$', "curly-quotes", "This text opens with a straight quote and closes with a curly one.",
     'Use straight quotes (") at both ends.'),
    (r'"[^"]*$|\'[^\']*$', "yaml-syntax", "This quote is never closed.", "Add the closing quote."),
    (r"'.*\w'\w.*'$", "needs-quotes", "The apostrophe in this text ends its single quotes.",
     "Type the apostrophe twice (don''t)."),
    (r'"[^"]*"\s*[^\s#:]|\'(?:[^\']|\'\')*\'\s*[^\s#:\']', "needs-quotes",
     "Text that starts with a quoted word needs quotes around all of it.", _QUOTE_IT),
    (r'".*\\', "yaml-syntax", 'Inside double quotes, "\\" has a special meaning.', "Use 'single quotes'."),
    (r"\[[^\]]*$", "yaml-syntax", "This [ is never closed.", "Add the closing ]."),
    (r"\[[^\]]*\]\s*[^\s#]", "needs-quotes", "Text that starts with [ needs quotes around it.", _QUOTE_IT),
    (r"\[.*[?:]", "needs-quotes", 'Inside [ ], text with "?" or ":" needs quotes.', 'Put that text in "quotes".'),
    (r"[*&!%@`]|[>|][-+]?\s*[^\s#+-]|- ", "needs-quotes", "Text that starts with this sign needs quotes.", _QUOTE_IT),
    (r"[^\"'\[{#][^#]*:( |$)", "needs-quotes", "This text has a colon in it, so it needs quotes.", _QUOTE_IT),
]  # fmt: skip


def explain_and_repair(error: yaml.YAMLError, lines: list[str], name: str) -> tuple[Diagnostic, list[str]]:
    """The problem, and the lines with it patched or its entry blanked. They are unchanged if neither helps."""
    marks = [getattr(error, "problem_mark", None), getattr(error, "context_mark", None)]
    rows = [min(mark.line, len(lines) - 1) for mark in marks if mark]
    if not rows:
        return _control_character(lines, name)
    # The parser often notices a line or two after the mistake, so look above as well.
    above = [row for row in range(rows[0] - 1, max(rows[0] - 40, -1), -1) if _is_content(lines[row])][:1]
    inside_scalar = "scalar" in str(getattr(error, "context", "")) or "flow" in str(getattr(error, "context", ""))
    suspects = [*rows[::-1], *above] if inside_scalar else [rows[0], *above]
    for row in suspects:
        if found := _line_mistake(lines[row]):
            column, code, message, hint, patched = found
            problem = Diagnostic(code, Location(name, row + 1, column + 1), message, hint)
            return problem, [*lines[:row], patched, *lines[row + 1 :]]
    row = rows[-1] if "simple key" in str(getattr(error, "context", "")) else rows[0]
    return _layout_mistake(lines, row, above, name)


def _is_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _line_mistake(line: str) -> tuple[int, str, str, str, str] | None:
    if tab := re.match(r"[ -]*\t", line):
        hint = "Use spaces, lined up with the lines around it."
        return tab.end() - 1, "tab-indent", "YAML cannot be indented with tabs.", hint, line.expandtabs(2)
    if tight := re.match(r"(\s*(?:- )?[a-z][\w-]*:)(?=[^\s/])", line):
        patched = f"{tight[1]} {line[tight.end() :]}"
        return tight.end() - 1, "yaml-syntax", "This colon needs a space after it.", "Add the space.", patched
    if dash := re.match(r"(\s*)([-–—•](?=[a-z]+:)|[–—•] )", line):
        patched = f"{dash[1]}- {line[dash.end() :]}"
        return dash.end(1), "yaml-syntax", "An entry starts with a hyphen and a space.", 'Type "- " here.', patched
    parts = _PARTS.match(line)
    assert parts is not None
    lead, value = parts["lead"], parts["value"]
    if not lead.strip():
        return None
    for pattern, code, message, hint in _CAUSES:
        if re.match(pattern, value):
            patched = lead + json.dumps(value.strip("[]\"'") or "?", ensure_ascii=False)
            if not _parses(value):
                return len(lead), code, message, hint, patched
    return None


def _parses(value: str) -> bool:
    try:
        list(yaml.parse(f"key: {value}", Loader=LOADER))
    except yaml.YAMLError:
        return False
    return True


def _layout_mistake(lines: list[str], row: int, above: list[int], name: str) -> tuple[Diagnostic, list[str]]:
    message = "This line is not lined up with the lines around it."
    hint = 'Start the fields of an entry in the same column, and each entry with "- ".'
    for suspect in (row, *above):
        if re.match(r"\s*(- id|[a-z][\w-]*)(\s*[=;].*| [^:]*|)$", lines[suspect]) and _may_be_field(lines, suspect):
            row, message, hint = suspect, "This line has no colon after its first word.", 'Write it as "name: value".'
            break
    column = len(lines[row]) - len(lines[row].lstrip()) + 1
    start = next((index for index in range(row, -1, -1) if _ENTRY.match(lines[index])), 0)
    end = next((index for index in range(row + 1, len(lines)) if _ENTRY.match(lines[index])), len(lines))
    if start < row and not lines[start].lstrip().startswith("-"):
        start = row
    repaired = [*lines[:start], *[""] * (end - start), *lines[end:]]
    return Diagnostic("yaml-syntax", Location(name, row + 1, column), message, hint), repaired


def _may_be_field(lines: list[str], row: int) -> bool:
    """False for the continuation of a long text, which is indented further than its field."""
    indent = len(lines[row]) - len(lines[row].lstrip())
    for line in reversed(lines[:row]):
        if field := re.match(r"(\s*(?:- )?)[\w-]+:", line):
            return indent <= len(field[1]) or lines[row].lstrip().startswith("-")
    return True


def _control_character(lines: list[str], name: str) -> tuple[Diagnostic, list[str]]:
    places = ((row, found) for row, line in enumerate(lines) if (found := _CONTROL.search(line)))
    row, found = next(places, (0, None))
    location = Location(name, row + 1, found.start() + 1 if found else 1)
    problem = Diagnostic("yaml-syntax", location, "There is an invisible control character here.", "Retype the line.")
    return problem, [_CONTROL.sub("", line) for line in lines]
