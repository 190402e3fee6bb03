"""Explanations as JSON, in the form of `grammar/explanations.schema.json`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from petals_dsl.diagnostics import Location
from petals_dsl.model import Candidate, Explanation, Step, Trace
from petals_dsl.model.trace import Phrasing, Values
from petals_dsl.render.results import Result, code_key, why_unchecked
from petals_dsl.render.text import UNPRINTABLE

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
_PIECE = 100_000


def as_json(results: Sequence[Result], labels: Mapping[str, str] | None = None) -> str:
    return "".join(json_pieces(results, labels or {}))


def json_pieces(results: Sequence[Result], labels: Mapping[str, str]) -> Iterator[str]:
    """One source or explanation a line, so that a long text's JSON need never be all in memory."""
    yield '{"sources": '
    yield from _array(_source(result, labels) for result in results)
    yield ',\n"explanations": '
    yield from _array(
        {"source": index, **explanation_data(explanation)}
        for index, result in enumerate(results)
        for explanation in result.explanations
    )
    yield "}\n"


def _array(items: Iterable[dict[str, Any]]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield ",\n  " if index else "\n  "
        line = _encode(item)
        # A source's line holds its whole text, which each further step would copy.
        for start in range(0, len(line), _PIECE):
            yield UNPRINTABLE.sub(lambda character: f"\\u{ord(character[0]):04x}", line[start : start + _PIECE])
    yield "]"


def _source(result: Result, labels: Mapping[str, str]) -> dict[str, Any]:
    source = result.source
    unchecked = [{**stretch._asdict(), "text": why_unchecked(stretch, labels)} for stretch in result.unchecked]
    fields = {"file": source.file, "record": source.record, "text": source.text, "unchecked": unchecked}
    return {**fields, "key": key} if (key := code_key(result.explanations)) else fields


def explanation_data(explanation: Explanation) -> dict[str, Any]:
    fields = {
        "start": explanation.start,
        "end": explanation.end,
        "original": explanation.original,
        "replacement": explanation.replacement,
        "rule": explanation.rule,
        "category": explanation.category,
        "code": explanation.code,
        "verdict": explanation.verdict,
        "found_by": explanation.found_by,
        "confidence": explanation.confidence,
        "alternatives": list(explanation.alternatives),
        "withheld": explanation.withheld,
        "focus": explanation.focus,
        "sentence": {"start": explanation.sentence[0], "end": explanation.sentence[1]},
        "words": dict(explanation.words),
        "text": explanation.text,
        "language": explanation.language,
        "propositions": [
            {"tag": tag, "certainty": certainty, "text": text} for tag, certainty, text in explanation.propositions
        ],
        "see_also": [term.name for term in explanation.see_also],
        "media": [link._asdict() for link in explanation.media],
    }
    if explanation.dialogue:
        fields["dialogue"] = [turn._asdict() for turn in explanation.dialogue]
    return {**fields, "trace": _trace(explanation.trace)} if explanation.trace else fields


def _trace(trace: Trace) -> dict[str, Any]:
    return {
        "steps": _steps(trace.steps),
        "plans": [
            {"plan": plan.plan, "fired": plan.fired, "outcome": plan.outcome, **_evidence(plan.location, plan.values)}
            | ({"phrasing": _phrasing(plan.phrasing)} if plan.phrasing else {})
            for plan in trace.plans
        ],
        "pool": [_candidate(candidate) for candidate in trace.pool],
        "dropped": [{**_candidate(candidate), "reason": reason} for candidate, reason in trace.dropped],
        "rankings": [{**ranking._asdict(), "subscores": dict(ranking.subscores)} for ranking in trace.rankings],
        "tree": [join._asdict() for join in trace.tree.joins],
        "exchanges": _steps(trace.exchanges),
        **({"untranslated": _steps(trace.untranslated)} if trace.untranslated else {}),
    }


def _candidate(candidate: Candidate) -> dict[str, Any]:
    return {**candidate._asdict(), "wording": _location(candidate.wording)}


def _location(location: Location | None) -> dict[str, Any] | None:
    return location._asdict() if location else None


def _phrasing(phrasing: Phrasing) -> dict[str, Any]:
    return {**phrasing._asdict(), "alternatives": [each._asdict() for each in phrasing.alternatives]}


def _steps(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [{"what": step.what, **_evidence(step.location, step.values)} for step in steps]


def _evidence(location: Location | None, values: Values) -> dict[str, Any]:
    return {
        "location": _location(location),
        "values": [{"expression": expression, "value": value} for expression, value in values],
    }
