"""Word documents."""

import io
import zipfile
import zlib
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import MAX_FILE_BYTES
from petals_dsl.model import Source, Submission

_PARAGRAPH, _RUN, _MOVED_AWAY, _DELETED = qn("w:p"), qn("w:r"), qn("w:moveFrom"), qn("w:del")
# Word saves each text box a second time, for older readers.
_SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
# What zipfile, lxml and python-docx raise on a damaged, encrypted or foreign file.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, OpcError, EOFError, LookupError, ValueError, SyntaxError, RuntimeError,
    AttributeError, TypeError,
)  # fmt: skip


def read_word(data: bytes, name: str) -> Submission:
    """One line and one passage for each paragraph with text in it, in tables too. Tracked changes count as accepted."""
    try:
        body = docx.Document(_text_parts(data, name)).element.body
        paragraphs = [text for paragraph in body.iter(_PARAGRAPH) if (text := _text(paragraph))]
    except _DAMAGE as error:
        cause = "This is not a Word document, or it is damaged or has a password. Save it again as .docx."
        raise InputError(Location(name), cause) from error
    passages, start = [], 0
    for paragraph in paragraphs:
        passages.append((start, start + len(paragraph)))
        start += len(paragraph) + 1
    return Submission(Source("\n".join(paragraphs), name), passages=tuple(passages))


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


def _text(paragraph: Any) -> str:
    if next(paragraph.iterancestors(_SECOND_COPY), None) is not None:
        return ""
    runs = [
        run for run in paragraph.iter(_RUN) if next(run.iterancestors(_PARAGRAPH, _MOVED_AWAY, _DELETED)) is paragraph
    ]
    return "".join(run.text for run in runs).replace("\n", " ").strip()
