"""The codes that a teacher writes in the margin, such as SP and WW."""

from collections.abc import Mapping
from typing import NamedTuple

from petals_dsl.curriculum.groups import Groups
from petals_dsl.curriculum.layers import Layer, is_own
from petals_dsl.curriculum.records import Record
from petals_dsl.model import ErrorPointer


class CorrectionCodes(NamedTuple):
    # What each code means.
    key: Mapping[str, str]
    by_rule: Mapping[str, str]
    # For an error with no rule, by its category, and under "" for whatever is left.
    fallbacks: Mapping[str, str]

    def of(self, pointer: ErrorPointer) -> str | None:
        return self.by_rule.get(pointer.rule or "") or self.fallbacks.get(pointer.category) or self.fallbacks.get("")


def correction_codes_in(layer: Layer, groups: Groups) -> CorrectionCodes:
    """A school's own codes come before the built-in ones, and then a rule's before its class's or topic's."""
    records = sorted(layer.records["correction-codes"].values(), key=is_own)
    claims = [(named, _written(record)) for record in records for named in groups.named_in(record.fields)]
    claims.sort(key=lambda claim: (is_own(claim[0].item), -claim[0].breadth))
    fallbacks = {category: _written(record) for record in records for category in record.get("categories", ())}
    fallbacks.update(("", _written(record)) for record in records if record.get("otherwise", False))
    key = {_written(record): record.get("text") for record in records}
    return CorrectionCodes(key, {named.rule: code for named, code in claims}, fallbacks)


def _written(code: Record) -> str:
    return str(code.get("written", code.id))
