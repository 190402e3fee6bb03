import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.english.tokens import tokenise
from petals_dsl.spelling import Speller, is_word
from petals_dsl.spelling.slips import Slips


def found(text, own_words=()):
    speller = Speller(own_words)
    return [each for spans in tokenise(text) for each in speller.misspellings(text, spans)]


def fixes(text, own_words=()):
    return {text[start:end]: offered[0].text for start, end, offered, *_ in found(text, own_words) if offered}


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        ("We did not recieve the parcel.", "recieve", "receive"),
        ("It is a very beautifull garden.", "beautifull", "beautiful"),
        ("I never have enuf time.", "enuf", "enough"),
        ("She took a fotograph of us.", "fotograph", "photograph"),
        ("My freind's bike is red.", "freind", "friend"),
        ("He is a non-smokker.", "smokker", "smoker"),
        ("We had a long arguement.", "arguement", "argument"),
        ("That is unpossible.", "unpossible", "impossible"),
        ("I was borned in May.", "borned", "born"),
        ("They buyed a boat.", "buyed", "bought"),
        ("The childs are asleep.", "childs", "children"),
        ("We have differents ideas.", "differents", "different"),
        ("We talk alot.", "alot", "a lot"),
        ("Stand infront of me.", "infront", "in front"),
        ("She left highschool early.", "highschool", "high school"),
        ("I stayed beca use it rained.", "beca use", "because"),
        ("Make it your self.", "your self", "yourself"),
        ("He dosen't swim.", "dosen't", "doesn't"),
        ("He dosen’t swim.", "dosen’t", "doesn’t"),
        ("She did'nt call.", "did'nt", "didn't"),
        ("Dont shout.", "Dont", "Don't"),
        ("Today im tired.", "im", "I'm"),
        ("Thats my bag.", "Thats", "That's"),
        ("I wont go there.", "wont", "won't"),
        ("I know thats the way.", "thats", "that's"),
        ("We cant stay.", "cant", "can't"),
        ("I don´t mind.", "don´t", "don't"),
        ("Now it`s late.", "it`s", "it's"),
        ("That is Anna´s coat.", "Anna´s", "Anna's"),
        ("That is my brohter´s coat.", "brohter´s", "brother's"),
        ("Finaly, we slept.", "Finaly", "Finally"),
        ("See you on Wensday.", "Wensday", "Wednesday"),
        ("We toured Eurpe by train.", "Eurpe", "Europe"),
        ("I study englsh at home.", "englsh", "English"),
        ("I AM WRITING TO YOU BECUASE I NEED HELP.", "BECUASE", "BECAUSE"),
    ],
)
def test_the_right_word_comes_first(text, typed, meant):
    assert fixes(text) == {typed: meant}


@pytest.mark.parametrize(
    "text",
    [
        "The colour of the programme was organised while we travelled onwards.",
        "The color of the program was organized while we traveled onward.",
        "The vlogger posted selfies from her smartphone.",
        "The unrefundable tickets were for a microbrewery.",
        "I don’t know, and I can't say; she'd have gone, but we cannot and can not.",
        "I do n't think they wo n't come.",
        "We're gonna keep on dancin' till five o'clock.",
        "Marta Kowalczyk met Jhon and O'Brien in Tlaxcala.",
        "Katia is from london and speaks english.",
        "We ate crème brûlée and pollo con arroz.",
        "Write to helo@exampel.com or see www.exampel.org/adress today.",
        "Open notse.txt, setings.yaml or /usr/locl/bin and call prnt(x).",
        "The NHS and UNESCO sent 5 kg to Generic_Name in room b12.",
        "The enzyme phosphorylates a kinesin in the axoneme.",
        "It harms your self-esteem and your self confidence.",
        "He rose early, as was his wont.",
    ],
)
def test_right_words_are_left_alone(text):
    assert fixes(text) == {}


def test_a_curriculums_own_words_are_left_alone():
    assert fixes("Find the malrule in this frend's text.", {"malrule", "frend"}) == {}


def test_a_word_near_no_other_has_no_suggestions():
    assert [each[:3] for each in found("We saw a zqwxjkvb there.")] == [(9, 17, ())]


def test_obscene_words_are_never_suggested():
    offered = {each.text for _, _, offers, *_ in found("a fuk, a shitt, a bich and a whoer") for each in offers}
    assert offered
    assert offered.isdisjoint({"fuck", "shit", "bitch", "whore"})


def test_the_neighbours_choose_between_equal_slips():
    assert fixes("I have a pece of cake.") == {"pece": "piece"}
    assert fixes("They want pece and quiet.") == {"pece": "peace"}


def test_a_learners_slip_fits_better_than_a_random_one():
    assert Slips("adress").fit("address") > Slips("addrens").fit("address") > Slips("uddrens").fit("address")
    assert Slips("adress").fit("umbrella") == -math.inf


def test_the_dictionary_ignores_case_and_has_no_common_misspellings():
    assert all(map(is_word, ["Colour", "COLOR", "europe", "don’t", "patronised", "microclimates"]))
    assert not any(map(is_word, ["", "wich", "occured", "developement", "informations", "goverment", "dont"]))


@settings(deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*"aeinst'´`-. İßé_1\n", "n't", "beca use", "frend", "your self", "I"]), max_size=12))
def test_any_text_gives_ordered_spans_and_ranked_suggestions(parts):
    text, last = "".join(parts), 0
    for start, end, offered, *_ in found(text):
        assert last <= start < end <= len(text)
        scores = [each.fit + each.prior for each in offered]
        assert scores == sorted(scores, reverse=True)
        assert len(offered) <= 8
        assert all(math.isfinite(score) for score in scores)
        assert text[start:end] not in [each.text for each in offered]
        last = end
