"""The JSON API. Each answer is what the command of the same name writes."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse, Response

from petals_dsl.authoring.pools import order_pool
from petals_dsl.diagnostics import PetalsError
from petals_dsl.english.conllu import write_conllu
from petals_dsl.english.parser import analyse
from petals_dsl.identify.readers import read_submissions
from petals_dsl.learner import summaries
from petals_dsl.render.json import as_json
from petals_dsl.render.results import Result
from petals_dsl.web.access import require_teacher
from petals_dsl.web.endpoints import Call, route
from petals_dsl.web.hints import without_answer


def _explain(call: Call) -> Response:
    call.allow_only(
        "text", "corrected", "lines", "level", "language", "personality", "hints", "learner", "dialogue", "trace"
    )
    if trace := bool(call.optional("trace", bool)):
        require_teacher(call.request)
    if (hints := call.optional("hints", bool)) is False:
        call.visitor.require_answers()
    text, corrected = call.required("text", str), call.optional("corrected", str)
    (submission,) = read_submissions(text, corrected=corrected, lines=bool(call.optional("lines", bool)))
    level, personality = call.optional("level", str), call.optional("personality", str)
    if (learner := call.learner()) is not None and (level or corrected is not None):
        # The level is stored, and a correction counts as a teacher's check.
        require_teacher(call.request)
    tutor = call.desk.tutor(level or None, personality or None, hints, learner, language=call.optional("language", str))
    if call.optional("dialogue", bool):
        (conversations,) = tutor.converse_all([submission], trace)
        result = Result(submission.source, [each.explanation for each in conversations], conversations.unchecked)
    else:
        (explanations,) = tutor.explain_all([submission], trace)
        result = Result(submission.source, explanations, explanations.unchecked)
    if not call.visitor.may_have_answers:
        result = result._replace(explanations=[without_answer(each) for each in result.explanations])
    return Response(as_json([result], tutor.curriculum.labels), media_type="application/json")


def _order(call: Call) -> Response:
    call.allow_only("pool", "personality", "trace")
    curriculum = call.desk.edition.curriculum
    personality = call.optional("personality", str) or call.desk.options.personality
    ordered = order_pool(call.list_of("pool", str), curriculum, curriculum.settings.ordering, personality)
    return JSONResponse(ordered.as_data(bool(call.optional("trace", bool))))


def _parse(call: Call) -> Response:
    call.allow_only("text")
    return PlainTextResponse(write_conllu(analyse(call.required("text", str))))


def _check(call: Call) -> Response:
    return JSONResponse(call.desk.check().as_data())


def _learners(call: Call) -> Response:
    return JSONResponse({"learners": summaries.learners(call.desk.records())})


def _learner(call: Call) -> Response:
    name, store = call.visitor.learner(call.request.path_params["name"]) or "", call.desk.records()
    if not store.profile(name):
        raise HTTPException(404, f'There is no learner "{name}".')
    rules = summaries.rules_of(store, name, call.desk.edition.curriculum)
    return JSONResponse({"rules": [rule._asdict() for rule in rules]})


def links_of(call: Call) -> list[dict[str, str]]:
    """A browser sends nobody what follows the "#"."""
    address = call.desk.options.address or str(call.request.base_url).rstrip("/")
    return [
        {"learner": handle, "name": name, "class": class_name, "key": key, "link": f"{address}/#key={key}"}
        for _, handle, name, class_name, key in call.desk.links().everyone()
    ]


def _links(call: Call) -> Response:
    return JSONResponse({"links": links_of(call)})


def _revoke(call: Call) -> Response:
    call.allow_only("learner", "all")
    learner = call.optional("learner", str)
    if (learner is not None) == bool(call.optional("all", bool)):
        raise PetalsError('Send either "learner" or "all": true.')
    call.desk.links().revoke(None if learner is None else call.desk.records().id_of(learner))
    return _links(call)


ROUTES = [
    route("POST", "/api/explain", _explain),
    route("POST", "/api/parse", _parse),
    route("POST", "/api/order", _order, private=True),
    route("GET", "/api/check", _check, private=True),
    route("GET", "/api/learners", _learners, private=True),
    route("GET", "/api/learners/{name:path}", _learner),
    route("GET", "/api/links", _links, private=True),
    route("POST", "/api/links/revoke", _revoke, private=True),
]
