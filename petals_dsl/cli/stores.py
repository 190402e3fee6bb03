"""Opens the learner store that --store names, or the default one."""

from contextlib import closing
from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.learner.store import Store, default_path


def store_for_writing(path: Path | None) -> closing[Store]:
    return closing(Store(path or default_path()))


def store_if_any(path: Path | None) -> closing[Store]:
    """Looking never makes a file: a store that is not there yet is an empty one."""
    path = path or default_path()
    return closing(Store(path if path.exists() else None))


def existing_store(path: Path | None) -> closing[Store]:
    if path and not path.exists():
        raise InputError(Location(str(path)), "There is no learner store here.")
    return store_if_any(path)
