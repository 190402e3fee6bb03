"""Why a malrule, a diagnosis or a plan did or did not fire on a text."""

from collections.abc import Iterator, Sequence

from petals_dsl.authoring.answers import Answer, unchecked_answers
from petals_dsl.authoring.finders import Run
from petals_dsl.authoring.showing import refuse_switched_off
from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import Location, PetalsError, did_you_mean
from petals_dsl.dsl.matching import FURTHEST, Progress
from petals_dsl.dsl.patterns.pattern import Pattern
from petals_dsl.dsl.primitives.wordforms import is_misspelt, text_of
from petals_dsl.dsl.values import Env
from petals_dsl.english.parser import analyse
from petals_dsl.identify.diagnosis import diagnosis_env
from petals_dsl.identify.edits.align import find_edits
from petals_dsl.identify.edits.make_pointers import place_changes
from petals_dsl.identify.findings import as_finding, named_words, rival_of, trusts_spelling
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import NO_WORD, Sentence
from petals_dsl.model.trace import Values
from petals_dsl.tutor import Tutor

_MOST_WORDS_SHOWN = 6


def why(name: str, text: str, corrected: str | None, tutor: Tutor) -> tuple[list[Answer], list[Sentence]]:
    """The answers, and the parses they rest on. A rule's id stands for all its malrules, or all its diagnoses."""
    curriculum = tutor.curriculum
    patterns = [pattern for pattern in curriculum.patterns if name in (pattern.id, pattern.rule)]
    is_plan = any(plan.id == name for plan in curriculum.plans)
    if not patterns and not is_plan:
        refuse_switched_off(name, curriculum)
        if name in curriculum.rules:
            raise PetalsError(f'The rule "{name}" has no malrule or diagnosis, so only a code can lead to it.')
        known = [*curriculum.rules, *askable(curriculum)]
        hint = did_you_mean(name, known, '"petals-dsl show WORD" lists the entries that mention a word.')
        raise PetalsError(f'No rule, malrule, diagnosis, usage or plan is called "{name}". {hint}')
    before, after = analyse(text), analyse(corrected or "")
    answers = list(_plan(name, text, corrected, tutor)) if is_plan else []
    identifier = tutor.identifier
    if patterns and corrected is None and any(pattern.block.kind != "usage" for pattern in patterns):
        run = Run(text, before, identifier)
        return [*answers, *_in_raw_text(_relevant(patterns, False), run, identifier)], run.respelt or before
    for pattern in _relevant(patterns, corrected is not None):
        traced = pattern.traced()
        if pattern.block.kind == "diagnosis":
            answers += _diagnosis(traced, text, before, corrected, after, identifier)
        else:
            answers += _search(traced, before, identifier)
    return answers, [*before, *after] if patterns else []


def askable(curriculum: Curriculum) -> list[str]:
    """The ids that `why` answers for."""
    names = {name for pattern in curriculum.patterns for name in (pattern.id, pattern.rule)}
    return sorted(names | {plan.id for plan in curriculum.plans})


def _in_raw_text(patterns: Sequence[Pattern], run: Run, identifier: Identifier) -> Iterator[Answer]:
    yield from unchecked_answers(run.text, run.checked.unchecked, identifier.curriculum)
    if not run.respelt and run.checked.unchecked:
        return
    rules = {pattern.rule for pattern in patterns}
    for pattern in patterns:
        if pattern.block.kind == "malrule":
            yield from run.as_it_turned_out(pattern, _search(pattern.traced(), run.read_by(pattern), identifier))
        elif pattern.block.kind == "diagnosis" and not run.leads_to(rules):
            yield _nothing_to_diagnose(pattern)
    yield from run.proposals(rules)


def _relevant(patterns: Sequence[Pattern], has_correction: bool) -> Sequence[Pattern]:
    kinds = ("malrule", "diagnosis") if has_correction else ("malrule",)
    return [pattern for pattern in patterns if pattern.block.kind in kinds] or patterns


def _subject(pattern: Pattern) -> str:
    return f"{pattern.block.kind} {pattern.id}"


def _bound(pattern: Pattern, env: Env) -> Values:
    return tuple((name, pattern.describe(word)) for name, word in named_words(pattern, env).items())


def _stopped(pattern: Pattern, progress: Progress, attempt: str) -> Answer:
    origin = pattern.block.origin
    outcome = f"{attempt}, it stops at: {origin.quote(progress.clause)}"
    values = tuple(progress.values.items()) or (("words found there", "none"),)
    return Answer(_subject(pattern), False, outcome, origin.place(progress.clause), values)


def _search(pattern: Pattern, sentences: Sequence[Sentence], identifier: Identifier) -> Iterator[Answer]:
    failures = []
    matched = False
    for word in (word for sentence in sentences for word in sentence.words):
        env: Env = {}
        if pattern.match(env, word):
            matched = True
            yield _matched(pattern, env, word.sentence, identifier)
        else:
            failures.append((env[FURTHEST], word))
    if matched:
        return
    # Of the words that fail at the same clause, those that passed most of its tests came nearest.
    best = max(((progress.step, len(progress.values)) for progress, _ in failures), default=None)
    nearest = [(progress, word) for progress, word in failures if (progress.step, len(progress.values)) == best]
    if best and (best[0] > 0 or len(nearest) <= 3):
        for progress, word in nearest[:3]:
            yield _stopped(pattern, progress, f'from "{word.text}"')
    else:
        (find,) = pattern.block.node.all("find")
        origin = pattern.block.origin
        outcome = f"no word passes: {origin.quote(find)}"
        yield Answer(_subject(pattern), False, outcome, origin.place(find), _tried([each for each, _ in nearest]))


def _tried(attempts: Sequence[Progress]) -> Values:
    """A line for each word at which a `find` was tried, with all that its tests read there."""
    lines = []
    for (name, word), *read in (attempt.values.items() for attempt in attempts if attempt.values):
        lines.append((name, "; ".join([word, *(f"{test} = {value}" for test, value in read)])))
    left_out = len(lines) - _MOST_WORDS_SHOWN
    return (*lines[:_MOST_WORDS_SHOWN], *[("other words that got as far", str(left_out))] * (left_out > 0))


def _matched(pattern: Pattern, env: Env, sentence: Sentence, identifier: Identifier) -> Answer:
    fired, outcome = True, "it matches"
    if not trusts_spelling(pattern, env):
        word = next(word for word in named_words(pattern, env).values() if word.tag and is_misspelt(word))
        fired, outcome = False, f'it matches, but "{word.text}" is not in the dictionary (see even-if-misspelt)'
    elif pattern.block.kind == "malrule":
        finding = as_finding(pattern, env)
        fix = "" if finding.fix.words is None else f' -> "{finding.fix.words}"'
        outcome = f'it flags "{text_of(finding.fix.old)}"{fix}'
        rival = rival_of(finding, identifier.malrules.find(sentence))
        if rival and rival.pattern.id != pattern.id:
            fired, outcome = False, f"{outcome}, but {_subject(rival.pattern)} takes those words first"
    return Answer(_subject(pattern), fired, outcome, pattern.block.location, _bound(pattern, env))


def _nothing_to_diagnose(pattern: Pattern) -> Answer:
    outcome = "there is no change to explain: give the right text with --corrected-text"
    return Answer(_subject(pattern), False, outcome, pattern.block.location)


def _diagnosis(
    pattern: Pattern,
    text: str,
    before: Sequence[Sentence],
    corrected: str | None,
    after: Sequence[Sentence],
    identifier: Identifier,
) -> Iterator[Answer]:
    edits = [] if corrected is None else find_edits(text, before, corrected, after)
    if not edits:
        yield _nothing_to_diagnose(pattern)
    pointers, twins = place_changes(text, before, after, edits, "correction")
    for pointer in pointers:
        change = f'for "{text_of(pointer.old)}" -> "{text_of(pointer.new)}"'
        env = diagnosis_env(pointer, twins)
        if not pattern.match(env, NO_WORD):
            yield _stopped(pattern, env[FURTHEST], change)
            continue
        winner, _ = identifier.diagnoser.diagnose(pointer, twins) or (pattern, env)
        wins = winner.block is pattern.block
        outcome = f"{change}, it matches" + ("" if wins else f", but {_subject(winner)} explains it first")
        yield Answer(_subject(pattern), wins, outcome, pattern.block.location, _bound(pattern, env))


def _plan(name: str, text: str, corrected: str | None, tutor: Tutor) -> Iterator[Answer]:
    explanations = tutor.explain(text, corrected, trace=True)
    yield from unchecked_answers(text, explanations.unchecked, tutor.curriculum)
    if not explanations:
        where = "what was checked" if explanations.unchecked else "this text"
        outcome = f"no error is found in {where}, so no plan runs"
        yield Answer(f"plan {name}", False, outcome, _place(name, tutor.curriculum))
    for explanation in explanations:
        assert explanation.trace is not None
        error = f'for "{explanation.original.strip() or (explanation.replacement or "").strip()}"'
        for step in explanation.trace.plans:
            if step.plan == name:
                yield Answer(f"plan {name}", step.fired, f"{error}: {step.outcome}", step.location, step.values)
        for candidate, reason in explanation.trace.dropped:
            if candidate.plan == name:
                outcome = f"{error}: its {candidate.tag} is not said, as {reason}"
                yield Answer(f"plan {name}", False, outcome, _place(name, tutor.curriculum))


def _place(name: str, curriculum: Curriculum) -> Location:
    return next(plan.block.location for plan in curriculum.plans if plan.id == name)
