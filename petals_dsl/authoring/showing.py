"""Looks up entries: their own text, what links to them, and the paragraph they give."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from petals_dsl.authoring.curriculum_tests import submission_of
from petals_dsl.authoring.examples import corrected_text
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.curriculum.groups import groups_of
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.diagnostics import Location, PetalsError
from petals_dsl.dsl.patterns.pattern import Pattern, rule_of
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.model import LEVELS, Report, Source, Submission
from petals_dsl.tutor import Tutor

_KINDS = {"classes": "class", "map": "code"}
# The fields that hold ids, and the section of those ids.
_REFERENCES = {
    **dict.fromkeys(("class", "classes"), "class"),
    "ideas": "idea",
    "includes": "",
    "caveats": "caveat",
    **dict.fromkeys(("requires", "gives-way-to", "rule", "rules"), "rule"),
    **dict.fromkeys(("says", "never-says"), "tag"),
}


class Item(NamedTuple):
    """Any entry or block."""

    kind: str
    id: str
    # As it was written: in two places, if one curriculum changes another's entry.
    excerpts: list[tuple[Location, str]]
    # The kinds and ids that it refers to. A name in a condition or a slot has no kind.
    references: set[tuple[str, str]]

    @property
    def location(self) -> Location:
        return self.excerpts[-1][0]

    def links_to(self, other: "Item") -> bool:
        kind = "" if other.kind in ("list", "define", "link", "wording") else other.kind
        return (kind, other.id) in self.references and self is not other


class Sample(NamedTuple):
    submission: Submission
    # Each paragraph with the levels that get it.
    paragraphs: dict[str, list[str]]
    # With no paragraph: the rules that explain the example first.
    rivals: tuple[str, ...] = ()


def catalogue(curriculum: Curriculum) -> list[Item]:
    items = [
        record_item(section, record) for section, records in curriculum.records.items() for record in records.values()
    ]
    items += [block_item(block) for blocks in curriculum.blocks.values() for block in blocks.values()]
    return sorted(items, key=lambda item: (item.kind != "rule", item.kind, item.id))


def rules_by(group: str, curriculum: Curriculum) -> dict[str, list[Rule]]:
    """The rules of each of the "topics" or "classes", or each of the "rules" alone."""
    found: dict[str, list[Rule]] = {name: [] for name in curriculum.records["classes"] if group == "classes"}
    for name, record in curriculum.records["rules"].items():
        if key := groups_of(record)[group]:
            found.setdefault(key, []).append(curriculum.rules[name])
    return dict(sorted(found.items()))


def entries_in(curriculum: Curriculum) -> set[tuple[str, str]]:
    """The kind and id of all that the catalogue has, without the work of making it."""
    records = {(kind_in(section), name) for section, records in curriculum.records.items() for name in records}
    return records | {(block.kind, block.id) for blocks in curriculum.blocks.values() for block in blocks.values()}


def kind_in(section: str) -> str:
    return _KINDS.get(section, section.removesuffix("s"))


def refuse_switched_off(name: str, curriculum: Curriculum) -> None:
    if name in curriculum.switched_off:
        raise PetalsError(f'"{name}" is switched off, at {curriculum.switched_off[name]}.')


def listed(items: list[Item], plural: str) -> list[Item]:
    """Every item of one kind, for a word such as "lists"."""
    kind = {"classes": "class", "diagnoses": "diagnosis"}.get(plural, plural.removesuffix("s"))
    return [item for item in items if item.kind == kind] if kind != plural else []


def search(items: list[Item], word: str) -> Iterator[tuple[Item, str]]:
    """The items that have the word in them, each with the first line that does."""
    pattern = re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE)
    for item in items:
        lines = (line for _, text in item.excerpts for line in text.splitlines())
        if line := next(filter(pattern.search, lines), None):
            yield item, line.strip()


def record_item(section: str, record: Record) -> Item:
    references = set()
    for key, field in record.fields.items():
        if key in _REFERENCES:
            references |= {
                (_REFERENCES[key], name) for name in ([field.value] if isinstance(field.value, str) else field.value)
            }
        references |= {("", name) for text in _code_in(field) for name in re.findall(r"[\w-]+", text)}
    entries = {(field.file.name, field.path[:2]): field for field in record.fields.values()}
    excerpts = [_entry_text(field) for field in entries.values()]
    excerpts.sort(key=lambda each: each[0].file == record.location.file)
    return Item(kind_in(section), record.id, excerpts, references)


def _code_in(field: Field) -> Iterator[str]:
    """The conditions and slots in a field."""
    if isinstance(field.value, list | dict):
        for part in field.items() if isinstance(field.value, list) else field.fields().values():
            yield from _code_in(part)
    elif field.path in field.file.trees:
        yield from [field.value] if field.path[-1] in ("when", "explains") else re.findall(r"\{[^{}]*\}", field.value)


def _entry_text(field: Field) -> tuple[Location, str]:
    location = field.file.locate(field.path[:2])
    first, *rest = field.file.lines[location.line - 1 :][:500]
    inside = next((row for row, line in enumerate(rest) if line[: location.column - 1].strip()), len(rest))
    return location, textwrap.dedent("\n".join([first, *rest[:inside]])).rstrip()


def block_item(block: Block) -> Item:
    names = {node.value for child in block.node.children[1:] for node in child.walk() if node.kind == "name"}
    references = {("", name) for name in names}
    if block.kind == "plan":
        references |= {
            ("tag", name.value) for say in block.node.all("say") for name in say.walk() if name.kind == "name"
        }
    elif block.kind in ("malrule", "diagnosis", "usage"):
        references.add(("rule", rule_of(block).value))
    text = textwrap.dedent(block.origin.text[block.node.start : block.node.end])
    return Item(block.kind, block.id, [(block.location, text)], references)


def thresholds_of(item: Item, curriculum: Curriculum) -> str:
    """When a rule speaks for the speller or the proofreader. It may have its thresholds from its class or settings."""
    if item.kind != "rule" or not (curriculum.settings.speller or curriculum.settings.proofreader):
        return ""
    rule = curriculum.rules[item.id]
    if rule.general or rule.verdict == "optional":
        return f"It is {'general' if rule.general else 'optional'}, so a proposal that leads to it is never said."
    check_from, sure_from, _ = rule.thresholds
    return f"A proposal that leads to it is said from check-from {check_from:g}, and sure from sure-from {sure_from:g}."


def sample(item: Item, tutor: Tutor) -> Sample | None:
    """The paragraph for an example of this rule or pattern, at each level."""
    curriculum = tutor.curriculum
    if item.kind == "rule":
        rule = curriculum.rules[item.id]
        submissions = _rule_examples(rule, curriculum)
    elif item.kind in ("malrule", "diagnosis"):
        pattern = next(each for each in curriculum.patterns if each.id == item.id and each.block.kind == item.kind)
        rule, submissions = curriculum.rules[pattern.rule], _pattern_examples(pattern)
    else:
        return None
    outranked = None
    for submission in submissions:
        pointers = list(next(tutor.identifier.identify([submission])).pointers)
        own = next((place for place, pointer in enumerate(pointers) if pointer.rule == rule.id), None)
        if own is None:
            rivals = tuple(dict.fromkeys(pointer.rule for pointer in pointers if pointer.rule))
            outranked = outranked or Sample(submission, {}, rivals)
            continue
        paragraphs: dict[str, list[str]] = {}
        for number, level in enumerate(LEVELS):
            lesson = tutor.engine.lesson(submission, tutor.audience()._replace(level=number))
            for pointer in pointers:
                lesson.add(lesson.draft(pointer))
            paragraphs.setdefault(lesson.explanations()[own].text, []).append(level)
        return Sample(submission, paragraphs)
    return outranked


def _pattern_examples(pattern: Pattern) -> Iterator[Submission]:
    for example in pattern.flags:
        corrected = corrected_text(example) if pattern.block.kind == "diagnosis" else None
        yield Submission(Source(example.text), corrected=corrected)


def _rule_examples(rule: Rule, curriculum: Curriculum) -> Iterator[Submission]:
    for pattern in rule.patterns:
        yield from _pattern_examples(pattern)
    for test in curriculum.records["tests"].values():
        if test.get("rule") == rule.id:
            yield submission_of(test)
    # With no example of the error, a bare pointer still shows all that needs no named words.
    yield Submission(Source("…"), (Report(0, 1, "pointer", rule.id),))
