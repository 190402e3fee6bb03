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
    folder = _read(directory, unsaved)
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
        base = read_layer(BUILT_IN, BUILT_IN_PREFIX)
        return base, _built_in_outlines(base)


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one. Files that were found sound before are not checked again."""
    return _read(directory).load()


class _Folder:
    """A curriculum's own layer, over the built-in one if it extends that. It is compiled at most once."""

    def __init__(self, path: Path, own: Layer, base: Layer | None = None) -> None:
        self._path, self._own, self._base = path, own, base
        self.layer = lay_over(base.copy(), own) if base else own

    def load(self) -> Curriculum:
        outlines = self.outlines()
        return self.checked if "checked" in vars(self) else compile_layer(self.layer, self._path, outlines)

    def outlines(self) -> Outlines:
        # The built-in curriculum has one entry, whether it was read alone or under a course.
        texts = [(name.removeprefix(BUILT_IN_PREFIX), text) for name, text in self.layer.texts.items()]
        content = code_fingerprint() + repr((texts, self.layer.problems)).encode(errors="replace")
        return cached(f"outlines of {self._path.resolve()}", content, self._outlines_if_sound)

    @cached_property
    def checked(self) -> Curriculum:
        """Adds every mistake to the layer's problems."""
        if self._base and (files := untouched_pattern_files(self._base, self._own)):
            return compile_layer(self.layer, self._path, _built_in_outlines(self._base), files)
        return compile_layer(self.layer, self._path)

    def _outlines_if_sound(self) -> Outlines:
        patterns = *self.checked.patterns, *self.checked.silenced
        if errors := [problem for problem in _in_order(self.layer.problems) if problem.severity == "error"]:
            raise CurriculumError(errors, self.layer.texts)
        return {(pattern.block.kind, pattern.id): tuple(pattern.outline) for pattern in patterns}


def _read(directory: Path | None, unsaved: Unsaved | None = None) -> _Folder:
    path = directory or BUILT_IN
    own = read_layer(path, unsaved=unsaved)
    return _Folder(path, own, None if _stands_alone(own) or not directory else read_layer(BUILT_IN, BUILT_IN_PREFIX))


def _built_in_outlines(base: Layer) -> Outlines | None:
    try:
        return _Folder(BUILT_IN, base.copy()).outlines()
    except CurriculumError:
        return None


def _stands_alone(layer: Layer) -> bool:
    return "stand-alone" in layer.settings and bool(layer.settings["stand-alone"].value)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.location)
