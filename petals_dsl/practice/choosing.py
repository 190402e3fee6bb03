"""Picks the exercises of a round."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice, zip_longest
from typing import TypeVar

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.record import Past
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.stock import Stock

T = TypeVar("T")

# More rules than this in one round would give each too little practice.
MAX_RULES = 3


def choose(
    stock: Stock, rules: Sequence[str], own_rules: Collection[str], count: int, past: Past, rng: random.Random
) -> list[Exercise]:
    """The rules take turns. Every second place goes to an error of the learner's own, while any is due."""
    queues = [_queue(stock, rule, past, rng) for rule in rules]
    if not rules:
        queues = [_least_met([each.id for each in _shuffled(stock.grammar.exercises, rng)], past)]
    names = list(dict.fromkeys(name for turn in zip_longest(*queues) for name in turn if name))
    own = list(islice(stock.due(own_rules), max(count // 2, count - len(names))))
    others = map(stock.exercise, names[: count - len(own)])
    return [each for pair in zip_longest(others, own) for each in pair if each]


def one_more(stock: Stock, rule: str, asked: Counter[str], past: Past, rng: random.Random) -> Exercise:
    """For a round of no set length, in which `asked` counts the exercises so far by id."""
    names = _queue(stock, rule, past, rng)
    own = stock.due([rule]) if asked.total() % 2 or not names else ()
    fresh = next((each for each in own if not (asked[each.id] and names)), None)
    return fresh or stock.exercise(min(names, key=asked.__getitem__))


def _queue(stock: Stock, rule: str, past: Past, rng: random.Random) -> list[str]:
    written = [each.id for each in _shuffled(stock.written(rule), rng)]
    return _least_met(written + _shuffled(stock.made(rule), rng), past)


def _least_met(names: list[str], past: Past) -> list[str]:
    """Those met least often and longest ago come first, and those never met keep their order."""
    return sorted(names, key=lambda name: past.telling("exercise", name))


def _shuffled(items: Iterable[T], rng: random.Random) -> list[T]:
    rng.shuffle(shuffled := list(items))
    return shuffled


def require_exercises(stock: Stock, curriculum: Curriculum, rules: Iterable[str]) -> None:
    for rule in rules:
        if not (stock.has_any(rule) or next(stock.due([rule]), None)):
            listed = '"petals-dsl practice list" shows the rules that have some.'
            hint = listed if rule in curriculum.rules else did_you_mean(rule, curriculum.rules, listed)
            raise PetalsError(f'No exercise trains the rule "{rule}". {hint}')


def rules_to_practise(
    stock: Stock, curriculum: Curriculum, competence: Competence, past: Past, rng: random.Random
) -> list[str]:
    """Of the rules that the learner is ready for and has not mastered, those with the most recent errors.

    If those have no exercises, it takes others of the same class. With no errors, it takes the rules that they were
    told to check, and then those of the latest unit.
    """
    rules = _shuffled((curriculum.rules[name] for name in sorted(curriculum.rules)), rng)
    rules.sort(key=lambda rule: not stock.written(rule.id))
    suitable = [rule for rule in rules if competence.ready(rule) and not competence.mastered(rule)]
    if competence.has_a_unit:
        places = curriculum.settings.units.places
        suitable.sort(key=lambda rule: -places.get(rule.id, -1))
    broken = [rule for rule in rules if competence.standing(rule).errors and not competence.mastered(rule)]
    broken.sort(key=lambda rule: -competence.standing(rule).errors)
    told = [rule for rule in rules if past.telling(rule.kind, rule.id).times and not competence.mastered(rule)]

    def related(wanted: Sequence[Rule]) -> Iterable[Rule]:
        classes = dict.fromkeys(rule.error_class for rule in wanted)
        return (rule for each in classes for rule in suitable if rule.error_class is each)

    ready = set(suitable).__contains__
    for choice in (filter(ready, broken), related(broken), filter(ready, told), related(told), suitable):
        if chosen := list(islice((rule.id for rule in choice if stock.has_any(rule.id)), MAX_RULES)):
            return chosen
    return []
