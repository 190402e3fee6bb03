"""Opens the learner store that --store names, or the default one."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.store import Store, default_path


def store_for_writing(path: Path | None) -> closing[Store]:
    return closing(Store(path or default_path()))


@contextmanager
def store_after_output(path: Path | None) -> Iterator[Store]:
    """What is recorded in the block counts only once the block has ended well, and all that it printed is out."""
    with store_for_writing(path) as store, store.deferring():
        yield store
        sys.stdout.flush()


def store_if_any(path: Path | None) -> closing[Store]:
    """Looking never makes a file: a store that is not there yet is an empty one."""
    path = path or default_path()
    return closing(Store(path if os.path.lexists(path) else None))


def existing_store(path: Path | None) -> closing[Store]:
    if path and not os.path.lexists(path):
        raise InputError(Location(str(path)), "There is no learner store here.")
    return store_if_any(path)
