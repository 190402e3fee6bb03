"""The built-in curriculum, from a learner's text to the paragraph."""

import gc
import re

import pytest

from petals_dsl import Tutor
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import LEVELS, Edit, Report, Source, Submission


@pytest.mark.parametrize(
    ("text", "corrected", "reasons"),
    [
        ("She go to school every day.", "She goes to school every day.", ['"She"']),
        ("Yesterday I go to store.", "Yesterday I went to the store.", ['"Yesterday"', '"store"']),
        ("He very tall.", "He is very tall.", ['"be"']),
        ("I have three book.", "I have three books.", ['"three"']),
        ("I am agree with you.", "I agree with you.", ['"Agree" is a verb']),
        ("She gave me many advices.", "She gave me a lot of advice.", ["uncountable"]),
        ("Did you went there?", "Did you go there?", ['"Did"']),
        ("I look forward to meet you.", "I look forward to meeting you.", ["preposition"]),
        ("We discussed about the problem.", "We discussed the problem.", ["discuss"]),
        ("It is wise to have aids test for students.", "It is wise to have an aids test for students.", ["count"]),
    ],
)
def test_common_errors_get_the_right_fix_and_the_real_reason(english, text, corrected, reasons):
    found = english.explain(text)
    assert apply_edits(text, [Edit(each.start, each.end, each.replacement) for each in found]) == corrected
    assert [reason in each.text for each, reason in zip(found, reasons, strict=True)] == [True] * len(reasons)
    assert english.explain(corrected) == []


@pytest.fixture(scope="module")
def paragraphs(built_in):
    """Every malrule's first example, and a bare pointer to every rule, at each level."""
    texts = [Submission(Source(pattern.flags[0].text)) for pattern in built_in.malrules]
    texts += [Submission(Source("It is here."), (Report(3, 5, "pointer", rule),)) for rule in built_in.rules]
    tutors = {level: Tutor(built_in, level, rules_only=True) for level in LEVELS[::2]}
    return {level: [each for found in tutor.explain_all(texts) for each in found] for level, tutor in tutors.items()}


def test_no_paragraph_repeats_itself_or_shows_an_empty_slot(paragraphs):
    for explanation in (each for found in paragraphs.values() for each in found):
        texts = [proposition.text for proposition in explanation.propositions]
        assert texts
        assert len(set(texts)) == len(texts)
        assert not re.search(r'[{}]|(?<!\S)""|  ', explanation.text), explanation.text


def test_beginners_get_about_sixty_words_and_advanced_learners_a_brief_note(paragraphs):
    lengths = {level: [len(each.text.split()) for each in found] for level, found in paragraphs.items()}
    assert max(lengths["A1"]) <= 66
    assert sum(lengths["C1"]) < 0.7 * sum(lengths["B1"])


def test_all_fourteen_tags_can_be_said(built_in):
    assert len(built_in.tags) == 14
    assert {tag for test in built_in.records["tests"].values() for tag in test.get("says", ())} == set(built_in.tags)


def pointed(english, code, fix):
    (found,) = english.explain_all([Submission(Source("She go in school."), (Report(7, 9, "pointer", code, fix),))])
    return found[0]


def test_an_unknown_code_gets_a_general_explanation(english):
    explanation = pointed(english, "NO_SUCH_CODE", ())
    assert (explanation.rule, explanation.verdict) == (None, "wrong")
    assert '"in"' in explanation.text


def test_a_code_gives_way_when_the_fix_disagrees_with_its_rule(english):
    assert pointed(english, "base-form-after-do", ()).rule == "base-form-after-do"
    assert pointed(english, "base-form-after-do", ("to",)).category == "PREP"


def test_how_a_correction_was_saved_is_no_correction(english):
    assert english.explain("I like the café near my home.", "I\xa0like the cafe\u0301 near\r\nmy home.\n") == []


def test_a_long_text_gets_the_findings_of_its_sentences(english):
    sentences = ["She go to school.", "We like tea.", "He gave me many advices and I has a apple."]
    expected = [(each.rule, each.replacement) for sentence in sentences for each in english.explain(sentence)]
    found = english.explain(" ".join(sentences * 70))
    assert len(expected) >= 3
    assert [(each.rule, each.replacement) for each in found] == expected * 70


def test_loading_and_explaining_never_tune_the_garbage_collector(small, monkeypatch):
    tuned = []
    for name in ("disable", "freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *arguments, name=name: tuned.append(name))
    assert Tutor(small.path).explain("She walk home.")
    assert tuned == []
