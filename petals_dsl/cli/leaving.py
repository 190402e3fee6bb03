"""Ends the process without freeing its objects one by one, which takes a noticeable part of a short command."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def quickly_on_success() -> Iterator[None]:
    """Threads are still joined, and the exit handlers that are registered in the block still run."""
    succeeded = False

    @atexit.register
    def leave() -> None:
        if succeeded:
            # Output that cannot be written is left for Python to report.
            with suppress(OSError, ValueError, AttributeError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)

    try:
        yield
    except SystemExit as ending:
        succeeded = not ending.code
        raise
