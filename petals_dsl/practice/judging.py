"""Decides whether an answer is right, wrong, or merely one that nobody foresaw."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from petals_dsl.dsl.primitives.wordforms import is_misspelt
from petals_dsl.english.inflection import is_known, is_uninflected, other_forms
from petals_dsl.identify.doubts import DOUBT, doubt_in
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import ErrorPointer, Source, Submission
from petals_dsl.practice.answers import END_MARKS, same_answer
from petals_dsl.practice.gaps import Gap, gap_between
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.making import MadeExercise
from petals_dsl.practice.matching import Answer
from petals_dsl.practice.nearest import align, corrected
from petals_dsl.practice.repairs import Outcome, has_a_misfit, judge_repair
from petals_dsl.practice.revisions import SAME_SENTENCE, Mistake, tokens

# The label that tells the learner what is known of an unforeseen answer.
Note = Literal["unforeseen", "doubtful", "off-task"]


class Judgement(NamedTuple):
    outcome: Outcome
    # The whole sentence, where only the words of a gap were given.
    answer: str
    # The nearest accepted response.
    model: str
    errors: Sequence[ErrorPointer] = ()
    note: Note = "unforeseen"


def judge(exercise: Exercise, text: str, identifier: Identifier) -> Judgement:
    if not Answer(text, exercise.strict).tokens:
        return Judgement("skipped", text, key_of(exercise))
    if isinstance(exercise, MadeExercise):
        return _judge_made(exercise, text, identifier)
    given = _given_sentence(exercise)
    if given and not exercise.accepts(text):
        text = _completed(text, gap_between(given.sentence, given.mended or ""))
    return _judge_written(exercise, given, text, identifier)


def key_of(exercise: Exercise) -> str:
    """One right answer: the nearest to the sentence in its prompt, or else the shortest."""
    if isinstance(exercise, MadeExercise):
        return exercise.key
    given = _given_sentence(exercise)
    return (given and given.mended) or align(Answer("", exercise.strict), exercise.filled_responses()).model


def _completed(text: str, gap: Gap | None) -> str:
    if not (gap and gap.takes(text)):
        return text
    words = text.strip(' .!?"“”()') or text
    return (gap if gap.wrong.lower() in words.lower().split() else gap.narrowed()).filled(words)


def _given_sentence(exercise: Exercise) -> Mistake | None:
    """The sentence of a prompt that asks for it again with a change, and the response that is nearest to it."""
    values = (value for each in exercise.applications for value in each.values.values())
    for sentence in (*values, exercise.prompt.partition(": ")[2]):
        if (answer := Answer(sentence, exercise.strict)).tokens:
            model = align(answer, exercise.filled_responses()).model
            if Mistake(model, "", None).likeness(tokens(sentence)) > SAME_SENTENCE:
                return Mistake(sentence, "", model)
    return None


def _judge_made(exercise: MadeExercise, text: str, identifier: Identifier) -> Judgement:
    mistake, key, strict = exercise.mistake, exercise.key, exercise.strict
    off_task = Judgement("unforeseen", text, key, note="off-task")
    is_short = bool(exercise.gap and exercise.gap.takes(text)) and not same_answer(text, key, strict)
    if is_short:
        text = _completed(text, exercise.gap)
    if same_answer(text, key, strict) and not same_answer(text, mistake.sentence, strict):
        return Judgement("right", text, key)
    # What the exercise does not train is overlooked, as it is in a written one.
    if not strict.capitals:
        text = text[:1].upper() + text[1:]
    if not (strict.end_punctuation or text.endswith(END_MARKS)):
        text += key[-1]
    if is_short and _has_a_new_word(exercise, text):
        return off_task
    repair = judge_repair(identifier, mistake, text)
    if repair.outcome == "wrong":
        return Judgement("wrong", text, key, repair.errors)
    if repair.outcome == "replaced" or not _keeps_to_the_task(exercise, text):
        return off_task
    return Judgement(repair.outcome, text, key, note="doubtful" if repair.is_doubted else "unforeseen")


def _has_a_new_word(exercise: MadeExercise, text: str) -> bool:
    """A whole sentence may be mended in any way, but a word alone is a small word, or a form of one that was there."""
    there = tokens(f"{exercise.key} {exercise.mistake.sentence}".lower())
    words = (word for word in tokens(text.lower()) if is_known(word) and not is_uninflected(word))
    return any({word, *other_forms(word)}.isdisjoint(there) for word in words)


def _keeps_to_the_task(exercise: MadeExercise, text: str) -> bool:
    if exercise.form == "choice":
        return exercise.mistake.is_fixed_in(text)
    wanted = {form for word in exercise.words for form in (word, *other_forms(word))}
    return not (wanted and wanted.isdisjoint(tokens(text.lower())))


def _judge_written(exercise: Exercise, given: Mistake | None, text: str, identifier: Identifier) -> Judgement:
    """A difference from the nearest response proves no error: the learner may have meant another sentence.

    So an answer is wrong only where a finder is sure of it, or where all that differs is misspelt or breaks a rule
    being trained. The proofreader is not believed against the words of a response.
    """
    answer = Answer(text, exercise.strict)
    steps, model = align(answer, exercise.filled_responses())
    if exercise.accepts(answer):
        return Judgement("right", text, model)
    if given and given.likeness(tokens(text)) < SAME_SENTENCE:
        return Judgement("unforeseen", text, model, note="off-task")
    submissions = Submission(Source(text)), Submission(Source(text), corrected=corrected(answer, steps))
    found, differences = (list(errors_that_count(each.pointers, answer)) for each in identifier.identify(submissions))
    found = [each for each in found if each.found_by != "proofreader" or any(_touch(each, d) for d in differences)]
    errors = [each for each in found if each.verdict == "wrong"]

    def is_certain(difference: ErrorPointer) -> bool:
        confirmed = difference.rule in exercise.rules or any(_touch(difference, error) for error in errors)
        misspelt = bool(difference.old) and all(map(is_misspelt, difference.old))
        return (confirmed or misspelt) and difference.verdict == "wrong"

    # A malrule's fix may lead away from what was asked. Then the difference explains the same error better.
    if all(map(is_certain, differences)) and not exercise.accepts(apply_edits(text, (error.edit for error in errors))):
        others = [error for error in errors if not any(_touch(error, each) for each in differences)]
        errors = sorted(differences + others, key=lambda error: error.edit)
    # A finder that is unsure, but whose fixes lead to an accepted response, is believed.
    if not errors and found and exercise.accepts(apply_edits(text, (each.edit for each in found))):
        errors = [each for each in differences if each.verdict == "wrong"]
    if errors:
        return Judgement("wrong", text, model, errors)
    if not given and not any(word.isalnum() for word in set(tokens(model.lower())) & set(tokens(text.lower()))):
        return Judgement("unforeseen", text, model, note="off-task")
    sentence = text[:1].upper() + text[1:] + ("" if text.endswith(END_MARKS) else model[-1] * model.endswith(END_MARKS))
    is_doubted = (
        bool(found) or bool(given and has_a_misfit(model, text)) or (doubt_in(identifier, sentence) or 0) >= DOUBT
    )
    return Judgement("unforeseen", text, model, note="doubtful" if is_doubted else "unforeseen")


def _touch(one: ErrorPointer, other: ErrorPointer) -> bool:
    return not one.text[min(one.end, other.end) : max(one.start, other.start)].strip()


def errors_that_count(errors: Iterable[ErrorPointer], answer: Answer) -> Iterator[ErrorPointer]:
    """Leaves out what the exercise overlooks, such as a small letter at the start."""
    for error in errors:
        mended = apply_edits(answer.text, [error.edit])
        if error.replacement is None or not same_answer(answer.text, mended, answer.strict):
            yield error
