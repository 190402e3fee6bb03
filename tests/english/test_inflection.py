import pytest

from petals_dsl.english.inflection import forms, inflect, is_known, lemmas
from petals_dsl.english.lemmatiser import lemma_of

VERBS = """be is was been being, have has had had having, go goes went gone going, get gets got got getting,
run runs ran run running, stay stays stayed stayed staying, learn learns learned learned learning,
show shows showed shown showing, wake wakes woke woken waking, quit quits quit quit quitting,
study studies studied studied studying, ski skis skied skied skiing, blog blogs blogged blogged blogging"""


@pytest.mark.parametrize("row", VERBS.split(","))
def test_verb_forms(row):
    lemma, *expected = row.split()
    assert [inflect(lemma, tag) for tag in ("VBZ", "VBD", "VBN", "VBG")] == expected


@pytest.mark.parametrize(
    ("lemma", "tag", "expected"),
    [
        ("person", "NNS", "people"),
        ("child", "NNS", "children"),
        ("fish", "NNS", "fish"),
        ("sheep", "NNS", "sheep"),
        ("county", "NNS", "counties"),
        ("lecture", "NNS", "lectures"),
        ("furniture", "NNS", None),
        ("go", "VBP", "go"),
        ("good", "JJR", "better"),
        ("well", "RBS", "best"),
        ("happy", "JJS", "happiest"),
        ("beautiful", "JJR", None),
        ("blorf", "VBD", None),
        ("table", "DT", None),
    ],
)
def test_standard_form(lemma, tag, expected):
    assert inflect(lemma, tag) == expected


def test_british_and_american_forms_are_both_accepted():
    assert set(forms("learn", "VBN")) == {"learned", "learnt"}
    assert set(forms("get", "VBN")) == {"got", "gotten"}
    assert set(forms("travel", "VBG")) == {"traveling", "travelling"}


def test_a_singular_is_not_a_plural():
    assert forms("colour", "NNS") == ("colours",)


def test_lemmas_depend_on_the_word_class():
    assert set(lemmas("Saw", "VERB")) == {"saw", "see"}
    assert lemmas("saw", "NOUN") == ("saw",)
    assert lemmas("am", "VERB") == ("be",)
    assert lemmas("went", "NOUN") == lemmas("goed", "VERB") == ()


@pytest.mark.parametrize("word", ["the", "Whom", "n’t", "favourite", "organise", "websites", "monday", "were", "oxen"])
def test_known_words(word):
    assert is_known(word)


@pytest.mark.parametrize("word", ["goed", "siences", "recieved", "payed", "halfs", "childs", "alot", "go,verb", ""])
def test_unknown_words(word):
    assert not is_known(word)


@pytest.mark.parametrize(
    "row",
    [
        "goed VBD go", "buyed VBD buy", "maked VBD make", "cutted VBN cut", "studyed VBD study", "writting VBG write",
        "childs NNS child", "childrens NNS child", "advices NNS advice", "informations NNS information",
        "homeworks NNS homework", "lifes NNS life", "gooder JJR good", "people NNS person", "saw VBD see", "saw VB saw",
        "found VBN find", "leaves VBZ leave", "leaves NNS leaf", "better RBR well", "'re VBP be", "wo MD will",
        "n't RB not", "dont VBP do", "news NN news", "me PRP me",
    ],
)  # fmt: skip
def test_lemma_of_a_tagged_word(row):
    word, tag, lemma = row.split()
    assert lemma_of(word, tag) == lemma
