"""A PDF with text in it."""

import re
import zlib
from contextlib import closing, suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

import pypdfium2 as pdfium

from petals_dsl import files
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.identify.readers.feedback import DIVIDER
from petals_dsl.identify.readers.pdf_layout import Line, paragraphs
from petals_dsl.identify.readers.pdf_lines import PICTURE, lines_on, pictures_on
from petals_dsl.identify.readers.pieces import PARAGRAPH_END, Piece, as_submission, stand_in, tidied
from petals_dsl.model import Submission

MAX_PAGES = 1000
_CURE = "Ask for the document that it was made from, or have its text recognised (OCR) first."
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
# A scanner's app stamps a few words on each page.
_STAMP_WORDS = 10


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
                found = list(lines_on(page, number))
                if sum(len(line.text.split()) for line in found) <= _STAMP_WORDS and _is_a_picture(page):
                    scans.append(number)
                else:
                    lines += found
    # A hand-out's notes are set closer than its essay, and would be taken for the usual spacing.
    essay = list(takewhile(lambda line: DIVIDER not in line.text, lines))
    text = PARAGRAPH_END.join(paragraphs(essay))
    if not text.strip():
        raise InputError(Location(name), f"This PDF has no text in it: it is a scan or a picture, or is blank. {_CURE}")
    if text.count("\ufffd") > len(text) / 10:
        raise InputError(Location(name), f"This PDF's fonts do not say which letters they draw. {_CURE}")
    notices = tuple(f"Page {number} is a scan or a picture, and is not read." for number in scans)
    parts = re.split(f"([{PARAGRAPH_END}{PICTURE}])", text)
    pieces = [stand_in(Piece(None, "")) if part == PICTURE else Piece(None, part) for part in parts]
    return replace(as_submission(tidied(pieces), name), notices=notices)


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
    return bool(sum((box.right - box.left) * (box.top - box.bottom) for box in pictures_on(page)) > width * height / 2)
