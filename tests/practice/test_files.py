import json

import pytest
import yaml

from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.curriculum import load_curriculum
from petals_dsl.diagnostics import InputError
from petals_dsl.evaluation.responses import mcnemar
from petals_dsl.practice.compiling import grammar_of
from petals_dsl.practice.grammar_files import read_grammar
from petals_dsl.practice.learning import Marked, learn
from petals_dsl.practice.yaml_updates import updated_files

UNIT = "kb/exercises/unit.yaml"
NOTATION = """\
PromptTemplate want L1 THING
Lesson shopping
Text Ask for L1
Response i want THING
EndPromptTemplate
Apply want "Tee" "tea"
Apply want "Tee"
           "(green | black) tea"
Apply want "Brot" "bread"
"""


def table(folder, *rows, name="marked.csv"):
    (folder / name).write_text("\n".join(["exercise,answer,verdict,meaning", *rows]), "utf-8")
    return folder / name


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("snows )", "snows", "dsl-syntax", (25, 19)),
        ("| snows", "|", "dsl-syntax", (25, 29)),
        ("WHO ACTION", "WHO {ACTION}", "dsl-syntax", (7, 13)),
        ("s-ending\n    prompt", "s-endng\n    prompt", "unknown-reference", (23, 12)),
        ("template: about", "template: abut", "unknown-reference", (12, 15)),
        ("{WHO: he, ", "{WH0: he, ", "unknown-key", (13, 12)),
        ("{WHO: he, ", "{", "missing-key", (10, 9)),
        ("WHO ACTION", "WHO Action", "bad-value", (4, 17)),
        ("    prompt: And the weather?\n", "", "missing-key", (22, 9)),
        ("    responses: It ( rains | snows ) here.\n", "", "missing-key", (22, 9)),
        ("It ( rains | snows ) here.", "'...'", "empty-value", (25, 17)),
        ("And the weather?", "Say what he does.", "duplicate-id", (22, 9)),
        ("( rains | snows )", "(rains | go)", "flagged-example", (22, 9)),
    ],
)
def test_check_locates_a_mistake_in_an_exercise(course, old, new, code, place):
    (found,) = check_curriculum(course.edit(UNIT, old, new).path).diagnostics
    assert (found.code, found.location) == (code, (UNIT, *place))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("i want", "(i want", r":4:10: This \"\(\" is never closed"),
        ('want "Brot"', 'wnat "Brot"', ':9:7: There is no template "wnat". Did you mean "want"'),
        (' "bread"', "", ":9:7: This does not fill the slots"),
        ("EndPromptTemplate\n", "", ":5:1: This cannot go here"),
        ("Text Ask for L1\n", "", ":1:1: This entry is not complete"),
        (NOTATION, "<grammar><prompt_unit>", "This is not XML"),
    ],
)
def test_a_mistake_in_a_grammar_file_is_located(tmp_path, old, new, message):
    (tmp_path / "shop.txt").write_text(NOTATION.replace(old, new))
    with pytest.raises(InputError, match=message):
        read_grammar(tmp_path / "shop.txt")


def test_an_imported_grammar_passes_check_and_accepts_the_same(course, petals, tmp_path):
    (tmp_path / "shop.txt").write_text(NOTATION)
    command = "practice", "import", tmp_path / "shop.txt", "-o", course.path / "kb/exercises/shop.yaml"
    assert [petals(*command).exit_code for _ in range(2)] == [0, 2]
    assert check_curriculum(course.path).diagnostics == []
    tea = grammar_of(load_curriculum(course.path)).exercise("ask for tee")
    assert tea.accepts("I want tea") and tea.accepts("I want green tea") and not tea.accepts("I want bread")


def test_learning_shows_a_diff_and_on_request_writes_it_around_the_comments(course, petals, tmp_path):
    before = (course.path / UNIT).read_text()
    rows = ["rain,It pours here,correct", "tom,Every day of the week he walks home,yes", "ann,la la,correct", "ann,hm,"]
    command = "practice", "learn", table(tmp_path, *rows), "--curriculum", course.path
    assert "+    responses: " in petals(*command).output
    assert (course.path / UNIT).read_text() == before
    petals(*command, "--write")
    assert (course.path / UNIT).read_text() == (
        before.replace("It ( rains | snows ) here.", "It ( rains | snows | pours ) here.")
        .replace("short\n", "short\n      - Every day of the week WHO ACTION\n")
        .replace("sings well\n", 'sings well\n    responses: ["la la"]\n')
    )
    assert "Nothing to change" in petals(*command).output


def test_learning_writes_through_a_link_and_keeps_the_files_mode(course, petals, tmp_path):
    real = (course.path / UNIT).rename(course.path / "unit.txt")
    real.chmod(0o640)
    (course.path / UNIT).symlink_to(real)
    petals("practice", "learn", table(tmp_path, "ann,la la,correct"), "--curriculum", course.path, "--write")
    assert (course.path / UNIT).is_symlink() and "la la" in real.read_text() and real.stat().st_mode & 0o777 == 0o640


def test_learning_adds_a_filler_in_either_style_of_yaml(course, petals, tmp_path):
    answers = table(tmp_path, "tom,he goes home often,correct", "ann,she hums often,correct")
    petals("practice", "learn", answers, "--curriculum", course.path, "--write")
    grammar = grammar_of(load_curriculum(course.path))
    assert all(map(grammar.exercise("tom").accepts, ["he goes home", "he walks home"]))
    assert all(map(grammar.exercise("ann").accepts, ["she hums", "she sings well"]))


def test_learning_overrides_a_built_in_exercise_and_an_overlay_can_switch_one_off(built_in, overlay):
    first, second, third = grammar_of(built_in).exercises[:3]
    learned = "kb/exercises/learned-exercises.yaml"
    overlay.write("kb/mine.yaml", f"switch-off:\n  exercises: {third.id}\n")
    overlay.write(learned, f"exercises:\n  - id: {first.id}\n    responses: one\n")
    curriculum = load_curriculum(overlay.path)
    old = grammar_of(curriculum)
    assert third.id not in {each.id for each in old.exercises}
    new = learn(old, [Marked(first.id, "two", True), Marked(second.id, "six", True)]).grammar
    ((path, (_, text)),) = updated_files(curriculum, old, new).items()
    assert path == overlay.path / learned
    assert yaml.safe_load(text)["exercises"] == [
        {"id": first.id, "responses": ["one", "two"]},
        {"id": second.id, "responses": [*built_in.records["exercises"][second.id].get("responses"), "six"]},
    ]


@pytest.mark.parametrize(("row", "cause"), [("tim,x,yes", 'Did you mean "tom"'), ("tom,x,maybe", "is not a verdict")])
def test_a_bad_row_is_named(course, petals, tmp_path, row, cause):
    result = petals("practice", "learn", table(tmp_path, row), "--curriculum", course.path)
    assert result.exit_code == 2 and "marked.csv:2" in result.output and cause in result.output


def test_evaluate_gives_the_papers_rates_and_the_shared_tasks_d(petals, tmp_path):
    (tmp_path / "shop.txt").write_text(NOTATION)
    train = table(tmp_path, "Ask for Tee,i need*z tea,correct", name="train.csv")
    rows = ["i need bread,correct", "i want bread,correct", "a loaf,correct", "i want bread,incorrect,incorrect"]
    test = table(tmp_path, *(f"Ask for Brot,{row}" for row in [*rows, *["want,incorrect"] * 3]))
    command = "evaluate", "responses", "--grammar", tmp_path / "shop.txt", "--train", train, "--test", test
    result = json.loads(petals(*command, "--format", "json").output)
    assert result["metrics"] == pytest.approx(
        {"responses": 8, "correct_rejected": 1 / 3, "incorrect_rejected": 3 / 4, "ratio": 2.25, "d": 1.5}
        | {"minimal_d": 0.75, "mcnemar_p": 1}
    )
    assert [each["responses"] for each in result["versions"].values()] == [4, 5, 8, 8, 8]
    assert "Templates" in petals(*command).output


def test_mcnemar_finds_the_papers_levels_of_significance():
    assert mcnemar(66, 35) < 0.005 < mcnemar(29, 14) < 0.05 < mcnemar(47, 31)
    assert mcnemar(6, 0) == 2 / 64
