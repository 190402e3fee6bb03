"""The speller, the proofreader and unchecked sentences, on the pages and in the APIs."""

import pytest
from lxml import html

SPANISH = "Mi hermana vive en una casa muy grande con sus hijos."
TEXT = f"I like zorp and I think that all of the other people here like it too. {SPANISH}"


def marked(reply):
    page = html.fromstring(reply.json["html"])
    return page.xpath("//*[@class='reason']/text()"), page.xpath("//*[@class='unchecked']/text()")


@pytest.fixture
def reason(built_in):
    return built_in.labels["not-english"]


def test_the_mark_stays_on_its_sentence_after_a_fix(server, reason):
    checked = server.post("/page/check", {"text": TEXT})
    fixed = server.post("/page/1/fix", {"text": TEXT, "sitting": checked.json["sitting"]})
    assert "flimmer" in fixed.json["text"] and marked(checked) == marked(fixed) == ([reason], [SPANISH])


@pytest.mark.parametrize("path", ["/page/check", "/author/trace"])
def test_an_unchecked_text_is_not_called_free_of_errors(server, reason, path):
    reply = server.teacher.post(path, {"text": SPANISH})
    assert marked(reply) == ([reason], [SPANISH]) and "No error" not in reply.text


@pytest.mark.parametrize("dialogue", [False, True])
def test_the_json_api_has_what_was_unchecked(server, reason, dialogue):
    [source] = server.post("/api/explain", {"text": TEXT, "dialogue": dialogue}).json["sources"]
    expected = {"start": TEXT.index(SPANISH), "end": len(TEXT), "reason": "not-english", "text": reason}
    assert source["unchecked"] == [expected]


def test_languagetool_gets_a_match_and_a_warning(server, reason):
    reply = server.form({"language": "en", "text": TEXT}).json
    match = reply["matches"][-1]
    assert (TEXT[match["offset"] :][: match["length"]], match["message"]) == (SPANISH, reason)
    assert match["replacements"] == []
    assert reply["warnings"] == {"incompleteResults": True, "incompleteResultsReason": reason}


def test_languagetool_gets_a_misspelling_with_its_alternatives(serve, overlay):
    overlay.write("kb/own.yaml", "settings:\n  finding: {check-from: 0.3}\n")
    server, text = (
        serve(overlay.path, rules_only=True),
        "I saw a bote on the lake. We want a pice of it. It is a white hores.",
    )
    found = server.post("/api/explain", {"text": text}).json["explanations"]
    spelt = {each["start"]: each for each in found if each["found_by"] == "speller"}
    matches = [
        each for each in server.form({"language": "en", "text": text}).json["matches"] if each["offset"] in spelt
    ]
    assert any(each["alternatives"] for each in spelt.values())
    assert [([word["value"] for word in each["replacements"]], each["rule"]["issueType"]) for each in matches] == [
        ([each["replacement"], *each["alternatives"]], "misspelling") for each in spelt.values()
    ]


def test_the_bench_shows_source_and_confidence_unless_the_proofreader_is_left_out(serve, guessing):
    fields = {"text": "I have a cup.", "why": "say-mug"}
    full, without = (
        serve(guessing.path, rules_only=flag).teacher.post("/author/trace", fields) for flag in (False, True)
    )
    shown = " ".join(html.fromstring(full.json["html"]).text_content().split())
    assert "found by proofreader · confidence 0.70" in shown and "0.70: said" in shown
    assert "0.70" not in without.text
