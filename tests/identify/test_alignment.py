import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.english.parser import analyse
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.edits.align import find_edits


def align(original, corrected):
    return find_edits(original, analyse(original), corrected, analyse(corrected))


@pytest.mark.parametrize(
    ("original", "corrected", "changes"),
    [
        ("She go to store.", "She goes to the store.", [("go", "goes"), ("", "the ")]),
        ("We discussed about it.", "We discussed it.", [("about ", "")]),
        ("I enjoy to go there.", "I enjoy going there.", [("to go", "going")]),
        ("It started snowing at noon.", "It started to snow at noon.", [("snowing", "to snow")]),
        ("We know about this.", "We are aware of this.", [("know", "are aware"), ("about", "of")]),
        ("Yesterday I have gone home.", "Yesterday I went home.", [("have gone", "went")]),
        ("It is more easy now.", "It is easier now.", [("more easy", "easier")]),
        ("I have a car red.", "I have a red car.", [("car red", "red car")]),
        ("so prices rose.", "Prices rose.", [("so prices", "Prices")]),
        ("We left at 7 pm.", "We left at 7 p.m.", [("pm.", "p.m.")]),
        (
            "I like very much this song.",
            "I like this song very much.",
            [("very much this song", "this song very much")],
        ),
        ("I eat alot every day.", "I eat a lot every day.", [("alot", "a lot")]),
        ("I saw my self there.", "I saw myself there.", [("my self", "myself")]),
        ("This is my friends car.", "This is my friend's car.", [("friends", "friend's")]),
        ("The boy go at school.", "The boy goes to school.", [("go", "goes"), ("at", "to")]),
        ("She has cat.", "She has the cats.", [("", "the "), ("cat", "cats")]),
        ("It is a full time job.", "It is a full-time job.", [("full time", "full-time")]),
        ("I can not go.", "I cannot go.", [("can not", "cannot")]),
        ("I think is late.", "I think it's late.", [("is", "it's")]),
        ("We saw new york.", "We saw New York.", [("new york", "New York")]),
        ("Teacher is here.", "The teacher is here.", [("Teacher", "The teacher")]),
        ("The life is hard.", "Life is hard.", [("The life", "Life")]),
        ("It rained, we left.", "It rained. We left.", [(", we", ". We")]),
        ("We did a big think about it.", "We did lengthy research about it.", [("a big think", "lengthy research")]),
        ("She  go home", "She goes home.\n", [("  ", " "), ("go", "goes"), ("", "."), ("", "\n")]),
        ("I don't can swim.", "I can't swim.", [("don't can", "can't")]),
        ("We will haven't time.", "We will not have time.", [("haven't", "not have")]),
        ("He's my friends.", "They are my friends.", [("He's", "They are")]),
        ("She don't went.", "She didn't go.", [("do", "did"), ("went", "go")]),
        ("I do not know.", "I don't know.", [(" not", "n't")]),
        ("I am here\n\ncat is there.", "I am here.\n\nMy cat is there.", [("", "."), ("", "My ")]),
        ("Same.", "Same.", []),
    ],
)
def test_each_error_is_one_edit(original, corrected, changes):
    assert [(original[start:end], new) for start, end, new in align(original, corrected)] == changes


PIECES = [" ", " ", " ", "\n", "\n\n", "\t", "\u200b", ".", ",", "-", '"', "'s", "n't", "a", "The", "the", "to", "go"]
TEXTS = st.one_of(st.lists(st.sampled_from([*PIECES, " went", " has", "😀"]), max_size=14).map("".join), st.text())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXTS, TEXTS, TEXTS)
def test_the_edits_turn_any_text_into_any_other(first, shared, second):
    original, corrected = first + shared, shared + second
    edits = align(original, corrected)
    assert apply_edits(original, edits) == corrected
    assert all(earlier.end <= later.start for earlier, later in pairwise(edits))
    assert all(start <= end and original[start:end] != new for start, end, new in edits)
    inside_words = {at for sentence in analyse(original) for w in sentence.words for at in range(w.start + 1, w.end)}
    assert not inside_words & {edge for edit in edits for edge in edit[:2]}


def test_a_long_text_stays_aligned_past_a_long_insertion():
    chance = random.Random(0)
    lines = [f"We {verb} {chance.randrange(10**6)} or {chance.randrange(10**6)} cats." for verb in ["has", "see"] * 250]
    added = " ".join(f"Dog {number} ran." for number in range(400))
    original = " ".join(lines)
    edits = align(original, " ".join([*lines[:200], added, *lines[200:]]).replace("has", "have"))
    assert [edit.replacement for edit in edits].count("have") == 250
    assert len(edits) == 251
