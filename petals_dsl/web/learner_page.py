"""The learner's page. Each action answers with the parts of the page that change, so no answer is sent ahead."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from petals_dsl.curriculum.languages import names_of
from petals_dsl.learner.own_record import OwnRecord
from petals_dsl.learner.redrafts import DraftRecord
from petals_dsl.learner.store import Profile
from petals_dsl.model import Edit, Explanation, Source
from petals_dsl.practice.answers import MAX_ANSWER_LENGTH
from petals_dsl.realization.conversation import MAX_QUESTION_LENGTH
from petals_dsl.render.handout import terms_in
from petals_dsl.render.results import Result, caution
from petals_dsl.render.segments import paragraphs
from petals_dsl.web.cards import Card, overlap
from petals_dsl.web.endpoints import MAX_TEXT_LENGTH, Call, route
from petals_dsl.web.hints import without_answer
from petals_dsl.web.own_repairs import try_repair
from petals_dsl.web.pages import fill, page
from petals_dsl.web.practising import PractisedRules, practice_step
from petals_dsl.web.sittings import Sitting, Tutors


def _page(call: Call) -> Response:
    edition = call.edition
    if "learner" in call.request.query_params:
        # A name in the address once opened a record. A learner who follows such a link must not think it still does.
        raise HTTPException(403, edition.page["bad_link"])
    language, codes = edition.curriculum.settings.language, edition.languages.codes
    names = {code: names_of(code)[1] for code in codes} if len(codes) > 1 else {}
    return page(
        "learner/page.html",
        page=edition.page,
        language=language,
        languages=names,
        limit=MAX_TEXT_LENGTH,
        hints=call.desk.options.hints,
    )


def _who(call: Call) -> Response:
    learner = call.visitor.learner()
    profile = call.desk.records().profile(learner) if learner else None
    language = call.desk.edition.languages.find(profile.language if profile else None)
    return JSONResponse({"name": profile.name if profile else None} | ({"language": language} if language else {}))


def _check(call: Call) -> Response:
    text, learner = call.required("text", str), call.learner()
    tutor = call.tutor(hints=_in_steps(call), learner=learner, recording=bool(text.strip()))
    if isinstance(tutor.record, OwnRecord):
        tutor.record = DraftRecord(*tutor.record)
        if chosen := call.visitor.language:
            tutor.record.store.set_profile(Profile(tutor.record.profile.name, language=chosen))
    sitting = Sitting(text, tutor, _in_steps(call))
    return _result(call, sitting, call.edition.sittings.start(sitting, learner))


def _acting(action: Callable[[Call, Sitting, Card], None]) -> Callable[[Call], Response]:
    """An action on one card. It may change other cards too, so the answer has them all."""

    def answer(call: Call) -> Response:
        sitting = _sitting(call)
        action(call, sitting, sitting.card(call.request.path_params["number"]))
        return _show(call, sitting)

    return answer


def _show(call: Call, sitting: Sitting | None = None) -> Response:
    sitting = sitting or _sitting(call)
    return _result(call, sitting, call.edition.sittings.keep(sitting, call.required("sitting", str), call.learner()))


def _hint(call: Call, sitting: Sitting, card: Card) -> None:
    if card.step == "code" and card.explanation.withheld:
        card.step = "hint"


def _reveal(call: Call, sitting: Sitting, card: Card) -> None:
    if card.explanation.withheld:
        call.visitor.require_answers()
    sitting.reveal(card, _tutors(call, sitting))


def _fix(call: Call, sitting: Sitting, card: Card) -> None:
    """`choice` says which of several repairs."""
    _reveal(call, sitting, card)
    fixes = {str(place): fix for place, fix in enumerate(card.fixes)}
    if not card.mending and (fix := fixes.get(call.optional("choice", str) or "0")) is not None:
        sitting.mend(card, Edit(*card.span, fix), "fixed", _tutors(call, sitting))


def _undo(call: Call, sitting: Sitting, card: Card) -> None:
    if card.mending:
        sitting.undo(card, _tutors(call, sitting))


def _repair(call: Call, sitting: Sitting, card: Card) -> None:
    if not card.mending:
        recorder = call.tutor(learner=call.learner())
        try_repair(sitting, card, call.required("sentence", str), _tutors(call, sitting), recorder)


def _ask(call: Call) -> Response:
    number = call.request.path_params["number"]
    conversation = _sitting(call).conversation(number)
    if question := call.optional("question", str):
        name, _, term = question.partition(" ")
        conversation.ask(name, term or None)
    elif typed := (call.optional("typed", str) or "").strip():
        conversation.hear(typed)
    html = _fill(
        call,
        "questions.html",
        number=number,
        turns=conversation.turns[len(conversation.explanation.dialogue) :],
        questions=conversation.questions(),
        limit=MAX_QUESTION_LENGTH,
    )
    return JSONResponse({"html": html})


def _practise(call: Call) -> Response:
    sitting, number = _sitting(call), call.request.path_params["number"]
    values = practice_step(call, sitting.conversation(number).explanation.rule, sitting.asked)
    return JSONResponse({"html": _fill(call, "practice.html", (), number=number, **values)})


def _sitting(call: Call) -> Sitting:
    text, learner, edition = call.required("text", str), call.learner(), call.edition

    def again() -> Sitting:
        tutor = call.tutor(hints=_in_steps(call), learner=learner, recording=False, apart_from=text)
        return Sitting(text, tutor, _in_steps(call))

    if sitting := edition.sittings.resume(call.required("sitting", str), text, learner, again):
        return sitting
    raise HTTPException(409, edition.page["changed"])


def _in_steps(call: Call) -> bool:
    """The teacher may choose it for everyone, and a learner for themselves."""
    return call.desk.options.hints or bool(call.optional("try-first", bool))


def _tutors(call: Call, sitting: Sitting) -> Tutors:
    learner, text = call.learner(), sitting.first_text
    return lambda hints: call.tutor(hints=hints, learner=learner, recording=False, apart_from=text)


def _result(call: Call, sitting: Sitting, token: str) -> Response:
    edition = call.edition
    result = Result(Source(sitting.text), [_shown(card, sitting) for card in sitting.cards], sitting.unchecked)
    html = _fill(
        call,
        "result.html",
        result.explanations,
        cards=sitting.cards,
        text=sitting.text,
        codes=edition.curriculum.correction_codes.key,
        paragraphs=paragraphs(result, edition.labels, keep_lines=True),
        marked=lambda tried: paragraphs(Result(Source(tried.answer), tried.explanations), edition.labels),
        places=sum(not card.mending for card in sitting.cards) + len(result.unchecked),
        caution=caution(result, edition.labels),
        room=MAX_ANSWER_LENGTH,
    )
    return JSONResponse({"html": html, "text": sitting.text, "sitting": token})


def _shown(card: Card, sitting: Sitting) -> Explanation:
    """As much as its step allows. The page never shows a rule's id, and needs it to offer practice."""
    shown = replace(without_answer(card.explanation), rule=card.explanation.rule)
    if card.step == "code":
        shown = replace(shown, text="", see_also=(), media=())
    if card.mending and any(overlap(card.span, each.span) for each in sitting.cards if not each.mending):
        # What is still wrong among the new words needs the underline.
        shown = replace(shown, end=shown.start)
    return shown


def _fill(call: Call, template: str, explanations: Sequence[Explanation] = (), **values: Any) -> str:
    edition = call.edition
    shared: dict[str, Any] = {"labels": edition.labels, "page": edition.page, "practised": PractisedRules(call)}
    shared |= {"explanations": explanations, "terms": terms_in(explanations), "answers": call.visitor.may_have_answers}
    shared |= {"language": edition.curriculum.settings.language}
    return fill(f"learner/{template}", **shared, **values)


ROUTES = [
    route("GET", "/", _page),
    route("GET", "/page/who", _who),
    route("POST", "/page/check", _check),
    route("POST", "/page/show", _show),
    route("POST", "/page/{number:int}/hint", _acting(_hint)),
    route("POST", "/page/{number:int}/reveal", _acting(_reveal)),
    route("POST", "/page/{number:int}/fix", _acting(_fix)),
    route("POST", "/page/{number:int}/undo", _acting(_undo)),
    route("POST", "/page/{number:int}/repair", _acting(_repair)),
    route("POST", "/page/{number:int}/ask", _ask),
    route("POST", "/page/{number:int}/practise", _practise),
]
