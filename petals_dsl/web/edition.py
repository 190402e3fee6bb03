"""One good load of the curriculum, and all that is derived from it. A reload drops the whole of it at once."""

from collections.abc import Mapping
from functools import cache, cached_property

from petals_dsl.authoring.showing import Item, catalogue
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.identify.identifier import Identifier
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.tutor import Tutor
from petals_dsl.web.sittings import Sittings


class Edition:
    def __init__(self, curriculum: Curriculum, rules_only: bool) -> None:
        self.curriculum = curriculum
        self.personalities = sorted({paragraph.author for paragraph in curriculum.paragraphs if paragraph.author})
        # A stand-alone curriculum borrows the words that it lacks.
        labels, page = _built_in_words()
        self.labels = {name: own or labels[name] for name, own in curriculum.labels.items()}
        self.page = {**page, **curriculum.settings.page}
        # Now and not when first needed, so that a mistake in an exercise keeps the last good edition serving.
        self.grammar = grammar_of(curriculum)
        self.practised_rules = {rule for exercise in self.grammar.exercises for rule in exercise.rules}
        self.sittings = Sittings()
        self._tutors: dict[tuple[str | None, str | None, bool], Tutor] = {}
        self._identifier = Identifier(curriculum, rules_only)

    def tutor(self, level: str | None, personality: str | None, hints: bool) -> Tutor:
        """One that keeps no record. Only real levels and personalities get one, so there are few."""
        key = level and level.upper(), personality, hints
        if key not in self._tutors:
            self._tutors[key] = self.adopt(Tutor(self.curriculum, level, personality, hints=hints))
        return self._tutors[key]

    def adopt(self, tutor: Tutor) -> Tutor:
        """Finding errors is the same for every learner, so what it remembers is shared."""
        tutor.identifier = self._identifier
        return tutor

    @cached_property
    def practice_identifier(self) -> Identifier:
        return Identifier(self.curriculum, rules_only=True)

    @cached_property
    def items(self) -> list[Item]:
        return catalogue(self.curriculum)


@cache
def _built_in_words() -> tuple[Mapping[str, str], Mapping[str, str]]:
    built_in = load_curriculum()
    return built_in.labels, built_in.settings.page
