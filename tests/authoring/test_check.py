import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from petals_dsl import Tutor
from petals_dsl.authoring.checking import check_curriculum
from petals_dsl.authoring.codes import ERRORS, WARNINGS
from petals_dsl.authoring.reference import reference

ROOT = Path(__file__).parents[2]
MISTAKES = yaml.safe_load(Path(__file__).with_name("mistakes.yaml").read_text("utf-8"))
VERBS, MAIN = "kb/verbs.yaml", "rules/main.petals"


def codes(folder):
    return [diagnostic.code for diagnostic in check_curriculum(folder.path).diagnostics]


def test_the_small_curriculum_has_no_problems(small):
    assert codes(small) == []


@pytest.mark.parametrize("case", MISTAKES, ids=lambda case: case["mistake"])
def test_a_teachers_mistake_gets_one_diagnostic_at_its_place(small, case):
    (found,) = check_curriculum(small.edit(*case["edit"]).path).diagnostics
    hint = found.hint.replace(f" --curriculum {small.path}", " --curriculum DIR")
    assert (str(found.location), found.code, found.message, hint) == (
        case["place"],
        case["code"],
        case["message"],
        case["hint"],
    )
    assert found.code in (ERRORS if found.severity == "error" else WARNINGS)


def test_one_run_reports_every_problem(small):
    small.edit(VERBS, "text: Add -s", "text: Rule: add -s").edit(VERBS, "class: agreement", "class: agrement")
    small.edit(VERBS, "text: The words", 'text: "The" words').edit(VERBS, "says: rule", "sayz: rule")
    small.edit(MAIN, "when beginner", "when beginner and").edit(MAIN, "0.8", "8").edit(MAIN, "s-form", "sform")
    assert codes(small) == [
        *["unknown-reference", "needs-quotes", "needs-quotes", "unknown-key"],
        *["unknown-name", "dsl-syntax", "certainty-range"],
    ]


def test_the_terminal_shows_an_excerpt_with_a_caret(small, petals):
    result = petals("check", small.edit(VERBS, "class: agreement", "class: '[/b]agrement'").path)
    assert result.exit_code == 1
    assert "    3 |     class: '[/b]agrement'\n      |            ^\n" in result.output


def test_json_has_the_published_keys(small, petals):
    result = petals("check", small.edit(VERBS, "level: A1", "level: A9").path, "--format", "json")
    (diagnostic,) = json.loads(result.output)["diagnostics"]
    assert list(diagnostic) == ["severity", "code", "file", "line", "column", "message", "hint"]
    assert (diagnostic["file"], diagnostic["line"], diagnostic["column"]) == (VERBS, 4, 12)


@pytest.mark.parametrize("name", ["kb/notes.txt", "kb/more.petals", "rules/more.yaml", "more.yaml"])
def test_a_stray_file_is_a_warning_and_strict_makes_it_fail(small, petals, name):
    assert codes(small.write(name, "")) == ["stray-file"]
    assert petals("check", small.path).exit_code == 0
    assert petals("check", small.path, "--strict").exit_code == 1


def test_it_lists_what_no_test_reaches(small):
    small.write("rules/more.petals", "plan praise:\n    when learner.level = C2\n    say example as well-done")
    small.write("kb/more.yml", "wordings: [{id: well-done, text: Well done.}]")
    assert check_curriculum(small.path).untested == {"plans": ["praise"], "malrules": []}
    small.edit(VERBS, "sentence: She [go] home.", "sentence: She [go] home.\n    code: m-past")
    small.edit(VERBS, "    rule: s-ending\n    fix: goes\n", "")
    assert check_curriculum(small.path).untested["malrules"] == ["missing-s"]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_files_as_windows_saves_them_give_the_same_paragraph(small, encoding, newline):
    small.edit(VERBS, "Add -s after he or she.", "Añade -s tras «he» – ¿sí?").edit(
        MAIN, '"They go home."', "“Zoë’s home.”"
    )
    (clean,) = Tutor(small.path).explain("She go home.")
    for path in small.path.rglob("*.*"):
        path.write_text(path.read_text("utf-8"), encoding, newline=newline)
    assert Tutor(small.path).explain("She go home.") == [clean]
    assert "Añade -s tras «he» – ¿sí?" in clean.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("kb/deep.yaml", "rules: " + "[" * 100_000),
        ("kb/wide.yaml", "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))),
        ("rules/slow.petals", "define slow(word): " + "has later (" * 6 + '"x"' + ")" * 6),
        ("rules/long.petals", "".join(f"define d{n}: d{n + 1}\n" for n in range(2000)) + "define d2000: true"),
    ],
    ids=["nesting", "aliases", "searches", "definitions"],
)
def test_what_is_past_a_limit_is_refused(small, name, text):
    assert set(codes(small.write(name, text))) == {"too-big"}


def test_deep_brackets_are_refused(small):
    (found,) = check_curriculum(
        small.write("rules/x.petals", "define x: " + "(" * 5000 + "1" + ")" * 5000).path
    ).diagnostics
    assert "nested more than 40 deep" in found.message


def test_a_link_out_of_the_folder_is_not_read(small, tmp_path):
    (tmp_path / "private.yaml").write_text("secret: value")
    (small.path / "kb/link.yaml").symlink_to(tmp_path / "private.yaml")
    checked = check_curriculum(small.path)
    assert [diagnostic.code for diagnostic in checked.diagnostics] == ["unreadable-file"]
    assert "secret" not in str(checked)


def test_a_folder_with_no_curriculum_is_unusable(petals, tmp_path):
    result = petals("check", tmp_path)
    assert result.exit_code == 2
    assert "petals-dsl init" in result.output


def test_explain_refuses_a_broken_curriculum_with_its_diagnostics(small, petals):
    result = petals("explain", "--text", "She go.", "--curriculum", small.edit(MAIN, "0.9", "9").path)
    assert result.exit_code == 2
    assert "rules/main.petals:15:29: error [certainty-range]" in result.output


def test_watch_checks_again_after_a_save(small):
    command = [sys.executable, "-m", "petals_dsl", "check", small.path, "--watch", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert json.loads(process.stdout.readline())["diagnostics"] == []
            small.write("kb/new.yaml.part", "rulez:")
            (small.path / "kb/new.yaml.part").rename(small.path / "kb/new.yaml")
            reports = (json.loads(line)["diagnostics"] for line in process.stdout)
            assert next(report for report in reports if report[0]["code"] != "stray-file")[0]["code"] == "unknown-key"
        finally:
            process.kill()


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text("utf-8") == reference(), "Run: make docs"


def test_every_code_in_the_source_is_in_the_reference():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "petals_dsl").rglob("*.py"))
    used = set(re.findall(r'(?:Diagnostic\(|\.mistake\(\s*[^,()]+,|_report\(|\.problem\()\s*"([a-z-]+)"', source))
    assert len(used) > 20
    assert used <= {*ERRORS, *WARNINGS}
