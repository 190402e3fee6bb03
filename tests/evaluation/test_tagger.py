import json
from dataclasses import replace
from statistics import NormalDist

import pytest
from click.testing import CliRunner

from petals_dsl.cli.evaluate_tagger import tagger
from petals_dsl.diagnostics import InputError
from petals_dsl.english.model import shipped_model

# The last word's labels are wrong on purpose: the network should call it a NOUN, NNS and obj.
TEST = """\
1 She she PRON PRP _ 2 nsubj _ _
2 likes like VERB VBZ _ 0 root _ _
3 the the DET DT _ 4 det _ _
4 books book VERB VBZ _ 2 xcomp _ _
"""
TRAIN = """\
1 books book NOUN NNS _ 2 nsubj _ _
2 books book VERB VBZ _ 0 root _ _
3 the the DET DT _ 4 det _ _
4 books book NOUN NNS _ 2 obj _ _
"""


@pytest.fixture
def options(tmp_path):
    for name, rows in {"test": TEST, "train": TRAIN}.items():
        (tmp_path / name).write_text(rows.replace(" ", "\t"), encoding="utf-8")
    return ["--test", str(tmp_path / "test"), "--train", str(tmp_path / "train")]


def test_figures_match_a_count_by_hand(options):
    report = json.loads(CliRunner().invoke(tagger, [*options, "--format", "json"]).output)
    expected = {"upos": 0.75, "xpos": 0.75, "uas": 1, "las": 0.75, "lexicon_first_choice": 0.5, "lexicon_set": 0.75}
    assert expected.items() <= report["metrics"].items()
    verbs = report["classes"]["VERB"]
    assert (verbs["incidence"], verbs["lexicon_set_hit_rate"]) == (0.5, 1)
    d_prime = NormalDist().inv_cdf(0.99)
    assert verbs["network"] == {"hit_rate": 0.5, "false_alarm_rate": 0, "d_prime": pytest.approx(d_prime)}


def test_the_terminal_shows_the_papers_three_tables(options):
    output = CliRunner().invoke(tagger, options).output
    for heading in ["The lexicon's first choice", "The lexicon's set", "The network's choice", "d′", "75.0%"]:
        assert heading in output


def test_a_model_with_other_labels_runs_on_the_same_graph(options, tmp_path):
    model = shipped_model()
    only_one_role = {name: model.weights[name][:1] for name in ("roles.weight", "roles.bias")}
    inventory = replace(model.inventory, roles=["xcomp"])
    replace(model, inventory=inventory, weights=model.weights | only_one_role).save(path := tmp_path / "own.npz")
    report = json.loads(CliRunner().invoke(tagger, [*options, "--model", str(path), "--format", "json"]).output)
    assert (report["metrics"]["uas"], report["metrics"]["las"]) == (1, 0.5)


def test_a_file_that_is_no_model_is_refused(options):
    with pytest.raises(InputError, match="not a model"):
        CliRunner().invoke(tagger, [*options, "--model", options[1]], catch_exceptions=False)
