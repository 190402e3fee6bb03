"""Units, correction codes and hints, as a head of department sets them."""

import json
import re

import pytest

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.diagnostics import PetalsError
from petals_dsl.model import Source, Submission
from petals_dsl.practice.coach import Coach

TEXT = "She go to school. I have three book. Did you went there? I like my freind."
UNITS = """
units:
  - {id: 1, rules: third-person-s}
  - {id: 2, topics: noun-number}
  - {id: 3, classes: [agreement, verb-form]}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory, private_folders):
    def engine(settings=""):
        (folder := tmp_path_factory.mktemp("course") / "kb").mkdir()
        (folder / "units.yaml").write_text(UNITS + settings, "utf-8")
        return Tutor(folder.parent).engine

    return engine(), engine("settings: {units: {not-yet-taught: correct, in-no-unit: leave-out}}")


def said(engine, unit, corrected=None, **options):
    return {
        each.original: each for each in Tutor(engine, unit=unit, rules_only=True, **options).explain(TEXT, corrected)
    }


@pytest.mark.parametrize(
    ("unit", "found"),
    [(None, "go book went freind"), ("1", "go freind"), ("2", "go book freind"), ("3", "go book went freind")],
)
def test_errors_of_later_units_are_left_out(course, unit, found):
    assert list(said(course[0], unit)) == found.split()


def test_by_a_setting_they_are_corrected_with_no_lesson_or_hint(course):
    found = said(course[1], "1", hints=True)
    assert list(found) == ["go", "book", "went"] and found["go"].withheld
    assert found["book"].text == 'Change "book" to "books".' and not found["book"].withheld


def test_a_teachers_correction_is_never_left_out(course):
    assert said(course[0], "1", TEXT.replace("book", "books"))["book"].text == 'Change "book" to "books".'


def test_the_record_keeps_the_unit_and_practice_follows_it(course, tmp_path):
    options = {"learner": "Ana", "store": tmp_path / "records.sqlite"}
    assert list(said(course[1], "1", **options)) == list(said(course[1], None, **options)) == ["go", "book", "went"]
    chosen = Coach(Tutor(course[1], **options)).choose(count=20)
    assert chosen and all("third-person-s" in exercise.rules for exercise in chosen)


def test_an_essay_starts_with_what_has_been_taught(course):
    essay = "I like my freind. We buyed a apple. It was realy good. I saw a egg. He is more taller. She go home."
    first = [
        next(each.rule for each in Tutor(course[0], unit=unit, rules_only=True).explain(essay) if each.focus == 1)
        for unit in (None, "1")
    ]
    assert first[0] != first[1] == "third-person-s"


def test_check_says_what_the_units_cover_and_asks_no_test_of_a_malrule(small, petals):
    small.write("kb/units.yaml", "units: [{id: 1, rules: s-ending}]")
    small.edit("kb/verbs.yaml", "sentence: She [go] home.", "sentence: She [go] home.\n    code: m-past")
    small.edit("kb/verbs.yaml", "    rule: s-ending\n    fix: goes\n", "")
    output = petals("check", small.path).output
    assert "The units hold 1 rule (unit 1: 1). In no unit: " in output and "malrules" not in output


def test_topics_and_classes_are_listed_a_line_each_and_shown_by_name(petals, built_in, monkeypatch):
    monkeypatch.setattr("petals_dsl.cli.show.load_curriculum", lambda _: built_in)
    assert len(petals("show", "topics").output.splitlines()) < 60
    assert re.search(r"^article \(articles\)  \d+ rules: \w", petals("show", "classes").output, re.M)
    assert "A1 third-person-s: " in petals("show", "agreement").output


def test_a_code_can_be_renamed_and_a_phrase_is_accepted_with_hyphens(overlay):
    overlay.write("kb/a.yaml", "correction-codes: [{id: Agr, written: ACC}]\naccept: [moules frites, pot-au-feu]")
    tutor = Tutor(overlay.path, rules_only=True)
    assert [each.code for each in tutor.explain("She like moules-frites and pot au feu.")] == ["ACC"]


def test_two_unknown_words_do_not_keep_a_sentence_from_being_checked(english):
    found = english.explain("She make tarte tatin daily.")
    assert not found.unchecked and found[0].replacement == "makes"
    assert not english.explain("My aunt makes tarte tatin.").unchecked


def test_an_unknown_unit_is_refused_with_the_choices(course, english):
    with pytest.raises(PetalsError, match="The units are: 1, 2, 3"):
        Tutor(course[0], unit="nine")
    with pytest.raises(PetalsError, match='no "units:"'):
        Tutor(english.engine, unit="1")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("units:\n- {id: one, rules: verbs}", 'It is a topic. Put it under "topics:".'),
        ("units:\n- {id: one, rules: s-endin}", 'Did you mean "s-ending"?'),
        ("switch-off: {topics: verb}", 'Did you mean "verbs"?'),
        ("correction-codes:\n- {id: G, rules: s-ending}", 'Add a line "text: ...".'),
    ],
)
def test_check_finds_mistakes_in_them(small, text, hint):
    (problem,) = check_curriculum(small.write("kb/ours.yaml", text).path).diagnostics
    assert problem.hint == hint


def test_a_class_or_a_topic_can_be_switched_off_and_a_school_has_its_own_codes(overlay):
    codes = "correction-codes:\n- {id: G, text: grammar, classes: verb-form}\n"
    overlay.write("kb/ours.yaml", codes + "switch-off: {classes: agreement, topics: noun-number}")
    found = Tutor(overlay.path, codes=True, rules_only=True).explain(TEXT)
    assert [(each.original, each.text, each.code_meaning) for each in found] == [
        ("went", "G", "grammar"),
        ("freind", "SP", "spelling"),
    ]


@pytest.mark.parametrize("output_format", ["terminal", "markdown", "html", "json"])
def test_codes_come_with_their_key_and_no_lesson(petals, loaded_once, output_format):
    shown = petals("explain", "--codes", "--rules-only", "--text", "She go home.", "--format", output_format).output
    assert "Agr" in shown and "the words do not agree" in shown and "-s form" not in shown
    if output_format == "json":
        assert json.loads(shown)["explanations"][0]["withheld"]
    else:
        assert "goes" not in shown


def test_every_rule_has_a_code(built_in):
    codes = built_in.correction_codes
    assert not [
        rule.id for rule in built_in.rules.values() if not (rule.id in codes.by_rule or rule.verdict != "wrong")
    ]


def test_a_hint_does_not_quote_the_fix_beside_it(built_in):
    hints = Tutor(built_in, hints=True, rules_only=True).explain("My brother dont likes it.")
    assert [each.replacement for each in hints] == ["doesn't", "like"]
    assert not any("doesn't" in each.text for each in hints)


def test_no_hint_holds_its_answer(built_in):
    texts = [pattern.flags[0].text for pattern in built_in.malrules]
    explained = Tutor(built_in, hints=True, rules_only=True).explain_all(Submission(Source(text)) for text in texts)
    hints = [(text, each) for text, found in zip(texts, explained, strict=True) for each in found if each.withheld]
    assert len(hints) > 200
    for text, each in hints:
        fix, following = (each.replacement or "").strip(), text[each.end :].split()[:1]
        # The name of the kind of error starts "This is", whatever the answer.
        lesson = " ".join(part.text for part in each.propositions if part.tag != "error_class")
        names_both = f'"{each.original.lower()}"' in lesson.lower() and fix.lower() in each.original.lower()
        assert names_both or not each.is_given_away_by(lesson), each.text
        assert not (fix and following) or f'{fix} {following[0].strip(".,?")}"' not in each.text, each.text
