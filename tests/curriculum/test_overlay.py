import shutil

import pytest

from petals_dsl import PetalsError, Tutor
from petals_dsl.curriculum import load_curriculum

RULE, TEXT = "base-form-after-do", "Did you went there?"


def test_one_field_can_be_changed(overlay, built_in):
    rule = load_curriculum(overlay.write("kb/a.yaml", f"rules: [{{id: {RULE}, text: Mine.}}]").path).rules[RULE]
    assert rule.text == "Mine."
    assert [each.text for each in rule.examples] == [each.text for each in built_in.rules[RULE].examples] != []


def test_a_whole_entry_can_be_replaced(overlay):
    overlay.write("kb/a.yaml", f"rules: [{{id: {RULE}, text: Mine., replace: yes}}]")
    assert load_curriculum(overlay.path).rules[RULE].examples == ()


def test_a_plan_can_be_replaced_and_another_switched_off(overlay):
    overlay.write("rules/a.petals", "plan describe-the-fix:\n    say correction")
    overlay.write("kb/a.yaml", "switch-off: {plans: show-an-example}")
    tags = {each.tag for each in Tutor(overlay.path).explain(TEXT)[0].propositions}
    assert {"correction", "corr_elab", "example"} & tags == {"correction"}


def test_switching_off_a_rule_silences_all_that_leads_to_it(overlay):
    tutor = Tutor(overlay.write("kb/a.yaml", f"switch-off: {{rules: {RULE}}}").path)
    assert RULE not in [each.rule for each in (*tutor.explain(TEXT), *tutor.explain(TEXT, "Did you go there?"))]


def test_switching_off_an_unknown_entry_is_an_error(overlay):
    with pytest.raises(PetalsError, match=f'Did you mean "{RULE}"'):
        load_curriculum(overlay.write("kb/a.yaml", f"switch-off: {{rules: {RULE}e}}").path)


def test_a_list_can_grow_and_shrink_and_yaml_keywords_stay_words(overlay):
    overlay.write("kb/a.yaml", "lists: [{id: vowel-sound-starts, words: [on, no, 1.10], remove: hour}]")
    words = load_curriculum(overlay.path).library.lists["vowel-sound-starts"].words
    assert {"on", "no", "1.10", "honest", "hour"} - words == {"hour"}


def test_a_pair_is_added_to_a_table_and_the_rest_stay(overlay):
    overlay.write("kb/a.yaml", "lists: [{id: mark-name, pairs: {'/': slash, '.': period}}]")
    pairs = load_curriculum(overlay.path).library.lists["mark-name"].pairs
    assert (pairs["/"], pairs["."], pairs[","]) == ("slash", "period", "comma")


def test_removing_a_word_that_is_not_there_is_an_error(overlay):
    with pytest.raises(PetalsError, match='Did you mean "honest"'):
        load_curriculum(overlay.write("kb/a.yaml", "lists: [{id: vowel-sound-starts, remove: honist}]").path)


@pytest.mark.parametrize("command", [["show", RULE], ["why", RULE, "--text", TEXT]])
def test_the_tools_say_where_a_rule_is_switched_off(overlay, petals, command):
    overlay.write("kb/a.yaml", f"switch-off: {{rules: {RULE}}}")
    assert "switched off, at kb/a.yaml:1:21" in petals(*command, "--curriculum", overlay.path).output


def test_the_cache_is_never_stale_and_never_needed(small, monkeypatch, tmp_path):
    assert load_curriculum(small.path).rules["past-ending"].text == "Add -ed for the past."
    small.edit("kb/verbs.yaml", "the past", "the PAST")
    assert load_curriculum(small.path).rules["past-ending"].text == "Add -ed for the PAST."
    (tmp_path / "not-a-folder").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "not-a-folder"))
    assert load_curriculum(small.path).rules["past-ending"].text == "Add -ed for the PAST."


def test_a_list_includes_others_and_what_is_added_to_them(overlay):
    overlay.write(
        "kb/lists.yaml",
        "lists:\n  - {id: names-of-days, words: Funday}\n  - {id: mine, includes: names-of-days, remove: monday}\n",
    )
    words = load_curriculum(overlay.path).library.lists["mine"].words
    assert {"funday", "tuesday"} <= words and "monday" not in words
    overlay.edit("kb/lists.yaml", "words: Funday", "includes: mine")
    with pytest.raises(PetalsError, match="include one another without end"):
        load_curriculum(overlay.path)


def test_a_word_added_to_a_list_reaches_the_built_in_patterns(overlay, english):
    text = "We meet in Funday."
    overlay.write("kb/a.yaml", "lists: [{id: names-of-days, words: Funday}]")
    assert "on" not in [each.replacement for each in english.explain(text)]
    assert "on" in [each.replacement for each in Tutor(overlay.path, rules_only=True).explain(text)]


def test_a_definition_that_breaks_built_in_patterns_is_an_error_at_once(overlay):
    with pytest.raises(PetalsError, match="built-in/rules/"):
        load_curriculum(overlay.write("rules/a.petals", "define comparative-adverb: 3").path)


def test_a_course_in_use_outlives_its_cache(small, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    small.write("kb/off.yaml", "switch-off: {plans: show}")
    said = Tutor(small.path).explain("She go home.")[0].text
    tutor = Tutor(load_curriculum(small.path))
    shutil.rmtree(tmp_path / "cache")
    assert tutor.explain("She go home.")[0].text == said
