from random import Random

import pytest
from click.testing import CliRunner

from petals_dsl.cli import cli
from petals_dsl.english.conllu import write_conllu
from petals_dsl.english.model import load_model, shipped_model
from petals_dsl.english.network import Network
from petals_dsl.english.parser import analyse
from petals_dsl.english.reader import GRAPH
from petals_dsl.english.trees import find_cycle
from petals_dsl.training.drafts import Draft
from petals_dsl.training.learner_errors import add_errors
from petals_dsl.training.simple_sentences import Simplifier
from petals_dsl.training.treebanks import read_treebank

TEXT = """She goes to the market. My brother is taller than me. We didn't want to discuss the problems, because
they were hard. Does he speak English very well? The dog's owner has quickly bought its food."""


@pytest.fixture
def treebank(tmp_path):
    path = tmp_path / "small-train.conllu"
    path.write_text(write_conllu(analyse(TEXT)) * 20, encoding="utf-8")
    return path


def spelt(draft):
    return " ".join(f"{token.lower}/{token.tag}" for token in draft.tokens)


def assert_one_tree(draft):
    heads = [-1 if head == word else head for word, head in enumerate(draft.heads())]
    assert heads.count(-1) == 1
    assert not find_cycle(heads)


def test_errors_keep_the_tree_whole_and_tag_the_form_as_written(treebank):
    random, seen = Random(0), set()
    for rows in read_treebank(treebank) * 20:
        draft = Draft(rows)
        add_errors(draft, random)
        assert_one_tree(draft)
        seen.add(spelt(draft))
    for error in ["she/PRP go/VBP", "to/IN market/NN", "brother/NN taller/JJR", "buyed/VBN", "he/PRP speaks/VBZ"]:
        assert any(error in sentence for sentence in seen), error


def test_a_clause_becomes_a_sentence_of_its_own(treebank):
    sentences, seen = read_treebank(treebank), set()
    simplifier = Simplifier(map(Draft, sentences), Random(0))
    for draft in map(Draft, sentences):
        if simplifier.simplify(draft):
            assert_one_tree(draft)
            seen.add(spelt(draft))
    assert "they/PRP were/VBD hard/JJ ./." in seen


@pytest.mark.training
def test_a_trained_model_runs_without_torch_and_has_learnt_its_data(treebank, tmp_path):
    pytest.importorskip("torch")
    output = tmp_path / "model.npz"
    result = CliRunner().invoke(cli, ["train", "tagger", str(tmp_path), "--output", str(output), "--epochs", "40"])
    assert result.exit_code == 0, result.output
    rows = read_treebank(treebank)[0]
    (prediction,) = Network(load_model(output)).predict([[row.form for row in rows]])
    assert list(zip(*prediction, strict=True)) == [((row.upos, row.tag), row.head, row.role) for row in rows]


@pytest.mark.training
def test_the_shipped_graph_is_the_one_that_its_source_describes():
    onnx = pytest.importorskip("onnx")
    from petals_dsl.training.tagger_graph import graph_for

    assert onnx.load_from_string(graph_for(shipped_model())) == onnx.load(GRAPH, load_external_data=False)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a-dev.conllu", "", "ends in train.conllu"),
        ("a-train.conllu", "", "no sentences"),
        ("a-train.conllu", "1\tHi" + "\t_" * 8, "a-train.conllu:1: Every word"),
    ],
)
def test_unusable_data_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content, encoding="utf-8")
    result = CliRunner().invoke(cli, ["train", "tagger", str(tmp_path)])
    assert result.exit_code == 2
    assert cause in result.output
