"""The lines of one page of a PDF, from its letters."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

from pypdfium2 import raw

from petals_dsl.identify.readers.pdf_layout import Line

PICTURE = "\ufffc"
# PDFium's mark for a hyphen at the end of a line.
_HYPHENS = {0x2: "-", 0xFFFE: "-", 0x2010: "-"}
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# Word gives these letters for two of Calibri's ligatures.
_LIGATURES |= {ord("Ɵ"): "ti", ord("Ʃ"): "tt"}


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class _Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    # PDFium takes the gap before it for a space.
    stands_apart: bool = False


def pictures_on(page: Any) -> list[Box]:
    return [Box(*each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]


def lines_on(page: Any, number: int) -> Iterator[Line]:
    """In the order in which they were drawn. A wide gap, as between a table's cells, starts a line too."""
    width, height = page.get_size()
    shapes = (Box(*each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    rules, pictures = [box for box in shapes if box.top - box.bottom < 3], pictures_on(page)
    for row in _rows(_letters(page.get_textpage())):
        baseline, size = median(each.baseline for each in row), median(each.size for each in row)
        strikes = [box for box in rules if 0.15 * size < (box.top + box.bottom) / 2 - baseline < 0.45 * size]
        row += [
            _Letter(PICTURE, box.left, box.right, baseline, size)
            for box in pictures
            if abs(box.bottom - baseline) < size / 2 and row[0].left < box.left and box.right < row[-1].right
        ]
        # Letters from a second font may be drawn after the rest of their line.
        for words in _cells(sorted(row, key=lambda letter: letter.left)):
            shown = ("".join(each.text for each in word if _is_read(each, baseline, size, strikes)) for word in words)
            text = " ".join(filter(None, shown)).translate(_LIGATURES)
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            left, right, first_word = words[0][0].left, words[-1][-1].right, words[0][-1].right - words[0][0].left
            yield Line(text, number, width, left, right, baseline / height, baseline, size, first_word)


def _letters(page: Any) -> Iterator[_Letter]:
    x, y, matrix, stands_apart = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), False
    for index in range(page.count_chars()):
        if raw.FPDFText_IsGenerated(page, index) == 1:
            stands_apart = True
            continue
        code = raw.FPDFText_GetUnicode(page, index)
        text = _HYPHENS.get(code) or chr(code)
        if text.isspace():
            text = " "
        elif unicodedata.category(text) == "Cc" or raw.FPDFText_HasUnicodeMapError(page, index) == 1:
            text = "\ufffd"
        _, bottom, right, top = page.get_charbox(index, loose=True)
        raw.FPDFText_GetCharOrigin(page, index, x, y)
        raw.FPDFText_GetMatrix(page, index, matrix)
        size = raw.FPDFText_GetFontSize(page, index) * math.hypot(matrix.c, matrix.d)
        # On a page that is turned, lines run up or down. One at a slant is a watermark.
        if abs(matrix.b) < 0.2 * abs(matrix.a):
            yield _Letter(text, x.value, right, y.value, size, stands_apart)
        elif abs(matrix.a) < 0.2 * abs(matrix.b):
            place = (y.value, top, -x.value) if matrix.b > 0 else (-y.value, -bottom, x.value)
            yield _Letter(text, *place, size, stands_apart)
        stands_apart = False


def _rows(letters: Iterator[_Letter]) -> Iterator[list[_Letter]]:
    row: list[_Letter] = []
    for letter in letters:
        if row and abs(letter.baseline - row[-1].baseline) > 0.7 * max(letter.size, row[-1].size):
            yield row
            row = []
        row.append(letter)
    if row:
        yield row


def _cells(row: Sequence[_Letter]) -> Iterator[list[list[_Letter]]]:
    """The words of each stretch of the row."""
    words: list[list[_Letter]] = []
    is_spaced = False
    for letter in row:
        if letter.text == " ":
            is_spaced = True
            continue
        gap = (letter.left - words[-1][-1].right) / max(letter.size, words[-1][-1].size, 1) if words else 0
        if gap > 2.5:
            yield words
            words = []
        if not words or is_spaced or gap > (0.1 if letter.stands_apart else 0.3):
            words.append([])
        words[-1].append(letter)
        is_spaced = False
    if words:
        yield words


def _is_read(letter: _Letter, baseline: float, size: float, strikes: Sequence[Box]) -> bool:
    """Not if it is struck out, or is the number of a footnote."""
    if any(box.left < (letter.left + letter.right) / 2 < box.right for box in strikes):
        return False
    return not (letter.text.isdigit() and letter.size < 0.8 * size and letter.baseline > baseline + 0.15 * size)
