"""The author view: a sentence's trace, the knowledge base, what `check` finds, and the learners' links."""

from collections import defaultdict
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlencode, urlsplit

from starlette.responses import JSONResponse, Response

from petals_dsl.authoring.showing import Sample, rules_by, sample, search, thresholds_of
from petals_dsl.authoring.why import askable, why
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.entries import Rule
from petals_dsl.diagnostics import PetalsError, did_you_mean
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
from petals_dsl.web.prerequisites import neighbourhood

MAX_TRACED_LENGTH = 1_000
MAX_ID_LENGTH = 100
MAX_OFFERS = 8


def _page(call: Call, template: str, status_code: int = 200, **values: Any) -> Response:
    response = page(f"author/{template}", status=call.desk.status, directory=call.desk.directory.resolve(), **values)
    response.status_code = status_code
    return response


def _bench(call: Call) -> Response:
    """The address holds the whole form, so that Back, a reload and a link all bring it back."""
    asked, curriculum = call.request.query_params, call.desk.edition.curriculum
    return _page(
        call,
        "bench.html",
        form=dict(asked) if "text" in asked else call.desk.options._asdict(),
        personalities=sorted(curriculum.personalities),
        units=curriculum.settings.units.ids,
        ids=askable(curriculum),
        limit=MAX_TRACED_LENGTH,
    )


def _trace(call: Call) -> Response:
    text, corrected = (usable_text(call.optional(name, str) or "", MAX_TRACED_LENGTH) for name in ("text", "corrected"))
    level, personality, unit = (call.optional(name, str) or None for name in ("level", "personality", "unit"))
    edition = call.desk.edition
    tutor = edition.tutor(level, personality, bool(call.optional("hints", str)), unit=unit)
    explanations = tutor.explain(text, corrected or None, trace=True)
    vocabulary = tutor.curriculum.library.vocabulary
    name = (call.optional("why", str) or "").strip()
    try:
        answers, refusal = why(name, text, corrected or None, tutor)[0] if name else [], ""
    except PetalsError as error:
        answers, refusal = [], str(error)
    html = fill(
        "author/trace.html",
        paragraphs=paragraphs(Result(Source(text), explanations, explanations.unchecked), edition.labels),
        explanations=explanations,
        terms=terms_in(explanations),
        labels=edition.labels,
        parses=[draw_parse(sentence, vocabulary) for sentence in (*analyse(text), *analyse(corrected))],
        answers=answers,
        refusal=refusal,
        offers=_like(name, askable(tutor.curriculum)) if refusal else [],
        unit=unit,
    )
    return JSONResponse({"html": html})


def _like(name: str, ids: list[str]) -> list[str]:
    """The ids that have the name in them, and then those that are spelt much like it."""
    name = name.lower()[:MAX_ID_LENGTH]
    holding = sorted((each for each in ids if name in each.lower()), key=len)
    return list(dict.fromkeys([*holding, *get_close_matches(name, ids, MAX_OFFERS, 0.7)]))[:MAX_OFFERS]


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
    item = next((each for each in edition.items if each.id == name and each.kind == kind), None)
    if item is None:
        return _missing(call, kind, name)
    chosen = _choices(edition.curriculum, kind).get(name, [])
    shown = sample(item, edition.tutor(None, None, False))
    return _page(
        call,
        "entry.html",
        item=item,
        uses=[other for other in edition.items if item.links_to(other)],
        used_by=[other for other in edition.items if other.links_to(item)],
        thresholds=thresholds_of(item, edition.curriculum),
        sample=shown,
        link=shown and example_link(shown),
        around=neighbourhood(chosen, edition.curriculum.rules.values()),
    )


def example_link(shown: Sample) -> str | None:
    """The example in "Try a sentence", if it gets its paragraph there. That page takes no codes."""
    submission = shown.submission
    if submission.reports or not shown.paragraphs:
        return None
    return f"/author?{urlencode({'text': submission.source.text, 'corrected': submission.corrected or ''})}"


def _missing(call: Call, kind: str, name: str) -> Response:
    """A renamed entry is among those of its kind that are new."""
    edition = call.desk.edition
    of_kind = {item.id: item for item in edition.items if item.kind == kind}
    return _page(
        call,
        "missing.html",
        404,
        kind=kind,
        name=name,
        switched_off=edition.curriculum.switched_off.get(name),
        new=[item for item in of_kind.values() if (kind, item.id) not in call.desk.first_entries],
        alike=[of_kind[each] for each in _like(name, list(of_kind))],
        mentions=[item for item, _ in search(edition.items, name)] if name else [],
    )


def _choices(curriculum: Curriculum, kind: str) -> dict[str, list[Rule]]:
    """The rules of each rule, topic or unit."""
    if kind == "unit":
        units, rules = curriculum.settings.units, curriculum.rules.values()
        return {
            name: [rule for rule in rules if units.places.get(rule.id) == place] for place, name in enumerate(units.ids)
        }
    if kind == "rule":
        return {name: [rule] for name, rule in curriculum.rules.items()}
    return rules_by("topics", curriculum) if kind == "topic" else {}


def _graph(call: Call) -> Response:
    curriculum, asked = call.desk.edition.curriculum, call.request.query_params
    choices = {kind: _choices(curriculum, kind) for kind in ("rule", "unit", "topic")}
    kind = next((kind for kind in choices if asked.get(kind, "").strip()), "rule")
    name, units = asked.get(kind, "").strip(), curriculum.settings.units
    is_unknown = bool(name) and name not in choices[kind]
    around = neighbourhood(choices[kind].get(name, []), curriculum.rules.values())
    places = units.places
    return _page(
        call,
        "graph.html",
        404 if is_unknown else 200,
        choices=choices,
        kind=kind,
        name=name,
        refusal=f'There is no {kind} "{name}". {did_you_mean(name, choices[kind])}' if is_unknown else "",
        around=around,
        too_early=[
            (rule, units.ids[places[rule.id]], needed, units.ids[places[needed.id]])
            for needed, rule in around.arrows
            if rule.id in places and places.get(needed.id, 0) > places[rule.id]
        ],
    )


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
