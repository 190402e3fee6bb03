"""Warns of exercises that accept what a malrule would flag."""

from collections.abc import Iterator

from petals_dsl.curriculum.layers import is_own
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.syntax.responses import Choice, Response, written
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Source, Submission
from petals_dsl.practice.grammar import Grammar
from petals_dsl.practice.judging import errors_that_count
from petals_dsl.practice.matching import Answer

# Of each exercise. The nth takes the nth option of every choice.
SAMPLES = 4


def flagged_responses(grammar: Grammar, identifier: Identifier) -> Iterator[Diagnostic]:
    records = identifier.curriculum.records["exercises"]
    samples = dict.fromkeys(
        (exercise, written(_sample(responses[number % len(responses)], number)))
        for exercise in grammar.exercises
        if identifier.curriculum.malrules and is_own(records[exercise.id].location)
        for responses in [exercise.filled_responses()]
        for number in range(SAMPLES)
    )
    identified = identifier.identify(Submission(Source(text)) for _, text in samples)
    for (exercise, text), found in zip(samples, identified, strict=True):
        for error in errors_that_count(found.pointers, Answer(text, exercise.strict)):
            if error.verdict == "wrong":
                message = f'This accepts "{text}", in which a malrule of "{error.rule}" finds an error.'
                hint = "Correct the response, or narrow the malrule."
                yield Diagnostic("flagged-example", records[exercise.id].location, message, hint, "warning")


def _sample(response: Response, number: int) -> Response:
    return tuple(
        word
        for part in response
        for word in (_sample(part.options[number % len(part.options)], number) if isinstance(part, Choice) else [part])
    )
