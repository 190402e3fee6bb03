"""Finds the templates in a flat grammar, whose every response is spelt out."""

from collections import Counter
from collections.abc import Iterator

from petals_dsl.dsl.syntax.responses import Response, Slot
from petals_dsl.practice.factoring import factored
from petals_dsl.practice.grammar import MIN_TEMPLATE_WORDS, Application, Exercise, Grammar, Template

PROMPT, WORDS = "PROMPT", "WORDS"

# The words before and after the slot, in each response of a template.
_Frames = tuple[tuple[Response, Response], ...]


def with_templates(flat: Grammar) -> Grammar:
    """It accepts exactly what `flat` does. Prompts whose responses differ in just one phrase get one template."""
    readings = {exercise: dict.fromkeys(_readings(exercise.responses)) for exercise in flat.exercises}
    sharers = Counter(frames for each in readings.values() for frames in each)

    def saving(frames: _Frames) -> int:
        return (sharers[frames] - 1) * sum(len(before) + len(after) for before, after in frames)

    chosen = {exercise: max(each, key=saving, default=()) for exercise, each in readings.items()}
    shared = [frames for frames, users in Counter(chosen.values()).items() if users > 1 and saving(frames)]
    templates = {}
    for number, frames in enumerate(sorted(shared, key=saving, reverse=True), 1):
        lines = factored((*before, Slot(WORDS), *after) for before, after in frames)
        templates[frames] = Template(f"template-{number}", (PROMPT, WORDS), PROMPT, lines)
    exercises = []
    for exercise, own in chosen.items():
        rest, applications = exercise.responses, []
        # A prompt that is like no other in all its responses may still be so in some.
        for frames in [own] if own in templates else templates:
            if fillers := _fillers(frames, rest):
                covered = {before + filler + after for before, after in frames for filler in fillers}
                rest = [response for response in rest if response not in covered]
                applications = [Application(templates[frames], {PROMPT: exercise.prompt}, {WORDS: factored(fillers)})]
                break
        exercises.append(Exercise(exercise.id, exercise.prompt, factored(rest), applications))
    return Grammar(exercises, list(templates.values()))


def _readings(responses: list[Response]) -> Iterator[_Frames]:
    """For each phrase of the shortest response, the frames that it has in all of them."""
    shortest = min(responses, key=len, default=())
    for start in range(len(shortest)):
        places = [(each, at) for each in responses for at, word in enumerate(each) if word == shortest[start]]
        for size in range(1, len(shortest) - start + 1):
            phrase = shortest[start : start + size]
            places = [(each, at) for each, at in places if each[at : at + size] == phrase]
            if any(len(each) - size >= MIN_TEMPLATE_WORDS for each, _ in places):
                yield tuple(sorted({(each[:at], each[at + size :]) for each, at in places}))


def _fillers(frames: _Frames, responses: list[Response]) -> list[Response]:
    known = set(responses)
    before, after = max(frames, key=lambda frame: len(frame[0]) + len(frame[1]))
    middles = dict.fromkeys(each[len(before) : len(each) - len(after)] for each in responses)
    return [middle for middle in middles if middle and all(b + middle + a in known for b, a in frames)]
