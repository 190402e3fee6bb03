"""Picks the exercises of a round."""

import random
from collections.abc import Sequence
from itertools import zip_longest

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.learner.competence import Competence
from petals_dsl.learner.record import Past
from petals_dsl.practice.grammar import Exercise, Grammar

# More rules than this in one round would give each too little practice.
MAX_RULES = 3


def choose(grammar: Grammar, rules: Sequence[str], count: int, past: Past, rng: random.Random) -> list[Exercise]:
    """The rules take turns. Of each, the exercises that the learner has met least often and longest ago come first."""
    exercises = rng.sample(grammar.exercises, len(grammar.exercises))
    exercises.sort(key=lambda exercise: past.telling(exercise.kind, exercise.id))
    trained = {rule for exercise in exercises for rule in exercise.rules}
    for rule in rules:
        if rule not in trained:
            hint = did_you_mean(rule, trained, '"petals-dsl practice list" shows the rules that have some.')
            raise PetalsError(f'No exercise trains the rule "{rule}". {hint}')
    queues = [[each for each in exercises if rule in each.rules] for rule in rules] or [exercises]
    return list(dict.fromkeys(each for turn in zip_longest(*queues) for each in turn if each))[:count]


def rules_to_practise(
    grammar: Grammar, curriculum: Curriculum, competence: Competence, rng: random.Random
) -> list[str]:
    """Those with the most recent errors, of the rules that the learner is ready for and has not mastered.

    With no errors, those of the latest unit come first.
    """
    trained = [curriculum.rules[name] for name in sorted({name for each in grammar.exercises for name in each.rules})]
    rng.shuffle(trained)
    suitable = [rule for rule in trained if competence.ready(rule) and not competence.mastered(rule)]
    broken = [rule for rule in suitable if competence.standing(rule).errors]
    broken.sort(key=lambda rule: -competence.standing(rule).errors)
    if competence.has_a_unit:
        places = curriculum.settings.units.places
        suitable.sort(key=lambda rule: -places.get(rule.id, -1))
    return [rule.id for rule in (broken or suitable)[:MAX_RULES]]
