"""Media files inside a curriculum."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, did_you_mean

MEDIA_FOLDER = "media"


def media_path(directory: Path, name: str) -> Path | None:
    """The file, if it is there and no link or ".." leads out of the curriculum."""
    try:
        path = (directory / name).resolve()
        return path if path.is_relative_to(directory.resolve()) and path.is_file() else None
    except (OSError, RuntimeError):
        return None


def check_media(records: Iterable[Record], directory: Path) -> Iterator[Diagnostic]:
    for link in (link for record in records for link in record.items("media")):
        fields = link.fields()
        if ("url" in fields) == ("file" in fields):
            code = "bad-value" if "url" in fields else "missing-key"
            hint = 'Give "url" for a web address, or "file" for a file in the curriculum.'
            yield Diagnostic(code, link.location, 'A link has either a "url" or a "file".', hint)
        elif (file := fields.get("file")) and not media_path(directory, file.value):
            present = (path.relative_to(directory).as_posix() for path in directory.glob(f"{MEDIA_FOLDER}/**/*.*"))
            others = (name for name in present if name != file.value)
            hint = did_you_mean(file.value, others, f"Copy the file into {MEDIA_FOLDER}/, beside kb/.")
            message = f'There is no file "{file.value}" inside the curriculum.'
            yield Diagnostic("missing-file", file.location, message, hint)
