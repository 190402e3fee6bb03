"""Runs the `tests:` of a curriculum: what a sentence and a learner should yield."""

from collections.abc import Iterator

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, PetalsError, did_you_mean
from petals_dsl.dsl.patterns import split_brackets
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.model import Edit, Explanation, Report, Source, Span, Submission
from petals_dsl.tutor import Tutor

_Failure = tuple[str, str, str]


class TestRun:
    """Also notes which plans fired."""

    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum
        self._tutors: dict[tuple[str | None, str | None, bool], Tutor] = {}
        self.reached: set[tuple[str, str]] = set()

    def run(self) -> Iterator[Diagnostic]:
        for test in self._curriculum.records["tests"].values():
            if unknown := list(self._unknown_names(test)):
                yield from unknown
                continue
            for key, message, hint in self._failures(test):
                yield Diagnostic("test-failed", test.fields[key].location, f'Test "{test.id}": {message}', hint)

    def _unknown_names(self, test: Record) -> Iterator[Diagnostic]:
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

    def _failures(self, test: Record) -> Iterator[_Failure]:
        text, span = split_brackets(test.get("sentence"))
        if "code" in test.fields and span is None:
            yield "sentence", "a test with a code must show where the error is.", "Put [brackets] around the words."
            return
        try:
            explanations = self._explain(test, text, span)
        except PetalsError as error:
            yield "personality" if "personality" in test.fields else "sentence", "it cannot run.", str(error)
            return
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

    def _explain(self, test: Record, text: str, span: Span | None) -> list[Explanation]:
        key = test.get("level", None), test.get("personality", None), test.get("hints", False)
        if key not in self._tutors:
            self._tutors[key] = Tutor(self._curriculum, key[0], key[1], hints=key[2])
        reports = None
        if span and "code" in test.fields:
            start, end, fix = word_edit(text, *span, test.get("fix")) if "fix" in test.fields else (*span, None)
            reports = (
                Report(start, end, "pointer", test.get("code"), () if fix is None else (fix,), test.get("words", {})),
            )
        submission = Submission(Source(text), reports, test.get("corrected", None))
        (explanations,) = self._tutors[key].explain_all([submission], trace=True)
        for explanation in explanations:
            assert explanation.trace is not None
            self.reached.update(("plan", step.plan) for step in explanation.trace.plans if step.fired)
        return explanations

    def _mismatches(self, test: Record, text: str, span: Span | None, found: Explanation) -> Iterator[_Failure]:
        says = f"It says: {found.text}"
        wanted = self._curriculum.rules.get(test.get("rule"))
        if wanted and found.rule != (None if wanted.general else wanted.id):
            yield "rule", f'the rule is "{found.rule or "a general one"}", not "{wanted.id}".', says
        if "fix" in test.fields and not _has_fix(text, span, test.get("fix"), found):
            yield "fix", f'the fix is "{(found.replacement or "").strip()}", not "{test.get("fix")}".', says
        tags = [proposition.tag for proposition in found.propositions]
        said = f"The tags said are: {', '.join(tags)}. Add --trace to explain to see why."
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
