"""From a folder to a curriculum, with every problem found on the way."""

import gc
from pathlib import Path
from typing import NamedTuple

from petals_dsl.curriculum.compiling import compile_layer
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, read_layer
from petals_dsl.curriculum.overlay import lay_over
from petals_dsl.diagnostics import CurriculumError, Diagnostic
from petals_dsl.files import BUILT_IN


class Inspection(NamedTuple):
    # Incomplete, and not fit to explain with, if any diagnostic is an error.
    curriculum: Curriculum
    diagnostics: list[Diagnostic]
    # Each file's text, by the name that diagnostics give it.
    texts: dict[str, str]


def inspect_curriculum(directory: Path | None = None) -> Inspection:
    # Compiling makes many closures and no garbage, so collecting meanwhile would double its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        layer = read_layer(directory or BUILT_IN)
        stands_alone = "stand-alone" in layer.settings and layer.settings["stand-alone"].value
        if directory and not stands_alone:
            layer = lay_over(read_layer(BUILT_IN, BUILT_IN_PREFIX), layer)
        curriculum = compile_layer(layer, directory or BUILT_IN)
    finally:
        if collecting:
            gc.enable()
    diagnostics = sorted(dict.fromkeys(layer.problems), key=lambda problem: problem.location)
    return Inspection(curriculum, diagnostics, layer.texts)


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one."""
    curriculum, diagnostics, texts = inspect_curriculum(directory)
    if errors := [problem for problem in diagnostics if problem.severity == "error"]:
        raise CurriculumError(errors, texts)
    return curriculum
