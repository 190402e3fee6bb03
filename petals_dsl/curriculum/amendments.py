"""Reads what stops false alarms: `amend` blocks, which add to a malrule, and `accept:` lines."""

from collections.abc import Collection

from petals_dsl.curriculum.accepted import Accepted, Phrase, unhyphenated
from petals_dsl.curriculum.layers import Layer
from petals_dsl.curriculum.references import unknown_reference
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.primitives.wordforms import tokens_of
from petals_dsl.dsl.syntax.tree import Block

_ADDABLE = ("when", "unless", "except", "with", "beside", "let", "flags", "allows")


def amend(layer: Layer) -> None:
    for name, amendment in layer.blocks["amend"].items():
        if amendment.broken:
            continue
        blocks = next((layer.blocks[kind] for kind in ("malrule", "diagnosis") if name in layer.blocks[kind]), None)
        if blocks is None:
            layer.problems += [] if name in layer.excused else [_unknown(amendment, layer)]
        elif misplaced := [node for node in amendment.node.children[1:] if node.kind not in _ADDABLE]:
            hint = f'To change more, copy the whole block from "petals-dsl show {name}".'
            message = "An amendment only adds conditions, exceptions and examples."
            layer.problems.append(Diagnostic("misplaced-clause", amendment.origin.place(misplaced[0]), message, hint))
        else:
            blocks[name] = blocks[name].followed_by(amendment)


def _unknown(amendment: Block, layer: Layer) -> Diagnostic:
    message = f'There is no malrule "{amendment.id}" to amend.'
    hint = did_you_mean(amendment.id, layer.blocks["malrule"], '"petals-dsl explain --trace" names the one that fires.')
    return Diagnostic("unknown-reference", amendment.location, message, hint)


def accepted_in(layer: Layer, switched_off: Collection[str]) -> Accepted:
    phrases, known = [], layer.records["rules"]
    for item in layer.accepted:
        fields = item.fields() if isinstance(item.value, dict) else {}
        rules = list(fields["rules"].items()) if "rules" in fields else []
        for rule in rules:
            if not (rule.value in known or rule.value in layer.excused or rule.value in switched_off):
                layer.problems.append(unknown_reference(rule.value, rule.location, "rules", known))
        for field in fields["words"].items() if fields else [item]:
            if tokens := unhyphenated(token for written in field.value.split() for token in tokens_of(written)):
                phrases.append(Phrase(tokens, frozenset(rule.value for rule in rules), field))
    return Accepted(phrases)
