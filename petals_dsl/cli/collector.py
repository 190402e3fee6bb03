"""Tunes the garbage collector. That affects the whole process, so only an entry point does it, and only from here."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def at_start() -> None:
    """What start-up makes lives on, so collecting waits until that is over. Nor is it searched on the way out."""
    gc.set_threshold(300_000, 0, 1)
    atexit.register(gc.freeze)


def once_loaded() -> None:
    """The curriculum stays for good, while a long text's parses should go soon after they are used."""
    gc.freeze()
    gc.set_threshold(50_000)


@contextmanager
def paused() -> Iterator[None]:
    """For work that leaves little garbage, or after which the process ends. What it makes is never searched."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
