"""The author view: a sentence's trace, the knowledge base, what `check` finds, and the learners' links."""

from collections import defaultdict
from typing import Any
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from petals_dsl.authoring.showing import sample, search, thresholds_of
from petals_dsl.authoring.why import why
from petals_dsl.english.parser import analyse
from petals_dsl.model import Source
from petals_dsl.render.handout import terms_in
from petals_dsl.render.results import Result
from petals_dsl.render.segments import paragraphs
from petals_dsl.web.api import links_of
from petals_dsl.web.endpoints import Call, route, usable_text
from petals_dsl.web.guards import is_loopback
from petals_dsl.web.pages import fill, page
from petals_dsl.web.parse_drawing import draw_parse
from petals_dsl.web.prerequisites import draw_prerequisites, families, kin_of

MAX_TRACED_LENGTH = 1_000


def _page(call: Call, template: str, **values: Any) -> Response:
    return page(f"author/{template}", status=call.desk.status, directory=call.desk.directory.resolve(), **values)


def _bench(call: Call) -> Response:
    return _page(
        call,
        "bench.html",
        text=call.request.query_params.get("text", ""),
        options=call.desk.options,
        personalities=sorted(call.desk.edition.curriculum.personalities),
        limit=MAX_TRACED_LENGTH,
    )


def _trace(call: Call) -> Response:
    text, corrected = (usable_text(call.optional(name, str) or "", MAX_TRACED_LENGTH) for name in ("text", "corrected"))
    level, personality = (call.optional(name, str) or None for name in ("level", "personality"))
    edition = call.desk.edition
    tutor = edition.tutor(level, personality, bool(call.optional("hints", str)))
    explanations = tutor.explain(text, corrected or None, trace=True)
    vocabulary = tutor.curriculum.library.vocabulary
    name = (call.optional("why", str) or "").strip()
    html = fill(
        "author/trace.html",
        paragraphs=paragraphs(Result(Source(text), explanations, explanations.unchecked), edition.labels),
        explanations=explanations,
        terms=terms_in(explanations),
        labels=edition.labels,
        parses=[draw_parse(sentence, vocabulary) for sentence in (*analyse(text), *analyse(corrected))],
        answers=why(name, text, corrected or None, tutor)[0] if name else [],
    )
    return JSONResponse({"html": html})


def _status(call: Call) -> Response:
    status = call.desk.status
    return JSONResponse({"savedAt": str(status.saved_at), "html": fill("author/status.html", status=status)})


def _check(call: Call) -> Response:
    return _page(call, "check.html", checked=call.desk.check())


def _knowledge(call: Call) -> Response:
    edition, word = call.desk.edition, call.request.query_params.get("q", "").strip()
    kinds = defaultdict(list)
    for item, line in search(edition.items, word) if word else ((item, "") for item in edition.items):
        kinds[item.kind].append((item, line))
    return _page(call, "knowledge.html", word=word, kinds=kinds, rules=edition.curriculum.rules)


def _entry(call: Call) -> Response:
    edition, kind, name = call.desk.edition, call.request.path_params["kind"], call.request.path_params["name"]
    item = next((each for each in edition.items if (each.kind, each.id) == (kind, name)), None)
    if item is None:
        raise HTTPException(404, f'There is no {kind} "{name}".')
    rules = edition.curriculum.rules
    kin = kin_of(rules[name], rules.values()) if kind == "rule" else []
    return _page(
        call,
        "entry.html",
        item=item,
        uses=[other for other in edition.items if item.links_to(other)],
        used_by=[other for other in edition.items if other.links_to(item)],
        thresholds=thresholds_of(item, edition.curriculum),
        sample=sample(item, edition.curriculum),
        graph=draw_prerequisites(kin) if len(kin) > 1 else None,
    )


def _graph(call: Call) -> Response:
    groups = families(call.desk.edition.curriculum.rules.values())
    graphs = [draw_prerequisites(group) for group in groups if len(group) > 1]
    return _page(call, "graph.html", graphs=graphs, alone=len(groups) - len(graphs))


def _links(call: Call) -> Response:
    address = call.desk.options.address or str(call.request.base_url)
    return _page(call, "links.html", links=links_of(call), is_local=is_loopback(urlsplit(address).hostname or ""))


ROUTES = [
    route("GET", "/author", _bench, private=True),
    route("POST", "/author/trace", _trace, private=True),
    route("GET", "/author/status", _status, private=True),
    route("GET", "/author/check", _check, private=True),
    route("GET", "/author/kb", _knowledge, private=True),
    route("GET", "/author/kb/{kind}/{name:path}", _entry, private=True),
    route("GET", "/author/graph", _graph, private=True),
    route("GET", "/author/links", _links, private=True),
]
