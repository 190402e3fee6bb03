"""A response grammar: exercises, and the templates that they apply."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from petals_dsl.curriculum.entries import Entry
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.dsl.syntax.responses import Fillers, Response, filled
from petals_dsl.learner.keys import folded
from petals_dsl.practice.answers import LENIENT, Strictness
from petals_dsl.practice.matching import Answer, count_responses

# A response that is only a slot fits any answer, so it shows nothing about what may fill the slot.
MIN_TEMPLATE_WORDS = 2


@dataclass(eq=False)
class Template:
    id: str
    slots: tuple[str, ...]
    prompt: str
    responses: list[Response]

    def prompt_with(self, values: Mapping[str, str]) -> str:
        return re.sub(r"\w+", lambda word: values.get(word[0], word[0]), self.prompt)

    def shows(self, slot: str) -> bool:
        return slot in re.findall(r"\w+", self.prompt)


@dataclass(eq=False)
class Application:
    template: Template
    # Each slot's text, as the prompt shows it.
    values: Mapping[str, str]
    # For the slots that the template's responses have.
    fillers: dict[str, list[Response]]


@dataclass(eq=False)
class Exercise(Entry):
    prompt: str = ""
    responses: list[Response] = field(default_factory=list)
    applications: list[Application] = field(default_factory=list)
    # The ids of the rules that it trains.
    rules: tuple[str, ...] = ()
    strict: Strictness = LENIENT

    @property
    def kind(self) -> str:
        return "exercise"

    def sources(self) -> Iterator[tuple[list[Response], Fillers]]:
        """Its own responses and its templates', each with what fills their slots."""
        yield self.responses, {}
        for application in self.applications:
            yield application.template.responses, application.fillers

    def accepts(self, answer: Answer | str) -> bool:
        read = Answer(answer, self.strict) if isinstance(answer, str) else answer
        return any(read.fits(responses, fillers) for responses, fillers in self.sources())

    def filled_responses(self) -> list[Response]:
        return [filled(response, fillers) for responses, fillers in self.sources() for response in responses]


@dataclass(eq=False)
class Grammar:
    exercises: Sequence[Exercise]
    templates: Sequence[Template] = ()

    @cached_property
    def _by_name(self) -> dict[str, Exercise]:
        return {folded(name): each for each in self.exercises for name in (each.prompt, each.id)}

    def exercise(self, name: str) -> Exercise:
        """By its id or its prompt."""
        if found := self._by_name.get(folded(name)):
            return found
        hint = did_you_mean(name, (name for each in self.exercises for name in (each.id, each.prompt)))
        raise PetalsError(f'No exercise has the id or prompt "{name}". {hint}'.rstrip())

    def lists(self) -> Iterator[list[Response]]:
        """Each list of responses or fillers, once."""
        yield from (template.responses for template in self.templates)
        for exercise in self.exercises:
            yield exercise.responses
            yield from (fillers for application in exercise.applications for fillers in application.fillers.values())

    def count_responses(self) -> int:
        return sum(count_responses(each.filled_responses(), each.strict) for each in self.exercises)

    def copy(self) -> "Grammar":
        """With its own lists of responses, in the same order, so that the two can be compared later."""
        templates = {each: replace(each, responses=[*each.responses]) for each in self.templates}

        def applied(old: Application) -> Application:
            return Application(templates[old.template], old.values, {slot: [*v] for slot, v in old.fillers.items()})

        exercises = [
            replace(each, responses=[*each.responses], applications=list(map(applied, each.applications)))
            for each in self.exercises
        ]
        return Grammar(exercises, list(templates.values()))
