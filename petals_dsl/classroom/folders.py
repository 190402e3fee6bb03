"""Lists all that a folder of essays holds, in its subfolders too."""

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location

MAX_FILES = 10_000
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def is_litter(name: str) -> bool:
    """Hidden files, the lock files that Word keeps beside open documents, and what systems leave about."""
    return name.startswith((".", "~$", "README")) or name.lower() in _LITTER


def files_under(folder: Path, is_passed_over: Callable[[Path], bool]) -> list[Path]:
    """Nearest first. A folder that cannot be opened is listed as a file, so that reading it says why."""
    files, waiting, seen = [], deque([folder]), {os.path.realpath(folder)}
    while waiting:
        try:
            entries = sorted((current := waiting.popleft()).iterdir())
        except OSError as error:
            if current == folder:
                raise InputError(Location(str(folder)), f"This folder cannot be opened: {error.strerror}.") from error
            files.append(current)
            continue
        for entry in entries:
            if is_litter(entry.name) or is_passed_over(entry):
                continue
            # Path.is_dir would raise where it may not look.
            if not os.path.isdir(entry):  # noqa: PTH112
                files.append(entry)
            elif (real := os.path.realpath(entry)) not in seen:
                seen.add(real)
                waiting.append(entry)
        if len(files) + len(seen) > MAX_FILES:
            cause = f"This folder holds over {MAX_FILES:,} files. Name the essays' own folder with --essays."
            raise InputError(Location(str(folder)), cause)
    return files
