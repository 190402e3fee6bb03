"""A PDF with text in it: its lines, and where each stands."""

import ctypes
import math
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from statistics import median
from typing import Any, NamedTuple

import pypdfium2 as pdfium

from petals_dsl import files
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.identify.readers.pdf_layout import Line, paragraphs
from petals_dsl.identify.readers.pieces import PARAGRAPH_END, Piece, as_submission, tidied
from petals_dsl.model import Submission

MAX_PAGES = 1000
_CURE = "Ask for the document that it was made from, or have its text recognised (OCR) first."
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
# PDFium's mark for a hyphen at the end of a line.
_HYPHENS = {0x2: "-", 0xFFFE: "-", 0x2010: "-"}
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# Word gives these letters for two of Calibri's ligatures.
_LIGATURES |= {ord("Ɵ"): "ti", ord("Ʃ"): "tt"}
_GUESSED_SPACE = ""
# A scanner's app stamps a few words on each page.
_STAMP_WORDS = 10


class _Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float


def read_pdf(data: bytes, name: str) -> Submission:
    """One line for each paragraph, without page numbers, running heads or footnotes."""
    _check_unpacked_size(data, name)
    lines: list[Line] = []
    scans = []
    with files.refusing_damage(name, "This is not a PDF, or it is damaged."), closing(_open(data, name)) as document:
        if len(document) > MAX_PAGES:
            raise InputError(Location(name), f"This PDF is over the limit of {MAX_PAGES:,} pages. Split it.")
        for number, page in enumerate(document, 1):
            with closing(page):
                found = list(_lines(_letters(page.get_textpage()), number, *page.get_size()))
                if sum(len(line.text.split()) for line in found) <= _STAMP_WORDS and _is_a_picture(page):
                    scans.append(number)
                else:
                    lines += found
    text = PARAGRAPH_END.join(paragraphs(lines))
    if not text.strip():
        raise InputError(Location(name), f"This PDF has no text in it: it is a scan or a picture, or is blank. {_CURE}")
    if text.count("\ufffd") > len(text) / 10:
        raise InputError(Location(name), f"This PDF's fonts do not say which letters they draw. {_CURE}")
    notices = tuple(f"Page {number} is a scan or a picture, and is not read." for number in scans)
    lines_and_ends = [Piece(None, part) for part in re.split(f"({PARAGRAPH_END})", text)]
    return replace(as_submission(tidied(lines_and_ends), name), notices=notices)


def _open(data: bytes, name: str) -> Any:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            cause = "This PDF is locked with a password. Open it, and save a copy without one."
            raise InputError(Location(name), cause) from error
        raise


def _check_unpacked_size(data: bytes, name: str) -> None:
    """PDFium has no limit to set, so its deflated streams are measured first. It leaves pictures packed."""
    size, view = 0, memoryview(data)
    starts = [stream.end() for stream in _STREAM.finditer(data)]
    for before, start, end in zip([0, *starts], starts, [*starts[1:], len(data)], strict=False):
        if not re.search(rb"/Subtype\s*/Image", data[max(data.rfind(b" obj", before, start), before) : start]):
            with suppress(zlib.error):
                size += len(zlib.decompressobj().decompress(view[start:end], files.MAX_FILE_BYTES + 1))
            files.check_unpacked_size(size, name)


def _is_a_picture(page: Any) -> bool:
    width, height = page.get_size()
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    return bool(sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) > width * height / 2)


def _letters(page: Any) -> Iterator[_Letter]:
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), pdfium.raw.FS_MATRIX()
    for index in range(page.count_chars()):
        code = pdfium.raw.FPDFText_GetUnicode(page, index)
        text = _HYPHENS.get(code) or chr(code)
        if text.isspace():
            yield _Letter(_GUESSED_SPACE if pdfium.raw.FPDFText_IsGenerated(page, index) == 1 else " ", 0, 0, 0, 0)
            continue
        if unicodedata.category(text) == "Cc" or pdfium.raw.FPDFText_HasUnicodeMapError(page, index) == 1:
            text = "\ufffd"
        left, _, right, _ = page.get_charbox(index, loose=True)
        pdfium.raw.FPDFText_GetCharOrigin(page, index, x, y)
        pdfium.raw.FPDFText_GetMatrix(page, index, matrix)
        size = pdfium.raw.FPDFText_GetFontSize(page, index) * math.hypot(matrix.c, matrix.d)
        # A slanted line is a watermark.
        if min(abs(matrix.a), abs(matrix.b)) <= 0.2 * max(abs(matrix.a), abs(matrix.b)):
            if abs(matrix.b) > abs(matrix.a):
                # On a page that is turned, lines run up or down.
                _, bottom, _, top = page.get_charbox(index, loose=True)
                turned = (bottom, top, -x.value) if matrix.b > 0 else (-top, -bottom, x.value)
                yield _Letter(text, *turned, size)
            else:
                yield _Letter(text, left, right, y.value, size)


def _lines(letters: Iterator[_Letter], page: int, width: float, height: float) -> Iterator[Line]:
    """In the order in which they were drawn. A wide gap, as between a table's cells, starts a line too."""
    words: list[list[_Letter]] = []
    last, space = None, None
    for letter in letters:
        if not letter.text.strip():
            space = space or letter.text
            continue
        if last:
            size, gap = max(letter.size, last.size), letter.left - last.right
            if abs(letter.baseline - last.baseline) > 0.7 * size or gap > 2.5 * size:
                yield _line(words, page, width, height)
                words = []
            elif space or (space == _GUESSED_SPACE and gap > 0.1 * size):
                words.append([])
        words = words or [[]]
        words[-1].append(letter)
        last, space = letter, None
    if words:
        yield _line(words, page, width, height)


def _line(words: list[list[_Letter]], page: int, width: float, height: float) -> Line:
    letters = [letter for word in words for letter in word]
    size, baseline = median(each.size for each in letters), median(each.baseline for each in letters)

    def is_note_mark(letter: _Letter) -> bool:
        return letter.text.isdigit() and letter.size < 0.8 * size and letter.baseline > baseline + 0.15 * size

    text = " ".join(filter(None, ("".join(each.text for each in word if not is_note_mark(each)) for word in words)))
    text = text.translate(_LIGATURES).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    first_word = words[0][-1].right - words[0][0].left
    return Line(text, page, width, letters[0].left, letters[-1].right, baseline / height, baseline, size, first_word)
