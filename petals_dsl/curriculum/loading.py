"""From a folder to a curriculum, with every problem found on the way."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from petals_dsl.cache import cached
from petals_dsl.curriculum.compiling import Outlines, compile_layer
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, Layer, Unsaved, read_layer
from petals_dsl.curriculum.overlay import lay_over, untouched_pattern_files
from petals_dsl.curriculum.parsing import code_fingerprint
from petals_dsl.diagnostics import CurriculumError, Diagnostic
from petals_dsl.files import BUILT_IN


class Inspection(NamedTuple):
    # Incomplete, and not fit to explain with, if any diagnostic is an error.
    curriculum: Curriculum
    diagnostics: list[Diagnostic]
    # Each file's text, by the name that diagnostics give it.
    texts: dict[str, str]


def inspect_curriculum(directory: Path | None = None, unsaved: Unsaved | None = None) -> Inspection:
    """Finds every problem."""
    folder = _Folder(directory, unsaved)
    return Inspection(folder.checked, _in_order(folder.layer.problems), folder.layer.texts)


class QuickInspector:
    """Reads and checks the built-in curriculum once, and from then on only the files that differ from it.

    It misses what those break in the other built-in files, as by giving one of their definitions another type.
    """

    def inspect(self, directory: Path, unsaved: Unsaved) -> Inspection:
        layer = read_layer(directory, unsaved=unsaved)
        if not _stands_alone(layer):
            base, outlines = self._built_in
            layer = lay_over(base.copy(), layer)
            curriculum = compile_layer(layer, directory, outlines, base.texts.keys())
        elif directory.resolve() == BUILT_IN.resolve():
            base, outlines = self._built_in
            unchanged = {name for name, text in layer.texts.items() if base.texts.get(BUILT_IN_PREFIX + name) == text}
            curriculum = compile_layer(layer, directory, outlines, unchanged)
        else:
            curriculum = compile_layer(layer, directory)
        return Inspection(curriculum, _in_order(layer.problems), layer.texts)

    @cached_property
    def _built_in(self) -> tuple[Layer, Outlines | None]:
        return read_layer(BUILT_IN, BUILT_IN_PREFIX), _built_in_outlines()


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one. Files that were found sound before are not checked again."""
    return _Folder(directory).load()


class _Folder:
    def __init__(self, directory: Path | None, unsaved: Unsaved | None = None) -> None:
        self._path = directory or BUILT_IN
        self._own = read_layer(self._path, unsaved=unsaved)
        self._base = None if _stands_alone(self._own) or not directory else read_layer(BUILT_IN, BUILT_IN_PREFIX)
        self.layer = lay_over(self._base.copy(), self._own) if self._base else self._own

    def load(self) -> Curriculum:
        outlines = self.outlines()
        return self.checked if "checked" in vars(self) else compile_layer(self.layer, self._path, outlines)

    def outlines(self) -> Outlines:
        content = code_fingerprint() + repr((self.layer.texts, self.layer.problems)).encode(errors="replace")
        return cached(f"outlines of {self._path.resolve()}", content, self._outlines_if_sound)

    @cached_property
    def checked(self) -> Curriculum:
        """Adds every mistake to the layer's problems."""
        files = untouched_pattern_files(self._base, self._own) if self._base else ()
        return compile_layer(self.layer, self._path, _built_in_outlines() if files else None, files)

    def _outlines_if_sound(self) -> Outlines:
        patterns = *self.checked.patterns, *self.checked.silenced
        if errors := [problem for problem in _in_order(self.layer.problems) if problem.severity == "error"]:
            raise CurriculumError(errors, self.layer.texts)
        return {(pattern.block.kind, pattern.id): tuple(pattern.outline) for pattern in patterns}


def _built_in_outlines() -> Outlines | None:
    try:
        return _Folder(None).outlines()
    except CurriculumError:
        return None


def _stands_alone(layer: Layer) -> bool:
    return "stand-alone" in layer.settings and bool(layer.settings["stand-alone"].value)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.location)
