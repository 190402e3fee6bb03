"""Finds where a sentence's words were written, past any template that only passes on an entry's words."""

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import RULE_TEMPLATES
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.values import Env


def place_of_wording(template: Template, env: Env, curriculum: Curriculum) -> Location | None:
    if (source := template.chosen(env)) is None:
        return None
    slots = (source.origin.quote(part.children[0]) for part in source.node.children if part.kind == "slot")
    return next(filter(None, (_place_of_slot(slot, env, curriculum) for slot in slots)), source.location)


def _place_of_slot(slot: str, env: Env, curriculum: Curriculum) -> Location | None:
    """None for a slot that holds no entry's words."""

    def field(section: str, name: str, key: str = "text") -> Location:
        return curriculum.records[section][name].fields[key].location

    rule = env["rule"]
    match slot.split("."):
        case ["rule", name] if name in RULE_TEMPLATES:
            return place_of_wording(getattr(rule, name), env, curriculum)
        case ["caveat", "text"]:
            return place_of_wording(env["caveat"].text, env, curriculum)
        case ["caveat", "in-general"]:
            return field("caveats", env["caveat"].id, "in-general")
        case ["rule" | "prerequisite" as name, "text"]:
            return field("rules", env[name].id)
        case ["rule", "class", "text"]:
            return field("classes", rule.error_class.id)
        case ["idea", "text"]:
            return field("ideas", env["idea"].id)
        case ["error", "also"]:
            return next(field("rules", each.id) for each in curriculum.rules.values() if each.text == env["error"].also)
        case ["example"] | ["example", "text"]:
            items = curriculum.records["rules"][rule.id].items("examples")
            return next((item.location for item in items if item.value.split() == env["example"].text.split()), None)
    return None
