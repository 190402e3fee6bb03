"""What can stand at a place in a YAML file. It goes by the indents, as the file may be too broken to read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from petals_dsl.curriculum.overlay import BLOCK_KINDS
from petals_dsl.curriculum.schemas import Schema, schema_of
from petals_dsl.editor.petals_spots import expression_spot
from petals_dsl.editor.spots import CHOICE, FIELD, NOWHERE, Spot
from petals_dsl.editor.texts import name_around

# The fields that hold ids, and the sections of those ids.
_IDS_IN = {
    "class": "classes",
    "classes": "classes",
    "unit": "units",
    "ideas": "ideas",
    "caveats": "caveats",
    "includes": "lists",
    "as": "wordings",
    "voice": "voices",
    "template": "exercise-templates",
    **dict.fromkeys(("requires", "gives-way-to", "rule", "rules"), "rules"),
    **dict.fromkeys(("says", "never-says", "say", "tag", "nucleus", "satellite"), "tags"),
}
# The fields whose own fields are named by ids.
_KEYED_BY = {"says": ("tags",), "realisers": ("tags", "wordings")}
_LINE = re.compile(r"(\s*)((?:-(?:\s+|$))*)(?:([\w-]+):(?:\s+|$))?(?:&[\w-]+(?:\s+|$))?(.*)", re.DOTALL)
_FLOW = re.compile(r"""'[^']*'?|"(?:\\.|[^"\\])*"?|([\w-]+):(?:\s+|$)|[][{},]|[^][{},'"\s][^][{},]*""")
_COMMENT = re.compile(r"""^\s*(?:'[^']*'|"[^"]*"|[^'"\s].*?)?(?:^|\s)#""")
_ID = re.compile(r"""(?:^[\s-]*|[{,]\s*)id:\s+["']?([\w-]+)""")


class _Line(NamedTuple):
    # The columns of its dash, if it has one, and of what follows that.
    indent: int
    column: int
    key: str | None
    value: str


def yaml_spot(text: str, offset: int) -> Spot:
    """`offset` is where the name starts."""
    *above, typed = text[:offset].split("\n")
    after = text[name_around(text, offset)[1] :].partition("\n")[0]
    line = _line(typed)
    if _COMMENT.match(line.value):
        return NOWHERE
    parents = list(_parents(above, line))[::-1]
    path, value = [parent.key for parent in (*parents, line) if parent.key], line.value
    at_key = not (line.key or value or (parents and parents[-1].value.partition("#")[0].strip()))
    schema, known = _schema_at(path)
    # Where a wording can stand, a brace starts a slot unless a field follows it.
    opens_fields = r"\{\s*[\w-]+:\s" if "format" in schema else r"\{"
    if value.startswith("[") or (re.match(opens_fields, value) and "object" in schema.get("type", "")):
        keys, value, at_key = _inside_brackets(value)
        schema, known = _schema_at(path := path + keys)
    if at_key and known == path and (spot := _key_spot(path, schema)):
        return spot
    if not known:
        return NOWHERE
    if "format" in schema:
        spot = Spot(within=path[0], entry=_entry_id(text, offset))
        if schema["format"] == "condition":
            code = re.sub(r"""^'|^"(?![^"]*")""", "", value)
            return expression_spot(code, after, spot)
        slot = re.search(r"\{([^{}]*)\Z", value.replace("{{", ""))
        return expression_spot(slot[1], after, spot) if slot else NOWHERE
    return _value_spot(known, schema)


def _line(text: str) -> _Line:
    parts = _LINE.match(text.rstrip("\r"))
    assert parts
    return _Line(parts.end(1), parts.end(2), parts[3], parts[4])


def _parents(above: list[str], line: _Line) -> Iterator[_Line]:
    """The lines whose fields hold this one, the nearest first. A list may stand level with its field."""
    for text in reversed(above):
        is_item = line.column > line.indent
        if line.indent == 0 and not is_item:
            return
        if text.strip() and not text.lstrip().startswith("#"):
            other = _line(text)
            if other.column < line.indent or (is_item and other.column == line.indent and other.key):
                line = other
                yield other
            elif other.indent < line.indent:
                line = other


def _inside_brackets(value: str) -> tuple[list[str], str, bool]:
    """The fields that are open at its end, what the last of them holds so far, and whether a field comes next."""
    brackets: list[tuple[str, str]] = []
    last = ""
    for token in _FLOW.finditer(value):
        last = ""
        if token[0] in ("[", "{"):
            brackets.append((token[0], ""))
        elif token[0] in ("]", "}"):
            brackets = brackets[:-1]
        elif brackets and (token[1] or token[0] == ","):
            brackets[-1] = brackets[-1][0], token[1] or ""
        else:
            last = token[0]
    return [key for _, key in brackets if key], last, brackets[-1:] == [("{", "")] and not last


def _schema_at(path: list[str]) -> tuple[Schema, list[str]]:
    """That of the value, or of each of its items, with as much of the path as the schema knows."""
    schema = schema_of("curriculum")
    for depth, key in enumerate(path):
        inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        if not isinstance(inner, dict):
            return schema, path[:depth]
        schema = inner.get("items", inner)
    return schema, path


def _key_spot(path: list[str], schema: Schema) -> Spot | None:
    if "properties" in schema:
        about = {key: part.get("description", "") for key, part in schema["properties"].items()}
        return Spot((FIELD,), choices=about)
    return Spot(_KEYED_BY[path[-1]]) if path and path[-1] in _KEYED_BY else None


def _value_spot(path: list[str], schema: Schema) -> Spot:
    if choices := schema.get("enum", ("true", "false") if schema.get("type") == "boolean" else ()):
        return Spot((CHOICE,), choices=dict.fromkeys(choices, str(schema.get("description", ""))))
    if path[0] == "switch-off":
        return Spot((BLOCK_KINDS.get(path[-1], path[-1].replace("codes", "map")),))
    if path[1:] == ["id"]:
        return Spot((path[0],))
    # The words of a list or a pointer may be spelt like any field.
    is_field = path[-1] in _schema_at(path[:-1])[0].get("properties", {})
    return Spot((_IDS_IN[path[-1]],)) if is_field and path[-1] in _IDS_IN else NOWHERE


def _entry_id(text: str, offset: int) -> str:
    """The id of the entry around the offset, whether it is given before or after."""
    lines, row = text.split("\n"), text.count("\n", 0, offset)
    start, indent = row, len(text)
    for number in range(row, -1, -1):
        if re.match(r"[\w-]+:", lines[number]):
            break
        if (dash := re.match(r"(\s*)-(\s|$)", lines[number])) and dash.end(1) < indent:
            start, indent = number, dash.end(1)
    for number in range(start, len(lines)):
        if number > start and lines[number][: indent + 1].partition("#")[0].strip():
            break
        if found := _ID.search(lines[number]):
            return found[1]
    return ""
