import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.english.model import shipped_model
from petals_dsl.english.network import Network
from petals_dsl.english.parser import analyse, parse, shipped_network
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.model.words import NO_WORD

PROSE = Path(__file__).parents[2] / "petals_dsl/training/texts/prose/varied.txt"


def assert_one_tree(sentence):
    reached = [word for word in sentence.words if word.head is NO_WORD]
    assert [word.role for word in reached] == ["root"]
    for word in reached:
        reached += word.children
    assert len(reached) == len(sentence.words)
    assert sum(word.role == "root" for word in reached) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She go to school every day.", "She/PRP/nsubj go/VBP/root to/IN/case school/NN/obl"),
        ("Yesterday I go to store.", "Yesterday/NN/obl:unmarked go/VBP/root store/NN/obl"),
        ("He very tall.", "He/PRP/nsubj very/RB/advmod tall/JJ/root"),
        ("I have three book.", "three/CD/nummod book/NN/obj"),
        ("I am agree with you.", "am/VBP/aux agree/VB/root"),
        ("She gave me many advices.", "me/PRP/iobj advices/NNS/obj"),
        ("Did you went there?", "Did/VBD/aux went/VBD/root"),
        ("We discussed about the problem.", "about/IN/case problem/NN/obl"),
        ("She can goes home.", "can/MD/aux goes/VBZ/root"),
        ("i dont like it", "i/PRP/nsubj dont/VBP/aux like/VB/root"),
        ("The letter was written by Ann.", "letter/NN/nsubj:pass was/VBD/aux:pass Ann/NNP/obl:agent"),
    ],
)
def test_tags_describe_the_form_and_trees_the_intended_structure(text, expected):
    (sentence,) = analyse(text)
    assert set(expected.split()) <= {f"{word.text}/{word.tag}/{word.role}" for word in sentence.words}


def test_contractions_have_straight_quotes_and_full_lemmas():
    first, second = analyse("She’s eaten it. He’s tall, but I can’t see.")
    assert (first.words[1].text, first.words[1].lower, first.words[1].lemma) == ("’s", "'s", "have")
    assert [word.lemma for word in second.words] == ["he", "be", "tall", ",", "but", "i", "can", "not", "see", "."]


def test_only_the_passages_are_read():
    assert [sentence.text for sentence in analyse("skip we ran skip they sat", [(5, 11), (17, 25)])] == [
        "we ran",
        "they sat",
    ]
    assert analyse(" \n") == analyse("words", []) == []


def test_a_parse_does_not_depend_on_its_batch_or_on_what_was_read_before():
    sentences = [line.split()[:40] for line in PROSE.read_text("utf-8").splitlines() if line.strip()][:80]
    together = Network(shipped_model()).predict(sentences)
    assert together[::-1] == [shipped_network().predict([words])[0] for words in reversed(sentences)]


def test_the_runtime_is_told_to_send_no_usage_reports(monkeypatch):
    shipped_network()
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    Network(shipped_model())
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_given_tokens_over_the_limit_still_make_one_tree():
    count = 2 * MAX_SENTENCE_TOKENS + 1
    (sentence,) = parse([("go " * count, [(3 * index, 3 * index + 2) for index in range(count)])])
    assert len(sentence.words) == count
    assert_one_tree(sentence)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["go", "the", "is", "dog", ",", "who", "to"]) | st.text(max_size=5)).map(" ".join))
def test_any_text_gives_well_formed_trees(text):
    for sentence in analyse(text):
        assert_one_tree(sentence)
        assert all(word.lemma and text[word.start : word.end] == word.text for word in sentence.words)
