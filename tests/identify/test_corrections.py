from itertools import pairwise

import pytest

from petals_dsl import Tutor
from petals_dsl.identify.edits import apply_edits
from petals_dsl.model import Source, Submission


@pytest.fixture(scope="module")
def identifier():
    return Tutor(rules_only=True).identifier


@pytest.fixture
def errors(identifier):
    def errors(original, corrected):
        pointers = list(next(identifier.identify([Submission(Source(original), corrected=corrected)])).pointers)
        assert apply_edits(original, [each.edit for each in pointers]) == corrected
        assert all(first.end <= second.start for first, second in pairwise(pointers))
        return pointers

    return errors


def changes(pointers):
    return [(each.text[each.start : each.end].strip(), each.replacement.strip()) for each in pointers]


@pytest.mark.parametrize(
    ("original", "corrected", "expected"),
    [
        ("We went park after lunch.", "We went to the park after lunch.", [("", "to"), ("", "the")]),
        ("We will not go.", "We won't go.", [("will not", "won't")]),
        ("In my view the life is good.", "In my view, life is good.", [("", ","), ("the", "")]),
        ("We coluld lost the game.", "We could lose the game.", [("coluld", "could"), ("lost", "lose")]),
        ("I borned in Lima.", "I was born in Lima.", [("", "was"), ("borned", "born")]),
        ("It is warm, it is sunny since May.", "It is warm. It has been sunny since May.",
         [(", it", ". It"), ("is", "has been")]),
    ],
)  # fmt: skip
def test_neighbouring_changes_each_keep_a_reason(identifier, errors, original, corrected, expected):
    pointers = errors(original, corrected)
    assert changes(pointers) == expected
    assert not any(identifier.curriculum.rules[each.rule].general for each in pointers)


@pytest.mark.parametrize(
    ("original", "corrected", "respelt"),
    [
        ("She recieve a letter every day.", "She receives a letter every day.", ("recieve", "receive")),
        ("He dont like it.", "He doesn't like it.", ("dont", "don't")),
    ],
)
def test_a_misspelt_word_in_the_wrong_form_gets_both_reasons(errors, original, corrected, respelt):
    (pointer,) = errors(original, corrected)
    assert (pointer.rule, pointer.respelt) == ("third-person-s", respelt)


def test_a_misspelt_ending_is_not_a_missing_one(errors):
    spelling, _ = errors("He studys a lot and go home.", "He studies a lot and goes home.")
    assert (spelling.rule, spelling.respelt) == ("y-before-an-ending", ("", ""))


def test_words_run_together_stay_one_error(errors):
    assert changes(errors("He talk alot.", "He talks a lot.")) == [("talk", "talks"), ("alot", "a lot")]


def test_a_capital_is_a_second_reason(errors):
    (pointer,) = errors("I swim on monday.", "I swim on Mondays.")
    assert pointer.also not in (None, pointer.rule)


def test_a_rewording_is_one_change(errors):
    pointers = errors("You must change into a bus there.", "You must start using a bus there.")
    assert changes(pointers) == [("change into", "start using")]


def test_respelling_keeps_the_places_of_later_errors(errors):
    pointers = errors(
        "My frend like tea. It is hot.\nWe was untill late.", "My friend likes tea. It is hot.\nWe were until late."
    )
    assert changes(pointers) == [("frend", "friend"), ("like", "likes"), ("was", "were"), ("untill", "until")]
    assert pointers[2].text[slice(*pointers[2].sentence)] == "We was untill late."
