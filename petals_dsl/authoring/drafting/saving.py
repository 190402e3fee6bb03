"""Puts a draft into a curriculum."""

from pathlib import Path

from petals_dsl.authoring.checking import Checked, check_curriculum
from petals_dsl.authoring.drafting.rule import Draft
from petals_dsl.diagnostics import CurriculumError, InputError, Location
from petals_dsl.files import read_bytes
from petals_dsl.render.saving import Destination

_NOT_REPLACED = (
    "This file may hold someone's work, so nothing is saved. Copy what you need from the draft, or give it another ID."
)


def save_draft(draft: Draft, directory: Path) -> Checked:
    """What `check` says of its files. Only a draft that nobody has changed is replaced, and never by a faulty one."""
    destination = Destination([], named=False)
    paths = {directory / name: text for name, text in draft.files.items() if name not in draft.edited}
    for path in paths:
        if destination.origin(path).state in ("edited", "foreign"):
            raise InputError(Location(str(path)), _NOT_REPLACED)
    added_to: list[str] = []
    earlier = {path: read_bytes(path) for path in paths if path.exists()}
    try:
        for path, text in paths.items():
            destination.write(path, text.encode())
        for name, read in draft.edited.items():
            destination.update(directory / name, read, draft.files[name].encode())
            added_to.append(name)
        checked = check_curriculum(directory)
        own = [each for each in checked.diagnostics if each.location.file in draft.files]
        if errors := [each for each in own if each.severity == "error"]:
            raise CurriculumError(errors, checked.texts)
    except BaseException:
        for path in paths:
            if destination.remove(path) and path in earlier:
                destination.write(path, earlier[path])
        for name in added_to:
            destination.update(directory / name, draft.files[name].encode(), draft.edited[name])
        raise
    return checked._replace(diagnostics=own)
