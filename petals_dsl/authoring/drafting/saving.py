"""Puts a draft into a curriculum."""

from pathlib import Path

from petals_dsl.authoring.checking import Checked, check_curriculum
from petals_dsl.authoring.drafting.rule import Draft
from petals_dsl.diagnostics import CurriculumError
from petals_dsl.files import read_bytes
from petals_dsl.render.saving import Destination


def save_draft(draft: Draft, directory: Path) -> Checked:
    """What `check` says of its files. Only a draft that nobody has changed is replaced, and never by a faulty one."""
    destination, paths = Destination([], named=False), {directory / name: text for name, text in draft.files.items()}
    destination.check(*paths)
    earlier = {path: read_bytes(path) for path in paths if path.exists()}
    try:
        for path, text in paths.items():
            destination.write(path, text.encode())
        checked = check_curriculum(directory)
        own = [each for each in checked.diagnostics if each.location.file in draft.files]
        if errors := [each for each in own if each.severity == "error"]:
            raise CurriculumError(errors, checked.texts)
    except BaseException:
        for path in paths:
            if destination.remove(path) and path in earlier:
                destination.write(path, earlier[path])
        raise
    return checked._replace(diagnostics=own)
