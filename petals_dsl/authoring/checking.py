"""Everything that `check` looks at."""

from pathlib import Path
from typing import NamedTuple

from petals_dsl.authoring.curriculum_tests import TestRun
from petals_dsl.authoring.examples import run_examples
from petals_dsl.curriculum import inspect_curriculum
from petals_dsl.curriculum.loading import BUILT_IN_PREFIX
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.identify.identifier import Identifier


class Checked(NamedTuple):
    diagnostics: list[Diagnostic]
    texts: dict[str, str]


def check_curriculum(directory: Path | None = None) -> Checked:
    curriculum, diagnostics, texts = inspect_curriculum(directory)
    if not any(problem.severity == "error" for problem in diagnostics):
        patterns = (*curriculum.malrules, *curriculum.diagnoses, *curriculum.usages)
        own = [pattern for pattern in patterns if not pattern.block.location.file.startswith(BUILT_IN_PREFIX)]
        diagnostics += run_examples(own, Identifier(curriculum))
        diagnostics += TestRun(curriculum).run()
    return Checked(sorted(diagnostics, key=lambda problem: problem.location), texts)
