from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.edits import apply_edits
from petals_dsl.identify.readers.m2 import read_m2
from petals_dsl.model import Edit, Report


def edit(start, end, fix, code="R:OTHER", annotator=0):
    return f"A {start} {end}|||{code}|||{fix}|||REQUIRED|||-NONE-|||{annotator}"


def one(sentence, *edits, annotator=None):
    [submission] = read_m2("\n".join([f"S {sentence}", *edits]), "a.m2", annotator)
    return submission


def corrected(submission):
    edits = [Edit(r.start, r.end, r.replacements[0]) for r in submission.reports if r.replacements]
    return apply_edits(submission.source.text, edits)


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("I do n't know , Tom 's cat ca n't .", "I don't know, Tom's cat can't."),
        ('She said " no " ( twice ) for $ 5 or 10 % !', 'She said "no" (twice) for $5 or 10%!'),
        ("The girls ' song is ' Rain ' .", "The girls' song is 'Rain'."),
        ("He says ' no thanks ' to `` tea '' .", "He says 'no thanks' to “tea”."),
    ],
)
def test_a_sentence_reads_normally(tokens, text):
    assert one(tokens).source.text == text


def test_each_edit_reads_well_alone():
    edits = edit(1, 2, "does n't"), edit(2, 3, ""), edit(4, 4, "the"), edit(5, 6, ","), edit(7, 8, "")
    submission = one("He not can like dog and no way .", *edits)
    text = submission.source.text
    assert [(text[r.start : r.end], *r.replacements) for r in submission.reports] == [
        ("not", "doesn't"), ("can ", ""), ("", "the "), (" and", ","), (" way", ""),
    ]  # fmt: skip


def test_the_first_annotator_is_the_default_and_noop_is_no_edit():
    edits = edit(1, 2, "went", annotator=2), edit(-1, -1, "-NONE-", "noop", 1)
    assert one("She go", *edits).reports == ()
    assert one("She go", *edits, annotator=2).reports == (Report(4, 6, "m2", "R:OTHER", ("went",)),)


def test_an_unknown_fix_is_no_fix():
    assert one("She go", edit(1, 2, "go", "UNK")).reports == (Report(4, 6, "m2", "UNK"),)


def test_insertions_at_one_place_stay_apart_and_in_order():
    submission = one("I live city", edit(2, 2, "in", "M:PREP"), edit(2, 2, "a", "M:DET"))
    assert submission.reports == (Report(7, 7, "m2", "M:PREP", ("in ",)), Report(7, 7, "m2", "M:DET", ("a ",)))
    assert corrected(one("a b c", edit(1, 2, "x"), edit(0, 3, "y"))) == "y"


@pytest.mark.parametrize(
    ("text", "annotator", "message"),
    [
        (edit(0, 1, "x"), None, "a.m2:1: This edit comes before any sentence"),
        ("S a\r\n\r\nS b\r\n" + edit(0, 2, "x"), None, "a.m2:4: This edit is for tokens 0 to 2"),
        ("S a\nA 0 1|||R:OTHER", None, "a.m2:2: A line of M2 is"),
        ("S a\n" + edit(0, 1, "x"), 3, "no annotator 3. Its annotators are: 0."),
    ],
)
def test_a_malformed_file_is_refused_at_its_line(text, annotator, message):
    with pytest.raises(InputError, match=message):
        read_m2(text, "a.m2", annotator)


TOKENS = st.lists(st.sampled_from(["a", "b", ",", ".", "n't", "(", ")"]), max_size=2)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.tuples(TOKENS, TOKENS), max_size=5))
def test_the_edits_give_the_corrected_sentence(parts):
    old, new, edits = [], [], []
    for before, after in parts:
        if before != after:
            edits.append(edit(len(old), len(old) + len(before), " ".join(after), f"CODE{len(edits)}"))
        old, new = old + before, new + after
    submission = one(" ".join(old), *edits)
    assert corrected(submission) == one(" ".join(new)).source.text
    assert all(first.end <= second.start for first, second in pairwise(submission.reports))


def test_unclear_meaning_is_not_a_deletion():
    assert one("She go moon", edit(1, 3, "", "Um")).reports == (Report(4, 11, "m2", "Um"),)


@pytest.mark.parametrize("flag", [edit(0, 3, "", "Um"), edit(0, 3, "She go moon", "UNK"), edit(1, 2, "go", "UNK")])
def test_a_real_edit_inside_a_flagged_span_is_kept(flag):
    assert one("She go moon", flag, edit(1, 2, "goes", "SVA")).reports == (Report(4, 6, "m2", "SVA", ("goes",)),)
