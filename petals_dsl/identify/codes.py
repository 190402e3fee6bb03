"""From another system's error code to a rule, through the malrule map."""

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import MapEntry, Rule
from petals_dsl.dsl.error_view import ErrorView
from petals_dsl.dsl.labels import CATEGORIES
from petals_dsl.dsl.values import NAMED_WORDS
from petals_dsl.model import NO_WORD, ErrorPointer


def errant_category(code: str | None) -> str | None:
    """An ERRANT type without its operation."""
    name = (code or "").upper()
    name = name[2:] if name[:2] in ("M:", "R:", "U:") else name
    return name if name in CATEGORIES else None


def look_up(code: str | None, curriculum: Curriculum) -> MapEntry | None:
    """A rule's own id is a code too."""
    if code is None:
        return None
    entry = curriculum.map.get(code.upper())
    if entry is None and (rule := curriculum.rules.get(code) or curriculum.rules.get(code.lower())):
        return MapEntry(rule, True, curriculum.records["rules"][rule.id])
    return entry or curriculum.map.get(errant_category(code) or "")


def explains(rule: Rule, pointer: ErrorPointer) -> bool:
    """Whether the fix agrees with the rule, once none of its patterns has matched."""
    if pointer.replacement is None:
        return True
    if rule.explains is None:
        return not rule.patterns
    return bool(rule.explains({"error": ErrorView(pointer), NAMED_WORDS: pointer.words}, NO_WORD))


def first_that_explains(rule: Rule | None, pointer: ErrorPointer) -> Rule | None:
    while rule and not explains(rule, pointer):
        rule = rule.gives_way_to
    return rule
