"""The learner's page. Each action answers with the parts of the page that change, so no answer is sent ahead."""

from collections.abc import Sequence
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from petals_dsl.learner.keys import name_key
from petals_dsl.model import Explanation, Source
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH
from petals_dsl.practice.coach import Coach
from petals_dsl.realization.conversation import MAX_QUESTION_LENGTH
from petals_dsl.render.handout import terms_in
from petals_dsl.render.html import paragraphs
from petals_dsl.render.results import Result, caution
from petals_dsl.web.endpoints import MAX_TEXT_LENGTH, Call, route
from petals_dsl.web.guards import require_local
from petals_dsl.web.pages import fill, page
from petals_dsl.web.sittings import Sitting


def _page(call: Call) -> Response:
    if learner := call.request.query_params.get("learner", ""):
        require_local(call.request)
        name_key(learner)
    edition = call.desk.edition
    language = edition.curriculum.settings.language
    return page("learner/page.html", learner=learner, page=edition.page, language=language, limit=MAX_TEXT_LENGTH)


def _check(call: Call) -> Response:
    """A changed draft is not recorded, or its remaining errors would count against the learner twice."""
    text, learner, edition = call.required("text", str), call.learner(), call.desk.edition
    recording = bool(text.strip()) and not call.optional("redraft", bool)
    sitting = Sitting(text, call.desk.tutor(learner=learner, recording=recording).converse(text))
    result = sitting.with_fixes(())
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
    result = _sitting(call).with_fixes(set(call.list_of("fixed", int)))
    html = _fill(call, "essay.html", paragraphs=paragraphs(result, call.desk.edition.labels))
    return JSONResponse({"html": html, "text": result.source.text})


def _reveal(call: Call) -> Response:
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
    coach = Coach(call.desk.tutor(learner=call.learner()), grammar, edition.practice_identifier)
    if name := call.optional("exercise", str):
        exercise, answer = grammar.exercise(name), call.optional("answer", str) or ""
        if (first := call.optional("first", str)) is None:
            marking = coach.mark(exercise, answer, hint=True)
        else:
            marking = coach.mark_again(exercise, first, "" if call.optional("give-up", str) else answer)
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


def _fill(call: Call, template: str, explanations: Sequence[Explanation] = (), **values: Any) -> str:
    edition = call.desk.edition
    shared = {"labels": edition.labels, "page": edition.page, "practised": edition.practised_rules}
    return fill(f"learner/{template}", explanations=explanations, terms=terms_in(explanations), **shared, **values)


ROUTES = [
    route("GET", "/", _page),
    route("POST", "/page/check", _check),
    route("POST", "/page/fix", _fix),
    route("POST", "/page/{number:int}/reveal", _reveal),
    route("POST", "/page/{number:int}/ask", _ask),
    route("POST", "/page/{number:int}/practise", _practise),
]
