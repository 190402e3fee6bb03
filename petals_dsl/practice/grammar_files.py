"""Grammars that are kept outside a curriculum, and their import into one."""

from pathlib import Path

import yaml

from petals_dsl.dsl.syntax.responses import filled, written
from petals_dsl.files import read_text
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.induction import with_templates
from petals_dsl.practice.notation import PromptFile
from petals_dsl.practice.shared_task import read_flat_grammar

NO_WRAPPING = 10**6


def is_xml(text: str) -> bool:
    return text.lstrip().startswith("<")


def read_grammar(path: Path) -> Grammar:
    """CALL-SLT's notation, or the shared task's XML with templates induced."""
    text = read_text(path)
    return with_templates(read_flat_grammar(text, str(path))) if is_xml(text) else PromptFile(text, str(path)).grammar


def as_curriculum_file(grammar: Grammar, prefix: str) -> str:
    """`prefix` starts every id, so that two imports do not clash."""
    templates = [
        {
            "id": f"{prefix}-{each.id}".replace("_", "-"),
            "slots": list(each.slots),
            "prompt": each.prompt,
            "responses": list(map(written, each.responses)),
        }
        for each in grammar.templates
    ]
    sections = {"exercise-templates": templates, "exercises": [_entry(each, prefix) for each in grammar.exercises]}
    return yaml.safe_dump(sections, allow_unicode=True, sort_keys=False, width=NO_WRAPPING)


def _entry(exercise: Exercise, prefix: str) -> dict[str, object]:
    """An entry applies one template, so any further application is spelt out."""
    entry: dict[str, object] = {"id": f"{prefix}-{exercise.id}"}
    if exercise.applications:
        first = exercise.applications[0]
        texts = {slot: [written(each) for each in fillers] for slot, fillers in first.fillers.items()}
        shown = {slot: text for slot, text in first.values.items() if first.template.shows(slot) or slot not in texts}
        entry |= {"template": f"{prefix}-{first.template.id}".replace("_", "-"), "with": texts | shown}
    else:
        entry["prompt"] = exercise.prompt
    others = [
        filled(response, each.fillers) for each in exercise.applications[1:] for response in each.template.responses
    ]
    if responses := [*exercise.responses, *others]:
        entry["responses"] = list(map(written, responses))
    return entry
