"""A learner's text, cut at its errors, at their numbers and around what was not checked."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from petals_dsl.model import Explanation, Span
from petals_dsl.render.handout import number_place
from petals_dsl.render.layout import Layout, layout_of
from petals_dsl.render.results import Result, marked_span, why_unchecked


class Mark(NamedTuple):
    number: int
    explanation: Explanation
    start: int
    end: int
    # Where its number stands, which is never inside a word.
    place: int


class Segment(NamedTuple):
    lines: list[str]
    mark: Mark | None = None
    # A mark that runs over the end of a paragraph has several segments.
    opens_mark: bool = False
    # The marks whose numbers follow it.
    numbers: tuple[Mark, ...] = ()
    unchecked: bool = False
    # Where an unchecked stretch starts, the words that say why.
    reason: str = ""


class MarkedText:
    """Each explanation is numbered from 1, and belongs to one paragraph even if it lies between two."""

    def __init__(self, result: Result, labels: Mapping[str, str], keep_lines: bool = False) -> None:
        source, explanations, self._unchecked = result
        self._text, self._labels, self.layout = source.text, labels, layout_of(source, keep_lines)
        if explanations and not self.layout.paragraphs:
            self.layout = Layout([(0, 0)])
        self._paragraphs = self.layout.paragraphs
        self._starts = [start for start, _ in self._paragraphs]
        self._marks: dict[Span, list[Mark]] = defaultdict(list)
        self._run_overs: dict[Span, Mark] = {}
        for number, explanation in enumerate(explanations, 1):
            self._add(number, explanation)
        self._explained: set[int] = set()
        self._unchecked_edges = [edge for stretch in self._unchecked for edge in (stretch.start, stretch.end)]

    def marks(self, paragraph: Span) -> list[Mark]:
        return self._marks.get(paragraph, [])

    def segments(self, paragraph: Span, cuts: Mapping[int, int] | None = None) -> list[list[Segment]]:
        """The paragraph in parts. `cuts` says where each later part starts, by the number of its first mark."""
        cuts = cuts or {}
        parts: list[list[Segment]] = [[]]
        position = paragraph[0]
        if run_over := self._run_overs.get(paragraph):
            position = min(run_over.end, paragraph[1])
            parts[-1].append(Segment(self._lines(paragraph[0], position), run_over))
        waiting: list[Mark] = []
        for mark in [*self.marks(paragraph), None]:
            start = mark.start if mark else paragraph[1]
            # A second error in the same word comes before the first one's number.
            if waiting and (not mark or start >= waiting[-1].place):
                parts[-1] += self._plain(position, waiting[-1].place)
                parts[-1][-1] = parts[-1][-1]._replace(numbers=tuple(waiting))
                position, waiting = max(position, waiting[-1].place), []
            if mark and not waiting and position <= cuts.get(mark.number, -1) <= start:
                parts[-1] += self._plain(position, cuts[mark.number])
                position = cuts[mark.number]
                parts.append([])
            parts[-1] += self._plain(position, start)
            if mark:
                end = max(position, min(mark.end, paragraph[1]))
                parts[-1].append(Segment(self._lines(max(position, start), end), mark, opens_mark=True))
                position = end
                waiting.append(mark)
        return parts

    def _add(self, number: int, explanation: Explanation) -> None:
        start, end = marked_span(self._text, explanation)
        index = max(bisect_right(self._starts, start) - 1, 0)
        first, last = self._paragraphs[index]
        start, place = (min(max(offset, first), last) for offset in (start, number_place(self._text, end)))
        mark = Mark(number, explanation, start, max(start, end), place)
        self._marks[first, last].append(mark)
        self._run_overs |= dict.fromkeys(self._paragraphs[index + 1 : bisect_left(self._starts, end)], mark)

    def _plain(self, start: int, end: int) -> Iterator[Segment]:
        edges = self._unchecked_edges
        passed = bisect_right(edges, start)
        for count, (left, right) in enumerate(pairwise([start, *edges[passed : bisect_left(edges, end)], end]), passed):
            if left < right:
                index, is_inside = divmod(count, 2)
                reason = self._reason(index) if is_inside else ""
                yield Segment(self._lines(left, right), unchecked=bool(is_inside), reason=reason)

    def _reason(self, index: int) -> str:
        """Only the first segment of a stretch has it."""
        if index in self._explained:
            return ""
        self._explained.add(index)
        return why_unchecked(self._unchecked[index], self._labels)

    def _lines(self, start: int, end: int) -> list[str]:
        breaks = [offset for offset in range(start, end) if offset in self.layout.line_breaks]
        return [self._text[left + 1 : right].replace("\r", " ") for left, right in pairwise([start - 1, *breaks, end])]


def paragraphs(result: Result, labels: Mapping[str, str], keep_lines: bool = False) -> list[list[Segment]]:
    marked = MarkedText(result, labels, keep_lines)
    return [part for paragraph in marked.layout.paragraphs for part in marked.segments(paragraph)]
