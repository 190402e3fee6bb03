"""`from-0.1.0` holds what that version made.

At its top is a sheet saved as CSV. In `term`, "Family" was handed out, a finding retracted and a second draft recorded,
and "Town" is reviewed but pending. `expected.json` has that version's exports and reports.
"""

import csv
import json
import os
import shutil
from pathlib import Path

import openpyxl
import pytest

FROM_0_1_0 = Path(__file__).with_name("from-0.1.0")
COPY = "Task-handouts/A-feedback.docx"
CHANGES = {
    "nothing": "",
    "wording": "rules:\n  - {id: third-person-s, reasoning: Think again.}\n",
    "findings": "switch-off:\n  rules: [third-person-s, a-with-singular-noun, no-be-before-simple-verb]\n",
}


@pytest.fixture
def reviewed(school):
    shutil.copytree(FROM_0_1_0, ".", ignore=shutil.ignore_patterns("term"), dirs_exist_ok=True)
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


@pytest.fixture
def term(school):
    shutil.copytree(FROM_0_1_0 / "term", ".", dirs_exist_ok=True)
    return json.loads(Path("expected.json").read_text("utf-8"))


def within(old, new):
    """Whether all of `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        return all(key == "format" or within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def counts(table):
    rows = csv.DictReader(table.splitlines())
    return sorted([row[name] for name in ("class", "assignment", "learner", "rule", "errors", "fixed")] for row in rows)


def test_its_store_opens_whole(school, term):
    assert all(within(record, school.record(name)) for name, record in term["export"].items())
    assert counts(school.run("report", "--format", "csv").stdout) == counts(term["report"])
    assert school.record("Ana")["format"] == 2 and school.record("Cem")["class"] == "8A"


@pytest.mark.parametrize("again", [False, True], ids=["as it is", "drafted again"])
def test_its_pending_sheet_gives_what_it_would_have_then(school, term, comments_in, again):
    sheet = "Town-review.xlsx"
    kept = [row["Comment"] for row in school.rows(sheet) if row["Decision"] == "keep" and row["Comment"]]
    if again:
        school.run("draft", "roster.csv", "--essays", "town", "--assignment", "Town")
        assert school.row("[big]", sheet)["Verdict"] == "optional" and school.row("[work]", sheet)["Fix"] == "works"
    assert "changed to follow" not in school.handout(sheet=sheet).stdout
    assert [
        text for name in ("Ana", "Ben", "Cem") for _, text in comments_in(f"Town-handouts/{name}-feedback.docx")
    ] == kept
    assert counts(school.run("report", "--format", "csv").stdout) == counts(term["report after Town"])


def test_a_word_file_that_is_now_read_otherwise_keeps_its_review(school, term, comments_in):
    """The X stands for what that version left out or in, such as a picture or hidden text: every place moves."""
    school.write({"town/Cem.docx": "X. The bus stop here. They was late."})
    school.handout(sheet="Town-review.xlsx")
    stop, was = comments_in("Town-handouts/Cem-feedback.docx")
    assert stop == ("stop", school.row("[stop]", "Town-review.xlsx")["Comment"]) and was == ("was", "Say: they were.")
    school.run("draft", "roster.csv", "--essays", "town", "--assignment", "Town")
    school.handout(sheet="Town-review.xlsx")
    assert counts(school.run("report", "--format", "csv").stdout) == counts(term["report after Town"])
    school.write({"town/Cem.docx": "The bus stops here. They was late."})
    assert "has changed" in school.handout(sheet="Town-review.xlsx", status=2).stderr


def test_what_it_handed_out_can_be_handed_out_again_held_back_and_redrafted(school, term):
    school.write({"Family-handouts/Cem-feedback.docx": "From then."})
    school.review("[have]", "Family-review.xlsx", Decision="drop")
    assert (
        "Cem-feedback.docx: This file is there already" in school.handout(sheet="Family-review.xlsx", status=2).stderr
    )
    assert ("Ben", "third-person-s") not in school.counts() and len(school.record("Ana")["texts"]) == 2
    school.mark({"Cem": "I bought a bike. It go fast."}, "Family", "second", sheet="two.xlsx")
    school.handout(sheet="two.xlsx")
    assert {(row["errors"], row["fixed"]) for row in school.table("errors", "--class", "8A")} == {
        ("1", "1"),
        ("1", "0"),
    }
    school.review("Whole", "Family-review.xlsx", Decision="drop")
    assert "Remove it yourself" in school.handout(sheet="Family-review.xlsx", status=2).stderr
    assert [len(school.record(name)["texts"]) for name in ("Ana", "Ben", "Cem")] == [1, 0, 1]


def test_a_migration_that_fails_leaves_the_store_as_it_was(school, term, monkeypatch):
    before = Path("records.sqlite").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("petals_dsl.learner.migration.mark_of", None)
        school.run("learner", "list", status=2)
    assert Path("records.sqlite").read_bytes() == before
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda path, mode: mode != os.W_OK)
        assert "Dee" in school.run("learner", "list").stdout
        school.run("learner", "delete", "Dee", status=2)
    assert Path("records.sqlite").read_bytes() == before
