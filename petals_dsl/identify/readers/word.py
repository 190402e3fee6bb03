"""Word documents."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import docx
from docx.opc.exceptions import OpcError

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import MAX_FILE_BYTES
from petals_dsl.identify.readers.word_runs import paragraphs_of
from petals_dsl.model import Source, Span, Submission

# What zipfile, lxml and python-docx raise on a damaged, encrypted or foreign file.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, OpcError, EOFError, LookupError, ValueError, SyntaxError, RuntimeError,
    AttributeError, TypeError,
)  # fmt: skip


def read_word(data: bytes, name: str) -> Submission:
    """One line and one passage for each paragraph with text in it, in tables too. Tracked changes correct it."""
    with refusing_damage(name):
        paragraphs = paragraphs_of(docx.Document(_text_parts(data, name)))
    text, passages = _joined(paragraph.written for paragraph in paragraphs)
    corrected, corrected_passages = _joined(paragraph.corrected for paragraph in paragraphs)
    if corrected == text:
        return Submission(Source(text, name), passages=passages)
    return Submission(Source(text, name), None, corrected, passages, corrected_passages, partly_corrected=True)


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = "This is not a Word document, or it is damaged or has a password. Save it again as .docx."
        raise InputError(Location(name), cause) from error


def _joined(paragraphs: Iterable[str]) -> tuple[str, tuple[Span, ...]]:
    lines = [line for paragraph in paragraphs if (line := paragraph.strip())]
    passages, start = [], 0
    for line in lines:
        passages.append((start, start + len(line)))
        start += len(line) + 1
    return "\n".join(lines), tuple(passages)


def _text_parts(data: bytes, name: str) -> io.BytesIO:
    """The package with its pictures emptied. No part is unpacked past the size that it declares."""
    slim = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as package, zipfile.ZipFile(slim, "w") as copy:
        parts = {part.filename: part for part in package.infolist()}
        sizes = {path: part.file_size if path.endswith((".xml", ".rels")) else 0 for path, part in parts.items()}
        if sum(sizes.values()) > MAX_FILE_BYTES:
            cause = f"This document unpacks to over the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it."
            raise InputError(Location(name), cause)
        for path, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(path)
            with package.open(part) as file:
                copy.writestr(path, file.read(sizes[path]))
    return slim
