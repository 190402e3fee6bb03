"""Writes a new curriculum."""

from pathlib import Path

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import BUILT_IN

_STARTER = Path(__file__).with_name("starter")
_SCHEMA = "curriculum.schema.json"


def start_curriculum(directory: Path) -> list[Path]:
    """The files written. It writes none if any of them is there already."""
    sources = {directory / path.relative_to(_STARTER): path for path in sorted(_STARTER.glob("*/*"))}
    # Each YAML file's first line points editors to this copy.
    sources[directory / "grammar" / _SCHEMA] = BUILT_IN / "grammar" / _SCHEMA
    try:
        for target in sources:
            if target.exists():
                raise InputError(Location(str(target)), "This file is already there. Choose a new folder.")
        for target, source in sources.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    except OSError as error:
        raise InputError(Location(str(directory)), f"This folder cannot be written: {error.strerror}.") from error
    return list(sources)
