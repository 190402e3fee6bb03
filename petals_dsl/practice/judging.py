"""Decides whether an answer is right, wrong, or merely one that nobody foresaw."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import ErrorPointer, Source, Submission
from petals_dsl.practice.answers import same_answer
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.matching import Answer
from petals_dsl.practice.nearest import align, corrected
from petals_dsl.practice.repairs import Outcome


class Judgement(NamedTuple):
    outcome: Outcome
    # The nearest accepted response.
    model: str
    errors: list[ErrorPointer]


def judge(exercise: Exercise, text: str, identifier: Identifier) -> Judgement:
    """A difference from the nearest response proves no error: the learner may have meant another sentence.

    So an answer is wrong only where a malrule or the speller is sure of it, or where all that differs is misspelt or
    breaks a rule being trained.
    """
    answer = Answer(text, exercise.strict)
    steps, model = align(answer, exercise.filled_responses())
    if not answer.tokens:
        return Judgement("skipped", model, [])
    if exercise.accepts(answer):
        return Judgement("right", model, [])
    submissions = Submission(Source(text)), Submission(Source(text), corrected=corrected(answer, steps))
    found, differences = (list(errors_that_count(each.pointers, answer)) for each in identifier.identify(submissions))
    errors = [each for each in found if each.verdict == "wrong"]

    def is_certain(difference: ErrorPointer) -> bool:
        confirmed = difference.rule in exercise.rules or any(_touch(difference, error) for error in errors)
        misspelt = bool(difference.old) and all(map(is_misspelt, difference.old))
        return (confirmed or misspelt) and difference.verdict == "wrong"

    # A malrule's fix may lead away from what was asked. Then the difference explains the same error better.
    if all(map(is_certain, differences)) and not exercise.accepts(apply_edits(text, (error.edit for error in errors))):
        others = [error for error in errors if not any(_touch(error, each) for each in differences)]
        errors = sorted(differences + others, key=lambda error: error.edit)
    return Judgement("wrong" if errors else "unforeseen", model, errors)


def _touch(one: ErrorPointer, other: ErrorPointer) -> bool:
    return not one.text[min(one.end, other.end) : max(one.start, other.start)].strip()


def errors_that_count(errors: Iterable[ErrorPointer], answer: Answer) -> Iterator[ErrorPointer]:
    """Leaves out what the exercise overlooks, such as a small letter at the start."""
    for error in errors:
        mended = apply_edits(answer.text, [error.edit])
        if error.replacement is None or not same_answer(answer.text, mended, answer.strict):
            yield error
