from pathlib import Path

import openpyxl
import pytest

from petals_dsl.classroom.roster import read_roster
from petals_dsl.diagnostics import InputError
from petals_dsl.files import BUILT_IN


def test_what_does_not_match_is_listed_and_the_rest_is_done(school):
    Path("essays").mkdir()
    for name in ("a.txt", "B.TXT", "e.txt", "same.txt", "stray.txt", "~$a.docx", "bad.docx", "scan.pdf"):
        Path("essays", name).write_text("She like music.")
    rows = ["A,,a2,A.txt", "b,,,", "C,,,stary.txt", "D,,,bad.docx", "E,,Z9,e", "F,,,same", "G,,,same.txt", "H,,,scan"]
    Path("essays/roster.csv").write_text("\n".join(["Student,Group,Level,File", *rows]))
    problems = school.draft(status=2).stderr.splitlines()
    expected = ["C has no essay", '"Z9"', "same file", "same file", "stray.txt", "not a Word", "Save it as"]
    assert [words in line for words, line in zip(expected, problems, strict=True)] == [True] * len(expected)
    assert [row["Learner"] for row in school.rows()] == ["A", "A", "b", "b"]


def test_a_roster_may_be_a_workbook_and_one_name_is_one_learner(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["My class"], [], ["Name", "File"], [12, "a"], ["Sam", "b"], ["sam ", "c"]):
        workbook.worksheets[0].append(row)
    workbook.save(tmp_path / "roster.xlsx")
    for name in "abc":
        (tmp_path / f"{name}.txt").touch()
    entrants, problems = read_roster(tmp_path / "roster.xlsx", tmp_path)
    assert [each.learner for each in entrants] == ["12"]
    assert [problem.location.line for problem in problems] == [5, 6]


@pytest.mark.parametrize(
    ("name", "message"), [("r.xlsx", "not a workbook"), ("r.ods", "Save it as"), ("r.csv", "header")]
)
def test_a_roster_that_cannot_be_read(tmp_path, name, message):
    (tmp_path / name).write_text("nonsense")
    with pytest.raises(InputError, match=message):
        read_roster(tmp_path / name, tmp_path)


def test_the_sample_class_goes_through(school):
    sample = BUILT_IN / "examples" / "class"
    school.run("draft", sample / "roster.csv", "--essays", sample / "week-1", "--assignment", "Task")
    school.handout("--format", "html")
    assert len(school.table("learners")) == 4
