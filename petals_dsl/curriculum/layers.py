"""Reads one curriculum folder."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar

from petals_dsl.curriculum.documents import KeyPath
from petals_dsl.curriculum.media import check_media
from petals_dsl.curriculum.parsing import Parsed, parse, parse_unsaved
from petals_dsl.curriculum.records import Field, KbFile, Record
from petals_dsl.diagnostics import Diagnostic, InputError, Location
from petals_dsl.dsl.syntax.tree import Block, Origin
from petals_dsl.files import read_bytes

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
    # Every file's text, by the name that messages give it.
    texts: dict[str, str] = field(default_factory=dict)
    corpus: list[str] = field(default_factory=list)
    # The files in corpus/phrases/.
    phrases: list[str] = field(default_factory=list)
    # The files in corpus/comments/.
    comments: list[str] = field(default_factory=list)
    # Ids that may stand in a part of a file that could not be read.
    excused: set[str] = field(default_factory=set)
    problems: list[Diagnostic] = field(default_factory=list)

    def copy(self) -> "Layer":
        """One that can be laid over and compiled, and leave this one as it is."""
        layer = Layer(**{name: copy(part) for name, part in vars(self).items()})
        layer.records.update({section: dict(records) for section, records in self.records.items()})
        layer.blocks.update({kind: dict(blocks) for kind, blocks in self.blocks.items()})
        return layer


def is_own(location: Location) -> bool:
    """In the curriculum that was asked for, and not in the built-in one that it extends."""
    return not location.file.startswith(BUILT_IN_PREFIX)


def curriculum_files(directory: Path) -> Iterator[tuple[str, Path]]:
    """Each file with the folder it is in, leaving out hidden files and editors' backups."""
    for entry in sorted(directory.iterdir()):
        folder = entry.name.lower()
        if entry.is_dir() and folder in FOLDERS:
            for path in sorted(path for path in entry.rglob("*") if path.suffix not in _CATALOGUES):
                hidden = any(part[0] in ".~#" or part[-1] == "~" for part in path.relative_to(entry).parts)
                if path.is_file() and not hidden:
                    yield folder, path
        elif entry.suffix.lower() in (*FOLDERS["kb"], *FOLDERS["rules"]) and not entry.name.startswith("."):
            yield "", entry


def _with_unsaved(directory: Path, unsaved: Unsaved) -> list[tuple[str, Path]]:
    files = set(curriculum_files(directory) if directory.exists() or not unsaved else ())
    files.update((name.rpartition("/")[0].partition("/")[0].lower(), directory / name) for name in unsaved)
    return sorted(files, key=lambda file: file[1])


def read_layer(directory: Path, prefix: str = "", unsaved: Unsaved | None = None) -> Layer:
    unsaved = unsaved or {}
    try:
        files = _with_unsaved(directory, unsaved)
    except OSError as error:
        raise InputError(Location(str(directory)), f"This folder cannot be read: {error.strerror}.") from error
    if not any(folder for folder, _ in files):
        cause = 'This is not a curriculum: it has no files in kb/ or rules/. Start one with "petals-dsl init".'
        raise InputError(Location(str(directory)), cause)
    layer, root = Layer(), directory.resolve()
    for folder, path in files:
        name, suffix = prefix + path.relative_to(directory).as_posix(), path.suffix.lower()
        if suffix not in FOLDERS.get(folder, ()):
            if suffix != ".md":
                layer.problems.append(_stray(name, folder, suffix))
            continue
        try:
            if not (real := path.resolve()).is_relative_to(root):
                raise InputError(Location(name), "This is a link to a file outside the curriculum.")
            if name in unsaved:
                parsed = parse_unsaved(unsaved[name], name, folder)
            else:
                parsed = parse(real, read_bytes(path, name), name, folder)
        except InputError as error:
            hint = "Replace it with a plain text file."
            layer.problems.append(Diagnostic("unreadable-file", Location(name, 1, 1), error.cause, hint))
            continue
        layer.texts[name] = parsed["text"]
        if folder == "corpus":
            subfolders = {"phrases": layer.phrases, "comments": layer.comments}
            subfolders.get(path.relative_to(directory).parts[1].lower(), layer.corpus).append(name)
        else:
            (_add_kb if folder == "kb" else _add_rules)(layer, parsed, name)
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
    text = parsed["text"]

    @cache
    def line_starts() -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", text))]

    def locate(offset: int) -> Location:
        line = bisect_right(line_starts(), offset)
        return Location(name, line, offset - line_starts()[line - 1] + 1)

    for offset, message, hint in parsed["slips"]:
        layer.problems.append(Diagnostic("dsl-syntax", locate(offset), message, hint))
    origin = Origin(text, locate)
    for packed in parsed["blocks"]:
        block = Block(packed, origin)
        if block.broken:
            layer.excused.add(block.id)
        _file(layer, layer.blocks[block.kind], block.id, block, block.kind)


def _add_kb(layer: Layer, parsed: Parsed, name: str) -> None:
    for code, line, column, message, hint in parsed["problems"]:
        layer.problems.append(Diagnostic(code, Location(name, line, column), message, hint))
    if parsed["problems"]:
        layer.excused.update(_ID.findall(parsed["text"]))
    if not isinstance(parsed["data"], dict):
        return
    file = KbFile(name, parsed["text"], parsed["data"], parsed["positions"], parsed["trees"])
    invalid: set[KeyPath] = {tuple(step for step in path if step is not None) for path in parsed["invalid"]}
    holding_invalid = {path[:length] for path in invalid for length in range(len(path) + 1)}
    for section, content in Field(file.data, file, ()).fields().items():
        if content.path in invalid:
            continue
        if section == "settings":
            _add_settings(layer, content, invalid)
        elif section == "accept":
            layer.accepted += (item for item in content.items() if item.path not in holding_invalid)
        elif section == "switch-off":
            for kind, ids in content.fields().items():
                layer.switched_off += [(kind, item) for item in ids.items()] if ids.path not in holding_invalid else []
        else:
            for item in content.items():
                if isinstance(item.value, dict):
                    fields = item.fields()
                    if invalid:
                        fields = {key: part for key, part in fields.items() if part.path not in holding_invalid}
                    _add_record(layer, section, fields, item.path in holding_invalid)


def _add_record(layer: Layer, section: str, fields: dict[str, Field], damaged: bool) -> None:
    if section == "map":
        for code in fields["codes"].items() if "codes" in fields else ():
            _file(layer, layer.records["map"], code.value.upper(), Record(code, fields, damaged), "code")
    elif name := fields.get("id"):
        _file(layer, layer.records[section], name.value, Record(name, fields, damaged, Path(name.file.name).stem), "id")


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
