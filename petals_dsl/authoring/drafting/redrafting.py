"""Drafts a rule again, and keeps what its author has put into the YAML."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from petals_dsl.authoring.drafting.pairs import Pair
from petals_dsl.authoring.drafting.rule import Draft, Wording, draft_rule, file_names
from petals_dsl.authoring.reminders import REMINDER
from petals_dsl.curriculum import Curriculum
from petals_dsl.files import read_bytes, read_text
from petals_dsl.practice.yaml_updates import YamlFile
from petals_dsl.render.saving import Destination

_Entry = dict[str, Any]


def draft_or_redraft(rule: str, pairs: Sequence[Pair], wording: Wording, curriculum: Curriculum) -> Draft:
    name, earlier = file_names(rule)[0], curriculum.records["rules"].get(rule)
    if not (earlier and earlier.location.file == name):
        return draft_rule(rule, pairs, wording, curriculum)
    path = curriculum.directory / name
    read, text = read_bytes(path), read_text(path)
    own = _entries(text, "rules")[rule]
    given = {key: value for key, value in wording._asdict().items() if value != Wording._field_defaults[key]}
    if Destination([]).origin(path).state == "untouched":
        # What is not marked as a draft was given as an option.
        said = {key: own[key] for key in ("text", "reasoning", "level") if key in own and not _is_marked(key, text)}
        return draft_rule(rule, pairs, Wording(**said | given), curriculum)

    draft = draft_rule(rule, pairs, wording._replace(verdict=own.get("verdict", wording.verdict)), curriculum)
    file = YamlFile(path)
    file.update("rules", rule, {key: value for key, value in given.items() if key not in own})
    notes = [f"Your {name} is kept. It only gains what the new pattern needs."]
    notes += (f"--{key} is not used: change it there." for key in given if own.get(key, given[key]) != given[key])
    notes += _add_lists(file, _entries(draft.files[name], "lists"), curriculum)
    return Draft(draft.files | {name: file.updated()}, [*draft.notes, *notes], {name: read})


def _is_marked(key: str, text: str) -> bool:
    return bool(re.search(rf"{REMINDER}.*\n *{key}:", text))


def _entries(text: str, section: str) -> dict[str, _Entry]:
    return {entry["id"]: entry for entry in yaml.load(text, yaml.BaseLoader).get(section) or ()}


def _add_lists(file: YamlFile, needed: dict[str, _Entry], curriculum: Curriculum) -> Iterator[str]:
    """Gives a note on each list that holds more than the draft was tried with."""
    own = _entries(file.text, "lists")
    for name in (name for name in needed if name in own):
        known, (key, wanted) = curriculum.library.lists[name].words, list(needed[name].items())[-1]
        if missing := [word for word in wanted if word not in known]:
            words = own[name].get(key, [])
            more = [", ".join([words, *missing])] if isinstance(words, str) else [*words, *missing]
            file.update("lists", name, {key: {word: wanted[word] for word in missing} if key == "pairs" else more})
        if others := sorted(set(known).difference(wanted)):
            yield f'The list "{name}" also keeps: {", ".join(others)}. Delete any that do not belong.'
    if new := [entry for name, entry in needed.items() if name not in own]:
        file.add("lists", new)
