"""Runs the `flags` and `allows` lines of malrules, diagnoses and usages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from petals_dsl.curriculum.layers import is_own
from petals_dsl.curriculum.records import Record
from petals_dsl.diagnostics import Diagnostic, Severity
from petals_dsl.dsl.matching import WAIVED
from petals_dsl.dsl.patterns.examples import Example
from petals_dsl.dsl.patterns.fixes import FIX
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import Env
from petals_dsl.identify.diagnosis import diagnosis_env, makes
from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.findings import Finding, as_finding, first_word, rival_of, trusts_spelling
from petals_dsl.identify.identifier import Identifier
from petals_dsl.identify.parsing import parse_all
from petals_dsl.model import NO_WORD, Edit, ErrorPointer, Sentence, Source, Submission, Word


class _Trial(NamedTuple):
    pattern: Pattern
    example: Example
    before: list[Sentence]
    after: list[Sentence]
    # What all the malrules together find in a malrule's example.
    findings: list[Finding]

    @property
    def should_match(self) -> bool:
        return self.example.node.kind == "flags"

    def problem(self, code: str, message: str, hint: str = "", severity: Severity = "error") -> Diagnostic:
        hint = hint or f"See how far it gets: petals-dsl why {self.pattern.id} {_arguments(self)}"
        return Diagnostic(code, self.pattern.block.origin.place(self.example.node.children[0]), message, hint, severity)


def run_examples(patterns: Sequence[Pattern], identifier: Identifier) -> Iterator[Diagnostic]:
    examples = [(pattern, example) for pattern in patterns for example in (*pattern.flags, *pattern.allows)]
    jobs = [
        (Submission(Source(example.text)), corrected_text(example) if pattern.block.kind == "diagnosis" else None)
        for pattern, example in examples
    ]
    trials = [
        _Trial(pattern, example, list(before), list(after), [])
        for (pattern, example), (_, before, after) in zip(examples, parse_all(jobs), strict=True)
    ]
    of_malrules = [trial for trial in trials if trial.pattern.block.kind == "malrule"]
    for trial, findings in zip(of_malrules, _findings([each.before for each in of_malrules], identifier), strict=True):
        trial.findings.extend(findings)
    for pattern, own in groupby(trials, key=attrgetter("pattern")):
        run = {"malrule": _malrule, "diagnosis": _diagnosis, "usage": _usage}[pattern.block.kind]
        outcomes = [(trial, _outcome(trial)) for trial in own]
        for trial, _ in outcomes:
            yield from run(trial, identifier)
        for guard in pattern.block.node.all("unless", "except"):
            if all(_outcome(trial, guard.start) == outcome for trial, outcome in outcomes):
                yield _idle(pattern, guard)


def _outcome(trial: _Trial, waived: int | None = None) -> list[object]:
    """What the pattern makes of the example, if one of its guards is passed over."""
    pattern = trial.pattern
    if pattern.block.kind == "diagnosis":
        return [pattern.match(diagnosis_env(*_change(trial)) | {WAIVED: waived}, NO_WORD)]
    return [(first_word(pattern, env), env.get(FIX)) for env in _own_matches(trial, waived)]


def _idle(pattern: Pattern, guard: Node) -> Diagnostic:
    name = f'the exception "{guard.children[0].value}"' if len(guard.children) > 1 else "this line"
    hint = 'Add an "allows" line that only it saves, or remove it.'
    return Diagnostic("idle-exception", pattern.block.origin.place(guard), f"No example needs {name}.", hint, "warning")


def _change(trial: _Trial) -> tuple[ErrorPointer, Mapping[Word, Word]]:
    example = trial.example
    (pointer,), twins = place_changes(example.text, trial.before, trial.after, [_edit(example)], "correction")
    return pointer, twins


def flagged_rule_examples(rules: Iterable[Record], identifier: Identifier) -> Iterator[Diagnostic]:
    """Learners copy a rule's examples, so no malrule should find fault with one."""
    examples = [example for rule in rules for example in rule.items("examples") if is_own(example.location)]
    jobs = ((Submission(Source(example.value)), None) for example in examples if identifier.curriculum.malrules)
    texts = [list(parsed.before) for parsed in parse_all(jobs)]
    for example, findings in zip(examples, _findings(texts, identifier), strict=False):
        for finding in findings[:1]:
            hint = f"Correct the example, or narrow the malrule, at {finding.pattern.block.location}."
            yield Diagnostic("flagged-example", example.location, _flagged(finding, example.value), hint, "warning")


def _findings(texts: list[list[Sentence]], identifier: Identifier) -> list[list[Finding]]:
    found = identifier.malrules.find_in_each([sentence for text in texts for sentence in text])
    return [[finding for sentence in text for finding in found[sentence]] for text in texts]


def _flagged(finding: Finding, text: str) -> str:
    return f'The malrule "{finding.pattern.id}" flags this: {as_flags_line(finding, text)}.'


def _edit(example: Example) -> Edit:
    assert example.span is not None
    return Edit(*example.span, "") if example.fix is None else word_edit(example.text, *example.span, example.fix)


def corrected_text(example: Example) -> str:
    return apply_edits(example.text, [_edit(example)])


def _arguments(trial: _Trial) -> str:
    text = f'--text "{trial.example.text}"'
    return f'{text} --corrected-text "{corrected_text(trial.example)}"' if trial.after else text


def _own_matches(trial: _Trial, waived: int | None = None) -> Iterator[Env]:
    for word in (word for sentence in trial.before for word in sentence.words):
        env: Env = {WAIVED: waived}
        if trial.pattern.match(env, word) and trusts_spelling(trial.pattern, env):
            yield env


def as_flags_line(finding: Finding, text: str) -> str:
    """A finding as a `flags` line would state it."""
    start, end, replacement = finding.edit
    if finding.fix.old:
        start, end, replacement = finding.fix.old[0].start, finding.fix.old[-1].end, finding.fix.words or ""
    marked = f'"{text[:start]}[{text[start:end]}]{" " * (start == end and replacement[-1:] == " ")}{text[end:]}"'
    return marked if finding.fix.words is None else f'{marked} -> "{replacement.strip()}"'


def _malrule(trial: _Trial, identifier: Identifier) -> Iterator[Diagnostic]:
    pattern, example = trial.pattern, trial.example
    own = [as_finding(pattern, env) for env in _own_matches(trial)]
    if not trial.should_match and own:
        hint = 'Narrow it with a "when" or an "except" line.'
        yield trial.problem(
            "example-failed", f"This should be allowed, but it flags {as_flags_line(own[0], example.text)}.", hint
        )
        return
    final = trial.findings
    if not trial.should_match:
        # Brackets in an `allows` line mark some other error, so the sentence is not claimed to be correct.
        for other in final[:1] if example.span is None else ():
            hint = f"Narrow it, at {other.pattern.block.location}. If the error is real, put [brackets] around it here."
            yield trial.problem("flagged-example", _flagged(other, example.text), hint, "warning")
        return
    edit = _edit(example)

    def is_wanted(finding: Finding) -> bool:
        return finding.edit[:2] == edit[:2] if example.fix is None else makes(finding, edit, example.text)

    wanted = next(filter(is_wanted, own), None)
    if wanted is None:
        instead = f"it flags {as_flags_line(own[0], example.text)}" if own else "it finds nothing"
        yield trial.problem("example-failed", f"This should be flagged as shown, but {instead}.")
    elif not any(is_wanted(finding) and finding.pattern.rule == pattern.rule for finding in final):
        yield _outranked(trial, (rival_of(wanted, final) or wanted).pattern)


def _diagnosis(trial: _Trial, identifier: Identifier) -> Iterator[Diagnostic]:
    pattern, (pointer, twins) = trial.pattern, _change(trial)
    env = diagnosis_env(pointer, twins)
    matched = pattern.match(env, NO_WORD)
    if matched and not trial.should_match:
        hint = 'Narrow it with a "when" or an "except" line.'
        yield trial.problem("example-failed", "This correction should not match, but it does.", hint)
    elif trial.should_match and not matched:
        yield trial.problem("example-failed", "This correction should match, but it does not.")
    elif matched and not identifier.curriculum.rules[pattern.rule].general:  # a general rule is there to give way
        winner, _ = identifier.diagnoser.diagnose(pointer, twins) or (pattern, env)
        # A malrule that makes the very same fix knows the error at least as well.
        if winner.block.kind == "diagnosis" and winner.rule != pattern.rule:
            yield _outranked(trial, winner)


def _usage(trial: _Trial, identifier: Identifier) -> Iterator[Diagnostic]:
    start, end = trial.example.span or (0, len(trial.example.text))
    matches = list(_own_matches(trial))
    matched = any(start <= first_word(trial.pattern, env).start < end for env in matches)
    if matched != trial.should_match:
        should = "should" if trial.should_match else "should not"
        yield trial.problem("example-failed", f"This {should} count as a correct use.")


def _outranked(trial: _Trial, rival: Pattern) -> Diagnostic:
    message = f'This matches, but the {rival.block.kind} "{rival.id}" explains it first.'
    hint = f'Add the line "outranks {rival.id}", or narrow the other, at {rival.block.location}.'
    return trial.problem("outranked", message, hint)
