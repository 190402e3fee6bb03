"""The fields that an entry must have. A schema cannot say, as an entry that changes a built-in one may omit them."""

from collections.abc import Iterator

from petals_dsl.curriculum.layers import Layer, is_own
from petals_dsl.diagnostics import Diagnostic, did_you_mean

_REQUIRED = {
    "rules": ("text",),
    "classes": ("text",),
    "caveats": ("text",),
    "ideas": ("text",),
    "wordings": ("text",),
    "correction-codes": ("text",),
    "acts": ("text",),
    "questions": ("no-answer",),
    "cues": ("tag",),
    "tests": ("sentence",),
}


def check_required(layer: Layer) -> Iterator[Diagnostic]:
    for section, keys in _REQUIRED.items():
        records = layer.records[section]
        built_in = [name for name, record in records.items() if not is_own(record.location)]
        for record in records.values():
            only_in_general = "in-general" in record.fields and "when" not in record.fields
            if record.damaged or only_in_general:
                continue
            for key in keys:
                if key not in record.fields:
                    hint = f'Add a line "{key}: ...".'
                    if meant := did_you_mean(record.id, built_in):
                        hint += f" Or is this to change a built-in entry? {meant}"
                    yield Diagnostic("missing-key", record.location, f'"{record.id}" has no "{key}".', hint)
