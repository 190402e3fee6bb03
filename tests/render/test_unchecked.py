"""Every output says what was not checked."""

import json
from pathlib import Path

import docx
import jsonschema
import pytest
from lxml import html

from petals_dsl.files import BUILT_IN

SPANISH = "Mi hermana vive en una casa muy grande con sus hijos."
MISSPELT = "My fmilee is rli bewtifl and we olwez go tgethr evrdy."
FINE = "I like my school very much because all of my friends live near it."
MIXED = f"{FINE} {SPANISH} She like it.\n{MISSPELT}\n{FINE}"


@pytest.fixture
def explain(petals, loaded_once, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: petals("explain", "--rules-only", *arguments).stdout


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("options", [[], ["--format", "markdown"], ["--dialogue"]])
def test_unchecked_sentences_stand_in_their_place(explain, built_in, options):
    labels, output = built_in.labels, explain("--text", MIXED, *options)
    assert in_order(output, SPANISH, labels["not-english"], "like", "line 2", MISSPELT, labels["too-misspelt"])
    assert FINE not in output


@pytest.mark.parametrize("options", [[], ["--dialogue"]])
def test_json_gives_each_source_its_unchecked_stretches(explain, built_in, options):
    Path("a.txt").write_text(MIXED)
    Path("b.txt").write_text("It is my freind.")
    document = json.loads(explain("a.txt", "b.txt", "--format", "json", *options))
    jsonschema.validate(document, json.loads((BUILT_IN / "grammar/explanations.schema.json").read_text("utf-8")))
    first, second = (source["unchecked"] for source in document["sources"])
    assert [(MIXED[each["start"] : each["end"]], each["reason"], each["text"]) for each in first] == [
        (SPANISH, "not-english", built_in.labels["not-english"]),
        (MISSPELT, "too-misspelt", built_in.labels["too-misspelt"]),
    ]
    assert second == [] and [each["found_by"] for each in document["explanations"]] == ["malrule", "speller"]


@pytest.mark.parametrize("text", [MISSPELT, f"{FINE} {MISSPELT}"], ids=["whole", "part"])
@pytest.mark.parametrize("output_format", ["terminal", "markdown", "html", "docx"])
def test_an_unchecked_text_is_never_told_that_it_has_no_errors(explain, built_in, text, output_format):
    explain("--text", text, "--format", output_format, "--output", "out")
    if output_format == "docx":
        document = docx.Document("out")
        output = " ".join(each.text for each in (*document.paragraphs, *document.comments))
    else:
        output = Path("out").read_text("utf-8")
    assert built_in.labels["too-misspelt"] in output and built_in.labels["nothing-found"] not in output


def test_hand_outs_mark_the_sentences_around_a_teachers_correction(explain, built_in, word_file, comments_in):
    word_file("a.docx", FINE, SPANISH, SPANISH.replace("casa", "{casa>house}"), FINE)
    explain("a.docx", "--format", "docx")
    (stretch, reason), (corrected, _) = comments_in("a-feedback.docx")
    assert (stretch, reason) == (SPANISH + SPANISH.replace("casa", "casahouse⁽²⁾"), built_in.labels["not-english"])
    assert corrected == "casahouse"
    page = html.fromstring(explain("a.docx", "--format", "html"))
    assert page.xpath("//*[@class='reason']/text()") == [reason] and page.xpath("//mark/text()") == ["casa"]
    assert page.xpath("//*[@class='unchecked']/text()") == [SPANISH, *SPANISH.split("casa")]


@pytest.mark.parametrize("output_format", ["terminal", "markdown", "json", "html"])
def test_a_stand_alone_curriculum_borrows_the_label(explain, small, built_in, output_format):
    output = explain("--text", SPANISH, "--curriculum", small.path, "--format", output_format)
    assert built_in.labels["not-english"] in output and "Nothing found." not in output


def test_the_spanish_example_says_it_in_spanish(explain):
    output = explain("--text", MIXED, "--curriculum", Path(__file__).parents[2] / "examples/spanish")
    assert output.count("no se revisó") == 2


def test_a_hint_has_no_alternatives(explain, overlay):
    settings = "settings:\n  finding: {check-from: 0.3, sure-from: 0.3}\n"
    overlay.write("kb/own.yaml", f"{settings}rules:\n  - {{id: misspelt-word, hint: Look it up.}}\n")
    arguments = (
        "--text",
        "I saw a bote on the lake. We want a pice of it. It is a white hores.",
        "--curriculum",
        overlay.path,
    )
    plain, hinted = (json.loads(explain(*arguments, "--format", "json", *more)) for more in ([], ["--hints"]))
    pairs = zip(plain["explanations"], hinted["explanations"], strict=True)
    withheld = [(each["alternatives"], hint) for each, hint in pairs if each["alternatives"] and hint["withheld"]]
    assert withheld and not any(word in json.dumps(hint) for words, hint in withheld for word in words)
