"""An exercise's prompt as prose, of which only the instruction is translated."""

import re
from collections.abc import Collection

from petals_dsl.curriculum import Curriculum
from petals_dsl.model.prose import Prose, filled, slots_in
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.making import MadeExercise


def prompt_wording(prompt: str, slots: Collection[str]) -> str:
    """With its slots in braces, as in any other wording."""
    escaped = re.sub("[{}]", r"\g<0>\g<0>", prompt)
    return re.sub(r"\w+", lambda word: f"{{{word[0]}}}" if word[0] in slots else word[0], escaped)


def asked(exercise: Exercise, curriculum: Curriculum) -> tuple[str, str]:
    """What to do, in the curriculum's language, and the English sentence to do it with, where that stands apart."""
    if isinstance(exercise, MadeExercise):
        return exercise.instruction(curriculum.labels), exercise.sentence
    return curriculum.translation.of(_prompt_of(exercise)), ""


def _prompt_of(exercise: Exercise) -> Prose:
    for application in exercise.applications:
        template, values = application.template, application.values
        if template.prompt_with(values).split() == exercise.prompt.split():
            wording = prompt_wording(template.prompt, values)
            return filled(exercise.prompt, wording, [values[slot] for slot in slots_in(wording)])
    return Prose(exercise.prompt)
