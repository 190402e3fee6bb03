"""Compiles what dialogue needs: relations, acts, exchanges and the learner's questions."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.phrases import compile_phrases
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.curriculum.references import is_known
from petals_dsl.curriculum.snippets import NOWHERE, condition_of, template_of
from petals_dsl.dsl.blocks.exchanges import IN_EXCHANGE, Exchange, compile_exchange
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import PLANNING
from petals_dsl.dsl.priorities import DEFAULT_PRIORITY
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, Run
from petals_dsl.model.discourse import Speaker
from petals_dsl.model.prose import Prose, in_context

PHRASES = "phrases"


class Relation(NamedTuple):
    id: str
    nucleus: frozenset[str]
    satellite: frozenset[str]
    # The discourse parser's relations that count as this one.
    parsed_as: frozenset[str]
    priority: float


class Act(NamedTuple):
    speaker: Speaker
    text: Template


class Answer(NamedTuple):
    tag: str
    wording: str | None
    when: Run | None


class FollowUp(NamedTuple):
    """A question that the learner can ask."""

    id: str
    text: Template
    phrases: re.Pattern[str]
    answers: tuple[Answer, ...]
    no_answer: Template

    @property
    def about_a_term(self) -> bool:
        return "idea" in self.text.needs


class Dialogues(NamedTuple):
    """Relations, exchanges and questions are in the order of their priority, and then of their ids."""

    relations: list[Relation]
    acts: Mapping[str, Act]
    exchanges: list[Exchange]
    questions: Mapping[str, FollowUp]


def compile_dialogues(curriculum: Curriculum) -> Dialogues:
    library, records = curriculum.library, curriculum.records
    scope = Scope(library, NOWHERE, dict(IN_EXCHANGE), PLANNING)
    acts = {
        name: Act(record.get("speaker", "learner"), template_of(record.fields.get("text"), scope))
        for name, record in records["acts"].items()
    }
    blocks = [block for block in curriculum.blocks["exchange"].values() if not block.broken]
    exchanges = [compile_exchange(block, library, records) for block in blocks]
    exchanges.sort(key=lambda exchange: (-exchange.priority, exchange.block.id))
    questions = {record.id: _question(record, curriculum) for record in _by_priority(records["questions"])}
    return Dialogues(_relations(curriculum), acts, exchanges, questions)


def _relations(curriculum: Curriculum) -> list[Relation]:
    def tags(record: Record, key: str) -> frozenset[str]:
        return frozenset(tag.value for tag in record.items(key) if is_known(tag, "tags", curriculum))

    return [
        Relation(
            record.id,
            tags(record, "nucleus"),
            tags(record, "satellite"),
            frozenset(record.get("parsed-as", ())),
            record.get("priority", DEFAULT_PRIORITY),
        )
        for record in _by_priority(curriculum.records["relations"])
    ]


def _by_priority(records: Mapping[str, Record]) -> list[Record]:
    return sorted(records.values(), key=lambda record: (-record.get("priority", DEFAULT_PRIORITY), record.id))


def _question(record: Record, curriculum: Curriculum) -> FollowUp:
    scope = Scope(curriculum.library, NOWHERE, {**CONTEXT, **LOOP_ITEMS}, PLANNING)
    return FollowUp(
        record.id,
        template_of(record.fields.get("text"), scope),
        compile_phrases(record.items("phrases"), curriculum.library),
        tuple(_answers(record.items("answers"), scope, curriculum)),
        template_of(record.fields.get("no-answer"), scope),
    )


def phrases_as_prose(question: Record) -> Prose:
    return in_context(", ".join(question.get("phrases", ())), PHRASES)


def _answers(items: Iterator[Field], scope: Scope, curriculum: Curriculum) -> Iterator[Answer]:
    for fields in (item.fields() for item in items):
        wording = fields.get("as")
        if is_known(fields["say"], "tags", curriculum) and (not wording or is_known(wording, "wordings", curriculum)):
            yield Answer(fields["say"].value, wording.value if wording else None, condition_of(fields, "when", scope))
