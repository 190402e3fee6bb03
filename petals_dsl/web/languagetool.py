"""LanguageTool's `/v2/check` and `/v2/languages`, so that editors' plug-ins show our explanations."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from typing import Any
from urllib.parse import parse_qsl

from starlette.responses import JSONResponse, Response

from petals_dsl.diagnostics import PetalsError
from petals_dsl.english.tokens import stream_sentences
from petals_dsl.model import Edit, Explanation, Feedback, Span, Unchecked
from petals_dsl.render.results import why_unchecked
from petals_dsl.render.text import one_line
from petals_dsl.web.annotated import Annotated, Part, from_data, utf16_length
from petals_dsl.web.endpoints import Call, route
from petals_dsl.web.hints import without_answer
from petals_dsl.web.media import media_url

_REGIONS = {"US": "US", "GB": "GB", "AU": "Australian", "CA": "Canadian", "NZ": "New Zealand", "ZA": "South African"}
_LANGUAGES = {"en": "English", **{f"en-{code}": f"English ({name})" for code, name in _REGIONS.items()}}
# By ERRANT's category: LanguageTool's category and the issue type, which plug-ins colour by.
_CATEGORIES = {
    "SPELL": ("TYPOS", "Possible Typo", "misspelling"),
    "ORTH": ("TYPOGRAPHY", "Typography", "typographical"),
    "PUNCT": ("PUNCTUATION", "Punctuation", "typographical"),
}
_GRAMMAR, _STYLE = ("GRAMMAR", "Grammar", "grammar"), ("STYLE", "Style", "style")
_UNCHECKED = ("MISC", "Miscellaneous", "uncategorized")
_SOFTWARE = {
    "name": "petals-dsl",
    "version": version("petals-dsl"),
    "buildDate": "",
    "apiVersion": 1,
    "premium": False,
    "status": "",
}
_MODES = ("all", "allButTextLevelOnly", "textLevelOnly")
_CONTEXT = 40
_WORD_BEFORE, _WORD_AFTER = re.compile(r"\S{1,40}\s*\Z"), re.compile(r"\s*(?:[\w'’-]+|\S)")


def _languages(call: Call) -> Response:
    return JSONResponse([{"name": name, "code": "en", "longCode": code} for code, name in _LANGUAGES.items()])


def _check(call: Call) -> Response:
    form = {**call.request.query_params, **dict(parse_qsl(call.body.decode(errors="replace"), keep_blank_values=True))}
    language, document = _language(form), _document(form)
    if (mode := form.get("mode", "all")) not in _MODES:
        raise PetalsError(f'"mode" must be one of: {", ".join(_MODES)}.')
    # Add-ons ask in both narrow modes and join the replies. Each of our findings belongs to one sentence.
    feedback = Feedback() if mode == "textLevelOnly" else call.desk.tutor().explain(document.prose)
    reasons = {
        stretch: why_unchecked(stretch, call.desk.edition.in_language(call.desk.options.language).labels)
        for stretch in feedback.unchecked
    }
    shown = feedback if call.visitor.may_have_answers else [without_answer(each) for each in feedback]
    found = [match for each in shown for match in _match(each, document, call)]
    found += (match for stretch, reason in reasons.items() for match in _unchecked_match(stretch, reason, document))
    found.sort(key=lambda match: match["offset"])
    warning = {"incompleteResultsReason": " ".join(dict.fromkeys(reasons.values()))} if reasons else {}
    return JSONResponse(
        {
            "software": _SOFTWARE,
            "warnings": {"incompleteResults": bool(reasons), **warning},
            "language": {
                **language,
                "detectedLanguage": {**language, "confidence": _share_in_english(feedback, document)},
            },
            "matches": [match for match in found if _is_enabled(match["rule"], form)],
            "sentenceRanges": list(_sentence_ranges(document)),
        }
    )


def _language(form: Mapping[str, str]) -> dict[str, str]:
    if "language" not in form:
        raise PetalsError('"language" is missing. Send form fields, such as language=en-US&text=She+go+to+school.')
    known = {code.lower(): code for code in _LANGUAGES}
    asked = [form["language"]]
    if asked == ["auto"]:
        asked = [*form.get("preferredVariants", "").split(","), "en-US"]
    code = next((known[name] for each in asked if (name := each.strip().lower()) in known), None)
    if code is None:
        raise PetalsError(f'"{asked[0][:40]}" is not checked here. Use auto or one of: {", ".join(_LANGUAGES)}.')
    return {"name": _LANGUAGES[code], "code": code}


def _share_in_english(feedback: Feedback[Explanation], document: Annotated) -> float:
    foreign = sum(each.end - each.start for each in feedback.unchecked if each.reason == "not-english")
    return round(1 - foreign / max(len(document.prose), 1), 2)


def _sentence_ranges(document: Annotated) -> Iterator[Span]:
    for tokens in stream_sentences(document.prose, 0, len(document.prose)):
        if span := document.locate_prose_in(tokens[0][0], tokens[-1][1]):
            yield document.in_utf16(span[0]), document.in_utf16(span[1])


def _document(form: Mapping[str, str]) -> Annotated:
    if ("text" in form) == ("data" in form):
        raise PetalsError('Send either "text" or "data".')
    return from_data(form["data"]) if "data" in form else Annotated([Part(form["text"], form["text"])])


def _is_enabled(rule: Mapping[str, Any], form: Mapping[str, str]) -> bool:
    def listed(field: str, name: str) -> bool:
        return name.lower() in form.get(field, "").lower().replace(" ", "").split(",")

    if listed("disabledRules", rule["id"]):
        return False
    if listed("enabledRules", rule["id"]):
        return True
    if form.get("enabledOnly", "").lower() in ("true", "yes"):
        return listed("enabledCategories", rule["category"]["id"])
    return not listed("disabledCategories", rule["category"]["id"])


def _match(explanation: Explanation, document: Annotated, call: Call) -> Iterator[dict[str, Any]]:
    """Nothing, for an error that is really in the markup."""
    start, end, replacement = _on_a_word(document.prose, explanation)
    if not (span := document.locate(start, end)):
        return
    marked = document.sent[slice(*span)]
    # Replacing a stretch that has markup inside it would break the document.
    has_fix = not explanation.withheld and marked == document.prose[start:end]
    fixes = explanation.alternatives if explanation.replacement is None else (replacement, *explanation.alternatives)
    yield {
        **_remark(explanation.text, _rule(explanation, call), document, span),
        "replacements": [{"value": each} for each in fixes if has_fix],
        "sentence": document.prose[slice(*explanation.sentence)],
        "type": {"typeName": "Other" if explanation.verdict == "wrong" else "Hint"},
    }


def _unchecked_match(stretch: Unchecked, reason: str, document: Annotated) -> Iterator[dict[str, Any]]:
    """Few clients show a warning, but all show a match."""
    if span := document.locate(stretch.start, stretch.end):
        category, name, issue = _UNCHECKED
        rule = {"id": stretch.reason, "description": reason, "issueType": issue, "urls": []}
        yield {
            **_remark(reason, {**rule, "category": {"id": category, "name": name}}, document, span),
            "replacements": [],
            "sentence": document.prose[stretch.start : stretch.end],
            "type": {"typeName": "Hint"},
        }


def _remark(message: str, rule: Mapping[str, Any], document: Annotated, span: Span) -> dict[str, Any]:
    return {
        "message": message,
        "shortMessage": rule["description"],
        "offset": document.in_utf16(span[0]),
        "length": utf16_length(document.sent[slice(*span)]),
        "context": _context(document.sent, span),
        "rule": rule,
        "ignoreForIncompleteSentence": False,
        "contextForSureMatch": 0,
    }


def _on_a_word(text: str, explanation: Explanation) -> Edit:
    """An editor cannot underline a gap, so a missing word takes in its neighbour."""
    start, end, replacement = explanation.start, explanation.end, explanation.replacement or ""
    if start < end:
        return Edit(start, end, replacement)
    after = _WORD_AFTER.match(text, start)
    if after and (not start or text[start - 1].isspace()):
        return Edit(start, after.end(), replacement + after[0])
    before = _WORD_BEFORE.search(text, max(start - 2 * _CONTEXT, 0), start)
    left = before.start() if before else start - 1
    return Edit(left, end, text[left:start] + replacement)


def _rule(explanation: Explanation, call: Call) -> dict[str, Any]:
    kind = "SPELL" if explanation.found_by == "speller" else explanation.category
    category, name, issue = _CATEGORIES.get(kind, _GRAMMAR)
    if explanation.verdict == "optional":
        category, name, issue = _STYLE
    rule = call.desk.edition.curriculum.rules.get(explanation.rule or "")
    base = str(call.request.base_url).rstrip("/")
    return {
        "id": explanation.rule or explanation.category,
        # A rule's name may hold the answer.
        "description": one_line(rule.name[:1].upper() + rule.name[1:]) if rule and not explanation.withheld else name,
        "issueType": issue,
        "urls": [{"value": media_url(link, base)} for link in explanation.media],
        "category": {"id": category, "name": name},
    }


def _context(text: str, span: Span) -> dict[str, Any]:
    start, end = span
    before = "..." * (start > _CONTEXT) + text[max(start - _CONTEXT, 0) : start]
    after = text[end : end + _CONTEXT] + "..." * (end + _CONTEXT < len(text))
    return {
        "text": re.sub(r"\s", " ", before + text[start:end] + after),
        "offset": utf16_length(before),
        "length": utf16_length(text[start:end]),
    }


ROUTES = [route("GET POST", "/v2/check", _check), route("GET", "/v2/languages", _languages)]
