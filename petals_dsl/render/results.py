"""What every format shows: where each error is, its sentence, and what was not checked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from petals_dsl.model import Explanation, Source, Span, Unchecked
from petals_dsl.model.discourse import Turn
from petals_dsl.render.text import one_line

INSERTION_MARK = "^"
# Characters of a very long sentence shown on each side of the error.
_CONTEXT = 200


class Result(NamedTuple):
    source: Source
    explanations: Sequence[Explanation]
    unchecked: Sequence[Unchecked] = ()


class Entry(NamedTuple):
    """One explanation or unchecked stretch, or None for a file with neither."""

    # Empty when it would repeat the last.
    heading: str
    source: Source
    item: Explanation | Unchecked | None
    # The label of the part that starts here, in a text that leads with a few errors: "focus" or "rest".
    part: str = ""


class Excerpt(NamedTuple):
    """A sentence on one line, cut at its error."""

    before: str
    marked: str
    after: str


def entries(results: Iterable[Result], labels: Mapping[str, str]) -> Iterator[Entry]:
    for file, group in groupby(results, lambda result: result.source.file):
        last = None
        for source, explanations, unchecked in group:
            items: list[Explanation | Unchecked] = [*explanations, *unchecked]
            items.sort(key=lambda item: item.start)
            leading = sum(explanation.focus is not None for explanation in explanations)
            parts = {0: "focus", leading: "rest"} if leading else {}
            placed = zip(places(source, items, labels), items, strict=True)
            for index, (place, item) in enumerate(sorted(placed, key=lambda pair: _focus(pair[1]) or leading + 1)):
                heading = one_line(", ".join(filter(None, (file, place))))
                yield Entry("" if heading == last else heading, source, item, parts.get(index, ""))
                last = heading
        if last is None:
            yield Entry(one_line(file or ""), source, None)


def _focus(item: Explanation | Unchecked) -> int | None:
    return item.focus if isinstance(item, Explanation) else None


def caution(result: Result, labels: Mapping[str, str]) -> str:
    """What to say of the text that has no comment. Only one that was checked all through has "no errors"."""
    if result.explanations or result.unchecked:
        return labels["unmarked"]
    return (not result.source.text.strip() and labels.get("empty")) or labels["nothing-found"]


def code_key(explanations: Iterable[Explanation]) -> dict[str, str]:
    """What the codes that stand in place of paragraphs mean."""
    return dict(sorted({each.text: each.code_meaning for each in explanations if each.code_meaning}.items()))


def why_unchecked(stretch: Unchecked, labels: Mapping[str, str]) -> str:
    """It must always be said, so a stand-alone curriculum borrows the label if it lacks it."""
    return labels.get(stretch.reason) or _built_in_labels()[stretch.reason]


@cache
def _built_in_labels() -> Mapping[str, str]:
    from petals_dsl.curriculum import load_curriculum

    return load_curriculum().labels


def quoted(text: str, stretch: Unchecked) -> str:
    """The stretch on one line. A long one keeps its two ends, and the whole text needs no quoting."""
    if stretch.end - stretch.start >= len(text.strip()):
        return ""
    words = one_line(text[stretch.start : stretch.end])
    return words if len(words) <= _CONTEXT else f"{words[: _CONTEXT // 2]}…{words[-_CONTEXT // 2 :]}"


def places(source: Source, items: Sequence[Explanation | Unchecked], labels: Mapping[str, str]) -> Iterator[str]:
    """A stand-alone curriculum need not have the labels."""
    text = source.text
    unit = "record" if source.record is not None else "paragraph" if source.has_a_line_per_paragraph else "line"
    unit = labels.get(unit) or unit
    numbered = source.file is not None or "\n" in text.strip()
    line, counted = 1, 0
    for item in items:
        line += text.count("\n", counted, item.start)
        counted = item.start
        if source.record is not None:
            yield f"{unit} {source.record}"
        else:
            yield f"{unit} {line}" if numbered else ""


def marked_span(text: str, explanation: Explanation) -> Span:
    """The error's words, without the space that goes with them when they are removed."""
    start, end = explanation.start, explanation.end
    marked = text[start:end]
    return (end - len(marked.lstrip()), start + len(marked.rstrip())) if marked.strip() else (start, end)


def excerpt(text: str, explanation: Explanation) -> Excerpt:
    start, end = marked_span(text, explanation)
    first, last = min(explanation.sentence[0], start), max(explanation.sentence[1], end)
    before = text[first:start] if start - first <= _CONTEXT else "…" + text[start - _CONTEXT : start]
    after = text[end:last] if last - end <= _CONTEXT else text[end : end + _CONTEXT] + "…"
    if start < end:
        return Excerpt(one_line(before), one_line(text[start:end]), one_line(after))
    # The mark is spaced as the missing words will be.
    missing = explanation.replacement or ""
    before += " " if missing[:1].isspace() and missing.strip() else ""
    after = (" " if missing[-1:].isspace() and missing.strip() else "") + after
    return Excerpt(one_line(before), INSERTION_MARK, one_line(after))


def speaker(turn: Turn, labels: Mapping[str, str]) -> str:
    """What heads a turn. A stand-alone curriculum need not have the labels."""
    return f"{labels[turn.speaker] or turn.speaker.capitalize()}:"
