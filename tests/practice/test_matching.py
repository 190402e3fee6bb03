from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.dsl.syntax.response_syntax import parse_response
from petals_dsl.dsl.syntax.responses import expansions, written
from petals_dsl.practice.answers import Strictness
from petals_dsl.practice.factoring import factored
from petals_dsl.practice.grammar import Exercise, Grammar
from petals_dsl.practice.matching import Answer
from petals_dsl.practice.nearest import align, corrected

NOTATION = st.recursive(
    st.sampled_from(["a", "b", "c", "?a", "?b"]),
    lambda inner: st.builds(str.format, st.sampled_from(["{} {}", "({} | {})", "?({} {})"]), inner, inner),
    max_leaves=6,
)


def exercise(response, *strict):
    return Exercise("x", "x", [parse_response(response)], strict=Strictness(**dict.fromkeys(strict, True)))


@pytest.mark.parametrize(
    ("response", "answer", "strict"),
    [
        ("I like Rome.", "i LIKE rome.", "capitals"),
        ("Do you like it?", "Do you like it", "end_punctuation"),
        ("Well, I do.", "Well I do", "punctuation"),
        ("I do not know.", "I don’t know.", "contractions"),
        ("She can't come.", "She cannot come.", "contractions"),
        ("He has gone home.", "He's gone home.", "contractions"),
        ("He's tired.", "He is tired.", "contractions"),
        ("I would like tea.", "I'd like tea.", "contractions"),
        ("We'd already left.", "We had already left.", "contractions"),
        ("Tom is here.", "Tom's here.", "contractions"),
    ],
)
def test_a_difference_counts_only_where_it_is_trained(response, answer, strict):
    assert exercise(response).accepts(answer)
    assert not exercise(response, strict).accepts(answer)


@pytest.mark.parametrize(
    ("response", "answer"),
    [
        ("It is Tom's car.", "It is Tom is car."),
        ("He's happy.", "He has happy."),
        ("I had a dog.", "I'd a dog."),
        ("Yes, I am.", "Yes, I'm."),
        ("I don't know.", "I dont know."),
        ("My parents' car", "My parents car"),
        ("?please", "..."),
    ],
)
def test_what_only_looks_like_a_short_form_is_rejected(response, answer):
    assert exercise(response).accepts(response.strip("?"))
    assert not exercise(response).accepts(answer)


def test_a_dash_is_punctuation_and_a_hyphen_is_a_space():
    strict = exercise("It is forty two - really.", "punctuation")
    assert strict.accepts("It is forty-two—really") and not strict.accepts("It is forty-two really")


def test_sixty_optional_words_are_matched_counted_and_aligned():
    wide = exercise(" ".join(f"?w{number}" for number in range(60)) + " end")
    assert wide.accepts("w3 w41 end") and not wide.accepts("w41 w3 end")
    assert Grammar([wide]).count_responses() == 2**60
    assert align(Answer("w3 w41"), wide.responses).model == "w3 w41 end"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(NOTATION)
def test_matching_counting_writing_and_factoring_agree_with_the_expansions(text):
    response = parse_response(text)
    listed = set(expansions(response))
    for words in (each for size in (1, 2, 3) for each in product("abc", repeat=size)):
        assert exercise(text).accepts(" ".join(words)) == (words in listed)
    assert Grammar([exercise(text)]).count_responses() == len(listed)
    lines = factored(sorted(listed - {()}))
    assert set(expansions(parse_response(written(response)))) == listed
    assert {each for line in lines for each in expansions(parse_response(written(line)))} == listed - {()}


@pytest.mark.parametrize(
    ("response", "answer", "expected"),
    [
        ("(He | She) (goes | runs) home.", "she go home", "she goes home"),
        ("He does not swim.", "He don't swim!", "He doesn't swim!"),
        ("He has left.", "He've left", "He has left"),
        ("The dog is big.", "Dog is big.", "The dog is big."),
        ("Life is short.", "the life is short", "life is short"),
        ("Well, I have a cat.", "well i've got cat", "well i've a cat"),
    ],
)
def test_a_correction_keeps_the_learners_own_spelling_elsewhere(response, answer, expected):
    read = Answer(answer)
    assert corrected(read, align(read, [parse_response(response)]).steps) == expected
