"""A PDF's lines, put back into the paragraphs that were typed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low
from typing import NamedTuple

from petals_dsl.identify.readers.feedback import has_marks
from petals_dsl.identify.readers.pieces import SENTENCE_END

_PAGE_NUMBER = re.compile(
    r"[-–—(\[ ]*(?:(?:page|p\.) ?)?(?:\d{1,4}(?: ?(?:/|of) ?\d{1,4})?|(?-i:[ivx]{1,5}))[-–—)\] ]*", re.I
)
_BULLET = re.compile(r"[•◦▪●○■‣\ue000-\uf8ff\ufffd]\s*")
_NUMBERED = re.compile(r"\(?(?:\d{1,2}|[a-z])[.)](?:\s|\Z)")
_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)+")
# The share of a page's height, at the top and at the bottom, where running heads stand.
_MARGIN = 0.13
# In points: more than a first line is indented, and less than two columns are apart.
_INDENT = 60


class Line(NamedTuple):
    """Lengths are in points, from the page's bottom left corner."""

    text: str
    page: int
    page_width: float
    left: float
    right: float
    # From 0 at the foot of the page to 1 at its top.
    level: float
    baseline: float
    size: float
    first_word_width: float


def paragraphs(lines: Sequence[Line]) -> Iterator[str]:
    if not (lines := _body([line for line in lines if line.text])):
        return
    layout = _Layout(lines)
    compounds = {compound.lower() for line in lines for compound in _COMPOUND.findall(line.text)}
    parts = [lines[0].text]
    for above, below in pairwise(lines):
        if layout.runs_on(above, below):
            parts[-1] = _ending(parts[-1], below.text, compounds)
        else:
            yield _without_bullet("".join(parts))
            parts = []
        parts.append(below.text)
    yield _without_bullet("".join(parts))


def _without_bullet(paragraph: str) -> str:
    bullet = _BULLET.match(paragraph)
    return paragraph[bullet.end() if bullet else 0 :].replace("\xad", "")


def _body(lines: Sequence[Line]) -> list[Line]:
    """Without page numbers, lines that recur in the margins, and the small print at the foot of a page."""
    if not lines:
        return []

    def likeness(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.baseline / 3)

    pages = defaultdict(set)
    for line in lines:
        pages[likeness(line)].add(line.page)
    sizes: Counter[int] = Counter()
    for line in lines:
        sizes[round(line.size)] += len(line.text)
    usual = sizes.most_common(1)[0][0]
    body = []
    for _, group in groupby(lines, lambda line: line.page):
        page = list(group)
        top, bottom = max(line.baseline for line in page), min(line.baseline for line in page)
        kept = []
        for line in page:
            in_margin, is_outermost = not _MARGIN < line.level < 1 - _MARGIN, line.baseline in (top, bottom)
            recurs = in_margin and len(pages[likeness(line)]) > max(1, lines[-1].page // 3)
            if not (recurs or ((in_margin or is_outermost) and _PAGE_NUMBER.fullmatch(line.text))):
                kept.append(line)
        lowest = min((line.baseline for line in kept if line.size > 0.9 * usual), default=0)
        notes = [line for line in kept if line.baseline < lowest]
        is_footnote = bool(notes) and notes[-1].level < 2 * _MARGIN and notes[0].level < 0.5
        body += [line for line in kept if not (is_footnote and line.baseline < lowest)]
    return body


class _Layout:
    """The line spacing and the margins, as shown by the lines that plainly wrap."""

    def __init__(self, lines: Sequence[Line]) -> None:
        steps = [(above, below) for above, below in pairwise(lines) if _is_next_line(above, below)]
        wraps = [(above, below) for above, below in steps if _is_mid_sentence(above, below)]
        pitches = [(above.baseline - below.baseline) / above.size for above, below in wraps or steps]
        self._pitch = median_low(pitches) if wraps else min(pitches, default=0)
        # A short line that runs on, such as a line of verse, shows no margin.
        self._margins: dict[int, float] = {}
        for above, _ in wraps:
            if above.right - above.left > above.page_width / 4:
                self._margins[round(above.left)] = max(above.right, self._margins.get(round(above.left), 0))
        self._edges = {round(below.left) for _, below in wraps}
        self._left = min(line.left for line in lines)

    def runs_on(self, above: Line, below: Line) -> bool:
        is_same_row = above.page == below.page and abs(above.baseline - below.baseline) < above.size / 2
        if is_same_row:
            is_label = _BULLET.fullmatch(above.text) or _NUMBERED.fullmatch(above.text)
            return bool(is_label) or (_is_mid_sentence(above, below) and below.right >= self._margin(above) - 1)
        if abs(above.size - below.size) > 0.12 * above.size or _BULLET.match(below.text):
            return False
        # A hand-out's numbers are in a font of their own, which makes their lines taller.
        widest = self._pitch * (1.45 if has_marks(above.text + below.text) else 1.2)
        if _is_next_line(above, below) and (above.baseline - below.baseline) / above.size > widest:
            return False
        # Had the next word fitted on this line, the writer must have pressed Enter.
        inset = max(above.left - below.left - _INDENT, 0) if _is_next_line(above, below) else 0
        room = self._margin(above) - above.right + inset
        is_full = room < below.first_word_width + above.size
        if _NUMBERED.match(below.text):
            return is_full and not SENTENCE_END.search(above.text) and not _NUMBERED.match(above.text)
        if _is_mid_sentence(above, below):
            # Text that was wrapped by hand, or in a table's cell, never reaches the margin.
            return is_full or above.right - above.left + below.first_word_width + above.size > below.right - below.left
        if _is_title(above) and not SENTENCE_END.search(above.text) and abs(above.left - below.left) > 1:
            return False
        is_indented = _is_next_line(above, below) and below.left > above.left + above.size / 2
        is_indented |= bool(self._edges) and all(abs(edge - below.left) > 2 for edge in self._edges)
        return is_full and not (is_indented and SENTENCE_END.search(above.text) and not _is_item(above))

    def _margin(self, line: Line) -> float:
        margins = (right for left, right in self._margins.items() if abs(left - line.left) < _INDENT)
        return max(margins, default=line.page_width - self._left)


def _is_title(line: Line) -> bool:
    return all(word[0].isupper() for word in _WORD.findall(line.text) if len(word) > 3)


def _is_item(line: Line) -> bool:
    return bool(_BULLET.match(line.text) or _NUMBERED.match(line.text))


def _is_next_line(above: Line, below: Line) -> bool:
    return above.page == below.page and above.baseline - below.baseline > above.size / 2 > 0


def _is_mid_sentence(above: Line, below: Line) -> bool:
    return below.text[0].islower() and not SENTENCE_END.search(above.text)


def _ending(line: str, following: str, compounds: set[str]) -> str:
    """A wrapped line, ready for the next to be added. A hyphen stays only if the writer typed it."""
    last = line.rpartition(" ")[2]
    if len(last) < 2 or last[-1] not in "-\xad—–/":
        return f"{line} "
    head, tail = _WORD.findall(last)[-1:], _WORD.match(following)
    if last[-1] != "-" or not last[-2].isalpha() or not tail or "-" in last[:-1]:
        return line
    from petals_dsl.spelling import is_word

    if f"{head[0]}-{tail[0]}".lower() in compounds or (tail[0][0].isupper() and not head[0].isupper()):
        return line
    if is_word(head[0] + tail[0]):
        return line[:-1]
    return line if is_word(head[0]) and is_word(tail[0]) and len(tail[0]) > 2 else line[:-1]
