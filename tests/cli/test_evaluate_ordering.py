import json

from click.testing import CliRunner

from petals_dsl.cli import cli


def run(*arguments):
    return CliRunner().invoke(cli, ["evaluate", "ordering", *map(str, arguments)]).stdout


def test_the_default_matches_the_teachers_and_twenty_paragraphs_help():
    results = json.loads(run("--format", "json"))
    assert results["metrics"]["exact"] >= 0.70
    assert results["metrics"]["dropped"] == 0
    assert results["conditions"]["with dummies"]["random"]["exact"] < 0.1
    assert {"terse", "thorough"} <= {each["author"] for each in results["personalities"] if each["known"] == 20}
    assert all(each["perplexity_personal"] < each["perplexity_pooled"] for each in results["personalities"])


def test_a_test_file_is_scored_and_charted(tmp_path):
    (train := tmp_path / "train.tsv").write_text("tags\n" + "b a\n" * 10)
    cases = [{"predicates": ["a", "b"], "gold_orders": [order]} for order in [["b", "a"]] * 3 + [["a", "b"]]]
    (test := tmp_path / "test.jsonl").write_text("\n".join(map(json.dumps, cases)))
    assert json.loads(run("--train", train, "--test", test, "--format", "json"))["metrics"]["exact"] == 0.75
    chart = run("--train", train, "--test", test)
    assert "75.0" in chart and "█" in chart and "random" in chart


def test_an_author_s_name_stays_text(tmp_path):
    (train := tmp_path / "train.csv").write_text("author,tags\n" + "[/b]\x1bkim,b a\nlee,a b\nlee,a b\n" * 40)
    assert "[/b]kim" in run("--train", train)
