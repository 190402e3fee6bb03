import csv
import io
import json
import os
import select
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from petals_dsl import Tutor
from petals_dsl.cli import cli
from petals_dsl.learner.store import Store
from petals_dsl.learner.summaries import rules_of
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.compiling import grammar_of


@pytest.fixture
def coach(course):
    return Coach(Tutor(course.path, learner="Ana", store=Store(None)))


def standing(coach):
    return [each[2:6] for each in rules_of(coach.tutor.record.store, "Ana", coach.tutor.curriculum)]


def test_a_wrong_answer_gets_a_hint_and_then_the_paragraph_and_counts_once(coach):
    tom = coach.grammar.exercise("tom")
    first = coach.mark(tom, "He walk home", hint=True)
    (hint,) = first.explanations
    assert (first.outcome, first.model, hint.original, hint.withheld, hint.text) == (
        "wrong",
        None,
        "walk",
        True,
        "Look.",
    )
    again = coach.mark_again(tom, first.answer, "")
    assert 'Change "walk" to "walks"' in again.explanations[0].text and again.model == "He walks home."
    assert coach.mark_again(tom, first.answer, "He walks home").outcome == "right"
    assert standing(coach) == [("ready to learn", 1, 0, 0)]


@pytest.mark.parametrize(("answer", "outcome"), [("He strolls home.", "unforeseen"), (" ?", "skipped")])
def test_an_unforeseen_or_empty_answer_is_not_explained_or_counted(coach, answer, outcome):
    coach.mark(coach.grammar.exercise("ann"), "she sings well")
    marking = coach.mark(coach.grammar.exercise("tom"), answer)
    assert (marking.outcome, marking.explanations, marking.model) == (outcome, [], "He walks home.")
    assert standing(coach) == [("no errors found", 0, 1, 1)]


def test_right_answers_lead_to_mastery(coach):
    for name, answer in [("tom", "he walks home"), ("ann", "she sings well"), ("rain", "it rains here")]:
        coach.mark(coach.grammar.exercise(name), answer)
    coach.mark(coach.grammar.exercise("rain"), "it snows here")
    assert standing(coach) == [("mastered", 0, 4, 4)]


def test_a_round_follows_the_record_and_starts_with_what_was_not_asked(built_in):
    tutor = Tutor(built_in, learner="Ana", store=Store(None))
    tutor.explain("She go to school.")
    coach = Coach(tutor)
    first = coach.choose(count=2)
    for exercise in first:
        coach.mark(exercise, "Hello")
    later = coach.choose(count=3)
    assert {each.rules for each in first + later} == {("third-person-s",)} and len({*first, *later}) == 5


def test_a_difference_is_an_error_only_under_the_rule_being_trained(built_in):
    coach = Coach(Tutor(built_in))
    capital, plural = map(coach.grammar.exercise, ["small-letter-inside-a-sentence-2", "plural-after-number-1"])
    assert [each.replacement for each in coach.mark(capital, "The days are long in Summer").explanations] == ["summer"]
    assert coach.mark(plural, "we had three dogs").outcome == "unforeseen"


def test_thirty_rules_have_five_exercises(built_in):
    counts = Counter(rule for exercise in grammar_of(built_in).exercises for rule in exercise.rules)
    assert sum(count >= 5 for count in counts.values()) >= 30


def test_a_spreadsheet_is_marked_and_recorded_only_on_request(course, petals, tmp_path):
    answers, store = tmp_path / "answers.csv", tmp_path / "store.sqlite"
    answers.write_text("Name;Prompt;Answer\nAna;tom;he walk home\nBo;And the weather?;It rains here\nBo;ann;=1\n")
    command = "practice", "mark", answers, "--curriculum", course.path, "--store", store
    rows = list(csv.DictReader(io.StringIO(petals(*command, "--format", "csv").output)))
    assert [row["verdict"] for row in rows] == ["wrong", "right", "unforeseen"]
    assert "walks" in rows[0]["explanation"] and rows[2]["answer"] == "'=1" and not store.exists()
    marked = json.loads(petals(*command, "--record", "--format", "json").output)["answers"]
    assert marked[0]["explanations"][0]["rule"] == "s-ending"
    assert Store(store).past("Bo").evidence("s-ending", 5) == [(0, 1, True)]


def test_a_round_ends_with_its_input(course):
    options = ["--curriculum", str(course.path), "--exercise", "rain", "--exercise", "tom"]
    result = CliRunner().invoke(cli, ["practice", *options], input="x" * 501 + "\nit rains here\n")
    assert result.exit_code == 0 and "at most 500" in result.output and "Score: 1/1" in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_whole_round_in_a_real_terminal(course, tmp_path):
    ours, theirs = os.openpty()
    options = "--curriculum", course.path, "--learner", "Ana", "--store", tmp_path / "store.sqlite"
    command = [sys.executable, "-m", "petals_dsl", "practice", *options]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)

    def reply(typed, until="> "):
        os.write(ours, typed.encode())
        shown = b""
        while until.encode() not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)
        return shown.decode()

    try:
        screen, seen = reply(""), ""
        for until in ("> ", "> ", "Score: 1/2"):
            if "what he does" in screen:
                hint = reply("He walk home\n")
                assert "[walk]" in hint and "Again." in hint and "walks" not in hint
                screen = reply("\n", until)
            elif "weather" in screen:
                screen = reply("it snows here\n", until)
            else:
                note = reply("She dances\n")
                assert "Unknown." in note and "Again." in note and "sings" not in note
                screen = reply("\n", until)
            seen += screen
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    assert all(each in seen for each in ('Change "walk" to "walks"', "Right.", "Model: She sings well"))
    assert sorted(Store(tmp_path / "store.sqlite").past("Ana").evidence("s-ending", 5)) == [(0, 1, 1), (1, 0, 1)]


@pytest.mark.parametrize(
    ("sure_from", "judged"), [("0.7", ("wrong", "unforeseen")), ("0.8", ("unforeseen", "doubtful"))]
)
def test_the_proofreader_fails_an_answer_only_if_it_is_sure(guessing, sure_from, judged):
    guessing.edit("kb/mug.yaml", "0.8", sure_from)
    exercise = "exercises:\n  - {id: drink, rules: third-person-s, prompt: Say it., responses: He has a glass.}\n"
    coach = Coach(Tutor(guessing.write("kb/drink.yaml", exercise).path))
    marking = coach.mark(coach.grammar.exercise("drink"), "He has a cup.")
    assert (marking.outcome, marking.note) == judged
