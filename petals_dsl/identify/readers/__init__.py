"""Users' files and texts, as `Submission`s. Each format's libraries load only when a file needs them."""

import re
from dataclasses import replace
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes, read_text
from petals_dsl.model import Source, Span, Submission

_PLAIN = ("", ".txt", ".text")
_MARKDOWN = (".md", ".markdown")
_TABLES = (".csv", ".tsv")
_POINTERS = (".json", ".yaml", ".yml")
_RECORDS = (*_TABLES, *_POINTERS, ".m2", ".conllu")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")


def files_in(path: Path) -> list[Path]:
    """A file, or all that can be read in a folder, leaving out hidden files and Word's lock files."""
    if not path.is_dir():
        return [path]
    suffixes = {*_PLAIN, *_MARKDOWN, *_RECORDS, ".docx"} - {""}
    found = [each for each in sorted(path.glob("*")) if each.suffix.lower() in suffixes and each.name[0] not in ".~"]
    if not found:
        raise InputError(Location(str(path)), "This folder has no texts in it.")
    return found


def read_submissions(
    given: Path | str,
    *,
    corrected: Path | str | None = None,
    errors: Path | None = None,
    lines: bool = False,
    annotator: int | None = None,
) -> list[Submission]:
    """The texts in a file, or the one text that a `str` is.

    `corrected` is the same text put right, and `errors` is LanguageTool's reply to it. With `lines`, each line is a
    text of its own. `annotator` chooses whose edits to read in an M2 file.
    """
    if isinstance(given, Path) and given.suffix.lower() in _RECORDS and corrected is None and errors is None:
        if records := _read_records(given, annotator):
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
    if errors is not None:
        from petals_dsl.identify.readers.languagetool import read_languagetool

        reports = read_languagetool(read_text(errors), str(errors), submission.source.text)
        submission = replace(submission, reports=reports, corrected_passages=None)
    if submission.protected and corrected is None and errors is None:
        from petals_dsl.identify.readers.markdown import parse_without_markup

        submission = replace(submission, sentences=parse_without_markup(submission))
    return [submission]


def _read_records(path: Path, annotator: int | None) -> list[Submission]:
    suffix, name, text = path.suffix.lower(), str(path), read_text(path)
    if suffix == ".m2":
        from petals_dsl.identify.readers.m2 import read_m2

        return read_m2(text, name, annotator)
    if suffix in _POINTERS:
        from petals_dsl.identify.readers.pointers import read_pointers

        return read_pointers(text, name)
    if suffix in _TABLES:
        from petals_dsl.identify.readers.spreadsheet import read_spreadsheet

        return read_spreadsheet(text, name)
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
    if suffix in _RECORDS:
        raise InputError(Location(name), "--corrected and --errors work with one text, in a .txt, .md or .docx file.")
    cure = "Save it as .txt, .md, .docx or .csv, or give .m2, .conllu, .json or .yaml."
    raise InputError(Location(name), f"A {suffix} file cannot be read. {cure}")


def _lines(document: Submission) -> tuple[Span, ...]:
    text = document.source.text
    return tuple(line.span() for passage in document.prose for line in _LINE.finditer(text, *passage))
