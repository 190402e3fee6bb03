"""Checks that an id in one entry names another."""

from collections.abc import Iterable

from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.records import Field
from petals_dsl.diagnostics import Diagnostic, Location, did_you_mean


def is_known(reference: Field, section: str, curriculum: Curriculum) -> bool:
    """Whether an entry of this section has the id that the field holds. If none has, that is reported."""
    name, known, library = reference.value, curriculum.records[section], curriculum.library
    library.used.add((section, name))
    if name not in known and name not in library.excused:
        library.problems.append(unknown_reference(name, reference.location, section, known))
    return name in known


def unknown_reference(name: str, location: Location, section: str, known: Iterable[str]) -> Diagnostic:
    code = "unknown-tag" if section == "tags" else "unknown-reference"
    kind = "error class" if section == "classes" else section.removesuffix("s")
    hint = did_you_mean(name, known, f'Add it under "{section}:", or remove it here.')
    return Diagnostic(code, location, f'There is no {kind} "{name}".', hint)
