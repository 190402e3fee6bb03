"""A teacher stops one false alarm: by accepting its words, or by amending a built-in malrule."""

import pytest

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum


def flagged(folder, text, **options):
    return [(each.original or each.replacement).strip() for each in Tutor(folder.path, **options).explain(text)]


def test_nothing_is_flagged_in_accepted_words_by_any_finder(overlay):
    text = "I have cup of tea with my freind. The food we sell are fresh. She go home."
    overlay.write("kb/ours.yaml", "accept: []")
    assert flagged(overlay, text) == ["a", "freind", "are", "go"]
    overlay.write("kb/ours.yaml", "accept:\n  - Cup  of tea\n  - freind\n  - sell are")
    assert flagged(overlay, text) == ["go"]


@pytest.mark.parametrize(
    ("accept", "found"),
    [
        ("she go, he go", []),
        ("\n  - she go", ["go"]),
        ("\n  - go", []),
        ("\n  - she", ["go", "go"]),
        ("\n  - she go out", ["go", "go"]),
        ("\n  - {words: go, rules: s-ending}", []),
        ("\n  - {words: go, rules: past-ending}", ["go", "go"]),
    ],
)
def test_a_phrase_is_accepted_whole_and_for_the_rules_that_it_names(small, accept, found):
    assert flagged(small.write("kb/ours.yaml", f"accept: {accept}"), "She go home. He go home.") == found


def test_a_teachers_correction_is_explained_all_the_same(small):
    (explanation,) = Tutor(small.write("kb/ours.yaml", "accept: she go").path).explain("She go home.", "She goes home.")
    assert explanation.rule == "s-ending"


def test_why_names_the_line_that_accepts_it(small, petals):
    small.write("kb/ours.yaml", "accept:\n  - she go")
    shown = petals("why", "missing-s", "--curriculum", small.path, "--text", "She go home.").output
    assert '"she go" is accepted at kb/ours.yaml:2:5' in " ".join(shown.split())


def test_an_amendment_stops_the_malrule_and_the_proofreader_and_its_examples_are_run(overlay):
    amendment = 'amend third-person-s:\n    except motto: <"life" verb "on">\n    allows "Life go on."\n'
    overlay.write("rules/ours.petals", amendment)
    assert flagged(overlay, "Life go on. She go home.") == ["go"]
    assert check_curriculum(overlay.path).diagnostics == []


@pytest.mark.parametrize(
    ("amendment", "place", "message"),
    [
        ('amend missing-s:\n  allows "He go."', "2:10", "This should be allowed"),
        ("amend missing-s:\n  unless odd: werb.lower = subject.lower", "2:15", 'Nothing is called "werb"'),
        ('amend missing-s:\n  fix verb -> "x"', "2:3", "only adds conditions"),
        ('amend mising-s:\n  allows "He goes."', "1:7", 'no malrule "mising-s"'),
    ],
)
def test_a_mistake_in_an_amendment_is_shown_in_its_own_file(small, amendment, place, message):
    (problem,) = check_curriculum(small.write("rules/ours.petals", amendment).path).diagnostics
    assert str(problem.location) == f"rules/ours.petals:{place}" and message in problem.message


def test_an_unknown_rule_under_accept_is_a_mistake(small):
    (problem,) = check_curriculum(
        small.write("kb/ours.yaml", "accept:\n- {words: go, rules: s-endin}").path
    ).diagnostics
    assert problem.hint == 'Did you mean "s-ending"?'
