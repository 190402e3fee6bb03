"""Notices when a curriculum's files are saved."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from petals_dsl.curriculum.layers import curriculum_files

_PAUSE_SECONDS = 0.3


def saves(directory: Path) -> Iterator[None]:
    """Yields at once, and again after each change. Polling a few dozen files works on any drive, networked too."""
    checked = None
    while True:
        # A file can vanish in the middle of an editor's save; the next look sees the result.
        with contextlib.suppress(OSError):
            stats = {path: path.stat() for _, path in curriculum_files(directory)}
            now = {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}
            if now != checked:
                checked = now
                yield
        time.sleep(_PAUSE_SECONDS)
