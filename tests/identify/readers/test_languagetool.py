import json

import pytest

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.readers.languagetool import read_languagetool
from petals_dsl.model import Report

TEXT = "Hi 😀\nWe talk about about it and he go."


def units(text):
    return len(text.encode("utf-16-le")) // 2


def match(words, *suggestions, rule="RULE"):
    place = {"offset": units(TEXT[: TEXT.index(words)]), "length": units(words)}
    context = {"text": TEXT.replace("\n", " "), **place}
    return {**place, "context": context, "rule": {"id": rule}, "replacements": [{"value": s} for s in suggestions]}


def read(*matches, text=TEXT):
    return read_languagetool(json.dumps({"matches": matches}), "reply.json", text)


@pytest.mark.parametrize("text", [TEXT, TEXT.replace("\n", "\r\n")])
def test_offsets_become_code_points_and_suggestions_keep_their_order(text):
    start = text.index("go")
    report = Report(start, start + 2, "languagetool", "HE_VERB", ("goes", "went"))
    assert read(match("go", "goes", "went", rule="HE_VERB"), text=text) == (report,)


def test_a_match_is_narrowed_to_what_changes():
    reports = read(match("it and", "it, and"), match("about about it", "about it"), match("he go", "he goes"))
    assert [(TEXT[r.start : r.end], *r.replacements) for r in reports] == [("about ", ""), ("", ","), ("go", "goes")]


def test_of_overlapping_matches_the_narrow_one_with_a_fix_is_kept():
    reports = read(match("he go."), match("he go", "they went"), match("go", "goes", rule="A"), match("go", "x"))
    assert [report.code for report in reports] == ["A"]


@pytest.mark.parametrize("text", [TEXT.replace("😀", ":"), TEXT.replace("talk", "walk"), "Hi"])
def test_a_reply_to_another_text_is_refused(text):
    with pytest.raises(InputError, match=r"reply\.json: Match 1 does not fit the text"):
        read(match("go", "goes"), text=text)


@pytest.mark.parametrize(
    "reply", ["[]", "{}", '{"matches": [1]}', '{"matches": [{"offset": 1e999}]}', '{"matches": [{"offset": 0}]}']
)
def test_other_json_is_refused(reply):
    with pytest.raises(InputError, match="not a LanguageTool reply"):
        read_languagetool(reply, "reply.json", TEXT)


def test_broken_json_is_refused_at_its_place():
    with pytest.raises(InputError, match=r"reply\.json:2:1: This is not JSON"):
        read_languagetool('{"matches":\n}', "reply.json", TEXT)
