import json
import re
import subprocess
import sys
import zipfile

import pytest
from lxml import html

from petals_dsl import PetalsError, Tutor
from petals_dsl.model import Source, Submission
from petals_dsl.practice.coach import Coach

HEBREW = re.compile("[א-ת]")
# Quotations, and the endings that the spelling rules write as "-ing".
STAYS_ENGLISH = re.compile(r'"[^"]*"|\'"[^ ]*\'|\'\S*"\'|-[a-z]+')
COURSE = """
lists:
  - id: zorp-meaning
    prose: true
    pairs: {zorp: a kind of soup}
rules:
  - id: zorp-is-flimmer
    level: A1
    text: A magic word has one spelling.
    reasoning: '"{word}" is {zorp-meaning(word)}, {where-it-stands(word)}.'
    hint: Think of "{word}".
"""
RULES = """
define where-it-stands(word): if starts-sentence then prose("at the start") else prose("after {quoted(previous)}")

malrule zorp-is-flimmer:
    priority 1000
    even-if-misspelt
    find word ("zorp")
    fix word -> "flimmer"
    flags "I like [zorp]." -> "flimmer"
"""
BASQUE = {
    "A magic word has one spelling.": "Hitz magikoak idazkera bakarra du.",
    '"{word}" is {zorp-meaning(word)}, {where-it-stands(word)}.': (
        '{where-it-stands(word)}, "{word}" {zorp-meaning(word)|a} da.'
    ),
    "a kind of soup": "zopa | a: zopa bat",
    "after {quoted(previous)}": "{quoted(previous)} ondoren",
    "Change {what-is-changed} to {what-is-added}.": "Jarri {what-is-added}{what-is-changed|}.",
    'Think of "{word}".': 'Pentsatu: "{word}".',
}


@pytest.fixture(scope="module")
def hebrew(mirror):
    return Tutor(mirror, language="he", rules_only=True)


@pytest.fixture
def course(overlay):
    return overlay.write("kb/magic.yaml", COURSE).write("rules/magic.petals", RULES)


def catalogue(course, translations):
    contexts = {"a kind of soup": 'msgctxt "zorp-meaning"\n', "after {quoted(previous)}": 'msgctxt "where-it-stands"\n'}
    entries = (f"{contexts.get(a, '')}msgid {json.dumps(a)}\nmsgstr {json.dumps(b)}\n" for a, b in translations.items())
    return course.write("kb/translations/eu/magic.po", "\n".join(entries)).path


def said(folder, **options):
    (explanation,) = Tutor(folder, language="eu", rules_only=True, **options).explain("I like zorp.")
    return explanation.language, explanation.text


@pytest.mark.slow
def test_no_english_prose_is_left_in_any_rule_that_is_translated(hebrew, built_in):
    """Each rule's first example is explained, with and without hints, and every question about it is asked."""
    submissions = []
    for pattern in (rule.patterns[0] for rule in built_in.rules.values() if rule.patterns):
        marked, *fix = (node.value for node in pattern.block.node.all("flags")[0].children)
        before, words, after = re.split(r"[][]", marked)
        wrong, right = (" ".join(f"{before}{each}{after}".split()) for each in (words, "".join(fix)))
        submissions.append(Submission(Source(wrong), corrected=right if pattern.block.kind == "diagnosis" else None))
    hinting = Tutor(hebrew.engine, language="he", rules_only=True, hints=True, personality="friendly")
    leaks, rules = {}, set()
    for tutor, texts in ((hebrew, submissions), (hinting, submissions[::8])):
        for submission, conversations in zip(texts, tutor.converse_all(texts), strict=True):
            own = f"{submission.source.text} {submission.corrected}".lower()
            for conversation in conversations:
                for question in conversation.questions():
                    conversation.ask(question.id, question.term)
                explanation = conversation.explanation
                rules.add(explanation.rule)
                for text in (explanation.text, *(turn.text for turn in conversation.turns)):
                    english = re.findall("[a-z]+", STAYS_ENGLISH.sub("", text).lower())
                    if not HEBREW.search(text) or any(word not in own for word in english):
                        leaks[explanation.rule] = text
    # A table or a definition that is named here may need `prose: true` or `prose( )`.
    assert leaks == {}
    assert len(rules) > 500


def test_a_paragraph_says_the_same_things_in_every_language(hebrew):
    text = "She go to school and he have a apple . We discussed about it."
    english = Tutor(hebrew.engine, rules_only=True).explain(text)
    plans = [[[each[:2] for each in one.propositions] for one in all_] for all_ in (english, hebrew.explain(text))]
    assert plans[0] == plans[1] != []
    assert {each.language for each in english} == {"en"}
    assert '"goes"' in hebrew.explain(text)[0].text


def test_a_paragraph_is_translated_whole_or_not_at_all(course):
    whole = 'Hitz magikoak idazkera bakarra du. "like" ondoren, "zorp" zopa bat da. Jarri "flimmer".'
    assert said(catalogue(course, BASQUE)) == ("eu", whole)
    english = Tutor(course.path, rules_only=True).explain("I like zorp.")[0].text
    assert said(catalogue(course, BASQUE | {"a kind of soup": ""})) == ("en", english)


def test_a_translated_hint_never_holds_the_answer(course):
    assert said(catalogue(course, BASQUE), hints=True)[0] == "eu"
    language, text = said(catalogue(course, BASQUE | {'Think of "{word}".': '"{word}" ez, flimmer.'}), hints=True)
    assert language == "en"
    assert "flimmer" not in text


def test_check_finds_wrong_slots_and_stale_entries(course, petals):
    folder = catalogue(course, BASQUE | {'Think of "{word}".': 'Pentsatu: "{hitza}".', "Gone.": "Joan da."})
    report = json.loads(petals("check", folder, "--format", "json").stdout)
    (found,) = (each for each in report["diagnostics"] if each["severity"] == "error")
    assert (found["file"], found["line"]) == ("kb/translations/eu/magic.po", 18)
    assert found["message"] == "The original has no slot {hitza}."
    (coverage,) = report["translations"]
    assert (coverage["translated"], coverage["stale"]) == (5, ["kb/translations/eu/magic.po:21:1"])


def test_a_broken_catalogue_is_named(course, petals):
    course.write("kb/translations/eu/magic.po", 'msgid "A"\nmsgstr "B"\n\nnonsense\n')
    with pytest.raises(PetalsError, match=r"magic\.po:4"):
        Tutor(course.path, language="eu")


def test_translate_keeps_translations_and_marks_those_whose_english_changed(course, petals):
    file = catalogue(course, BASQUE | {"Gone.": "Joan da."}) / "kb/translations/eu/magic.po"
    course.edit("kb/magic.yaml", "one spelling", "just one spelling")
    assert petals("translate", "eu", course.path).exit_code == 0
    text = file.read_text("utf-8")
    assert '#, fuzzy\nmsgid "A magic word has just one spelling."\nmsgstr "Hitz magikoak' in text
    assert '#. for: zorp\nmsgctxt "zorp-meaning"\nmsgid "a kind of soup"\nmsgstr "zopa | a: zopa bat"' in text
    assert 'msgid "at the start"\nmsgstr ""' in text
    assert '#~ msgstr "Joan da."' in text
    assert "Jarri" in file.with_name("tags.po").read_text("utf-8")
    assert said(course.path)[0] == "en"
    assert petals("translate", "eu", course.path).stdout.startswith("Wrote 0 of 2 catalogues")


def test_an_unknown_language_lists_those_there_are(hebrew):
    with pytest.raises(PetalsError, match=r'into "tlh"\. The languages are: en \(English\), .*he \(Hebrew\)'):
        Tutor(hebrew.engine, language="tlh")
    assert Tutor(hebrew.engine, language="Hebrew").curriculum.settings.language == "he"


def test_the_record_keeps_the_language(hebrew, mirror, petals, tmp_path):
    store = tmp_path / "records.sqlite"
    petals("learner", "set", "Noa", "--language", "HE", "--curriculum", mirror, "--store", store)
    assert Tutor(hebrew.engine, learner="Noa", store=store).curriculum.settings.language == "he"
    assert Tutor(learner="Noa", store=store).curriculum.settings.language == "en"


def test_a_learner_can_ask_in_their_own_language(hebrew):
    (conversation,) = hebrew.converse("She go to school.")
    question, answer = conversation.hear(hebrew.curriculum.translation.of(hebrew.curriculum.ideas["subject"].name))
    assert question.act == "meaning"
    assert HEBREW.search(answer.text)
    assert conversation.hear("אםמףחהס")[0].act == "example"


def test_an_exercise_keeps_its_english_sentence(hebrew):
    coach = Coach(hebrew)
    exercise = coach.choose(["third-person-s"], 1, seed=1)[0]
    instruction, _, sentence = coach.prompt(exercise).partition(": ")
    assert not re.search("[a-z]", instruction)
    assert exercise.prompt.endswith(f": {sentence}")


def test_right_to_left_handouts(mirror, petals, tmp_path):
    for ending in ("html", "docx"):
        options = "--curriculum", mirror, "--language", "he", "--format", ending, "--rules-only"
        petals("explain", "--text", "She go to school.", *options, "--output", tmp_path / f"out.{ending}")
    page = html.fromstring((tmp_path / "out.html").read_text("utf-8"))
    assert (page.get("lang"), page.get("dir"), page.find_class("writing")[0].get("dir")) == ("he", "rtl", "ltr")
    assert '"goes"' in page.xpath("//div[@lang='he'][@dir='rtl']//bdi[@dir='ltr']/text()")
    outside = page.xpath("//main//text()[not(ancestor::*[@dir='ltr'])]")
    assert not re.search("[a-z]", "".join(outside))
    with zipfile.ZipFile(tmp_path / "out.docx") as word:
        body, comments = (word.read(f"word/{part}.xml").decode() for part in ("document", "comments"))
    essay, _, notes = body.partition("</w:p>")
    assert "<w:bidi/>" not in essay
    for part in (notes, comments):
        runs = re.findall(r"<w:r>.*?</w:r>", part, re.DOTALL)
        assert "<w:bidi/>" in part
        assert all("<w:rtl/>" in run for run in runs if HEBREW.search(run))
        assert {"<w:rtl/>" in run for run in runs if '"goes"' in run} == {False}


def test_babel_is_not_imported_to_explain(mirror, hebrew):
    code = f"import sys, petals_dsl; petals_dsl.Tutor({str(mirror)!r}, language='he'); print('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
