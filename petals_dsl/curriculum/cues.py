"""Compiles the cues by which the propositions of a teacher's own comments are found and tagged."""

import re
from typing import NamedTuple

from petals_dsl.curriculum.comment_corpus import Labelled, read_comments
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.phrases import compile_phrases
from petals_dsl.curriculum.references import is_known
from petals_dsl.curriculum.snippets import NOWHERE, condition_of
from petals_dsl.dsl.blocks.clauses import report_mistakes
from petals_dsl.dsl.expressions.scope import Library, Scope
from petals_dsl.dsl.values import Run, Type

# What a cue's condition sees.
SEEN = {"clause": Type.WORDS, "previous-tag": Type.TEXT, "is-last": Type.TRUTH}
_STARTS_PROPOSITION = "starts-proposition"
_KIND_PREFIX = "cue-"
_DEFAULT_WEIGHT = 3


class Cue(NamedTuple):
    tag: str
    weight: float
    phrases: re.Pattern[str] | None
    when: Run | None


class Cues(NamedTuple):
    weighted: list[Cue]
    # Whole comments, and single propositions.
    examples: list[Labelled]
    # The list that each word is in, of those that stand for a kind of word. The first by id wins.
    kinds: dict[str, str]
    # A test of a word inside a sentence. Without the definition, it never holds.
    starts_proposition: Run


def compile_cues(curriculum: Curriculum) -> Cues:
    library = curriculum.library
    scope = Scope(library, NOWHERE, dict(SEEN))
    lists = sorted((name for name in library.lists if name.startswith(_KIND_PREFIX)), reverse=True)
    kinds = {word: name for name in lists for word in library.lists[name].words}
    cues = Cues([], [], kinds, _starts_proposition(library))
    for name, text in curriculum.comment_tables.items():
        comments, problems = read_comments(text, name, {*curriculum.tags, *library.excused})
        cues.examples.extend(comments)
        library.problems.extend(problems)
    for record in curriculum.records["cues"].values():
        fields, tag = record.fields, record.get("tag")
        if not (tag and is_known(fields["tag"], "tags", curriculum)):
            continue
        cues.examples.extend([(line, tag)] for text in record.get("examples", ()) for line in text.splitlines())
        if "examples" not in fields or "phrases" in fields or "when" in fields:
            phrases = compile_phrases(record.items("phrases"), library) if "phrases" in fields else None
            weight = record.get("weight", _DEFAULT_WEIGHT)
            cues.weighted.append(Cue(tag, weight, phrases, condition_of(fields, "when", scope)))
    return cues


def _starts_proposition(library: Library) -> Run:
    with report_mistakes(library):
        if (block := library.sources.get(_STARTS_PROPOSITION)) and not block.broken:
            scope = Scope(library, block.origin, {}).testing()
            return scope.function(scope.condition(block.node.children[0]).code)
    return lambda env, it: False
