"""Unpacks a download of essays into a folder, where the teacher can correct them."""

import hashlib
import re
import stat
import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from petals_dsl.classroom.essays import is_readable
from petals_dsl.classroom.folders import MAX_FILES, is_litter
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import MAX_FILE_BYTES, read_stream, refusing_damage
from petals_dsl.render.saving import Destination

_MAX_UNPACKED = 20 * MAX_FILE_BYTES
_NOT_IN_NAMES = re.compile(r'[<>:"|?*\x00-\x1f]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))', re.IGNORECASE)
_IS_UTF_8 = 0x800


def unpack(archive: Path, folder: Path) -> list[InputError]:
    """Returns what was left in the archive, and why. Nothing is written outside `folder`, and nothing is replaced."""
    problems = []
    with refusing_damage(str(archive), "This is not a folder or a .zip file, or it is damaged."):
        package = zipfile.ZipFile(archive)
    with package:
        members = [member for member in package.infolist() if not member.filename.endswith("/")]
        essays = [member for member in members if is_readable(Path(member.filename))]
        if len(members) > MAX_FILES or sum(member.file_size for member in essays) > _MAX_UNPACKED:
            cause = f"This download holds over {MAX_FILES:,} files or {_MAX_UNPACKED // 10**6:,} MB. Split it."
            raise InputError(Location(str(archive)), cause)
        for member in members:
            try:
                _unpack(package, member, archive, folder)
            except InputError as error:
                problems.append(error)
    return problems


def _unpack(package: zipfile.ZipFile, member: zipfile.ZipInfo, archive: Path, folder: Path) -> None:
    name = PureWindowsPath(_name_of(member))
    place = Location(f"{archive} [{name.as_posix()}]")
    if name.anchor or ".." in name.parts or stat.S_ISLNK(member.external_attr >> 16):
        raise InputError(place, "This is a link, or leads out of the download, so it is not unpacked.")
    if any(map(is_litter, name.parts)):
        return
    if not is_readable(Path(name.name)):
        raise InputError(place, "This kind of file cannot be read as an essay, so it is not unpacked.")
    with refusing_damage(place.file, "This file is damaged or has a password."):
        # Other methods of packing cannot be read a piece at a time, so they could fill the memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(place, "This file is packed in an unusual way. Unpack it yourself, and name the folder.")
        with package.open(member) as packed:
            content = read_stream(packed, place.file)  # type: ignore[arg-type]
    target = folder.joinpath(*(_NOT_IN_NAMES.sub("_", part) for part in name.parts))
    destination, meaning = Destination([archive], named=False), hashlib.sha256(content).hexdigest()
    origin = destination.origin(target)
    if origin.state == "absent":
        destination.write(target, content, meaning=meaning)
    elif origin.meaning != meaning and target.read_bytes() != content:
        cause = f"Another version of it is at {target}, and is kept. For a second draft, name a new --output."
        raise InputError(place, cause)


def _name_of(member: zipfile.ZipInfo) -> str:
    """Some programs write names in UTF-8 without saying so."""
    if not member.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename
