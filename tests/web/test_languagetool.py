import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from language_tool_python import LanguageTool
from language_tool_python.utils import correct

from petals_dsl.identify.readers.languagetool import read_languagetool

TEXT = "Hello 🙂🙂!\nWe know that I like zorp. It is a long way to go from here 𝒜. I like glim."
OURS = {"enabledRules": "zorp-is-flimmer,glim-needs-the", "enabledOnly": "true"}


def matches(server, **fields):
    return server.form({"language": "en-GB", **OURS, **fields}).json["matches"]


def marked(text, match):
    return text.encode("utf-16-le")[2 * match["offset"] : 2 * (match["offset"] + match["length"])].decode("utf-16-le")


def test_a_real_client_gets_matches_at_the_right_offsets(server, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with LanguageTool("en-US", remote_server=server.url) as tool:
        tool.enabled_rules, tool.enabled_rules_only = set(OURS["enabledRules"].split(",")), True
        found = tool.check(TEXT)
    assert [TEXT[each.offset : each.offset + each.error_length] for each in found] == ["zorp", "glim"]
    assert "one spelling" in found[0].message
    assert correct(TEXT, found) == TEXT.replace("zorp", "flimmer").replace("glim.", "the glim.")


def test_contexts_count_in_utf16_too(server):
    reply = server.form({"language": "auto", "preferredVariants": "de-DE,en-GB", "text": TEXT, **OURS})
    assert reply.json["language"]["code"] == "en-GB"
    assert [marked(each["context"]["text"], each["context"]) for each in reply.json["matches"]] == ["zorp", "glim"]
    assert [each.start for each in read_languagetool(reply.text, "", TEXT)] == [TEXT.index("zorp"), TEXT.index("glim")]


def test_offsets_in_data_count_the_markup(server):
    annotation = [
        {"markup": '<p title="zorp 🙂">'}, {"text": "I like "}, {"markup": "<b>"}, {"text": "zorp"}, {"markup": "</b>"},
        {"text": "."}, {"markup": "</p><p>", "interpretAs": "\n\n"}, {"text": "I like zo"}, {"markup": "<i>"},
        {"text": "rp. I like "}, {"markup": "&z;", "interpretAs": "zorp"}, {"text": "."},
    ]  # fmt: skip
    whole = "".join(part.get("text") or part["markup"] for part in annotation)
    found = matches(server, data=json.dumps({"annotation": annotation}))
    assert [(marked(whole, each), each["replacements"]) for each in found] == [
        ("zorp", [{"value": "flimmer"}]),
        ("zo<i>rp", []),
    ]
    assert found[0]["offset"] == whole.index("zorp</b>") + 1
    assert len(matches(server, data=json.dumps({"text": TEXT}))) == 2


def test_rules_and_categories_can_be_switched_off(server):
    assert [each["rule"]["id"] for each in matches(server, text=TEXT, disabledRules="GLIM-NEEDS-THE")] == [
        "zorp-is-flimmer"
    ]
    assert matches(server, text="I like zorp.", enabledRules="", enabledOnly="", disabledCategories="GRAMMAR") == []
    assert len(matches(server, text="I like zorp.", enabledRules="", enabledCategories="GRAMMAR")) == 1


def test_a_hint_comes_with_no_replacement(hinting):
    (match,) = matches(hinting, text="I like zorp.", enabledOnly="false")
    assert "flimmer" not in json.dumps(match)
    assert match["rule"]["urls"][0] == {"value": f"{hinting.url}/files/media/in%20sign.webm"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": "a"}, '"language" is missing'),
        ({"text": "a", "language": "de-DE"}, "en-US"),
        ({"language": "en"}, '"text" or "data"'),
        ({"language": "en", "text": "a", "data": "{}"}, '"text" or "data"'),
        ({"language": "en", "data": "{"}, "not JSON"),
        *(
            ({"language": "en", "data": data}, "annotation")
            for data in ("[]", "{}", '{"annotation": 1}', '{"annotation": [{"markup": "a", "interpretAs": 1}]}')
        ),
    ],
)
def test_a_bad_request_gets_its_cause_as_plain_text(server, fields, cause):
    reply = server.form(fields)
    assert reply.status == 400 and cause in reply.text and reply.headers["content-type"].startswith("text/plain")


def test_a_browser_add_on_is_let_in_and_a_web_page_is_not(server):
    fields = {"language": "en", "text": ""}
    allowed = server.form(fields, origin="moz-extension://1-2", sec_fetch_site="cross-site")
    assert allowed.headers["access-control-allow-origin"] == "moz-extension://1-2"
    assert server.form(fields, origin="https://example.org").status == 403
    assert server.get("/v2/check?language=en&text=Hello.").json["matches"] == []


def test_an_add_on_that_joins_both_modes_shows_each_error_once(server):
    joined = [
        each for mode in ("textLevelOnly", "allButTextLevelOnly") for each in matches(server, text=TEXT, mode=mode)
    ]
    assert joined == matches(server, text=TEXT) != []
    assert server.form({"language": "en", "text": TEXT, "mode": "some"}).status == 400


def test_an_offer_of_http2_as_java_makes_it_is_passed_over(server):
    headers = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAAAAIAAAAB"}
    with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request("POST", "/v2/check", urlencode({"language": "en", "text": TEXT, **OURS}), headers)
        assert len(json.load(connection.getresponse())["matches"]) == 2


def test_a_reply_has_the_fields_that_typed_clients_need(server):
    reply = server.form({"language": "en", "text": TEXT}).json
    assert reply["software"]["status"] == "" and reply["language"]["detectedLanguage"]["confidence"] == 1
    sentences = [marked(TEXT, {"offset": start, "length": end - start}) for start, end in reply["sentenceRanges"]]
    assert sentences[-2:] == ["It is a long way to go from here 𝒜.", "I like glim."]


def test_a_latex_chapter_is_checked_whole(server):
    annotation = [{"markup": "\\par", "interpretAs": " " * 200}, {"text": "It rains."}] * 200 + [
        {"text": " I like zorp."}
    ]
    assert [each["offset"] for each in matches(server, data=json.dumps({"annotation": annotation}))] == [2608]
