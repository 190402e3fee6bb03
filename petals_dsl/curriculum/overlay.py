"""Lays one curriculum over another: adding, overriding and switching off."""

from petals_dsl.curriculum.groups import Groups
from petals_dsl.curriculum.layers import Layer
from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, did_you_mean
from petals_dsl.dsl.patterns.pattern import rule_of

_OF_RULES = ("classes", "topics")
BLOCK_KINDS = {
    "plans": "plan",
    "malrules": "malrule",
    "diagnoses": "diagnosis",
    "usages": "usage",
    "exchanges": "exchange",
}


def lay_over(base: Layer, top: Layer) -> Layer:
    """Changes `base`, and returns it. Its tests describe it as it was, so only those of `top` are kept."""
    base.records.pop("tests", None)
    for section, records in top.records.items():
        below = base.records[section]
        for key, record in records.items():
            below[key] = record if section == "map" else _override(section, below.get(key), record)
    for kind, blocks in top.blocks.items():
        base.blocks[kind].update(blocks)
    base.settings.update(top.settings)
    base.sources.update(top.sources)
    base.switched_off += top.switched_off
    base.accepted += top.accepted
    base.corpus += top.corpus
    base.phrases += top.phrases
    base.comments += top.comments
    base.excused |= top.excused
    base.problems += top.problems
    return base


def _override(section: str, below: Record | None, record: Record) -> Record:
    if below is None:
        return record
    if record.get("replace", False):
        return record.over(below, {})
    # A list's words and pairs are added to, since a teacher who gives one word does not mean to lose the rest.
    kept = {
        f"built-in {key}": below.fields[key] for key in ("words", "pairs") if section == "lists" and key in below.fields
    }
    return record.over(below, below.fields | kept)


def switch_off(layer: Layer, groups: Groups) -> set[str]:
    """Removes what is switched off, with whatever only leads to a removed rule. Returns the entries' ids."""
    layer.switched_off = [
        ("rules", item._replace(value=name)) if kind in _OF_RULES else (kind, item)
        for kind, item in layer.switched_off
        for name in (groups.members(kind, item) if kind in _OF_RULES else [item.value])
    ]
    removed: dict[str, set[str]] = {"rules": set(), "caveats": set(), "ideas": set()}
    known = {
        kind: layer.blocks[BLOCK_KINDS[kind]] if kind in BLOCK_KINDS else layer.records[kind.replace("codes", "map")]
        for kind, _ in layer.switched_off
    }
    wanted = [(kind, item.value.upper() if kind == "codes" else item.value, item) for kind, item in layer.switched_off]
    for kind, key, item in wanted:
        if key not in known[kind] and key not in layer.excused:
            hint = did_you_mean(key, known[kind], '"petals-dsl show WORD" lists the entries that mention a word.')
            message = f'None of the {kind} is called "{item.value}".'
            layer.problems.append(Diagnostic("unknown-reference", item.location, message, hint))
    for kind, key, _ in wanted:
        known[kind].pop(key, None)
        removed.get(kind, set()).add(key)
    for kind in ("malrule", "diagnosis", "usage") if removed["rules"] else ():
        gone = [key for key, block in layer.blocks[kind].items() if rule_of(block).value in removed["rules"]]
        layer.silenced += map(layer.blocks[kind].pop, gone)
    codes = layer.records["map"]
    layer.records["map"] = {key: entry for key, entry in codes.items() if entry.get("rule") not in removed["rules"]}
    return set().union(*removed.values())
