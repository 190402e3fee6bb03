"""The curriculum that a file belongs to, and its files as the editor holds them."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec

from petals_dsl.curriculum import Inspection
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, FOLDERS
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.editor.problems import Problem
from petals_dsl.editor.texts import Text
from petals_dsl.files import BUILT_IN

EDITED = {suffix: folder for folder in ("kb", "rules") for suffix in FOLDERS[folder]}


def course_of(path: Path) -> Path | None:
    """None for a YAML file that has nothing to do with a curriculum."""
    home = EDITED.get(path.suffix.lower())
    if home is None or path.name.startswith("."):
        return None
    if folder := next((parent for parent in path.parents if parent.name.lower() == home), None):
        return folder.parent
    # It is in the wrong place, which `check` will say.
    beside = [parent.parent for parent in path.parents if parent.name.lower() in FOLDERS]
    return next(filter(is_course, [*beside, path.parent]), path.parent if home == "rules" else None)


def is_course(folder: Path) -> bool:
    return any(any(folder.glob(f"{home}/**/*{suffix}")) for suffix, home in EDITED.items())


@dataclass
class Course:
    directory: Path
    codec: PositionCodec
    # The files that are open, by the names that diagnostics give them.
    open: dict[str, Text] = field(default_factory=dict)
    # The latest, which is of the open texts once `inspected` is set.
    inspection: Inspection | None = None
    inspected: asyncio.Event = field(default_factory=asyncio.Event)
    checking: asyncio.Task[None] | None = None
    # What the last whole check was of, and what it found.
    checked: tuple[object, list[Diagnostic]] = (None, [])
    # By URI.
    problems: dict[str, list[Problem]] = field(default_factory=dict)

    @property
    def is_built_in(self) -> bool:
        return self.directory.resolve() == BUILT_IN.resolve()

    def unsaved(self) -> dict[str, str]:
        return {name: text.source for name, text in self.open.items()}

    def text(self, name: str) -> Text:
        if name in self.open:
            return self.open[name]
        inside = name.removeprefix(BUILT_IN_PREFIX)
        path = (self.directory if inside == name else BUILT_IN) / inside
        source = self.inspection.texts.get(name, "") if self.inspection else ""
        return Text(from_fs_path(str(path)) or "", source, self.codec)
