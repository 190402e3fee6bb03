"""`from-0.1.0` holds a sheet that that version drafted, saved as CSV."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest

COPY = "Task-handouts/A-feedback.docx"
CHANGES = {
    "nothing": "",
    "wording": "rules:\n  - {id: third-person-s, reasoning: Think again.}\n",
    "findings": "switch-off:\n  rules: [third-person-s, a-with-singular-noun, no-be-before-simple-verb]\n",
}


@pytest.fixture
def reviewed(school):
    shutil.copytree(Path(__file__).with_name("from-0.1.0"), ".", dirs_exist_ok=True)
    workbook = openpyxl.Workbook()
    for row in csv.reader(Path("Task-review.csv").read_text("utf-8").splitlines()):
        workbook.active.append(row)
    workbook.save("Task-review.xlsx")
    school.review("[is]", Decision="drop")
    school.review("[play]", Comment="Mine.")
    return school


@pytest.mark.parametrize("again", [False, True], ids=["as it is", "drafted again"])
@pytest.mark.parametrize("change", CHANGES)
def test_it_hands_out_what_the_teacher_read(reviewed, comments_in, overlay, built_in, change, again):
    options = ["--curriculum", overlay.write("kb/own.yaml", CHANGES[change]).path] if CHANGES[change] else []
    kept = [row for row in reviewed.rows()[1:] if row["Decision"] == "keep"]
    if again:
        reviewed.draft(*options, folder=".")
    reviewed.handout(*options)
    reasons = built_in.labels["not-english"], built_in.labels["too-misspelt"]
    comments = [comment for comment in comments_in(COPY) if comment[1] not in reasons]
    assert [on for on, _ in comments] == ["like", "play", "elephant", "am", "go", "buyed"]
    assert [text for _, text in comments] == [row["Comment"] for row in kept]
    [text] = reviewed.record("A")["texts"]
    fixes = [each["replacement"] for each in text["history"]]
    # Only the teacher's own comment does not tell the fix of a finding that is no longer made.
    assert fixes == ["likes", None if change == "findings" else "plays", "an ", "", "goes", "bought"]


def test_a_rule_that_now_reads_otherwise_is_taught_by_a_later_comment(reviewed, comments_in, overlay):
    overlay.write("kb/own.yaml", "rules:\n  - {id: third-person-s, text: Another rule.}\n")
    said, comments = reviewed.handout("--curriculum", overlay.path).stdout, dict(comments_in(COPY))
    assert comments["like"] == reviewed.row("[like]")["Comment"]
    assert "Another rule." in comments["go"] and comments["go"] in said
