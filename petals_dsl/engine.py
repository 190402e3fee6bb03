"""All that explaining needs and that is the same for every learner."""

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.languages import Languages
from petals_dsl.diagnostics import PetalsError
from petals_dsl.identify.identifier import Identifier
from petals_dsl.learner.profile import Audience
from petals_dsl.model import FINDERS, ErrorPointer, Submission
from petals_dsl.planning.lesson import Lesson
from petals_dsl.planning.planner import Planner

CHECKERS = (*FINDERS, "languagetool")


class Engine:
    """It knows no learner and no store, so a class or a server shares one. Each part is made when first needed."""

    def __init__(self, curriculum: Curriculum) -> None:
        self.curriculum, self.languages = curriculum, Languages(curriculum)
        self._identifiers: dict[bool, Identifier] = {}
        self._planners: dict[str | None, Planner] = {}

    def identifier(self, rules_only: bool) -> Identifier:
        if rules_only not in self._identifiers:
            self._identifiers[rules_only] = self._new_identifier(rules_only)
        return self._identifiers[rules_only]

    def _new_identifier(self, rules_only: bool) -> Identifier:
        return Identifier(self.curriculum, rules_only)

    def planner(self, personality: str | None) -> Planner:
        """Raises `PetalsError` for a personality that the curriculum lacks."""
        if personality not in self._planners:
            self._planners[personality] = Planner(self.curriculum, personality)
        return self._planners[personality]

    def is_said(self, pointer: ErrorPointer, unit: int | None) -> bool:
        """What a person pointed out is never left out, whatever has been taught."""
        return (
            pointer.found_by not in CHECKERS
            or self.curriculum.settings.units.treatment(pointer.rule, unit) != "leave-out"
        )

    def require_codes(self) -> None:
        if not self.curriculum.correction_codes.key:
            raise PetalsError('This curriculum has no correction codes. Add some under "correction-codes:".')

    def lesson(
        self, submission: Submission, audience: Audience, *, trace: bool = False, keep_paragraphs: bool = False
    ) -> Lesson:
        translation = self.languages.curriculum_in(audience.language).translation
        return Lesson(self.planner(audience.personality), translation, submission, audience, trace, keep_paragraphs)
