"""The prose that the paragraphs of a few rules can hold, so that they can be translated before the rest."""

from collections import defaultdict
from collections.abc import Sequence

from petals_dsl.authoring.messages import LABELS, all_messages
from petals_dsl.authoring.showing import catalogue, kind_in, rules_by
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.catalogues import Key
from petals_dsl.diagnostics import PetalsError, did_you_mean

_Name = tuple[str, str]
_SHARED = ("plan", "tag")
_PATTERNS = ("malrule", "diagnosis", "usage")
# A condition or a slot names these with no kind.
_KINDLESS = ("list", "define", "wording")


def needed_for(names: Sequence[str], curriculum: Curriculum) -> set[Key]:
    """Each name is a rule, a class or a topic. Labels are included, but not dialogue, exercises or the page."""
    rules = {("rule", rule) for name in names for rule in _rules_called(name, curriculum)}
    items, references = catalogue(curriculum), defaultdict[_Name, set[_Name]](set)
    for item in items:
        references[_name(item.kind, item.id)] |= {each for each in item.references if each[0] != "rule"}
    waiting = [
        *rules,
        *((item.kind, item.id) for item in items if item.kind in _SHARED),
        *((item.kind, item.id) for item in items if item.kind in _PATTERNS and item.references & rules),
    ]
    reached = set()
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += references[name]
    # A paragraph may name or state a rule that should be learnt first.
    earlier = [each for _, rule in rules for each in curriculum.rules[rule].requires]
    stated = {Key("", str(text)) for rule in earlier for text in (rule.name, rule.text)}
    return {
        message.key
        for message in all_messages(curriculum)
        if _name(*message.owner) in reached or message.owner == LABELS or message.key in stated
    }


def _name(kind: str, name: str) -> _Name:
    kind = kind if kind in (*_PATTERNS, "class") else kind_in(kind)
    return "" if kind in _KINDLESS else kind, name


def _rules_called(name: str, curriculum: Curriculum) -> list[str]:
    groups = [rules_by(group, curriculum) for group in ("rules", "classes", "topics")]
    if not any(name in group for group in groups):
        known = [each for group in groups for each in group]
        hint = did_you_mean(name, known, '"petals-dsl show topics" lists the topics.')
        raise PetalsError(f'There is no rule, class or topic "{name}". {hint}')
    return [rule.id for group in groups for rule in group.get(name, ())]
