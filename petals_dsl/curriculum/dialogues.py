"""Compiles what dialogue needs: relations, acts, exchanges and the learner's questions."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.phrases import question_patterns, translated_patterns, words_of_phrase
from petals_dsl.curriculum.records import Field, Record
from petals_dsl.curriculum.references import is_known
from petals_dsl.curriculum.snippets import NOWHERE, condition_of, template_of
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.blocks.exchanges import IN_EXCHANGE, Exchange, compile_exchange
from petals_dsl.dsl.blocks.templates import Template
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import PLANNING
from petals_dsl.dsl.priorities import DEFAULT_PRIORITY
from petals_dsl.dsl.values import CONTEXT, LOOP_ITEMS, Run, Type
from petals_dsl.model.discourse import Speaker
from petals_dsl.model.prose import Prose, in_context

PHRASES = "phrases"

# What a question's templates see besides what plans do. docs/dialogue.md says what each is.
IN_ANSWER = {
    **dict.fromkeys(("topic", "other-topic", "topic-base", "topic-form", "related-example"), Type.TEXT),
    **dict.fromkeys(("attempt", "outcome", "problem", "problem-place", "corrected-sentence"), Type.TEXT),
    **dict.fromkeys(("other-outcome", "other-problem", "fitting-example"), Type.TEXT),
    "related": Type.RULE,
    "in-own-sentence": Type.TRUTH,
    "more-is-marked": Type.TRUTH,
}
# The lists that understanding reads, though no condition names them.
QUESTION_LISTS = (
    "typed-for", "words-in-questions", "other-names", "around-a-question",
    "before-a-topic", "between-topics", "after-a-topic", "around-an-attempt", "between-attempts",
    "before-an-attempt", "instead-of", "small-changes", "frames-for-a-phrase", "ties-a-choice", "before-a-noun",
    "words-about-words", "without-an-apostrophe", "part-of-a-form", "which-one",
    "talk-of-language", "opens-a-remark", "why-or-how", "before-a-dot",
)  # fmt: skip
_REFERENCES = {"say": "tags", "as": "wordings", "as-in": "questions"}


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
    """A tag in its own words, a wording's or those of `text`; or else the answer to the question `as_in`."""

    tag: str
    wording: str | None
    text: Template | None
    as_in: str | None
    when: Run | None
    if_nothing_else: bool
    up_to: int


class FollowUp(NamedTuple):
    """A question that the learner can ask. Its phrases are patterns, as `question_patterns` makes them."""

    id: str
    text: Template
    phrases: tuple[str, ...]
    weak_phrases: tuple[str, ...]
    not_in: tuple[str, ...]
    # The words in all of those.
    cue_words: frozenset[str]
    takes: Literal["nothing", "word", "words", "attempt", "choice", "mention", "rest"]
    in_full: bool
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
    library.used.update(("lists", name) for name in QUESTION_LISTS)
    return Dialogues(_relations(curriculum), acts, exchanges, questions)


def with_translated_phrases(question: FollowUp, curriculum: Curriculum) -> FollowUp:
    """A learner may ask in either language."""
    original = phrases_as_prose(curriculum.records["questions"][question.id])
    if (phrases := curriculum.translation.of(original)) in ("", original):
        return question
    return question._replace(
        phrases=question.phrases + translated_patterns(phrases, curriculum.library),
        cue_words=question.cue_words.union(words_of_phrase(phrases, curriculum.library)),
    )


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
    library = curriculum.library
    scope = Scope(library, NOWHERE, {**CONTEXT, **LOOP_ITEMS, **IN_ANSWER}, PLANNING)
    text = template_of(record.fields.get("text"), scope)
    phrases = [list(record.items(key)) for key in ("phrases", "weak-phrases", "not-in")]
    strong, weak, not_in = (question_patterns(each, library) for each in phrases)
    return FollowUp(
        record.id,
        text,
        strong,
        weak,
        not_in,
        frozenset(word for each in phrases for phrase in each for word in words_of_phrase(phrase.value, library)),
        record.get("takes", "word" if "idea" in text.needs else "nothing"),
        record.get("in-full", False),
        tuple(_answers(record.items("answers"), scope, curriculum)),
        template_of(record.fields.get("no-answer"), scope),
    )


def phrases_as_prose(question: Record) -> Prose:
    return in_context(", ".join(question.get("phrases", ())), PHRASES)


def _answers(items: Iterator[Field], scope: Scope, curriculum: Curriculum) -> Iterator[Answer]:
    for item in items:
        fields = item.fields()
        if ("say" in fields) == ("as-in" in fields):
            problem = "missing-key", item.location, 'An answer needs either "say" or "as-in".', "Give it one of them."
            curriculum.library.problems.append(Diagnostic(*problem))
        elif all(_is_there(fields[key], section, curriculum) for key, section in _REFERENCES.items() if key in fields):
            given = {key: field.value for key, field in fields.items()}
            yield Answer(
                given.get("say", ""),
                given.get("as"),
                template_of(fields["text"], scope) if "text" in fields else None,
                given.get("as-in"),
                condition_of(fields, "when", scope),
                given.get("if-nothing-else", False),
                int(given.get("up-to", 1)),
            )


def _is_there(reference: Field, section: str, curriculum: Curriculum) -> bool:
    """An answer that leans on something switched off goes with it."""
    is_off = reference.value in curriculum.switched_off and reference.value not in curriculum.records[section]
    return not is_off and is_known(reference, section, curriculum)
