"""Warns of exercises whose model answers, as they are shown, have an error."""

from collections.abc import Iterator
from itertools import islice

from petals_dsl.curriculum.layers import is_own
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.dsl.syntax.responses import Choice, Response, expansions, shown
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Source, Submission
from petals_dsl.practice.answers import END_MARKS
from petals_dsl.practice.grammar import Grammar
from petals_dsl.practice.judging import errors_that_count
from petals_dsl.practice.matching import Answer

# Of one response. Past so many, the nth answer that is tried takes the nth option of every choice.
MOST_ANSWERS = 64


def flagged_responses(grammar: Grammar, identifier: Identifier) -> Iterator[Diagnostic]:
    """Nothing is overlooked in a whole sentence, as the learner will copy it."""
    records = identifier.curriculum.records["exercises"]
    models = dict.fromkeys(
        (exercise, shown(words))
        for exercise in grammar.exercises
        if identifier.curriculum.malrules and is_own(records[exercise.id].location)
        for response in exercise.filled_responses()
        for words in _answers(response)
    )
    identified = identifier.identify(Submission(Source(text)) for _, text in models)
    for (exercise, text), found in zip(models, identified, strict=True):
        answer = Answer(text, exercise.strict)
        for error in found.pointers if text.endswith(END_MARKS) else errors_that_count(found.pointers, answer):
            if error.verdict == "wrong":
                message = f'This accepts "{text}", in which a malrule of "{error.rule}" finds an error.'
                hint = "Correct the response, or narrow the malrule."
                yield Diagnostic("flagged-example", records[exercise.id].location, message, hint, "warning")


def _answers(response: Response) -> list[Response]:
    every = list(islice(expansions(response), MOST_ANSWERS + 1))
    return every if len(every) <= MOST_ANSWERS else [_sample(response, number) for number in range(MOST_ANSWERS)]


def _sample(response: Response, number: int) -> Response:
    return tuple(
        word
        for part in response
        for word in (_sample(part.options[number % len(part.options)], number) if isinstance(part, Choice) else [part])
    )
