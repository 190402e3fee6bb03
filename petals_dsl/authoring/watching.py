"""Notices when a curriculum's files are saved."""

import time
from collections.abc import Iterator
from pathlib import Path

from petals_dsl.curriculum.layers import curriculum_files
from petals_dsl.curriculum.media import MEDIA_FOLDER

PAUSE_SECONDS = 0.3

Snapshot = dict[Path, tuple[int, int]]


def snapshot(directory: Path) -> Snapshot | None:
    """None when a file vanishes in the middle of an editor's save; the next look sees the result."""
    try:
        paths = [*(path for _, path in curriculum_files(directory)), *directory.glob(f"{MEDIA_FOLDER}/**/")]
        stats = {path: path.stat() for path in paths}
    except OSError:
        return None
    return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}


def saves(directory: Path) -> Iterator[None]:
    """Yields at once, and again after each change. Polling a few dozen files works on any drive, networked too."""
    checked = None
    while True:
        if (now := snapshot(directory)) not in (None, checked):
            checked = now
            yield
        time.sleep(PAUSE_SECONDS)
