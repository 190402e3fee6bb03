"""From a folder to a curriculum, with every problem found on the way."""

from collections.abc import Callable
from functools import cached_property
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import NamedTuple

from petals_dsl.cache import Groups, cached_groups
from petals_dsl.curriculum.compiling import Build, compile_layer
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, Layer, Unsaved, read_layer
from petals_dsl.curriculum.overlay import lay_over
from petals_dsl.curriculum.own_words import own_words
from petals_dsl.curriculum.parsing import code_fingerprint
from petals_dsl.curriculum.touched import mentions_in, touched_by
from petals_dsl.diagnostics import CurriculumError, Diagnostic
from petals_dsl.dsl.program import Stored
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
    return Inspection(folder.checked, _in_order(folder.layer.problems), dict(folder.layer.texts))


class QuickInspector:
    """Reads and checks the built-in curriculum once, and from then on only the files that differ from it.

    It misses what those break in the other built-in files, as by giving one of their definitions another type.
    """

    def inspect(self, directory: Path, unsaved: Unsaved) -> Inspection:
        layer = read_layer(directory, unsaved=unsaved)
        if not _stands_alone(layer):
            base, build = self._built_in
            layer = lay_over(base.copy(), layer)
            curriculum = compile_layer(layer, directory, build, base.texts.keys())
        elif directory.resolve() == BUILT_IN.resolve():
            base, build = self._built_in
            unchanged = {name for name, text in layer.texts.items() if base.texts.get(BUILT_IN_PREFIX + name) == text}
            curriculum = compile_layer(layer, directory, build, unchanged)
        else:
            curriculum = compile_layer(layer, directory)
        return Inspection(curriculum, _in_order(layer.problems), dict(layer.texts))

    @cached_property
    def _built_in(self) -> tuple[Layer, Build | None]:
        base = read_layer(BUILT_IN, BUILT_IN_PREFIX)
        return base, _built_in_build(base)


def load_curriculum(directory: Path | None = None) -> Curriculum:
    """The curriculum in `directory`, or the built-in one. Files that were found sound before are not checked again."""
    return _read(directory).load()


class _Folder:
    """A curriculum's own layer, over the built-in one if it extends that. It is compiled at most once."""

    def __init__(self, path: Path, own: Layer, base: Layer | None = None) -> None:
        self._path, self._own, self._base = path, own, base
        self.layer = lay_over(base.copy(), own) if base else own

    def load(self) -> Curriculum:
        build = self.build()
        # Compiling changes a layer, and this one is needed again if the cache is lost while the curriculum is in use.
        return self.checked if "checked" in vars(self) else compile_layer(self.layer.copy(), self._path, build)

    def build(self) -> Build:
        build = _cached_build(self._path, self.layer, self.build_if_sound)
        return build._replace(program=build.program.over(self._base_build.program)) if self._base_build else build

    @cached_property
    def _base_build(self) -> Build | None:
        return _built_in_build(self._base) if self._base else None

    @cached_property
    def checked(self) -> Curriculum:
        """Adds every mistake to the layer's problems."""
        if self._base is None or (build := self._base_build) is None:
            return compile_layer(self.layer, self._path)
        files = {name for name in self._base.texts if name.endswith(".petals")}
        touched = touched_by(self._own, self.layer, build.mentions())
        return compile_layer(self.layer, self._path, build, files, touched)

    def build_if_sound(self) -> Groups:
        patterns = *self.checked.patterns, *self.checked.silenced
        if errors := [problem for problem in _in_order(self.layer.problems) if problem.severity == "error"]:
            raise CurriculumError(errors, self.layer.texts)
        own_words(self.checked)  # so that they are kept too
        program, unit_of = self.checked.library.program.store()
        outlines = {(each.block.kind, each.id): tuple(each.stored(unit_of)) for each in patterns}
        return {"outlines": outlines, "mentions": {} if self._base else mentions_in(self.layer)}, *program


def _read(directory: Path | None, unsaved: Unsaved | None = None) -> _Folder:
    path = directory or BUILT_IN
    own = read_layer(path, unsaved=unsaved)
    return _Folder(path, own, None if _stands_alone(own) or not directory else read_layer(BUILT_IN, BUILT_IN_PREFIX))


def _cached_build(path: Path, layer: Layer, make: Callable[[], Groups]) -> Build:
    content = MAGIC_NUMBER + code_fingerprint() + layer.digest + repr(layer.problems).encode(errors="replace")
    whole, *program = cached_groups(f"build of {path.resolve()}", content, make)
    return Build(whole["outlines"], Stored(*program), lambda: whole["mentions"])


def _built_in_build(base: Layer) -> Build | None:
    """It is made from the files under their own names, which differ from those that a course knows them by."""
    try:
        return _cached_build(BUILT_IN, base, lambda: _read(None).build_if_sound())
    except CurriculumError:
        return None


def _stands_alone(layer: Layer) -> bool:
    return "stand-alone" in layer.settings and bool(layer.settings["stand-alone"].value)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.location)
