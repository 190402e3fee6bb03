"""Practice in a card of the learner's page."""

from collections import Counter
from functools import cached_property
from typing import Any

from petals_dsl.learner.keys import tidy
from petals_dsl.model import Source
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH
from petals_dsl.practice.coach import Coach, Marking
from petals_dsl.practice.grammar import Exercise
from petals_dsl.practice.prompts import asked
from petals_dsl.render.results import Result
from petals_dsl.render.segments import paragraphs
from petals_dsl.web.endpoints import Call
from petals_dsl.web.hints import without_answer


class PractisedRules:
    """Those for which this visitor is offered practice. Each is looked into only when a card asks."""

    def __init__(self, call: Call) -> None:
        self._call = call

    @cached_property
    def _coach(self) -> Coach:
        return _coach(self._call)

    def __contains__(self, rule: str | None) -> bool:
        return self._coach.offers(rule)


def practice_step(call: Call, rule: str | None, so_far: Counter[str]) -> dict[str, Any]:
    """The values of `practice.html`: a new exercise, or the marking of an answer to one."""
    coach, marking = _coach(call), None
    if name := call.optional("exercise", str):
        marking = _marked(call, coach, exercise := coach.exercise(name))
    else:
        exercise = coach.one_more(rule or "", so_far)
    labels = call.edition.labels
    marked = paragraphs(Result(Source(marking.answer), marking.explanations), labels) if marking else []
    shown = {"exercise": exercise, "prompt": asked(exercise, coach.tutor.curriculum), "limit": MAX_ANSWER_LENGTH}
    return {**shown, "marking": marking, "paragraphs": marked}


def _coach(call: Call) -> Coach:
    """An exercise on a learner's own sentence shows it mended, so there is none while its answers are withheld."""
    edition, text = call.desk.edition, tidy(call.optional("text", str) or "")

    def is_withheld(sentence: str) -> bool:
        return sentence in text or not call.visitor.may_have_answers

    return Coach(call.tutor(learner=call.learner()), edition.grammar, edition.maker, is_withheld)


def _marked(call: Call, coach: Coach, exercise: Exercise) -> Marking:
    answer, first = call.optional("answer", str) or "", call.optional("first", str)
    if call.optional("give-up", str):
        call.visitor.require_answers()
        answer = ""
    hints_only = not call.visitor.may_have_answers
    if first is None:
        marking = coach.mark(exercise, answer, hint=True)
    else:
        marking = coach.mark_again(exercise, first, answer, hint=hints_only)
    if not hints_only:
        return marking
    hints = [without_answer(each) for each in marking.explanations if each.withheld]
    return marking._replace(explanations=hints, model=None)
