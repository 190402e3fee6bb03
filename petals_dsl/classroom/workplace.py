"""The files and folders that go with a review sheet."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from petals_dsl.render.ledger import Origin, origin

_SHEET, _HANDOUTS, _ESSAYS, _ACCEPT = "-review", "-handouts", "-essays", "-accept.yaml"


class Workplace(NamedTuple):
    sheet: Path

    @classmethod
    def for_assignment(cls, stem: str) -> "Workplace":
        return cls(Path(f"{stem}{_SHEET}.xlsx"))

    @property
    def handouts(self) -> Path:
        return self._beside(_HANDOUTS)

    @property
    def essays(self) -> Path:
        """Where a download is unpacked."""
        return self._beside(_ESSAYS)

    @property
    def accept(self) -> Path:
        return self._beside(_ACCEPT)

    def _beside(self, ending: str) -> Path:
        return self.sheet.with_name(self.sheet.stem.removesuffix(_SHEET) + ending)


def is_working_file(path: Path, inputs: Iterable[Path]) -> bool:
    """Whether it belongs to the marking itself: the roster, the store, or any sheet and what goes with it."""
    if any(os.path.realpath(path) in (real, f"{real}-journal") for real in map(os.path.realpath, inputs)):
        return True
    if path.name.endswith((_HANDOUTS, _ACCEPT)) or (path.suffix in (".xlsx", ".csv") and path.stem.endswith(_SHEET)):
        return True
    if path.name.endswith(_ESSAYS):
        stem = path.name.removesuffix(_ESSAYS)
        return any(os.path.lexists(path.with_name(f"{stem}{ending}.xlsx")) for ending in (_SHEET, ""))
    return False


def is_output(path: Path) -> bool:
    """A report, a sheet under a name of the teacher's, or that sheet as CSV. A hand-out or an unpacked essay is not."""
    with suppress(OSError):
        if path.suffix in (".xlsx", ".csv") and origin(path.with_suffix(".xlsx")).state in ("untouched", "edited"):
            return True
        return origin(path) == Origin("untouched")
    return False
