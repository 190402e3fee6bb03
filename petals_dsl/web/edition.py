"""One good load of the curriculum, and all that is derived from it. A reload drops the whole of it at once."""

from collections.abc import Mapping
from copy import copy
from functools import cache, cached_property

from petals_dsl.authoring.showing import Item, catalogue
from petals_dsl.curriculum import Curriculum, load_curriculum
from petals_dsl.engine import Engine
from petals_dsl.identify.finders.cores import usable_cores
from petals_dsl.identify.finders.memory import Memory
from petals_dsl.learner.store import Store
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.making import Maker
from petals_dsl.tutor import Tutor
from petals_dsl.web.sittings import Sittings


class Edition:
    def __init__(self, curriculum: Curriculum, rules_only: bool) -> None:
        self.curriculum, self._engine, self._rules_only = curriculum, Engine(curriculum), rules_only
        self.languages = self._engine.languages
        checker = self._engine.identifier(rules_only).checker
        checker.memory, checker.cores = Memory(), usable_cores()
        # Now and not when first needed, so that a mistake in an exercise keeps the last good edition serving.
        self.grammar = grammar_of(curriculum)
        self.maker = Maker(self._engine.identifier(rules_only))
        self.sittings = Sittings()

    def in_language(self, language: str | None) -> "Edition":
        """The same edition, with the curriculum as a reader of that language sees it."""
        edition = copy(self)
        edition.curriculum = self.languages.curriculum_in(language)
        return edition

    @property
    def labels(self) -> Mapping[str, str]:
        """A stand-alone curriculum borrows the words that it lacks."""
        return {name: own or _built_in_words()[0][name] for name, own in self.curriculum.labels.items()}

    @property
    def page(self) -> Mapping[str, str]:
        return {**_built_in_words()[1], **self.curriculum.settings.page}

    def tutor(
        self,
        level: str | None,
        personality: str | None,
        hints: bool,
        learner: str | None = None,
        store: Store | None = None,
        unit: str | None = None,
        language: str | None = None,
    ) -> Tutor:
        return Tutor(
            self._engine,
            level,
            personality,
            hints=hints,
            unit=unit,
            language=language,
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
