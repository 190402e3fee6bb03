"""The shipped proofreader, as the curriculum lets it speak."""

import json
import threading

import pytest

from petals_dsl import Tutor
from petals_dsl.proofreading.model import shipped_model
from petals_dsl.proofreading.opinions import opinion_of

# No malrule finds this, and the proofreader is sure of it.
AGREEMENT = "The people I met there was kind."


def fixes(explanations):
    return [(each.original.strip(), each.replacement.strip()) for each in explanations]


def tutor(overlay, yaml):
    return Tutor(overlay.write("kb/mine.yaml", yaml).path)


def test_it_finds_what_the_malrules_miss_and_a_rule_explains_it(english, built_in):
    (found,) = english.explain(AGREEMENT)
    assert (found.original, found.replacement, found.rule) == ("was", "were", "was-or-were")
    assert (found.found_by, found.verdict) == ("proofreader", "wrong")
    assert 0.5 < found.confidence < 1
    assert '"People"' in found.text
    assert Tutor(built_in, rules_only=True).explain(AGREEMENT) == []


def test_the_command_line_shows_the_source_and_the_confidence(petals):
    def explained(*options):
        return json.loads(petals("explain", "--text", AGREEMENT, "--format", "json", *options).stdout)["explanations"]

    (found,) = explained("--trace")
    assert found["found_by"] == "proofreader"
    assert f"with confidence {found['confidence']:.2f}" in found["trace"]["steps"][0]["what"]
    assert explained("--rules-only") == []


def test_switching_a_rule_off_silences_it_and_no_looser_rule_steps_in(overlay):
    silent = tutor(overlay, "switch-off:\n  rules: was-or-were, third-person-s\n")
    assert silent.explain(AGREEMENT) == []
    assert silent.explain("We was late. She go to school every day.") == []
    assert silent.explain(AGREEMENT, AGREEMENT.replace("was", "were"))


@pytest.mark.parametrize(
    "yaml",
    [
        "rules:\n  - id: was-or-were\n    check-from: 1\n",
        "classes:\n  - id: agreement\n    check-from: 1\n",
    ],
)
def test_a_rule_or_a_class_can_ask_for_more_confidence(overlay, yaml):
    strict = tutor(overlay, yaml)
    assert strict.explain(AGREEMENT) == []
    assert fixes(strict.explain("We was late.")) == [("was", "were")]


def test_a_rule_comes_before_its_class_and_a_class_before_the_settings(overlay):
    curriculum = tutor(
        overlay,
        "settings:\n  finding: {check-from: 0.4}\n"
        "classes:\n  - {id: agreement, check-from: 0.7, sure-from: 0.8}\n"
        "rules:\n  - {id: was-or-were, sure-from: 0.75}\n  - {id: mine, text: Mine., words: x}\n",
    ).curriculum
    assert curriculum.rules["was-or-were"].thresholds[:2] == (0.7, 0.75)
    assert curriculum.rules["am-is-are"].thresholds[:2] == (0.7, 0.8)
    assert curriculum.rules["mine"].thresholds.check_from == 0.4


def test_a_less_sure_finding_is_something_to_check_and_does_not_count(overlay, tmp_path):
    overlay.write("kb/mine.yaml", "rules:\n  - id: was-or-were\n    sure-from: 1\n")
    doubtful = Tutor(overlay.path, learner="Ana", store=tmp_path / "class.sqlite")
    for text in (AGREEMENT, "Where was my shoes?"):
        (found,) = doubtful.explain(text)
        assert found.verdict == "depends"
        assert found.text.startswith("Check this part.")
        assert 'You may need to change "was" to "were"' in found.text
    (sure,) = doubtful.explain("We was late.")
    assert sure.verdict == "wrong" and "before" not in sure.text


def test_hints_withhold_a_less_sure_fix_too(overlay):
    overlay.write("kb/mine.yaml", "rules:\n  - id: was-or-were\n    sure-from: 1\n")
    (found,) = Tutor(overlay.path, hints=True).explain(AGREEMENT)
    assert found.withheld and found.text.startswith("Check this part.") and 'to "were"' not in found.text


def test_an_optional_change_is_not_offered(overlay):
    assert tutor(overlay, "rules:\n  - id: was-or-were\n    verdict: optional\n").explain(AGREEMENT) == []


def test_a_diagnosis_can_read_the_confidence(overlay):
    overlay.write(
        "rules/mine.petals",
        """diagnosis guessed:
            change old -> new
            when error.found-by = "correction" or error.confidence < 1
            priority 100
            flags "We [was] late." -> "were"
        """,
    )
    mine = tutor(
        overlay, "rules:\n  - id: guessed\n    text: A guess.\n    reasoning: Confidence {error.confidence}.\n"
    )
    (found,) = mine.explain(AGREEMENT)
    assert found.rule == "guessed" and f"Confidence {found.confidence:g}." in found.text


def test_a_malrule_wins_the_words_that_both_want(overlay):
    overlay.write(
        "rules/mine.petals",
        """malrule mine:
            find verb ("was" and next is "kind")
            fix verb -> "seem"
            flags "It [was] kind." -> "seem"
        """,
    )
    (found,) = tutor(overlay, "rules:\n  - id: mine\n    text: Be careful.\n").explain(AGREEMENT)
    assert (found.found_by, found.replacement) == ("malrule", "seem")


def test_a_malrules_exception_binds_the_proofreader(overlay):
    overlay.write(
        "rules/mine.petals",
        """malrule mine:
            find verb ("was")
            except dialect: verb.next is "kind"
            fix verb -> "were"
            flags "We [was] late." -> "were"
        """,
    )
    assert tutor(overlay, "rules:\n  - id: mine\n    text: Be careful.\n").explain(AGREEMENT) == []


def test_a_stand_alone_curriculum_gets_neither_finder_unasked(small):
    small.write(
        "rules/any.petals", 'diagnosis anything-at-all:\n change old -> new\n flags "We [was] late." -> "were"\n'
    ).write("kb/any.yaml", "rules:\n  - id: anything-at-all\n    text: Look again.\n")
    text = "The things she said was ture."
    assert Tutor(small.path).explain(text) == []
    small.write("kb/finding.yaml", "settings:\n  finding: {speller: true, proofreader: true}\n")
    assert [each.found_by for each in Tutor(small.path).explain(text)] == ["proofreader", "speller"]


def test_a_threshold_out_of_range_is_named_by_check(overlay, petals):
    result = petals("check", overlay.write("kb/mine.yaml", "classes:\n  - id: article\n    sure-from: 90\n").path)
    assert result.exit_code != 0 and "kb/mine.yaml:3:" in result.output


def test_one_error_does_not_get_two_fixes(english):
    assert len(english.explain("The book I bought are good.")) == 1


def test_a_sentence_can_be_cut_in_two_and_each_half_mended(english):
    text = "I love my grandmother, she live in a small village."
    assert [new for _, new in fixes(english.explain(text))] == [". She", "lives"]


def test_the_encoders_own_markers_in_a_text_are_just_text(english):
    text = "She wrote <mask> and </s> on the board, and the things she said was true."
    assert ("was", "were") in fixes(english.explain(text))


def test_a_word_added_after_a_comma_has_no_capital(english):
    assert ("", "it") in fixes(english.explain("I like this city very much, is a beautiful place"))


def test_a_sentence_is_read_again_only_if_something_else_is_in_doubt(english, monkeypatch):
    model, read = shipped_model(), []
    monkeypatch.setattr(model, "read", lambda *given: read.append(given) or type(model).read(model, *given))
    assert fixes(english.explain("The teachers I met there was friendly.")) == [("was", "were")]
    assert len(read) == 1


def test_several_cores_find_what_one_does_and_leave_no_thread(english, built_in):
    text = "My freind is cook. We recieved the parcels she sent and they was wet. He have a dog, it bark at night."
    tutor, threads = Tutor(built_in), threading.active_count()
    tutor.identifier.checker.cores = 3
    together = tutor.explain(text)
    assert threading.active_count() == threads
    opinion_of.cache_clear()
    assert together == english.explain(text) and len(together) > 4
