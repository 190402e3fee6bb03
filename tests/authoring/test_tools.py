import json
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_init_writes_a_curriculum_that_passes_and_extends_the_built_in_one(petals, tmp_path):
    assert petals("init", tmp_path / "mine").exit_code == 0
    assert petals("check", tmp_path / "mine", "--strict").exit_code == 0
    output = petals("explain", "--curriculum", tmp_path / "mine", "--text", "Did you went home? Help me, plz.").output
    assert 'to "go"' in output
    assert 'to "please"' in output


def test_init_points_editors_to_a_schema_that_describes_its_fields(petals, tmp_path):
    petals("init", tmp_path)
    lessons = tmp_path / "kb/lessons.yaml"
    schema = json.loads(
        (lessons.parent / re.search(r"\$schema=(\S+)", lessons.read_text("utf-8"))[1]).read_text("utf-8")
    )
    assert schema["properties"]["rules"]["items"]["properties"]["reasoning"]["description"]


def test_init_overwrites_nothing(petals, overlay):
    overlay.write("rules/errors.petals", "# mine")
    assert petals("init", overlay.path).exit_code == 2
    assert [path.name for path in overlay.path.rglob("*.*")] == ["errors.petals"]
    assert (overlay.path / "rules/errors.petals").read_text() == "# mine"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("missing-s", "She go home.", ["missing-s: fired", 'it flags "go" -> "goes"', 'subject = "She"']),
        ("missing-s", "They go home.", ["not fired  (rules/main.petals:4:5)", 'subject = "They"', "pronouns = false"]),
        ("missing-s", "Can she go home?", ["it stops at: when verb has no child"]),
        ("s-ending", "A big black cat.", ["no word passes: find verb", 'verb = "cat" (cat, ']),
        ("teach", "A cat.", ["no error is found"]),
    ],
)
def test_why_shows_the_first_clause_that_failed_and_its_values(small, petals, name, text, expected):
    output = petals("why", name, "--text", text, "--curriculum", small.path).output
    assert [part for part in expected if part not in output] == []


def test_why_shows_what_stopped_a_plan(small, petals):
    output = petals("why", "teach", "--text", "She go home.", "--level", "B2", "--curriculum", small.path).output
    assert "stopped by: when beginner" in output
    assert "learner.level = B2" in output


@pytest.mark.parametrize("command", [["why", "missing-z", "--text", "Hi."], ["show", "missing-z"]])
def test_an_unknown_id_gets_a_suggestion(small, petals, command):
    result = petals(*command, "--curriculum", small.path)
    assert result.exit_code == 2
    assert 'Did you mean "missing-s"?' in result.output


def test_show_gives_the_entry_its_links_and_each_level(small, petals):
    output = petals("show", "s-ending", "--curriculum", small.path).output
    assert "text: Add -s after he or she." in output
    assert "past-ending" not in output.split("Linked from")[0]
    assert re.search(r"rule: past-ending\s+malrule: missing-s\s+test: she-go", output)
    assert re.search(r"A1, A2: .*Add -s.*\n\s+B1, B2, C1, C2: Look again", output)


def test_show_searches_for_any_other_word(small, petals):
    assert re.findall(r"^\w+ [\w-]+", petals("show", "action", "--curriculum", small.path).output, re.M) == [
        "idea subject"
    ]


def test_show_lists_a_kind_and_finds_the_rule_for_a_sentence(small, petals):
    assert re.findall(r"plan (\w+)", petals("show", "plans", "--curriculum", small.path).output) == ["show", "teach"]
    assert petals("show", "He go home.", "--curriculum", small.path).output.startswith("rule s-ending")


def test_diff_lists_what_is_gained_lost_and_changed(small, overlay, petals, tmp_path):
    for path in small.path.rglob("*.*"):
        overlay.write(path.relative_to(small.path), path.read_text("utf-8"))
    overlay.edit("kb/verbs.yaml", "[he, she, it]", "[she, it, we]").edit(
        "kb/verbs.yaml", "Add -s after", "Put -s after"
    )
    (tmp_path / "essay.txt").write_text("We go home. He go home. She go home.")
    differences = json.loads(
        petals("diff", small.path, overlay.path, tmp_path / "essay.txt", "--format", "json").output
    )
    assert [each["kind"] for each in differences["differences"]] == ["gained", "lost", "changed"]
    assert "0 gained, 0 lost, 0 changed" in petals("diff", small.path, small.path, tmp_path / "essay.txt").output


@pytest.mark.parametrize("name", ["spanish", "fractions"])
def test_the_example_curricula_pass_their_own_tests(petals, name):
    result = petals("check", ROOT / "examples" / name, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.slow
def test_the_tutorial_works_as_written(petals, tmp_path, monkeypatch):
    """A block titled with a file name is written to that file. In a console block, each line of output must appear."""
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r'```(\w*)(?: title="(.*)")?\n((?:.*\n)*?)```', (ROOT / "docs/tutorial.md").read_text("utf-8"))
    commands = 0
    for language, name, body in blocks:
        if name:
            Path(name).write_text(body, "utf-8")
        for step in re.split(r"^\$ ", body, flags=re.M)[1:] if language == "console" else ():
            command, *expected = step.splitlines()
            output = " ".join(petals(*shlex.split(command)[1:]).output.split())
            assert [line for line in expected if " ".join(line.split()) not in output] == [], output
            commands += 1
    assert commands >= 8
