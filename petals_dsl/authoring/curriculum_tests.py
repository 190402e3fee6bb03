"""Runs the `tests:` of a curriculum: what a sentence and a learner should yield."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.records import Record
from petals_dsl.curriculum.references import unknown_reference
from petals_dsl.diagnostics import Diagnostic, Location, did_you_mean
from petals_dsl.dsl.patterns.examples import split_brackets
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.learner.store import Store
from petals_dsl.model import Edit, Explanation, Report, Source, Span, Submission
from petals_dsl.tutor import Tutor

_Failure = tuple[str, str, str]


def submission_of(test: Record) -> Submission:
    text, span = split_brackets(test.get("sentence"))
    reports = None
    if span and "code" in test.fields:
        start, end, fix = word_edit(text, *span, test.get("fix")) if "fix" in test.fields else (*span, None)
        fixes = () if fix is None else (fix,)
        reports = (Report(start, end, "pointer", test.get("code"), fixes, test.get("words", {})),)
    return Submission(Source(text), reports, test.get("corrected", None))


class CurriculumTests:
    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum
        self.fired_plans: set[str] = set()
        # The places of the malrules, diagnoses and map entries that led to a rule.
        self.places_reached: set[Location | None] = set()

    def run(self) -> Iterator[Diagnostic]:
        # Tests with the same kind of learner are parsed together. One with a past has a learner of its own.
        groups: dict[tuple[object, ...], list[Record]] = defaultdict(list)
        for test in self._curriculum.records["tests"].values():
            mistakes = list(self._mistakes(test))
            yield from mistakes
            if not mistakes:
                own = test.id if test.get("earlier") else None
                groups[own, *map(test.get, ("level", "personality", "hints", "unit", "proofreader"))].append(test)
        for tests in groups.values():
            for test, explanations in zip(tests, self._explain(tests), strict=True):
                self._note_reach(explanations)
                for key, message, hint in self._failures(test, explanations):
                    yield Diagnostic("test-failed", test.fields[key].location, f'Test "{test.id}": {message}', hint)

    def _explain(self, tests: list[Record]) -> list[list[Explanation]]:
        like = tests[0]
        earlier = [each if isinstance(each, dict) else {"text": each} for each in like.get("earlier", ())]
        with closing(Store(None)) as store:
            tutor = Tutor(
                self._curriculum,
                like.get("level", None),
                like.get("personality", None),
                hints=like.get("hints", False),
                unit=like.get("unit", None),
                rules_only=not like.get("proofreader", False),
                learner="test" if earlier else None,
                store=store,
            )
            for each in earlier:
                tutor.explain(each["text"], each.get("corrected"))
            return list(tutor.explain_all(map(submission_of, tests), trace=True))

    def _note_reach(self, explanations: list[Explanation]) -> None:
        for trace in filter(None, (explanation.trace for explanation in explanations)):
            self.fired_plans.update(step.plan for step in trace.plans if step.fired)
            self.places_reached.update(step.location for step in trace.steps)

    def _mistakes(self, test: Record) -> Iterator[Diagnostic]:
        rules, tags = self._curriculum.rules, self._curriculum.tags
        if "rule" in test.fields and test.get("rule") not in rules:
            hint = did_you_mean(test.get("rule"), rules, 'Add it under "rules:".')
            yield Diagnostic(
                "unknown-reference", test.fields["rule"].location, f'There is no rule "{test.get("rule")}".', hint
            )
        for tag in (*test.items("says"), *test.items("never-says")):
            if tag.value not in tags:
                hint = did_you_mean(tag.value, tags, 'Declare it under "tags:".')
                yield Diagnostic("unknown-tag", tag.location, f'There is no tag "{tag.value}".', hint)
        if "code" in test.fields and split_brackets(test.get("sentence"))[1] is None:
            message = "A test with a code must show where the error is."
            yield Diagnostic(
                "bad-example", test.fields["sentence"].location, message, "Put [brackets] around the words."
            )
        if (unit := test.fields.get("unit")) and self._curriculum.settings.units.find(unit.value) is None:
            yield unknown_reference(unit.value, unit.location, "units", self._curriculum.settings.units.ids)
        if name := test.fields.get("personality"):
            known = self._curriculum.personalities
            if name.value not in known:
                hint = did_you_mean(name.value, known, "A personality is an author in corpus/, or a voice.")
                yield Diagnostic("unknown-reference", name.location, f'There is no personality "{name.value}".', hint)

    def _failures(self, test: Record, explanations: list[Explanation]) -> Iterator[_Failure]:
        text, span = split_brackets(test.get("sentence"))
        fixes = [Edit(each.start, each.end, each.replacement) for each in explanations if each.replacement is not None]
        if "becomes" in test.fields and (result := apply_edits(text, fixes)) != test.get("becomes"):
            yield "becomes", f"it becomes: {result}", "Add --trace to explain to see what made each fix."
        if span:
            explanations = [each for each in explanations if each.start <= span[1] and span[0] <= each.end]
        if test.get("correct", False):
            for found in explanations[:1]:
                yield "correct", f'nothing should be found, but "{found.original}" is.', f"It says: {found.text}"
        elif not explanations:
            hint = f'See how far it gets: petals-dsl why {test.get("rule", "ID")} --text "{text}"'
            yield "sentence", "no error is found.", hint
        else:
            yield from min((list(self._mismatches(test, text, span, each)) for each in explanations), key=len)

    def _mismatches(self, test: Record, text: str, span: Span | None, found: Explanation) -> Iterator[_Failure]:
        says = f"It says: {found.text}"
        wanted = self._curriculum.rules.get(test.get("rule"))
        if wanted and found.rule != (None if wanted.general else wanted.id):
            yield "rule", f'the rule is "{found.rule or "a general one"}", not "{wanted.id}".', says
        if "fix" in test.fields and not _has_fix(text, span, test.get("fix"), found):
            yield "fix", f'the fix is "{(found.replacement or "").strip()}", not "{test.get("fix")}".', says
        if test.get("verdict", found.verdict) != found.verdict:
            yield "verdict", f'the verdict is "{found.verdict}", not "{test.get("verdict")}".', says
        tags = [proposition.tag for proposition in found.propositions]
        said = f"The tags said are: {', '.join(tags) or 'none'}. Add --trace to explain to see why."
        for key, within, hint in (("says", tags, said), ("mentions", found.text.lower(), says)):
            for item in test.get(key, ()):
                if (item if key == "says" else item.lower()) not in within:
                    yield key, f'"{item}" is not said.', hint
            for item in test.get(f"never-{key}", ()):
                if (item if key == "says" else item.lower()) in within:
                    yield f"never-{key}", f'"{item}" is said.', hint


def _has_fix(text: str, span: Span | None, fix: str, found: Explanation) -> bool:
    if found.replacement is None:
        return False
    if span is None:
        return found.replacement.strip() == fix
    made = apply_edits(text, [Edit(found.start, found.end, found.replacement)])
    return made == apply_edits(text, [word_edit(text, *span, fix)])
