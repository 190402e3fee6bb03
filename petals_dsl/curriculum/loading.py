"""From a folder to a curriculum, with every problem found on the way."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from petals_dsl.cache import cached
from petals_dsl.curriculum.compiling import Outlines, compile_layer
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, Layer, Unsaved, read_layer
from petals_dsl.curriculum.overlay import lay_over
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
    """Compiles all of it, to find every problem."""
    layer = _read(directory, unsaved)
    return Inspection(compile_layer(layer, directory or BUILT_IN), _in_order(layer.problems), layer.texts)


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
        try:
            outlines = _outlines(load_curriculum())
        except CurriculumError:
            outlines = None
        return read_layer(BUILT_IN, BUILT_IN_PREFIX), outlines


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one. Files that were found sound before are not checked again."""
    folder, compiled = directory or BUILT_IN, []

    def compile_whole(layer: Layer) -> Outlines:
        compiled.append(compile_layer(layer, folder))
        if errors := [problem for problem in _in_order(layer.problems) if problem.severity == "error"]:
            raise CurriculumError(errors, layer.texts)
        return _outlines(compiled[0])

    layer = _read(directory)
    content = code_fingerprint() + repr((layer.texts, layer.problems)).encode(errors="replace")
    outlines = cached(f"outlines of {folder.resolve()}", content, lambda: compile_whole(layer))
    return compiled[0] if compiled else compile_layer(layer, folder, outlines)


def _outlines(curriculum: Curriculum) -> Outlines:
    patterns = *curriculum.patterns, *curriculum.silenced
    return {(pattern.block.kind, pattern.id): tuple(pattern.outline) for pattern in patterns}


def _read(directory: Path | None, unsaved: Unsaved | None = None) -> Layer:
    layer = read_layer(directory or BUILT_IN, unsaved=unsaved)
    return layer if _stands_alone(layer) or not directory else lay_over(read_layer(BUILT_IN, BUILT_IN_PREFIX), layer)


def _stands_alone(layer: Layer) -> bool:
    return "stand-alone" in layer.settings and bool(layer.settings["stand-alone"].value)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.location)
