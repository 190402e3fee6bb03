"""Entries that nothing leads to."""

from collections.abc import Iterator

from petals_dsl.authoring.readability import EASY_WORDS, POINTING_BACK
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.own_words import KNOWN_WORDS
from petals_dsl.diagnostics import Diagnostic, Location, did_you_mean
from petals_dsl.practice.material import NOT_FOR_PRACTICE

# Its names are for other curricula too, and for `why` to show.
_VOCABULARY = "rules/words.petals"
# Each kind, what messages call it, and how one comes to be used.
_SECTIONS = {
    "rules": ("rule", 'Give it a malrule, or a code under "map:"'),
    "classes": ("error class", 'Name it as a rule\'s "class"'),
    "caveats": ("caveat", 'List it in a rule\'s "caveats"'),
    "ideas": ("idea", 'List it in a rule\'s "ideas"'),
    "lists": ("word list", "Use it in a condition"),
    "tags": ("tag", 'Let a plan "say" it'),
    "wordings": ("wording", 'Let a plan say a tag "as" it'),
    "acts": ("act", 'Let an exchange "say" it'),
}


def unused_entries(curriculum: Curriculum) -> Iterator[Diagnostic]:
    read_by_name = EASY_WORDS, POINTING_BACK, KNOWN_WORDS, NOT_FOR_PRACTICE
    used = curriculum.library.used | {("lists", name) for name in read_by_name}
    used |= {("lists", name) for record in curriculum.records["lists"].values() for name in record.get("includes", ())}
    used |= {("rules", rule.id) for rule in curriculum.rules.values() if rule.patterns}
    for section, (kind, cure) in _SECTIONS.items():
        built_in = [name for name, record in curriculum.records[section].items() if not is_own(record.location)]
        for name, record in curriculum.records[section].items():
            # A rule that lists "words" is meant for pointers, which can give its id as their code.
            if (section, name) not in used and not (section == "rules" and "words" in record.fields):
                meant = did_you_mean(name, built_in) if is_own(record.location) else ""
                yield from _unused(
                    kind, name, record.location, cure, meant and f" Or is it to change a built-in one? {meant}"
                )
    for name, block in curriculum.blocks["define"].items():
        if ("define", name) not in used and block.location.file != _VOCABULARY:
            yield from _unused("definition", name, block.location, "Use it in a condition")
    for name, block in curriculum.blocks["link"].items():
        if ("link", name) not in used and block.location.file != _VOCABULARY:
            yield from _unused("link", name, block.location, 'Use it after "with" or "has"')


def _unused(kind: str, name: str, location: Location, cure: str, also: str = "") -> Iterator[Diagnostic]:
    if is_own(location):
        yield Diagnostic(
            "unused", location, f'Nothing uses the {kind} "{name}".', f"{cure}, or remove it.{also}", "warning"
        )
