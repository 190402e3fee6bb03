"""Everything that `check` looks at."""

import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from petals_dsl.authoring.correct_english import flagged_correct_english
from petals_dsl.authoring.curriculum_tests import CurriculumTests
from petals_dsl.authoring.examples import flagged_rule_examples, run_examples
from petals_dsl.authoring.exercises import flagged_responses
from petals_dsl.authoring.readability import dangling_wording, hard_wording
from petals_dsl.authoring.reminders import reminders
from petals_dsl.authoring.translating import Coverage, check_translations
from petals_dsl.authoring.unused import unused_entries
from petals_dsl.curriculum import Curriculum, inspect_curriculum
from petals_dsl.curriculum.layers import Unsaved, is_own
from petals_dsl.diagnostics import Diagnostic
from petals_dsl.identify.identifier import Identifier
from petals_dsl.practice.compiling import ExerciseCompiler
from petals_dsl.practice.grammar import Grammar
from petals_dsl.render.diagnostics import as_data
from petals_dsl.render.text import counted


class Checked(NamedTuple):
    diagnostics: list[Diagnostic]
    # Each file's text, by the name that diagnostics give it.
    texts: dict[str, str]
    # How many rules, examples and tests were checked. Empty if errors kept the examples and tests from running.
    counts: dict[str, int]
    # The ids of the plans and the malrules that no curriculum test reaches.
    untested: dict[str, list[str]]
    translations: list[Coverage]
    # What the coursebook's units cover, if there are any.
    units: str = ""

    def count(self, severity: str) -> int:
        return sum(diagnostic.severity == severity for diagnostic in self.diagnostics)

    def as_data(self) -> dict[str, object]:
        coverages = [{**each._asdict(), "stale": list(map(str, each.stale))} for each in self.translations]
        return {"diagnostics": list(map(as_data, self.diagnostics)), "untested": self.untested} | (
            {"translations": coverages} if coverages else {}
        )

    def summary(self) -> str:
        errors, warnings = self.count("error"), self.count("warning")
        found = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" if errors or warnings else "No problems"
        scope = f" in {', '.join(counted(count, kind) for kind, count in self.counts.items())}."
        return found + (scope if self.counts else ". Examples and tests run once the errors are mended.")


def untried(diagnostics: list[Diagnostic], texts: dict[str, str]) -> Checked:
    """Before any example or test has run."""
    return Checked(diagnostics, texts, {}, {"plans": [], "malrules": []}, [])


def check_curriculum(directory: Path | None = None, unsaved: Unsaved | None = None) -> Checked:
    """What a curriculum takes from the built-in one is checked for errors, but its examples are not run again."""
    curriculum, diagnostics, texts = inspect_curriculum(directory, unsaved)
    checked = untried(diagnostics, texts)
    exercises = ExerciseCompiler(curriculum)
    diagnostics += exercises.problems
    # Until it loads whole, anything could seem unused and any example could fail.
    if not checked.count("error"):
        _try_out(curriculum, exercises.grammar, checked)
        problems, checked.translations[:] = check_translations(curriculum, texts)
        diagnostics += problems
    diagnostics += (*hard_wording(curriculum), *dangling_wording(curriculum), *reminders(texts))
    if directory:
        command = f"petals-dsl why --curriculum {shlex.quote(str(directory))} "
        diagnostics[:] = [replace(each, hint=each.hint.replace("petals-dsl why ", command)) for each in diagnostics]
    diagnostics[:] = sorted(dict.fromkeys(diagnostics), key=lambda diagnostic: diagnostic.location)
    return checked._replace(units=_covered_by_units(curriculum) if checked.counts else "")


def _covered_by_units(curriculum: Curriculum) -> str:
    units = curriculum.settings.units
    sizes = Counter(place for rule, place in units.places.items() if rule in curriculum.rules)
    each = ", ".join(f"unit {name}: {sizes[place]}" for place, name in enumerate(units.ids))
    covered = f"The units hold {counted(sizes.total(), 'rule')} ({each})."
    others = f"In no unit: {counted(len(curriculum.rules) - sizes.total(), 'rule')} (in-no-unit: {units.in_no_unit})."
    return f"{covered} {others}" if units.ids else ""


def _try_out(curriculum: Curriculum, exercises: Grammar, checked: Checked) -> None:
    patterns = [each for each in curriculum.patterns if is_own(each.block.origin.place(each.block.node.children[-1]))]
    identifier, tests = Identifier(curriculum), CurriculumTests(curriculum)
    checked.diagnostics.extend(unused_entries(curriculum))
    # An amendment can leave a built-in exception idle, which is nothing for its author to mend.
    problems = run_examples(patterns, identifier)
    checked.diagnostics.extend(each for each in problems if each.severity == "error" or is_own(each.location))
    checked.diagnostics.extend(flagged_rule_examples(curriculum.records["rules"].values(), identifier))
    added = [pattern for pattern in patterns if is_own(pattern.block.location)]
    if curriculum.extends_built_in:
        checked.diagnostics.extend(flagged_correct_english(added, curriculum))
    checked.diagnostics.extend(flagged_responses(exercises, identifier))
    checked.diagnostics.extend(tests.run())
    checked.counts.update(
        rule=sum(is_own(record.location) for record in curriculum.records["rules"].values()),
        example=sum(len(pattern.flags) + len(pattern.allows) for pattern in patterns),
        test=len(curriculum.records["tests"]),
    )
    checked.untested["plans"] += [
        plan.id for plan in curriculum.plans if is_own(plan.block.location) and plan.id not in tests.fired_plans
    ]
    checked.untested["malrules"] += sorted(
        pattern.id
        for pattern in added
        if pattern.block.kind == "malrule" and pattern.block.location not in tests.places_reached
    )
