"""The learner's page. Each action answers with the parts of the page that change, so no answer is sent ahead."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from petals_dsl.model import Explanation, Source
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH
from petals_dsl.practice.coach import Coach
from petals_dsl.realization.conversation import MAX_QUESTION_LENGTH
from petals_dsl.render.handout import terms_in
from petals_dsl.render.results import Result, caution
from petals_dsl.render.segments import paragraphs
from petals_dsl.web.endpoints import MAX_TEXT_LENGTH, Call, route
from petals_dsl.web.hints import without_answer
from petals_dsl.web.pages import fill, page
from petals_dsl.web.sittings import Sitting


def _page(call: Call) -> Response:
    edition = call.desk.edition
    if "learner" in call.request.query_params:
        # A name in the address once opened a record. A learner who follows such a link must not think it still does.
        raise HTTPException(403, edition.page["bad_link"])
    language = edition.curriculum.settings.language
    return page("learner/page.html", page=edition.page, language=language, limit=MAX_TEXT_LENGTH)


def _who(call: Call) -> Response:
    learner = call.visitor.learner()
    profile = call.desk.records().profile(learner) if learner else None
    return JSONResponse({"name": profile.name if profile else None})


def _check(call: Call) -> Response:
    """A changed draft is not recorded, or its remaining errors would count against the learner twice."""
    text, learner, edition = call.required("text", str), call.learner(), call.desk.edition
    recording = bool(text.strip()) and not call.optional("redraft", bool)
    sitting = Sitting(text, call.desk.tutor(learner=learner, recording=recording).converse(text))
    result = _shown(call, sitting.with_fixes(()))
    html = _fill(
        call,
        "result.html",
        result.explanations,
        paragraphs=paragraphs(result, edition.labels),
        places=len(result.explanations) + len(result.unchecked),
        caution=caution(result, edition.labels),
    )
    return JSONResponse({"html": html, "sitting": edition.sittings.start(sitting, learner)})


def _fix(call: Call) -> Response:
    sitting, fixed = _sitting(call), set(call.list_of("fixed", int))
    if any(each.withheld for number, each in enumerate(sitting.explanations, 1) if number in fixed):
        call.visitor.require_answers()
    result = sitting.with_fixes(fixed, call.list_of("second", int) if call.optional("second", list) else ())
    html = _fill(call, "essay.html", paragraphs=paragraphs(result, call.desk.edition.labels))
    return JSONResponse({"html": html, "text": result.source.text})


def _reveal(call: Call) -> Response:
    call.visitor.require_answers()
    sitting, number = _sitting(call), call.request.path_params["number"]
    if sitting.conversation(number).explanation.withheld:
        tutor = call.desk.tutor(hints=False, learner=call.learner(), recording=False)
        sitting.conversations[number - 1] = tutor.converse(sitting.text)[number - 1]
    return JSONResponse({"html": _fill(call, "revealed.html", sitting.explanations, number=number)})


def _ask(call: Call) -> Response:
    number = call.request.path_params["number"]
    conversation, understood = _sitting(call).conversation(number), True
    if question := call.optional("question", str):
        name, _, term = question.partition(" ")
        conversation.ask(name, term or None)
    elif typed := (call.optional("typed", str) or "").strip():
        understood = bool(conversation.hear(typed))
    html = _fill(
        call,
        "questions.html",
        number=number,
        turns=conversation.turns[len(conversation.explanation.dialogue) :],
        questions=conversation.questions(),
        understood=understood,
        limit=MAX_QUESTION_LENGTH,
    )
    return JSONResponse({"html": html})


def _practise(call: Call) -> Response:
    sitting, number, edition = _sitting(call), call.request.path_params["number"], call.desk.edition
    grammar, rule = edition.grammar, sitting.conversation(number).explanation.rule
    coach = Coach(call.desk.tutor(learner=call.learner()), grammar)
    if name := call.optional("exercise", str):
        exercise, answer = grammar.exercise(name), call.optional("answer", str) or ""
        first = call.optional("first", str)
        if give_up := call.optional("give-up", str):
            call.visitor.require_answers()
        if first is None:
            marking = coach.mark(exercise, answer, hint=True)
        elif call.visitor.may_have_answers:
            marking = coach.mark_again(exercise, first, "" if give_up else answer)
        else:
            # It gets another hint, and like any second try it is no evidence.
            coach.tutor = call.desk.tutor(learner=call.learner(), recording=False)
            marking = coach.mark(exercise, answer or first, hint=True)
        if not call.visitor.may_have_answers:
            hints = [without_answer(each) for each in marking.explanations if each.withheld]
            marking = marking._replace(explanations=hints, model=None)
    else:
        exercises = coach.choose([rule or ""], len(grammar.exercises))
        exercise, marking = min(exercises, key=lambda each: sitting.asked[each.id]), None
        sitting.asked[exercise.id] += 1
    marked = paragraphs(Result(Source(marking.answer), marking.explanations), edition.labels) if marking else []
    values = {"exercise": exercise, "marking": marking, "paragraphs": marked, "limit": MAX_ANSWER_LENGTH}
    return JSONResponse({"html": _fill(call, "practice.html", (), number=number, **values)})


def _sitting(call: Call) -> Sitting:
    text, learner, edition = call.required("text", str), call.learner(), call.desk.edition

    def again() -> Sitting:
        return Sitting(text, call.desk.tutor(learner=learner, recording=False).converse(text))

    if sitting := edition.sittings.resume(call.required("sitting", str), text, learner, again):
        return sitting
    raise HTTPException(409, edition.page["changed"])


def _shown(call: Call, result: Result) -> Result:
    if call.visitor.may_have_answers:
        return result
    # The page never shows a rule's id, and needs it to offer practice.
    shown = [replace(without_answer(each), rule=each.rule) for each in result.explanations]
    return result._replace(explanations=shown)


def _fill(call: Call, template: str, explanations: Sequence[Explanation] = (), **values: Any) -> str:
    edition = call.desk.edition
    shared: dict[str, Any] = {"labels": edition.labels, "page": edition.page, "practised": edition.practised_rules}
    shared |= {"explanations": explanations, "terms": terms_in(explanations), "answers": call.visitor.may_have_answers}
    return fill(f"learner/{template}", **shared, **values)


ROUTES = [
    route("GET", "/", _page),
    route("GET", "/page/who", _who),
    route("POST", "/page/check", _check),
    route("POST", "/page/fix", _fix),
    route("POST", "/page/{number:int}/reveal", _reveal),
    route("POST", "/page/{number:int}/ask", _ask),
    route("POST", "/page/{number:int}/practise", _practise),
]
