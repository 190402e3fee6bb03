"""From a folder to a curriculum, with every problem found on the way."""

from pathlib import Path
from typing import NamedTuple

from petals_dsl.cache import cached
from petals_dsl.curriculum.compiling import Outlines, compile_layer
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, Layer, read_layer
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


def inspect_curriculum(directory: Path | None = None) -> Inspection:
    """Compiles all of it, to find every problem."""
    layer = _read(directory)
    return Inspection(compile_layer(layer, directory or BUILT_IN), _in_order(layer.problems), layer.texts)


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one. Files that were found sound before are not checked again."""
    folder, compiled = directory or BUILT_IN, []

    def compile_whole(layer: Layer) -> Outlines:
        compiled.append(compile_layer(layer, folder))
        if errors := [problem for problem in _in_order(layer.problems) if problem.severity == "error"]:
            raise CurriculumError(errors, layer.texts)
        patterns = *compiled[0].patterns, *compiled[0].silenced
        return {(pattern.block.kind, pattern.id): tuple(pattern.outline) for pattern in patterns}

    layer = _read(directory)
    content = code_fingerprint() + repr((layer.texts, layer.problems)).encode(errors="replace")
    outlines = cached(f"outlines of {folder.resolve()}", content, lambda: compile_whole(layer))
    return compiled[0] if compiled else compile_layer(layer, folder, outlines)


def _read(directory: Path | None) -> Layer:
    layer = read_layer(directory or BUILT_IN)
    stands_alone = "stand-alone" in layer.settings and layer.settings["stand-alone"].value
    return layer if stands_alone or not directory else lay_over(read_layer(BUILT_IN, BUILT_IN_PREFIX), layer)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.location)
