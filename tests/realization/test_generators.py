import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.realization.generators import GENERATORS
from petals_dsl.realization.phrase_trees import generation_heads
from petals_dsl.sequence.derivations import DownTheTree, Example


def example(text, *heads):
    return Example(tuple(text.split()), heads)


TRAINS = [
    *[example("trains from {from.town}", -1, 0, 1)] * 3,
    example("trains out of {from.town}", -1, 0, 1, 2),
    example("trains to {to.town}", -1, 0, 1),
    example("trains from {from.town} to {to.town}", -1, 0, 1, 0, 3),
    example("trains to {to.town} on {day}", -1, 0, 1, 0, 3),
    example("{speed} trains from {from.town}", 1, -1, 1, 2),
    example("trains on {day} or {day}", -1, 0, 1, 2, 3),
]
TRAINED = {name: learn(TRAINS) for name, learn in GENERATORS.items()}


def said(name, *attributes, count=1):
    return [" ".join(phrase.words) for phrase in TRAINED[name].generate(attributes, count)]


@pytest.mark.parametrize("name", GENERATORS)
def test_the_commonest_wording_comes_first(name):
    assert said(name, "{from.town}", count=2) == ["trains from {from.town}", "trains out of {from.town}"]
    assert said(name, "{day}", "{day}") == ["trains on {day} or {day}"]
    assert said(name, "{price}") == []


def test_nlg1_gives_shares_and_nothing_for_a_novel_set():
    assert [phrase.probability for phrase in TRAINED["nlg1"].generate(["{from.town}"], 5)] == [0.75, 0.25]
    assert said("nlg1", "{speed}", "{to.town}") == []


@pytest.mark.parametrize("name", ["nlg2", "nlg3"])
def test_a_learned_model_words_a_novel_set_and_an_unseen_attribute_of_a_known_group(name):
    expected = "{speed} trains from {from.town} to {to.town} on {day}"
    assert said(name, "{day}", "{to.town}", "{from.town}", "{speed}") == [expected]
    assert said(name, "{to.station}") == ["trains to {to.station}"]


@pytest.mark.parametrize("name", ["nlg2", "nlg3"])
def test_a_common_wording_that_reads_as_another_attribute_gives_way(name):
    examples = [
        *[example("trains on {out.day}", -1, 0, 1)] * 20,
        *[example("trains on {back.day}", -1, 0, 1)] * 3,
        *[example("trains returning {back.day}", -1, 0, 1)] * 2,
    ]
    assert GENERATORS[name](examples).generate(["{back.day}"])[0].words == ("trains", "returning", "{back.day}")


def test_a_verb_agrees_with_the_form_of_an_attribute_said_long_before():
    examples = [example("{noun}train to {town} that stops"), example("{noun}trains to {town} that stop")] * 3
    best, second, *others = GENERATORS["nlg2"](examples).generate(["{noun}", "{town}"], 4)
    assert {best.words, second.words} == {each.words for each in examples}
    assert all(each.probability < second.probability / 2 for each in others)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.sampled_from(["nlg2", "nlg3"]),
    st.lists(st.sampled_from(["{from.town}", "{to.town}", "{to.station}", "{day}", "{speed}"]), min_size=1, max_size=4),
)
def test_each_attribute_is_said_exactly_once(name, attributes):
    phrases = TRAINED[name].generate(attributes, 5)
    assert {Example(phrase.words).attributes for phrase in phrases} == {tuple(sorted(attributes))}
    chances = [phrase.probability for phrase in phrases]
    assert chances == sorted(chances, reverse=True)
    assert 0 < sum(chances) <= 1
    assert len({phrase.words for phrase in phrases}) == len(phrases)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.permutations(range(7)), st.data())
def test_any_tree_is_reshaped_into_one_that_gives_its_words_back_in_order(order, data):
    heads = [-1] * len(order)
    for attached, word in enumerate(order[1:], 1):
        heads[word] = data.draw(st.sampled_from(order[:attached]))
    roles = [data.draw(st.sampled_from(["case", "cc", "nmod"])) for _ in order]
    tree = Example(tuple("abcdefg"), generation_heads(heads, roles))
    assert DownTheTree().words(tuple(DownTheTree().choices(tree))) == tree.words


def test_a_preposition_heads_its_noun():
    assert generation_heads([-1, 2, 0], ["root", "case", "nmod"]) == (-1, 0, 1)
