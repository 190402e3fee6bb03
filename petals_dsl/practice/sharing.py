"""Shares a rewording between similar prompts, once it was marked correct for more than one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from petals_dsl.dsl.syntax.responses import Response, expansions
from petals_dsl.practice.answers import Strictness, words_of
from petals_dsl.practice.changes import Change, Editor
from petals_dsl.practice.factoring import factored
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.matching import Answer, as_keys
from petals_dsl.practice.nearest import align, difference

MIN_PROMPTS = 2
MAX_WORDS = 3
# Of each response. Later ones get no share.
MAX_EXPANSIONS = 500


class Rewording(NamedTuple):
    """`old` and `new` include one unchanged word beside the change. It holds for exercises that train the same."""

    old: Response
    new: Response
    rules: tuple[str, ...]
    strict: Strictness


def rewordings(unforeseen: Iterable[tuple[Exercise, Answer]]) -> list[Rewording]:
    """From the nearest accepted response to each answer. Those that more prompts show come first."""
    prompts: dict[Rewording, set[Exercise]] = defaultdict(set)
    for exercise, answer in unforeseen:
        steps = align(answer, exercise.filled_responses()).steps
        changed = difference(steps)
        if changed.stop - changed.start > MAX_WORDS:
            continue
        for start, stop in ((changed.start - 1, changed.stop), (changed.start, changed.stop + 1)):
            if start >= 0 and stop <= len(steps):
                old = as_keys(tuple(step.word for step in steps[start:stop] if step.word), exercise.strict)
                new = words_of([step.token for step in steps[start:stop] if step.token])
                prompts[Rewording(old, new, exercise.rules, exercise.strict)].add(exercise)
    shown = [each for each in prompts if len(prompts[each]) >= MIN_PROMPTS]
    return sorted(shown, key=lambda each: -len(prompts[each]))


def share(found: list[Rewording], grammar: Grammar, editor: Editor) -> None:
    """Only the responses that are there now are reworded, so one rewording never builds on another."""
    changes: dict[Rewording, list[Change]] = {rewording: [] for rewording in found}
    for responses in grammar.lists():
        kinds = {(exercise.rules, exercise.strict) for exercise in editor.users(responses)}
        if fitting := [each for each in found if kinds == {(each.rules, each.strict)}]:
            plain = [each for response in responses for each in islice(expansions(response), MAX_EXPANSIONS)]
            spelt = {as_keys(each, fitting[0].strict): each for each in plain}
            words = {word for keys in spelt for word in keys}
            for rewording in (each for each in fitting if words.issuperset(each.old)):
                reworded = [new for keys, old in spelt.items() for new in _reworded(keys, old, rewording)]
                novel = {as_keys(new, rewording.strict): new for new in reworded}
                lines = factored(new for keys, new in novel.items() if keys not in spelt)
                changes[rewording] += [Change(responses, line) for line in lines]
    for each in changes.values():
        editor.make(*(change for change in each if change.new not in change.responses))


def _reworded(keys: Response, spelling: Response, rewording: Rewording) -> Iterator[Response]:
    size, words = len(rewording.old), spelling if len(spelling) == len(keys) else keys
    for start in range(len(keys) - size + 1):
        if keys[start : start + size] == rewording.old:
            yield words[:start] + rewording.new + words[start + size :]
