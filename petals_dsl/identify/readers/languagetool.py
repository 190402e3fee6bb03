"""LanguageTool's reply to `/v2/check`."""

import json
import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.model import Report

_PIECE = re.compile(r"\w+(?:['’]\w+)*|\s+|.")
_SPACE = re.compile(r"\s")


class _Match(NamedTuple):
    """Offsets and the three quoted stretches are in UTF-16 units."""

    start: int
    end: int
    rule: str
    suggestions: list[str]
    before: str
    marked: str | None
    after: str


def read_languagetool(reply: str, name: str, text: str) -> tuple[Report, ...]:
    """The reply's matches in `text`, each narrowed to the words that its suggestions change."""
    matches = _matches(reply, name)
    misfit = 0
    # A text is often sent with its line ends as line feeds alone.
    for unsent in ("", "\r"):
        units, offsets = _as_utf16(text, unsent)
        misfit = next((number for number, match in enumerate(matches, 1) if not _fits(match, units, offsets)), 0)
        if not misfit:
            return _apart([_report(match, text, offsets) for match in matches])
    raise InputError(Location(name), f"Match {misfit} does not fit the text. Give the reply to exactly this text.")


def _matches(reply: str, name: str) -> list[_Match]:
    try:
        return [_match(match) for match in json.loads(reply)["matches"]]
    except json.JSONDecodeError as error:
        raise InputError(Location(name, error.lineno, error.colno), f"This is not JSON: {error.msg}.") from error
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError) as error:
        cause = 'This is not a LanguageTool reply, which has "matches", each with an "offset", a "length" and a "rule".'
        raise InputError(Location(name), cause) from error


def _match(match: Any) -> _Match:
    start = int(match["offset"])
    before, marked, after = "", None, ""
    if context := match.get("context"):
        quoted = _as_utf16(context["text"])[0]
        first, last = context["offset"], context["offset"] + context["length"]
        # The cut ends of a context are dotted, and may hold half a character.
        before, marked, after = quoted[:first][4:], quoted[first:last], quoted[last:][:-4]
    suggestions = ["".join(suggestion["value"]) for suggestion in match.get("replacements", ())]
    return _Match(start, start + int(match["length"]), str(match["rule"]["id"]), suggestions, before, marked, after)


def _as_utf16(text: str, unsent: str = "") -> tuple[str, list[int]]:
    """The text with a character for each UTF-16 unit and all white space alike, and each unit's offset in `text`."""
    offsets = [
        offset
        for offset, character in enumerate(text)
        if character != unsent
        for _ in range(2 if character > "\uffff" else 1)
    ]
    return _SPACE.sub(" ", "".join([text[offset] for offset in offsets])), [*offsets, len(text)]


def _fits(match: _Match, units: str, offsets: Sequence[int]) -> bool:
    start, end = match.start, match.end
    return (
        0 <= start <= end <= len(units)
        and not any(edge > 0 and offsets[edge] == offsets[edge - 1] for edge in (start, end))
        and match.marked in (None, units[start:end])
        and units.endswith(match.before.lstrip(), 0, start)
        and units.startswith(match.after.rstrip(), end)
    )


def _report(match: _Match, text: str, offsets: Sequence[int]) -> Report:
    start = offsets[match.start]
    end = offsets[match.end - 1] + 1 if match.end > match.start else start
    original = text[start:end]
    suggestions = [suggestion for suggestion in match.suggestions if suggestion != original]
    if not suggestions:
        return Report(start, end, "languagetool", match.rule)
    versions = [_PIECE.findall(version) for version in (original, *suggestions)]
    head = _shared_start(versions)
    tail = _shared_start([version[len(head) :][::-1] for version in versions])
    left, right = len("".join(head)), len("".join(tail))
    replacements = tuple(suggestion[left : len(suggestion) - right] for suggestion in suggestions)
    return Report(start + left, end - right, "languagetool", match.rule, replacements)


def _shared_start(versions: Sequence[Sequence[str]]) -> list[str]:
    shared = []
    for pieces in zip(*versions, strict=False):
        if len(set(pieces)) > 1:
            break
        shared.append(pieces[0])
    return shared


def _apart(reports: Sequence[Report]) -> tuple[Report, ...]:
    """In text order. Of two that overlap, one with a fix is kept first, then the narrower, then the earlier."""
    kept: list[Report] = []
    for report in sorted(reports, key=lambda report: (not report.replacements, report.end - report.start)):
        span = report.start, report.end
        place = bisect_left(kept, span, key=lambda other: (other.start, other.end))
        neighbours = kept[max(place - 1, 0) : place + 1]
        if not any((o.start < report.end and report.start < o.end) or (o.start, o.end) == span for o in neighbours):
            kept.insert(place, report)
    return tuple(kept)
