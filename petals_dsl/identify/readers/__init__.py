"""Users' files and texts, as `Submission`s. Each format's libraries load only when a file needs them."""

import os
import re
from dataclasses import replace
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes, read_text
from petals_dsl.model import Source, Span, Submission

_PLAIN = ("", ".txt", ".text")
_MARKDOWN = (".md", ".markdown")
_WEB_PAGES = (".html", ".htm")
_TABLES = (".csv", ".tsv", ".xlsx")
_POINTERS = (".json", ".yaml", ".yml")
# The endings of files that hold one text, and of those that hold many.
DOCUMENT_SUFFIXES = (".docx", ".odt", ".rtf", ".pdf", *_WEB_PAGES, *_MARKDOWN, *_PLAIN[1:])
RECORD_SUFFIXES = (*_TABLES, *_POINTERS, ".m2", ".conllu")
_CURES = {
    (".doc", ".docm", ".dotx", ".pages", ".wps", ".gdoc"): "Save it as .docx.",
    (".xls", ".xlsm", ".ods", ".numbers", ".gsheet"): "Save it as .xlsx or .csv.",
    (".jpg", ".jpeg", ".png", ".heic", ".tif", ".tiff"): "It is a picture. Type the text, or have it recognised (OCR).",
    (".zip", ".7z", ".rar"): "Unpack it, and give the folder.",
}
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")


def files_in(path: Path) -> list[Path]:
    """A file, or all that a folder holds but hidden files, lock files and what systems leave there.

    What cannot be read is listed too, as is an empty folder itself, so that `read_submissions` says why.
    """
    try:
        found = [
            each for each in sorted(path.iterdir()) if each.name[0] not in ".~" and each.name.lower() not in _LITTER
        ]
    except OSError:
        return [path]
    return found or [path]


def read_submissions(
    given: Path | str,
    *,
    corrected: Path | str | None = None,
    errors: Path | None = None,
    lines: bool = False,
    annotator: int | None = None,
    column: str | None = None,
) -> list[Submission]:
    """The texts in a file, or the one text that a `str` is.

    `corrected` is the same text put right, and `errors` is LanguageTool's reply to it. With `lines`, each line is a
    text of its own. `annotator` chooses whose edits to read in an M2 file, and `column` is the heading of the
    texts in a table.
    """
    # Path.is_dir would raise on a name that is too long.
    if isinstance(given, Path) and os.path.isdir(given):  # noqa: PTH112
        cause = "This folder is inside the one given, and is not read. Give it too."
        if files_in(given) == [given]:
            cause = "This folder has no texts in it." if os.access(given, os.R_OK) else "This folder cannot be opened."
        raise InputError(Location(str(given)), cause)
    if isinstance(given, Path) and given.suffix.lower() in RECORD_SUFFIXES and corrected is None and errors is None:
        if records := _read_records(given, annotator, column):
            return records
        raise InputError(Location(str(given)), "This file has no texts in it.")
    submission = _read_document(given, lines)
    if corrected is not None:
        correction = _read_document(corrected, lines)
        if submission.source.text.strip() and not correction.source.text.strip():
            raise InputError(Location(correction.source.file or "the correction"), "The corrected text is empty.")
        text, passages = correction.source.text, correction.passages
        if correction.partly_corrected:
            text, passages = correction.corrected or "", correction.corrected_passages
        submission = replace(submission, corrected=text, corrected_passages=passages, partly_corrected=False)
        submission = replace(submission, notices=submission.notices + correction.notices)
    if errors is not None:
        from petals_dsl.identify.readers.languagetool import read_languagetool

        reports = read_languagetool(read_text(errors), str(errors), submission.source.text)
        submission = replace(submission, reports=reports, corrected_passages=None)
    is_markdown = isinstance(given, Path) and given.suffix.lower() in _MARKDOWN
    if is_markdown and submission.protected and corrected is None and errors is None:
        from petals_dsl.identify.readers.markdown import parse_without_markup

        submission = replace(submission, sentences=parse_without_markup(submission))
    return [submission]


def _read_records(path: Path, annotator: int | None, column: str | None) -> list[Submission]:
    suffix, name = path.suffix.lower(), str(path)
    if suffix in _TABLES:
        from petals_dsl.identify.readers.spreadsheet import read_spreadsheet

        return read_spreadsheet(path, column)
    text = read_text(path)
    if suffix == ".m2":
        from petals_dsl.identify.readers.m2 import read_m2

        return read_m2(text, name, annotator)
    if suffix in _POINTERS:
        from petals_dsl.identify.readers.pointers import read_pointers

        return read_pointers(text, name)
    from petals_dsl.english.conllu import read_conllu

    documents = read_conllu(text, name)
    return [
        Submission(Source(document, name, record), sentences=tuple(sentences))
        for record, (document, sentences) in enumerate(documents, 1)
    ]


def _read_document(given: Path | str, lines: bool) -> Submission:
    document = Submission(Source(given)) if isinstance(given, str) else _read_file(given)
    return replace(document, passages=_lines(document), separate_passages=True) if lines else document


def _read_file(path: Path) -> Submission:
    suffix, name = path.suffix.lower(), str(path)
    if suffix in _PLAIN:
        return Submission(Source(read_text(path), name))
    if suffix in _MARKDOWN:
        from petals_dsl.identify.readers.markdown import read_markdown

        return read_markdown(read_text(path), name)
    if suffix == ".docx":
        from petals_dsl.identify.readers.word import read_word

        return read_word(read_bytes(path), name)
    if suffix == ".odt":
        from petals_dsl.identify.readers.open_document import read_open_document

        return read_open_document(read_bytes(path), name)
    if suffix == ".rtf":
        from petals_dsl.identify.readers.rich_text import read_rich_text

        return read_rich_text(read_bytes(path), name)
    if suffix == ".pdf":
        from petals_dsl.identify.readers.pdf import read_pdf

        return read_pdf(read_bytes(path), name)
    if suffix in _WEB_PAGES:
        from petals_dsl.identify.readers.web_page import read_web_page

        return read_web_page(read_bytes(path), name)
    if suffix in RECORD_SUFFIXES:
        raise InputError(
            Location(name), "--corrected and --errors work with one text, in a file such as .txt or .docx."
        )
    cure = next(
        (cure for suffixes, cure in _CURES.items() if suffix in suffixes),
        "Save it as .txt, .md, .docx, .odt, .rtf, .html, .pdf, .csv or .xlsx, or give .m2, .conllu, .json or .yaml.",
    )
    raise InputError(Location(name), f"A {suffix} file cannot be read. {cure}")


def _lines(document: Submission) -> tuple[Span, ...]:
    text = document.source.text
    return tuple(line.span() for passage in document.prose for line in _LINE.finditer(text, *passage))
