"""A compiled curriculum. An entry made with no arguments stands for a missing one, and has nothing to say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from petals_dsl.curriculum.accepted import Accepted
from petals_dsl.curriculum.corpus import Paragraph
from petals_dsl.curriculum.correction_codes import CorrectionCodes
from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.curriculum.translations import Translation
from petals_dsl.curriculum.units import Units
from petals_dsl.curriculum.voices import Voices
from petals_dsl.diagnostics import Location
from petals_dsl.dsl.blocks.plans import Plan, compile_plan
from petals_dsl.dsl.blocks.templates import SILENT, Template
from petals_dsl.dsl.expressions.scope import Library
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.syntax.tree import Block
from petals_dsl.dsl.values import Env, Run
from petals_dsl.model import NO_WORD, Link, Verdict
from petals_dsl.sequence.settings import OrderingSettings

RULE_TEMPLATES = ("mapped", "reasoning", "contrast", "meaning", "hint", "phrase")


class Thresholds(NamedTuple):
    """The confidence at which a proposal is worth checking, and at which it is surely an error."""

    check_from: float = 0.6
    sure_from: float = 0.9
    # A built-in malrule's finding is sure only if the proofreader agrees.
    second_opinion: bool = False


@dataclass(slots=True, eq=False)
class Entry:
    id: str = ""

    @property
    def kind(self) -> str:
        """What learners' records file it under, so it must never change."""
        return _KINDS[type(self)]


@dataclass(slots=True, eq=False)
class Idea(Entry):
    name: str = ""
    text: str = ""
    level: int = 0
    ideas: tuple["Idea", ...] = ()
    media: tuple[Link, ...] = ()


@dataclass(slots=True, eq=False)
class ErrorClass(Entry):
    name: str = ""
    text: str = ""
    ideas: tuple[Idea, ...] = ()


@dataclass(slots=True, eq=False)
class Caveat(Entry):
    text: Template = SILENT
    in_general: str = ""
    when: Run | None = None
    ideas: tuple[Idea, ...] = ()

    def applies(self, env: Env) -> bool:
        """One that is only stated in general never does."""
        return self.text is not SILENT and (self.when is None or bool(self.when(env, NO_WORD)))


@dataclass(slots=True, eq=False)
class Example(Entry):
    """Its id is its text."""

    @property
    def text(self) -> str:
        return self.id


@dataclass(slots=True, eq=False)
class Rule(Entry):
    name: str = ""
    text: str = ""
    level: int = 0
    error_class: ErrorClass = field(default_factory=ErrorClass)
    requires: tuple["Rule", ...] = ()
    ideas: tuple[Idea, ...] = ()
    caveats: tuple[Caveat, ...] = ()
    examples: tuple[Example, ...] = ()
    media: tuple[Link, ...] = ()
    mapped: Template = SILENT
    reasoning: Template = SILENT
    contrast: Template = SILENT
    meaning: Template = SILENT
    hint: Template = SILENT
    phrase: Template = SILENT
    says: Mapping[str, Template] = field(default_factory=dict)
    verdict: Verdict = "wrong"
    category: str = "OTHER"
    general: bool = False
    word_by_word: bool = False
    deducible: bool = False
    thresholds: Thresholds = field(default_factory=Thresholds)
    explains: Run | None = None
    gives_way_to: "Rule | None" = None
    # The malrules and diagnoses that lead to it.
    patterns: tuple[Pattern, ...] = ()


NO_RULE = Rule()
_KINDS = {Rule: "rule", Idea: "idea", ErrorClass: "class", Caveat: "caveat", Example: "example"}


class MapEntry(NamedTuple):
    rule: Rule
    trust_fix: bool
    record: Record


class LearnerSettings(NamedTuple):
    half_life_days: float = 30
    recent_texts: int = 5
    mastery_uses: int = 4
    mastery_share: float = 0.8
    focus_from: int = 6
    focus_rules: int = 3
    return_after_days: Sequence[float] = (0, 1, 3, 7, 14, 30)


class Settings(NamedTuple):
    language: str
    default_level: int
    levels_ahead: int
    max_words: Mapping[str, int]
    max_sentence_words: Mapping[str, int]
    last_resort: str
    ordering: OrderingSettings
    learner: LearnerSettings
    units: Units
    page: Mapping[str, str]
    speller: bool
    proofreader: bool
    # Errors in 100 words.
    careful_below: float


@dataclass
class Curriculum:
    directory: Path
    settings: Settings
    labels: Mapping[str, str]
    rules: Mapping[str, Rule]
    classes: Mapping[str, ErrorClass]
    caveats: Mapping[str, Caveat]
    ideas: Mapping[str, Idea]
    tags: Mapping[str, Template]
    wordings: Mapping[str, Template]
    # Keyed by the code in capitals.
    map: Mapping[str, MapEntry]
    # Plans are in the order of their ids, and patterns of their priority and then ids: never in the order of the files.
    plans: tuple[Plan, ...]
    malrules: tuple[Pattern, ...]
    diagnoses: tuple[Pattern, ...]
    usages: tuple[Pattern, ...]
    # The malrules and diagnoses of rules that are switched off. What they would explain is not said.
    silenced: tuple[Pattern, ...]
    accepted: Accepted
    correction_codes: CorrectionCodes
    # The definition "worth-learning", if there is one.
    worth: Run | None
    paragraphs: tuple[Paragraph, ...]
    # The text of each file in corpus/comments/, by its name.
    comment_tables: Mapping[str, str]
    voices: Voices
    library: Library
    # The YAML entries as they were written, by section and id.
    records: Mapping[str, Mapping[str, Record]]
    # The blocks of the .petals files, by kind and id.
    blocks: Mapping[str, Mapping[str, Block]]
    # Ids, each with the place that switches it off.
    switched_off: Mapping[str, Location]
    # The settings as they were written, keyed like "labels.media".
    written_settings: Mapping[str, Field]
    # Into `settings.language`. `Languages` gives the curriculum for the reader of another.
    translation: Translation

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        return *self.malrules, *self.diagnoses, *self.usages

    @cached_property
    def extends_built_in(self) -> bool:
        return not all(map(is_own, self.records["tags"].values()))

    def has_own_malrule(self, rule: Rule) -> bool:
        """Whether a malrule that was added to the built-in ones leads to the rule."""
        malrules = (pattern for pattern in rule.patterns if pattern.block.kind == "malrule")
        return self.extends_built_in and any(is_own(pattern.block.location) for pattern in malrules)

    @property
    def personalities(self) -> set[str]:
        return {*(paragraph.author for paragraph in self.paragraphs), *self.voices.records}

    @cached_property
    def traced_plans(self) -> tuple[Plan, ...]:
        """The same plans from the same compiler, noting the values they read."""
        return tuple(compile_plan(plan.block, self.library, self.tags, self.wordings, True) for plan in self.plans)
