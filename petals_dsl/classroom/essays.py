"""An essay's file: reading it, knowing it again, and saying where it is."""

import os
from pathlib import Path

from petals_dsl.classroom.old_sheets import is_still_there
from petals_dsl.classroom.review import EssayRows
from petals_dsl.classroom.row_keys import exact_code
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.identify.readers import DOCUMENT_SUFFIXES, RECORD_SUFFIXES, read_submissions
from petals_dsl.learner.keys import short_code
from petals_dsl.model import Submission


def is_readable(file: Path) -> bool:
    return file.suffix.lower() in DOCUMENT_SUFFIXES


def read_essay(file: Path) -> Submission:
    if file.suffix.lower() in RECORD_SUFFIXES:
        raise InputError(Location(str(file)), "This kind of file cannot be read as an essay. Save it as .docx.")
    (submission,) = read_submissions(file)
    if not submission.source.text.strip():
        raise InputError(Location(str(file)), "This essay has no text in it.")
    return submission


def content_code(submission: Submission) -> str:
    """For its text and its tracked changes."""
    return short_code("c", submission.source.text, submission.corrected)


def has_the_text(rows: EssayRows, submission: Submission) -> bool:
    """Its tracked changes may have changed."""
    ticket = rows.ticket
    is_same = ticket.text == exact_code(submission.source.text) or ticket.content == content_code(submission)
    return is_same or is_still_there(rows, submission)


def is_as_drafted(rows: EssayRows, submission: Submission) -> bool:
    return rows.ticket.content == content_code(submission) or is_still_there(rows, submission)


def way_to(file: Path, sheet: Path) -> str:
    """From the sheet's folder, so that the two can move together."""
    target = os.path.realpath(file)
    try:
        return Path(os.path.relpath(target, _folder_of(sheet))).as_posix()
    except ValueError:
        # It is on another Windows drive.
        return Path(target).as_posix()


def file_at(way: str, sheet: Path, folder: Path | None = None) -> Path:
    """Where an essay was at the draft, or is now in `folder`, with as many of its subfolders as are there."""
    drafted = Path(os.path.normpath(_folder_of(sheet) / way))
    if folder is None:
        return drafted
    places = [folder.joinpath(*drafted.parts[first:]) for first in range(1, len(drafted.parts))]
    return next(filter(os.path.isfile, places), places[-1])


def _folder_of(sheet: Path) -> Path:
    return Path(os.path.realpath(sheet)).parent
