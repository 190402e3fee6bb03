"""Compiles the YAML entries, and resolves the references between them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from petals_dsl.curriculum.entries import RULE_TEMPLATES, Caveat, ErrorClass, Example, Idea, MapEntry, Rule, Thresholds
from petals_dsl.curriculum.layers import BUILT_IN_PREFIX, Layer, is_own
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.curriculum.references import unknown_reference
from petals_dsl.curriculum.snippets import NOWHERE, condition_of, tag_scope, template_of
from petals_dsl.diagnostics import Diagnostic, Location, did_you_mean
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.patterns.pattern import Pattern, rule_of
from petals_dsl.dsl.primitives.attributes import FILLING
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, Type
from petals_dsl.lazy import Lazy
from petals_dsl.model import LEVELS, Link
from petals_dsl.model.prose import Prose

T = TypeVar("T")
_Described = TypeVar("_Described", Idea, ErrorClass, Rule)


class KnowledgeBuilder:
    def __init__(self, layer: Layer, library: Library, switched_off: Collection[str]) -> None:
        self._layer, self._library, self._switched_off = layer, library, switched_off
        records = layer.records
        self.ideas = {name: Idea(name) for name in records["ideas"]}
        self.classes = {name: ErrorClass(name) for name in records["classes"]}
        self.caveats = {name: Caveat(name) for name in records["caveats"]}
        # A rule refers to others, so it is there before it is filled in.
        self._rules = Lazy(records["rules"], Rule)
        self._filled: set[Rule] = set()
        self.rules = Lazy(records["rules"], self._filled_rule)
        # By rule, the malrules and diagnoses that lead to it.
        self._patterns: dict[str, list[Pattern]] = defaultdict(list)
        # A pattern with a mistake may have been meant to name any word in it.
        self._perhaps: set[str] = set()
        self.tags: dict[str, Template] = {}
        self.wordings: dict[str, Template] = {}
        self.map: Mapping[str, MapEntry] = {}

    def build(self, patterns: Iterable[Pattern], usages: Iterable[Pattern], faulty: Iterable[Block]) -> None:
        records = self._layer.records
        for name, record in records["ideas"].items():
            idea = self._described(self.ideas[name], record)
            idea.level, idea.media = _level(record), _media(record)
        for name, record in records["classes"].items():
            self._described(self.classes[name], record)
        scope = tag_scope(self._library)
        for templates, section in ((self.tags, "tags"), (self.wordings, "wordings")):
            for name, record in records[section].items():
                templates[name] = template_of(record.fields.get("text"), scope)
        for pattern in usages:
            self._has_rule(pattern)
        faulty = list(faulty)
        for pattern in patterns:
            if self._has_rule(pattern):
                self._patterns[pattern.rule].append(pattern)
            else:
                faulty.append(pattern.block)
        for block in faulty:
            self._perhaps.update(re.findall(r"[\w-]+", block.origin.text[block.node.start : block.node.end]))
        self._build_caveats()
        codes = {code: record for code, record in records["map"].items() if record.get("rule") in self.rules}
        self.map = Lazy(codes, lambda code: self._map_entry(codes[code]))
        if not self._library.known_sound:
            # For their mistakes. Otherwise a rule waits until a text breaks it.
            for name in self.rules:
                self._filled_rule(name)
            for record in records["map"].values():
                self._one(record, "rule", "rules", self.rules)

    def _map_entry(self, record: Record) -> MapEntry:
        return MapEntry(self.rules[record.get("rule")], record.get("trust-fix", True), record)

    def _filled_rule(self, name: str) -> Rule:
        """With every rule that can be reached from it."""
        waiting: list[Rule | None] = [self._rules[name]]
        while waiting:
            if (rule := waiting.pop()) and rule not in self._filled:
                rule.patterns = tuple(self._patterns[rule.id])
                scope = self._sentence_scope(self._words_of(rule.id))
                self._build_rule(rule, self._layer.records["rules"][rule.id], scope)
                self._filled.add(rule)
                waiting += *rule.requires, rule.gives_way_to
        return self._rules[name]

    def _words_of(self, rule: str) -> set[str]:
        named = (word for pattern in self._patterns[rule] for word in pattern.outline.names)
        return {*self._layer.records["rules"][rule].get("words", ()), *named}

    def _build_caveats(self) -> None:
        words_of_caveat: dict[str, set[str]] = defaultdict(set)
        for rule, record in self._layer.records["rules"].items():
            for name in record.get("caveats", ()):
                words_of_caveat[name] |= self._words_of(rule)
        for name, record in self._layer.records["caveats"].items():
            caveat = self.caveats[name]
            caveat.in_general = Prose(record.get("in-general"))
            caveat.ideas = self._several(record, "ideas", "ideas", self.ideas)
            if name in words_of_caveat:
                scope = self._sentence_scope(words_of_caveat[name])
                caveat.text = template_of(record.fields.get("text"), scope)
                caveat.when = condition_of(record.fields, "when", scope)

    def _sentence_scope(self, words: set[str]) -> Scope:
        untyped = (name for name in self._perhaps - words if name not in self._library.sources and name not in CONTEXT)
        variables: dict[str, Type | None] = dict.fromkeys(untyped)
        variables |= {"error": Type.ERROR, "learner": Type.LEARNER}
        return Scope(self._library, NOWHERE, variables, named_words=words)

    def _build_rule(self, rule: Rule, record: Record, scope: Scope) -> None:
        self._described(rule, record)
        rule.level, rule.media = _level(record), _media(record)
        rule.error_class = self._one(record, "class", "classes", self.classes) or ErrorClass()
        rule.gives_way_to = self._one(record, "gives-way-to", "rules", self._rules)
        rule.requires = self._several(record, "requires", "rules", self._rules)
        rule.caveats = self._several(record, "caveats", "caveats", self.caveats)
        rule.examples = tuple(Example(" ".join(text.split())) for text in record.get("examples", ()))
        rule.verdict = record.get("verdict", "wrong")
        rule.category = record.get("category", "OTHER")
        rule.deducible = record.get("deducible", "hint" in record.fields)
        rule.general, rule.word_by_word = record.get("general", False), record.get("word-by-word", False)
        rule.thresholds = self._thresholds(record, rule.error_class)
        # Which rule explains an error is settled before any learner is considered.
        impersonal = {name: kind for name, kind in scope.variables.items() if name != "learner"}
        rule.explains = condition_of(record.fields, "explains", replace(scope, variables=impersonal))
        for name in RULE_TEMPLATES:
            setattr(rule, name, template_of(record.fields.get(name), scope))
        says = record.fields["says"].fields() if "says" in record.fields else {}
        items = {name: kind for name, kind in LOOP_ITEMS.items() if name not in (scope.named_words or ())}
        in_plan = replace(scope, variables=scope.variables | items, provides=frozenset({FILLING}))
        rule.says = {tag: template_of(wording, in_plan) for tag, wording in says.items()}
        for tag, wording in says.items():
            self._resolve(tag, wording, "tags", self.tags, is_key=True)

    def _thresholds(self, record: Record, error_class: ErrorClass) -> Thresholds:
        """Each is the rule's own, or else its class's, or else the whole curriculum's."""
        values = Thresholds()._asdict()
        for name in values:
            key = name.replace("_", "-")
            owners = (record, self._layer.records["classes"].get(error_class.id))
            fields = [*(owner.fields.get(key) for owner in owners if owner), self._layer.settings.get(f"finding.{key}")]
            values[name] = next((field.value for field in fields if field), values[name])
        offer_from = self._layer.settings.get("finding.offer-from")
        if offer_from and record.get("verdict") == "depends" and "check-from" not in record.fields:
            values["check_from"] = max(values["check_from"], offer_from.value)
        return Thresholds(**values)

    def _described(self, entry: _Described, record: Record) -> _Described:
        entry.name = Prose(record.get("name", record.id.replace("-", " ")))
        entry.text = Prose(record.get("text"))
        entry.ideas = self._several(record, "ideas", "ideas", self.ideas)
        if slot := re.search(r"\{[^{}]*\}", entry.text):
            field = record.fields["text"]
            location = field.file.locate_inside(field.path, entry.text, slot.start())
            message = 'This "text" must be true of any sentence, so it has no slots.'
            hint = 'In a rule, put wording with slots under "mapped" or "reasoning".'
            self._report("unbound-slot", location, message, hint)
        return entry

    def _has_rule(self, pattern: Pattern) -> bool:
        name = pattern.rule
        if name not in self.rules and name not in self._layer.excused:
            keyword = "shows" if pattern.block.kind == "usage" else "breaks"
            hint = did_you_mean(name, self.rules, f'Add it under "rules:" in kb/, or name another with "{keyword}".')
            location = pattern.block.origin.place(rule_of(pattern.block))
            self._report("unknown-reference", location, f'There is no rule "{name}".', hint)
        return name in self.rules

    def _one(self, record: Record, key: str, section: str, known: Mapping[str, T]) -> T | None:
        return self._resolve(record.get(key), record.fields[key], section, known) if key in record.fields else None

    def _several(self, record: Record, key: str, section: str, known: Mapping[str, T]) -> tuple[T, ...]:
        found = (self._resolve(item.value, item, section, known) for item in record.items(key))
        return tuple(dict.fromkeys(entry for entry in found if entry))

    def _resolve(self, name: str, field: Field, section: str, known: Mapping[str, T], is_key: bool = False) -> T | None:
        if name not in known and name not in self._layer.excused and name not in self._switched_off:
            location = field.key_location if is_key else field.location
            self._layer.problems.append(unknown_reference(name, location, section, known))
        self._library.used.add((section, name))
        return known.get(name)

    def _report(self, code: str, location: Location, message: str, hint: str) -> None:
        self._layer.problems.append(Diagnostic(code, location, message, hint))


def _level(record: Record) -> int:
    return LEVELS.index(record.get("level", LEVELS[0]))


def _media(record: Record) -> tuple[Link, ...]:
    """A file of the built-in curriculum is named as its other files are."""
    prefix = "" if "media" not in record.fields or is_own(record.fields["media"]) else BUILT_IN_PREFIX
    return tuple(
        Link(link["title"], link.get("url") or prefix + link.get("file", "")) for link in record.get("media", ())
    )
