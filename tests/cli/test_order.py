import json

import pytest
from click.testing import CliRunner

from petals_dsl.cli import cli


def run(arguments):
    return CliRunner().invoke(cli, ["order", *arguments.split()])


def order(arguments):
    return json.loads(run(f"{arguments} --format json").stdout)


def test_it_keeps_the_sure_and_drops_the_doubtful():
    assert order("correction Application=0.9 error_class=0.9 example=0.1") == {
        "order": ["error_class", "application", "correction"],
        "dropped": ["example"],
    }
    assert order("rule=0") == {"order": [], "dropped": ["rule"]}


def test_the_trace_changes_no_result():
    pool = "correction application=0.9 example=0.1"
    traced = order(f"{pool} --trace")
    assert traced["rankings"][0]["order"] == traced["order"] == order(pool)["order"]
    first, *rest = run(f"{pool} --trace").stdout.splitlines()
    assert first == "application correction"
    assert any(line.split()[:3] == ["winner", "application,", "correction"] for line in rest)
    assert rest[-1] == "Left out: example"


def test_the_thesis_scorers_can_be_chosen():
    assert list(order("rule --scorer swapper --trace")["rankings"][0]["subscores"]) == ["markov", "value", "brevity"]


def test_a_terse_teacher_says_less():
    pool = "correction error_class=0.7 rule=0.7 application=0.7 definition=0.7 example=0.7"
    assert len(order(f"{pool} --personality terse")["order"]) < len(order(f"{pool} --personality thorough")["order"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rul", 'Did you mean "rule"?'),
        ("rule --personality ters", 'Did you mean "terse"?'),
        *((f"rule={certainty}", "from 0 to 1") for certainty in ("", "90", "-0.1", "nan", "high")),
        ("rule " * 41, "the limit is 40"),
    ],
)
def test_mistakes_get_a_message(arguments, message):
    result = run(arguments)
    assert result.exit_code == 2
    assert message in result.stderr
