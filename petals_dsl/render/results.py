"""What every format shows: where each error is, and its sentence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from petals_dsl.english.language import is_foreign_text
from petals_dsl.model import Explanation, Source, Span
from petals_dsl.model.discourse import Turn
from petals_dsl.render.text import one_line

INSERTION_MARK = "^"
# Characters of a very long sentence shown on each side of the error.
_CONTEXT = 200


class Result(NamedTuple):
    source: Source
    explanations: Sequence[Explanation]


class Entry(NamedTuple):
    """One explanation, or None for a file with none. `heading` is empty when it would repeat the last."""

    heading: str
    source: Source
    explanation: Explanation | None
    # The label of the part that starts here, in a text that leads with a few errors: "focus" or "rest".
    part: str = ""


class Excerpt(NamedTuple):
    """A sentence on one line, cut at its error."""

    before: str
    marked: str
    after: str


def entries(results: Iterable[Result]) -> Iterator[Entry]:
    for file, group in groupby(results, lambda result: result.source.file):
        last = None
        for source, explanations in group:
            placed = zip(places(source, explanations), explanations, strict=True)
            leading = sum(explanation.focus is not None for explanation in explanations)
            parts = {0: "focus", leading: "rest"} if leading else {}
            for index, (place, explanation) in enumerate(sorted(placed, key=lambda pair: pair[1].focus or leading + 1)):
                heading = one_line(", ".join(filter(None, (file, place))))
                yield Entry("" if heading == last else heading, source, explanation, parts.get(index, ""))
                last = heading
        if last is None:
            yield Entry(one_line(file or ""), source, None)


def no_findings(text: str, labels: Mapping[str, str]) -> str:
    """What to say of a text in which nothing was found."""
    key = "empty" if not text.strip() else "not-english" if is_foreign_text(text) else "nothing-found"
    return labels.get(key) or labels["nothing-found"]


def places(source: Source, explanations: Sequence[Explanation]) -> Iterator[str]:
    text = source.text
    unit = "paragraph" if source.is_word_file else "line"
    numbered = source.file is not None or "\n" in text.strip()
    line, counted = 1, 0
    for explanation in explanations:
        line += text.count("\n", counted, explanation.start)
        counted = explanation.start
        if source.record is not None:
            yield f"record {source.record}"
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
