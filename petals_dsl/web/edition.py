"""One good load of the curriculum, and all that is derived from it. A reload drops the whole of it at once."""

from collections.abc import Mapping
from functools import cache, cached_property

from petals_dsl.authoring.showing import Item, catalogue
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.engine import Engine
from petals_dsl.learner.store import Store
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.tutor import Tutor
from petals_dsl.web.sittings import Sittings


class Edition:
    def __init__(self, curriculum: Curriculum, rules_only: bool) -> None:
        self.curriculum, self._engine, self._rules_only = curriculum, Engine(curriculum), rules_only
        # A stand-alone curriculum borrows the words that it lacks.
        labels, page = _built_in_words()
        self.labels = {name: own or labels[name] for name, own in curriculum.labels.items()}
        self.page = {**page, **curriculum.settings.page}
        # Now and not when first needed, so that a mistake in an exercise keeps the last good edition serving.
        self.grammar = grammar_of(curriculum)
        self.practised_rules = {rule for exercise in self.grammar.exercises for rule in exercise.rules}
        self.sittings = Sittings()

    def tutor(
        self,
        level: str | None,
        personality: str | None,
        hints: bool,
        learner: str | None = None,
        store: Store | None = None,
        unit: str | None = None,
    ) -> Tutor:
        return Tutor(
            self._engine,
            level,
            personality,
            hints=hints,
            unit=unit,
            rules_only=self._rules_only,
            learner=learner,
            store=store,
        )

    @cached_property
    def items(self) -> list[Item]:
        return catalogue(self.curriculum)


@cache
def _built_in_words() -> tuple[Mapping[str, str], Mapping[str, str]]:
    built_in = load_curriculum()
    return built_in.labels, built_in.settings.page
