"""A JSON or YAML file of error pointers, as a valid list with one name for each field."""

import json
from collections import Counter
from typing import Any

from petals_dsl.curriculum.documents import Document, KeyPath
from petals_dsl.curriculum.schemas import validate
from petals_dsl.curriculum.yaml_reader import read_yaml
from petals_dsl.diagnostics import Diagnostic, InputError, Location

_LIST_NAMES = ("pointers", "errors")
_OTHER_NAMES = {
    "sentence": ("text",),
    "span": ("error", "wrong", "original", "offsets"),
    "start": (),
    "end": (),
    "code": ("codename", "error_code", "type", "rule", "malrule"),
    "fix": ("correction", "replacement"),
    "words": ("named_words", "names"),
}
_FIELDS = {name: field for field, others in _OTHER_NAMES.items() for name in (field, *others)}


def load_pointers(text: str, name: str) -> Document:
    written = _read_json(text, name) if name.lower().endswith(".json") else _read_yaml(text, name)
    if isinstance(written.data, dict) and "matches" in written.data:
        raise InputError(Location(name), "This is a LanguageTool reply. Give its text, and this file with --errors.")
    document = Document(name, text, [], {})
    lines = text.splitlines()
    for index, (path, entry) in enumerate(_entries(written.data)):
        document.positions[index,] = written.locate(path)[1:]
        document.data.append(_renamed(entry, written, path, document, lines) if isinstance(entry, dict) else entry)
    if problems := validate(document, "pointers").problems:
        raise _first(problems)
    return document


def _first(problems: list[Diagnostic]) -> InputError:
    problem = min(problems, key=lambda problem: problem.location)
    return InputError(problem.location, f"{problem.message} {problem.hint}".rstrip())


def _read_yaml(text: str, name: str) -> Document:
    document, problems = read_yaml(text, name)
    if problems:
        raise _first(problems)
    return document


def _read_json(text: str, name: str) -> Document:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise InputError(Location(name), f'One entry gives "{key}" twice. Keep one of the two.')
        return dict(pairs)

    try:
        data = json.loads(text, object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise InputError(Location(name, error.lineno, error.colno), f"This is not JSON: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise InputError(Location(name), "This is nested too deeply, or holds too long a number.") from error
    # JSON is nearly YAML, which has positions. These changes make it YAML and move nothing.
    as_yaml = text.replace("\\u", "__").replace("\t", " ")
    return Document(name, text, data, read_yaml(as_yaml, name)[0].positions)


def _entries(data: Any) -> list[tuple[KeyPath, Any]]:
    """The file is a list of pointers, one named list of them, or a single pointer."""
    path: KeyPath = ()
    if isinstance(data, dict) and len(data) == 1 and (key := next(iter(data))).lower() in _LIST_NAMES:
        path, data = (key,), data[key]
    if isinstance(data, list):
        return [((*path, index), entry) for index, entry in enumerate(data)]
    return [(path, data)] if data else []


def _renamed(entry: dict[str, Any], written: Document, path: KeyPath, document: Document, lines: list[str]) -> Any:
    """The entry under the schema's names, without its blank fields. Its positions go into `document`."""
    fields: dict[str, Any] = {}
    for key, value in entry.items():
        field = _FIELDS.get(key.strip().lower().replace("-", "_").replace(" ", "_"), key)
        place = written.locate((*path, key))
        if field in fields:
            raise InputError(place, f'"{key}" is another name for "{field}", which this entry already has.')
        document.positions[len(document.data), field] = place[1:]
        document.positions[len(document.data), field, None] = written.locate((*path, key, None))[1:]
        if field == "span" and isinstance(value, dict) and value.keys() == {"start", "end"}:
            value = [value["start"], value["end"]]
        if field not in _OTHER_NAMES or not _is_blank(value, place, lines):
            fields[field] = value
    return fields


def _is_blank(value: Any, place: Location, lines: list[str]) -> bool:
    """`fix:` and `fix: null` give no fix, while `fix: ""` deletes."""
    if value not in ("", "~", "null") or place.file.lower().endswith(".json"):
        return value is None
    return not lines[place.line - 1].startswith(("'", '"'), place.column - 1)
