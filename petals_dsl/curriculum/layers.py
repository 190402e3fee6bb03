"""Reads one curriculum folder."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from petals_dsl.curriculum.documents import KeyPath
from petals_dsl.curriculum.media import check_media
from petals_dsl.curriculum.parsing import Parsed, Source, parse, parse_unsaved
from petals_dsl.curriculum.records import Field, KbFile, Record
from petals_dsl.curriculum.rules_files import RulesFile, StoredBlock
from petals_dsl.diagnostics import Diagnostic, InputError, Location
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.files import read_bytes
from petals_dsl.lazy import Lazy

FOLDERS = {"kb": (".yaml", ".yml"), "rules": (".petals",), "corpus": (".tsv", ".csv")}
# Starts the names of the built-in files, when another curriculum extends them.
BUILT_IN_PREFIX = "built-in/"
# Translations are read only when their language is asked for.
_CATALOGUES = (".po", ".pot", ".mo")
_HOME_OF = {suffix: folder for folder, suffixes in FOLDERS.items() for suffix in suffixes}
_ID = re.compile(r"\bid\b[\s:=\"']*([\w-]+)", re.IGNORECASE)

# The texts that an editor holds, by their paths inside the curriculum. Each stands in for its file, if there is one.
Unsaved = Mapping[str, str]
Located = TypeVar("Located", Record, Block)


@dataclass
class Layer:
    # By section or kind of block, and then by id. A map entry is filed under each of its codes, in capitals.
    records: dict[str, dict[str, Record]] = field(default_factory=lambda: defaultdict(dict))
    blocks: dict[str, dict[str, Block]] = field(default_factory=lambda: defaultdict(dict))
    # Keyed like "ordering.scorer".
    settings: dict[str, Field] = field(default_factory=dict)
    switched_off: list[tuple[str, Field]] = field(default_factory=list)
    accepted: list[Field] = field(default_factory=list)
    # The blocks that only led to a rule that is switched off.
    silenced: list[Block] = field(default_factory=list)
    # Every file, by the name that messages give it.
    sources: dict[str, Source] = field(default_factory=dict)
    corpus: list[str] = field(default_factory=list)
    # The files in corpus/phrases/.
    phrases: list[str] = field(default_factory=list)
    # The files in corpus/comments/.
    comments: list[str] = field(default_factory=list)
    # Ids that may stand in a part of a file that could not be read.
    excused: set[str] = field(default_factory=set)
    problems: list[Diagnostic] = field(default_factory=list)

    @property
    def texts(self) -> Mapping[str, str]:
        return Lazy(self.sources, lambda name: self.sources[name].parts["text"])

    @property
    def digest(self) -> bytes:
        """Of its files. The built-in curriculum has the same one, whether it was read alone or under a course."""
        return b"".join(
            os.fsencode(name.removeprefix(BUILT_IN_PREFIX)) + each.digest for name, each in self.sources.items()
        )

    def copy(self) -> "Layer":
        """One that can be laid over and compiled, and leave this one as it is."""
        layer = Layer(**{name: copy(part) for name, part in vars(self).items()})
        layer.records.update({section: dict(records) for section, records in self.records.items()})
        layer.blocks.update({kind: dict(blocks) for kind, blocks in self.blocks.items()})
        return layer


def is_own(place: Location | Field | Record) -> bool:
    """In the curriculum that was asked for, and not in the built-in one that it extends."""
    return not (place.file if isinstance(place, Location) else place.file_name).startswith(BUILT_IN_PREFIX)


def curriculum_files(directory: Path) -> Iterator[tuple[str, Path]]:
    """Each file with the folder it is in, leaving out hidden files and editors' backups."""
    return ((_folder_of(name), directory / name) for name in _in_order(_files(directory)))


def _files(directory: Path) -> dict[str, str]:
    """The resolved path of each, by its name inside the curriculum. Here pathlib would take longer than the reading."""
    found: dict[str, str] = {}
    for entry in os.scandir(directory.resolve()):
        if entry.is_dir() and entry.name.lower() in FOLDERS:
            found.update(_files_under(entry.name, _resolved(entry)))
        elif _suffix(entry.name).lower() in (*FOLDERS["kb"], *FOLDERS["rules"]) and not entry.name.startswith("."):
            found[entry.name] = _resolved(entry)
    return found


def _files_under(name: str, path: str) -> Iterator[tuple[str, str]]:
    with suppress(PermissionError):
        for entry in os.scandir(path):
            if entry.name[0] in ".~#" or entry.name[-1] == "~":
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _files_under(f"{name}/{entry.name}", entry.path)
            elif _suffix(entry.name) not in _CATALOGUES and os.path.isfile(entry):  # noqa: PTH113
                yield f"{name}/{entry.name}", _resolved(entry)


def _resolved(entry: os.DirEntry[str]) -> str:
    return os.path.realpath(entry) if entry.is_symlink() else entry.path


def _suffix(name: str) -> str:
    return os.path.splitext(name)[1]  # noqa: PTH122


def _folder_of(name: str) -> str:
    return name.rpartition("/")[0].partition("/")[0].lower()


def _in_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: name.split("/"))


def read_layer(directory: Path, prefix: str = "", unsaved: Unsaved | None = None) -> Layer:
    unsaved = unsaved or {}
    try:
        files = _files(directory) if directory.exists() or not unsaved else {}
    except OSError as error:
        raise InputError(Location(str(directory)), f"This folder cannot be read: {error.strerror}.") from error
    files.update((name, os.path.realpath(directory / name)) for name in unsaved)
    if not any(map(_folder_of, files)):
        cause = 'This is not a curriculum: it has no files in kb/ or rules/. Start one with "petals-dsl init".'
        raise InputError(Location(str(directory)), cause)
    layer, root = Layer(), str(directory.resolve()).removesuffix(os.sep) + os.sep
    for inner_name in _in_order(files):
        name, folder, suffix = prefix + inner_name, _folder_of(inner_name), _suffix(inner_name).lower()
        if suffix not in FOLDERS.get(folder, ()):
            if suffix != ".md":
                layer.problems.append(_stray(name, folder, suffix))
            continue
        try:
            if not (path := files[inner_name]).startswith(root):
                raise InputError(Location(name), "This is a link to a file outside the curriculum.")
            if name in unsaved:
                source = parse_unsaved(unsaved[name], name, folder)
            else:
                source = parse(path, read_bytes(path, name), name, folder)
        except InputError as error:
            hint = "Replace it with a plain text file."
            layer.problems.append(Diagnostic("unreadable-file", Location(name, 1, 1), error.cause, hint))
            continue
        layer.sources[name] = source
        if folder == "corpus":
            subfolders = {"phrases": layer.phrases, "comments": layer.comments}
            subfolders.get(inner_name.split("/")[1].lower(), layer.corpus).append(name)
        else:
            (_add_kb if folder == "kb" else _add_rules)(layer, source.parts, name)
    layer.problems += check_media([*layer.records["rules"].values(), *layer.records["ideas"].values()], directory)
    return layer


def _stray(name: str, folder: str, suffix: str) -> Diagnostic:
    hint = f"Move it into {_HOME_OF[suffix]}/." if suffix in _HOME_OF else f"Rename it to end in {FOLDERS[folder][0]}."
    return Diagnostic("stray-file", Location(name, 1, 1), "This file is not read.", hint, "warning")


def _file(layer: Layer, known: dict[str, Located], key: str, entry: Located, what: str) -> None:
    if key in known:
        message = f'The {what} "{entry.id}" is already at {known[key].location}.'
        layer.problems.append(Diagnostic("duplicate-id", entry.location, message, "Rename or remove one of the two."))
    else:
        known[key] = entry


def _add_rules(layer: Layer, parsed: Parsed, name: str) -> None:
    (heads, slips), file = parsed["head"], RulesFile(name, parsed)
    for offset, message, hint in slips:
        layer.problems.append(Diagnostic("dsl-syntax", file.origin.locate(offset), message, hint))
    for block in (StoredBlock(head, file) for head in heads):
        if block.broken:
            layer.excused.add(block.id)
        _file(layer, layer.blocks[block.kind], block.id, block, block.kind)


def _add_kb(layer: Layer, parsed: Parsed, name: str) -> None:
    records, others, invalid, holding_invalid, problems = parsed["head"]
    for code, line, column, message, hint in problems:
        layer.problems.append(Diagnostic(code, Location(name, line, column), message, hint))
    if problems:
        layer.excused.update(_ID.findall(parsed["text"]))
    file = KbFile(name, parsed)
    for section, packed in records.items():
        for record in (Record(each, file, section) for each in packed):
            if section == "map":
                for coded in record.by_code():
                    _file(layer, layer.records["map"], coded.id.upper(), coded, "code")
            elif record.id:
                _file(layer, layer.records[section], record.id, record, "id")
    for section, content in Field(others, file, ()).fields().items():
        if section == "settings":
            _add_settings(layer, content, invalid)
        elif section == "accept":
            layer.accepted += (item for item in content.items() if item.path not in holding_invalid)
        else:
            for kind, ids in content.fields().items():
                layer.switched_off += [(kind, item) for item in ids.items()] if ids.path not in holding_invalid else []


def _add_settings(layer: Layer, content: Field, invalid: set[KeyPath]) -> None:
    for setting in content.fields().values():
        key = ".".join(map(str, setting.path[1:]))
        if setting.path in invalid:
            continue
        if isinstance(setting.value, dict):
            _add_settings(layer, setting, invalid)
        elif key in layer.settings:
            message = f'"{key}" is already set at {layer.settings[key].location}.'
            layer.problems.append(Diagnostic("duplicate-key", setting.key_location, message, "Keep one of the two."))
        else:
            layer.settings[key] = setting
