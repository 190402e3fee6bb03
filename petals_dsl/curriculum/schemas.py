"""Converts YAML's text by what each field expects, and validates it against a JSON Schema in `grammar/`."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from petals_dsl.curriculum.documents import Document, KeyPath
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.files import BUILT_IN

Schema = dict[str, Any]

_QUOTE_IT = "Put the whole text in 'single quotes'."
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KINDS = {
    "array": "a list",
    "object": 'fields, each written as "name: value"',
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
}


@dataclass
class Validation:
    problems: list[Diagnostic] = field(default_factory=list)
    # Where each problem lies, so that a caller can leave out just those values.
    invalid: list[KeyPath] = field(default_factory=list)
    # Every text whose schema names a `format`: its path, the format and the text.
    formatted: list[tuple[KeyPath, str, str]] = field(default_factory=list)


def validate(document: Document, schema_name: str) -> Validation:
    """Replaces `document.data` with its converted form, and checks that against `grammar/NAME.schema.json`."""
    validator = _validator(schema_name)
    result = Validation()
    document.data = _convert(document.data, validator.schema, (), result)
    for error in validator.iter_errors(document.data):
        for path, code, message, hint in _plain_words(error):
            result.invalid.append(path)
            result.problems.append(Diagnostic(code, document.locate(path), message, hint))
    return result


def schema_of(name: str) -> Schema:
    """With each "$ref" written out."""
    return dict(_validator(name).schema)


@cache
def _validator(name: str) -> Any:
    schema = json.loads((BUILT_IN / "grammar" / f"{name}.schema.json").read_text("utf-8"))
    # Following "$ref" for every value would take longer than the validation itself.
    return Draft202012Validator(_inline(schema, schema.get("$defs", {})))


def _inline(schema: Any, definitions: Schema) -> Any:
    if not isinstance(schema, dict):
        return schema
    target = _inline(definitions[schema["$ref"].rpartition("/")[2]], definitions) if "$ref" in schema else {}
    return target | {key: _inline(part, definitions) for key, part in schema.items() if key not in ("$ref", "$defs")}


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def _convert(value: Any, schema: Any, path: KeyPath, result: Validation) -> Any:
    if not isinstance(schema, dict):
        return value
    types = _types(schema)
    if isinstance(value, str) and "array" in types and "string" in types:
        # One item needs no list, and names or words may be separated by commas.
        parts = re.split(r"\s*[,\n]\s*", value) if schema.get("x-commas") else [value]
        value = [part for part in parts if part]
    if isinstance(value, list):
        return [_convert(item, schema.get("items"), (*path, index), result) for index, item in enumerate(value)]
    if isinstance(value, dict):
        fields, others = schema.get("properties", {}), schema.get("additionalProperties")
        return {key: _convert(item, fields.get(key, others), (*path, key), result) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    if "format" in schema:
        result.formatted.append((path, schema["format"], value))
    return _convert_text(value, schema, types)


def _convert_text(text: str, schema: Schema, types: list[str]) -> Any:
    if "enum" in schema:
        return next((choice for choice in schema["enum"] if str(choice).lower() == text.lower()), text)
    if "string" in types:
        return text
    if "boolean" in types:
        return _BOOLEANS.get(text.lower(), text)
    if ("integer" in types or "number" in types) and re.fullmatch(r"-?(\d{1,15}|\d*\.\d+)", text):
        number = float(text)
        return int(number) if math.isfinite(number) and number.is_integer() else number
    if not text and ("array" in types or "object" in types):
        return [] if "array" in types else {}
    return text


def _plain_words(error: ValidationError) -> Iterator[tuple[KeyPath, str, str, str]]:
    path: KeyPath = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    name = next((f'"{step}"' for step in reversed(path) if isinstance(step, str)), "The file")
    if path and isinstance(path[-1], int):
        name = f"Each item of {name}"
    about = schema.get("description", "")
    match error.validator:
        case "additionalProperties":
            known = schema.get("properties", {})
            for key in value:
                if key not in known:
                    hint = did_you_mean(key, known, f"You can use: {', '.join(known)}.")
                    yield (*path, key, None), "unknown-key", f'"{key}" is not a field that can go here.', hint
        case "required":
            unknown = [key for key in value if key not in schema.get("properties", {})]
            for key in schema["required"]:
                # A misspelt field is reported once, as unknown.
                if key not in value and repr(key) in error.message and not did_you_mean(key, unknown):
                    yield path, "missing-key", f'This entry has no "{key}".', f'Add a line "{key}: ...".'
        case "type":
            yield path, *_wrong_type(name, value, schema)
        case "enum":
            choices = [str(choice) for choice in schema["enum"]]
            hint = f"Use one of: {', '.join(choices)}."
            hint = did_you_mean(value, choices, hint) if isinstance(value, str) and len(value) > 3 else hint
            shown = f'"{value}"' if isinstance(value, str) else "this"
            yield path, "bad-value", f"{name} cannot be {shown}.", hint
        case "minLength" | "minItems" | "minProperties" if not value:
            yield path, "empty-value", f"{name} is empty.", "Fill it in, or remove the line."
        case "minimum" | "exclusiveMinimum":
            yield path, "bad-value", f"{name} is too small.", about
        case "maximum":
            yield path, "bad-value", f"{name} is too large.", f"The most it can be is {schema['maximum']}."
        case _:
            yield path, "bad-value", f"{name} cannot be written like this.", schema.get("x-hint", about)


def _wrong_type(name: str, value: Any, schema: Schema) -> tuple[str, str, str]:
    types = _types(schema)
    if isinstance(value, dict) and "string" in types:
        if not any(value.values()) and len(value) == 1:
            return "needs-quotes", "Text that starts with a {slot} or ends with a colon needs quotes.", _QUOTE_IT
        if "array" not in types or len(value) == 1:
            return "needs-quotes", f"{name} should be text, but a colon makes it a field.", _QUOTE_IT
    hint = 'Start each item with "- ".' if "array" in types else schema.get("description", "")
    return "wrong-type", f"{name} should be {_KINDS.get(types[0], types[0])}.", str(schema.get("x-hint", hint))
