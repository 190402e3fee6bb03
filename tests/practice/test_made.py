"""Exercises that are made from the curriculum's sentences and from a learner's own, and worksheets."""

import re
from collections import Counter

import docx
import pytest
from click.testing import CliRunner

from petals_dsl import PetalsError, Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.cli import cli
from petals_dsl.learner.store import Store
from petals_dsl.practice.coach import Coach
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.making import MadeExercise, Maker

DAY = 86_400


@pytest.fixture(scope="module")
def coach_for(english):
    """They share what is made."""
    grammar, maker = grammar_of(english.curriculum), Maker(english.identifier)

    def coach(*texts, **options):
        tutor = Tutor(english.engine, learner="Ana", store=Store(None), **options)
        for text in texts:
            tutor.explain(text)
        return Coach(tutor, grammar, maker)

    return coach


def made(coach, rule):
    return [coach.exercise(name) for name in coach.stock.made(rule)]


def judged(coach, exercise, answer):
    marking = coach.mark(exercise, answer)
    return marking.note if marking.outcome == "unforeseen" else marking.outcome


def own(exercises):
    return [each for each in exercises if isinstance(each, MadeExercise) and each.is_own]


@pytest.mark.parametrize("rule", ["was-or-were", "a-or-an", "irregular-past", "double-letters", "capital-for-names"])
def test_a_rule_with_no_written_exercise_has_three_whose_keys_are_right(coach_for, rule):
    coach = coach_for()
    exercises = made(coach, rule)
    assert len({each.key for each in exercises}) == len(exercises) >= 3
    for each in exercises:
        assert judged(coach, each, each.key) == judged(coach, each, each.gap.right) == "right"
        assert [error.rule for error in coach.mark(each, each.mistake.sentence).explanations] == [rule]
        assert judged(coach, each, "banana banana") in ("off-task", "doubtful")


def test_a_gap_is_made_only_where_the_sentence_settles_it(coach_for):
    coach = coach_for()
    forms = {rule: Counter(each.form for each in made(coach, rule)) for rule in ("was-or-were", "plural-after-number")}
    # "We ___ tired" could take "are" as well as "were".
    assert set(forms["was-or-were"]) == {"choice", "fix"} and forms["plural-after-number"]["form"]


def test_another_valid_repair_is_right_but_a_choice_is_between_its_two(coach_for):
    coach = coach_for()
    by_form = {each.form: each for each in made(coach, "was-or-were")}
    for form, outcome in [("fix", "right"), ("choice", "off-task")]:
        present = re.sub(r"\bwere\b", "are", re.sub(r"\bwas\b", "is", by_form[form].key))
        assert "last night" in present or judged(coach, by_form[form], present) == outcome


def test_wording_that_many_people_accept_is_never_the_mistake(coach_for):
    assert coach_for().tutor.explain("I can not swim.") and not coach_for().offers("cannot-is-one-word")


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("watches", "right"),
        ("watch", "wrong"),
        ("watchs", "wrong"),
        ("She watchs the news every evening", "wrong"),
        ("banana banana", "doubtful"),
        ("I like pizza a lot", "off-task"),
        ("She reads the news every evening", "unforeseen"),
    ],
)
def test_a_written_gap_takes_one_word_and_the_finders_judge_the_unforeseen(coach_for, answer, outcome):
    coach = coach_for()
    assert judged(coach, coach.exercise("third-person-s-2"), answer) == outcome


def test_written_exercises_come_first_and_then_those_not_yet_met(coach_for):
    coach = coach_for()
    exercises = coach.choose(["am-is-are"], 7)
    assert [isinstance(each, MadeExercise) for each in exercises] == [False] * 5 + [True] * 2
    for each in exercises:
        coach.mark(each, f"Hello {each.id}")
    assert not {each.id for each in coach.choose(["am-is-are"], 2)} & {each.id for each in exercises}


def test_a_round_keeps_to_the_kind_of_error_that_was_made(coach_for):
    coach = coach_for("My aunt is afraid from dogs.")
    assert {each.rules for each in coach.choose()} == {("adjective-with-its-preposition",)}
    coach = coach_for("We can not come.")
    rules = coach.tutor.curriculum.rules
    assert {rules[each.rules[0]].error_class for each in coach.choose()} == {rules["cannot-is-one-word"].error_class}


def test_an_own_error_is_asked_alone_in_its_sentence(coach_for):
    (exercise,) = own(coach_for("Hello. My freind play the drums.").choose(["third-person-s"]))
    assert (exercise.mistake.sentence, exercise.key) == ("My friend play the drums.", "My friend plays the drums.")
    assert exercise.prompt.startswith("This comes from your own writing.")


def test_an_error_in_a_sentence_that_cannot_be_made_surely_right_comes_back_in_another(coach_for):
    coach = coach_for("My neighbours lost there keys and it leads a lot of troubles for they .")
    (exercise,) = coach.stock.due(["there-their-theyre"])
    assert (exercise.gap.wrong, exercise.gap.right) == ("there", "their") and "neighbours" not in exercise.key
    assert coach.mark(exercise, "their").outcome == "right" and not list(coach.stock.due(["there-their-theyre"]))


def test_an_own_error_comes_back_at_growing_intervals_and_sooner_after_a_slip(coach_for):
    now = [0]
    coach = coach_for("My uncle repair old clocks.", clock=lambda: now[0])

    def days_on_which_it_is_asked(days, answer):
        asked = []
        for day in days:
            now[0] = day * DAY
            for exercise in coach.stock.due(["third-person-s"]):
                coach.mark(coach.exercise(exercise.id), answer)
                asked.append(day)
        return asked

    assert days_on_which_it_is_asked(range(11), "repairs") == [0, 1, 4]
    assert days_on_which_it_is_asked([11], "repair") == [11]
    assert days_on_which_it_is_asked(range(12, 200), "repairs") == [12, 13, 16, 23, 37, 67]


def test_a_wrong_answer_in_practice_is_no_sentence_of_the_learners_own(coach_for):
    coach = coach_for()
    exercise = coach.exercise("third-person-s-2")
    coach.mark_again(exercise, coach.mark(exercise, "watch", hint=True).answer, "")
    assert own(coach.choose()) == []


def test_a_model_answer_is_shown_with_its_capitals(coach_for):
    coach = coach_for()
    marking = coach.mark(coach.exercise("stop-between-sentences-4"), "It rained all day. we stayed at home")
    assert marking.model == "It rained all day. We stayed at home."


def test_check_tries_every_model_answer(course):
    course.edit("kb/exercises/unit.yaml", "It ( rains | snows )", "(It | We | You | I | They | He) rain")
    (problem,) = [each for each in check_curriculum(course.path).diagnostics if '"He rain here."' in each.message]
    assert problem.code == "flagged-example"


def test_practice_follows_units(overlay):
    units = "settings: {units: {in-no-unit: leave-out}}\nunits:\n  - {id: one, rules: a-or-an}\n"
    engine = Tutor(overlay.write("kb/units.yaml", units + "  - {id: two, rules: was-or-were}\n").path).engine
    store = Store(None)
    Tutor(engine, learner="Ana", store=store).explain("We was at the beach all day.")
    first, second = (Coach(Tutor(engine, learner="Ana", store=store, unit=unit)) for unit in ("one", "two"))
    assert {each.rules for each in first.choose()} == {("a-or-an",)} and not first.offers("was-or-were")
    assert {each.rules for each in second.choose()} == {("was-or-were",)} and own(second.choose())


def test_an_unknown_exercise_or_a_rule_with_none_is_refused(coach_for):
    for name in ("a-or-an-0123456789", "own-0123456789"):
        with pytest.raises(PetalsError, match="No exercise has the id"):
            coach_for().exercise(name)
    with pytest.raises(PetalsError, match='Did you mean "a-or-an"'):
        coach_for().choose(["a-or-ann"])


def test_a_made_exercise_is_asked_and_marked_by_its_id(coach_for, loaded_once, tmp_path):
    exercise = next(each for each in made(coach_for(), "a-or-an") if each.form == "choice")
    typed = f"banana banana\n{exercise.gap.right}\n"
    shown = CliRunner().invoke(cli, ["practice", "--exercise", exercise.id], input=typed).output
    assert exercise.sentence in shown and "good English" not in shown
    assert shown.index("does not answer") < shown.index("Try once more") < shown.index("Right.")
    (answers := tmp_path / "answers.csv").write_text(f"exercise,answer\n{exercise.id},{exercise.gap.wrong}\n")
    assert ",wrong," in CliRunner().invoke(cli, ["practice", "mark", str(answers), "--format", "csv"]).output


def test_a_learners_worksheet_has_their_sentence_and_a_key_and_records_nothing(built_in, petals, tmp_path, monkeypatch):
    monkeypatch.setattr("petals_dsl.cli.practice_worksheet.load_curriculum", lambda folder=None: built_in)
    store = tmp_path / "store.sqlite"
    Tutor(built_in, learner="<b>Ana", store=store).explain("We was at the beach all day.")
    command = "practice", "worksheet", "--learner", "<b>Ana", "--store", store, "--count", 4, "--seed", 1
    before = Store(store).rows("SELECT * FROM told")
    questions, key = petals(*command).output.split("\nAnswers\n")
    assert "at the beach" in questions and "We were at the beach" not in questions
    assert "We were at the beach all day." in key and re.findall(r"^\d", key, re.MULTILINE) == list("1234")
    for name in ("sheet.html", "sheet.docx"):
        assert petals(*command, "-o", tmp_path / name).exit_code == 0
    page = (tmp_path / "sheet.html").read_text()
    assert "&lt;b&gt;Ana" in page and page.index('id="key"') < page.index("We were at the beach")
    assert key.splitlines()[-1] == docx.Document(str(tmp_path / "sheet.docx")).paragraphs[-1].text
    assert Store(store).rows("SELECT * FROM told") == before
    assert "no learner" in petals("practice", "worksheet", "--learner", "Bo", "--store", store).output
    assert "must end in" in petals(*command, "-o", tmp_path / "sheet.pdf").output
