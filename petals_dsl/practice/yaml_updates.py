"""Writes learned responses into a curriculum's YAML, changing nothing else in it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.dsl.syntax.responses import Response, rewritten, written
from petals_dsl.files import read_text
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Edit
from petals_dsl.practice.grammar import Grammar
from petals_dsl.practice.grammar_files import NO_WRAPPING

# Where a built-in entry is overridden.
OVERRIDES = "kb/exercises/learned-{section}.yaml"


def updated_files(curriculum: Curriculum, old: Grammar, new: Grammar) -> dict[Path, tuple[str, str]]:
    """Each changed file's text, before and after."""
    files: dict[str, YamlFile] = {}
    overrides: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def file(name: str) -> YamlFile:
        if name not in files:
            files[name] = YamlFile(curriculum.directory / name)
        return files[name]

    for section, record, fields in _changed_fields(curriculum, old, new):
        if is_own(record.location):
            file(record.location.file).update(section, record.id, fields)
        else:
            overrides[section].append({"id": record.id, **fields})
    for section, entries in overrides.items():
        file(OVERRIDES.format(section=section)).add(section, entries)
    return {each.path: (each.text, each.updated()) for each in files.values()}


def _changed_fields(curriculum: Curriculum, old: Grammar, new: Grammar) -> Iterator[tuple[str, Record, dict[str, Any]]]:
    for template, wider in zip(old.templates, new.templates, strict=True):
        record = curriculum.records["exercise-templates"][template.id]
        if wider.responses != template.responses:
            texts = _texts(record.get("responses", []), template.responses, wider.responses)
            yield "exercise-templates", record, {"responses": texts}
    for before, after in zip(old.exercises, new.exercises, strict=True):
        record, fields = curriculum.records["exercises"][before.id], dict[str, Any]()
        if after.responses != before.responses:
            fields["responses"] = _texts(record.get("responses", []), before.responses, after.responses)
        for was, now in zip(before.applications, after.applications, strict=True):
            if now.fillers != was.fillers:
                given = record.get("with")
                fields["with"] = given | {s: _texts(given[s], was.fillers[s], now.fillers[s]) for s in now.fillers}
        if fields:
            yield "exercises", record, fields


def _texts(texts: Sequence[str], old: list[Response], new: list[Response]) -> list[str]:
    kept = [text if was == now else rewritten(now, text) for text, was, now in zip(texts, old, new, strict=False)]
    return kept + [written(response) for response in new[len(old) :]]


class YamlFile:
    """Gathers changes to its entries. Comments and layout stay as they are."""

    def __init__(self, path: Path) -> None:
        self.path, self.text = path, read_text(path) if path.exists() else ""
        self._root = yaml.compose(self.text.replace("\xa0", " "), yaml.SafeLoader)
        self._edits: list[Edit] = []

    def updated(self) -> str:
        newline = "\r\n" if "\r\n" in self.text else "\n"
        edits = (Edit(start, end, text.replace("\n", newline)) for start, end, text in self._edits)
        return apply_edits(self.text, edits)

    def add(self, section: str, entries: list[dict[str, Any]]) -> None:
        text = yaml.safe_dump(entries, allow_unicode=True, sort_keys=False, width=NO_WRAPPING)
        if (known := _value(self._root, section)) is None:
            gap = "\n" * (self.text[-1:] not in ("", "\n"))
            self._edits.append(Edit(len(self.text), len(self.text), f"{gap}{section}:\n{text}"))
        else:
            self._below(known, text.splitlines())

    def update(self, section: str, name: str, fields: dict[str, Any]) -> None:
        entry = next(each for each in _value(self._root, section).value if _value(each, "id").value == name)
        self._merge(entry, fields)

    def _merge(self, mapping: Any, fields: dict[str, Any]) -> None:
        for key, value in fields.items():
            node = _value(mapping, key)
            if node is None and mapping.flow_style:
                end = mapping.value[-1][1].end_mark.index
                self._edits.append(Edit(end, end, f", {key}: {_inline(value)}"))
            elif node is None:
                self._below(mapping, [f"{key}: {_inline(value)}"])
            elif node.start_mark.index < mapping.start_mark.index or self.text[node.start_mark.index] == "&":
                place = Location(str(self.path), mapping.start_mark.line + 1)
                raise InputError(place, f'"{key}" is shared through a YAML alias. Write it out, so that it can change.')
            elif isinstance(value, dict):
                self._merge(node, value)
            else:
                self._extend(node, value, mapping.flow_style)

    def _extend(self, node: Any, texts: list[str], in_braces: bool) -> None:
        spell = _inline if in_braces or getattr(node, "flow_style", False) else _in_block
        if isinstance(node, yaml.ScalarNode):
            if texts != [node.value]:
                self._replace(node, _inline(texts) if len(texts) > 1 else spell(texts[0]))
            return
        for item, text in zip(node.value, texts, strict=False):
            if item.value != text:
                self._replace(item, spell(text))
        if not (added := texts[len(node.value) :]):
            return
        if not node.flow_style:
            self._below(node, [f"- {_in_block(text)}" for text in added])
        elif node.value:
            end = node.value[-1].end_mark.index
            self._edits.append(Edit(end, end, "".join(f", {_inline(text)}" for text in added)))
        else:
            self._replace(node, _inline(added))

    def _replace(self, node: Any, text: str) -> None:
        start, end = node.start_mark.index, self._end(node)
        self._edits.append(Edit(start, end, text if start < end else f" {text}"))

    def _below(self, block: Any, lines: list[str]) -> None:
        """After the last line of a block, and after any comment on that line."""
        end = self._end(block)
        end += len((self.text[end:].splitlines() or [""])[0])
        start = block.start_mark.index
        margin = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        indent = " " * len(margin if isinstance(block, yaml.MappingNode) else margin.rstrip("-"))
        self._edits.append(Edit(end, end, "".join(f"\n{indent}{line}" for line in lines)))

    def _end(self, node: Any) -> int:
        """A block's own end lies beyond the comments and empty lines after it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return int(node.start_mark.index) + len(self.text[node.start_mark.index : node.end_mark.index].rstrip())


def _value(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None) if mapping else None


def _inline(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _in_block(text: str) -> str:
    return yaml.safe_dump([text], allow_unicode=True, width=NO_WRAPPING).removeprefix("- ").rstrip("\n")
