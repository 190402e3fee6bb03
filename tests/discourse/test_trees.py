import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.diagnostics import InputError
from petals_dsl.discourse.building import build, leaves
from petals_dsl.discourse.dis import read_dis, write_dis
from petals_dsl.discourse.parser import shipped_parser
from petals_dsl.discourse.rs3 import read_rs3, write_rs3
from petals_dsl.english.parser import analyse
from petals_dsl.model.discourse import Join, Tree

FORMATS = [(write_dis, read_dis), (write_rs3, read_rs3), (lambda tree: write_rs3(tree, True), read_rs3)]
PROSE = "We stayed at home because it rained. If it stops, we will go out. The dog wants a walk."


@st.composite
def trees(draw):
    unit = st.sampled_from(["a (b", "<c> & d", 'e) "f"', "é"])
    label = st.tuples(st.sampled_from(["NS", "SN", "NN"]), st.sampled_from(["cause", "same-unit"]))
    units, joins = draw(st.lists(unit, min_size=1, max_size=8)), []
    build(leaves(0, len(units)), lambda *_: draw(st.integers(0, 5)), lambda *_: draw(label), joins)
    return Tree(tuple(units), tuple(joins))


def parse(text):
    return shipped_parser().join(shipped_parser().segment(analyse(text)))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(trees(), st.sampled_from(FORMATS))
def test_a_tree_comes_back_from_its_file(tree, both):
    write, read = both
    again = read(write(tree), "file")
    assert (again.units, sorted(again.joins)) == (tree.units, sorted(tree.joins))


@pytest.mark.parametrize(("write", "read"), FORMATS[:2])
def test_a_very_deep_tree_needs_no_recursion(write, read):
    tree = Tree(("word",) * 1500, tuple(Join(0, end - 1, end, "NS", "cause") for end in range(2, 1501)))
    assert read(write(tree), "file") == tree


def test_nodes_are_put_in_reading_order_and_made_binary():
    text = """( Root (span 1 4) ( Satellite (leaf 4) (rel2par cause) (text _!d_!) )
        ( Nucleus (span 1 3) (rel2par span) ( Nucleus (leaf 3) (rel2par list) (text _!c_!) )
        ( Nucleus (leaf 1) (rel2par list) (text _!a_!) ) ( Nucleus (leaf 2) (rel2par list) (text _!b_!) ) ) )"""
    joins = (1, 2, 3, "NN", "list"), (0, 1, 3, "NN", "list"), (0, 3, 4, "NS", "cause")
    assert read_dis(text, "file") == (tuple("abcd"), joins)


def rs3(*segments):
    return f"<rst><body>{''.join(f'<segment {each}>a</segment>' for each in segments)}</body></rst>"


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_dis, "", "one tree"),
        (read_dis, "\n( Root (span 1 2)", "f:2: This bracket is never closed"),
        (read_dis, "( Root (leaf 1) )", "its text"),
        (read_dis, "Hello", '"H" cannot go here'),
        (read_dis, "( Root ( Satellite (leaf 1) (text _!a_!) ) )", "no nucleus"),
        (read_dis, "( Root ( Nucleus (leaf 1) (text _!a_!) ) ( Nucleus (leaf 3) (text _!c_!) ) )", "not neighbours"),
        (read_rs3, "<rst>", "well-formed"),
        (read_rs3, rs3(), "needs <segment>s"),
        (read_rs3, rs3('id="1" parent="9"'), "no node has that id"),
        (read_rs3, rs3('id="1" parent="2"', 'id="2" parent="1"'), "its own ancestor"),
    ],
)
def test_a_broken_file_names_its_fault(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, "f")


def test_clauses_are_units_and_sentences_are_finished_first():
    tree = parse(PROSE)
    assert tree.units[:4] == ("We stayed at home", "because it rained.", "If it stops,", "we will go out.")
    assert {(0, 1, 2, "NS", "causal"), (2, 3, 4, "SN", "contingency")} <= set(tree.joins)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(["I", "ran", "because", "to", ".", ",", '"', "(", "\n\n", "😀", "語"]), max_size=25))
def test_any_text_gets_one_tree_over_all_its_words(words):
    tree = parse(" ".join(words))
    assert "".join("".join(tree.units).split()) == "".join("".join(words).split())
    assert [branch.span[0] for branch in tree.branches() if not branch.join] == list(range(len(tree.units)))


def test_the_command_converts_and_draws(petals, tmp_path):
    (tmp_path / "a.rs4").write_text(petals("discourse", "--text", PROSE, "--format", "rs4").stdout)
    assert sorted(read_dis(petals("discourse", tmp_path / "a.rs4", "--format", "dis").stdout, "a").joins) == sorted(
        parse(PROSE).joins
    )
    assert "S 2 because it rained." in petals("discourse", tmp_path / "a.rs4").stdout
    assert petals("discourse", "--text", " ").exit_code == 2
    (tmp_path / "code.md").write_text("```\nx = go home now\n```\n")
    assert "no words to parse" in petals("discourse", tmp_path / "code.md").stderr


def test_evaluation_scores_each_kind_of_match(petals, tmp_path):
    def metrics(join):
        (tmp_path / "a.dis").write_text(write_dis(Tree(("We stayed at home", "because it rained ."), (join,))))
        return json.loads(petals("evaluate", "discourse", "--test", tmp_path, "--format", "json").stdout)["metrics"]

    keys = "segmentation_f1", "span_f1", "nuclearity_f1", "relation_f1", "rt_precision", "rto_recall"
    for label, expected in [
        (("NS", "causal-cause"), [1, 1, 1, 1, 1, 1]),
        (("SN", "causal-result"), [1, 1, 0, 1, 1, 0]),
        (("NS", "purpose-goal"), [1, 1, 1, 0, 0, 0]),
    ]:
        assert list(map(metrics(Join(0, 1, 2, *label)).get, keys)) == expected


def test_a_parser_learns_the_trees_that_it_is_given(petals, tmp_path):
    for name in "abcdef":
        tree = Tree(("The old", "man sleeps", "here ."), (Join(0, 1, 2, "SN", "odd"), Join(0, 2, 3, "NN", "other")))
        (tmp_path / f"{name}.rs3").write_text(write_rs3(tree))
    result = petals("evaluate", "discourse", "--train", tmp_path, "--test", tmp_path, "--format", "json")
    metrics = json.loads(result.stdout)["metrics"]
    assert (metrics["end_to_end_full_f1"], metrics["baseline_span_f1"]) == (1, 0.5)
    assert petals("train", "discourse", tmp_path, "-o", tmp_path / "model.npz").exit_code == 0
    assert (tmp_path / "model.npz").stat().st_size
