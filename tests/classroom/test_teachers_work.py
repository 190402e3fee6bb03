"""Nothing that a person changed is overwritten, and their decisions last."""

import shutil
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment

ESSAYS = {"A": "She like music. They is here.", "B": "He play tennis."}
LATE = ESSAYS | {"C": "It rain a lot."}
SHEET, PAGE = Path("Task-review.xlsx"), Path("Task-handouts/A-feedback.html")
HTML = ("--format", "html")


@pytest.fixture
def drafted(school):
    school.mark(ESSAYS)
    return school


def type_in(path):
    path.write_bytes(content := path.read_bytes() + b"\nSee me.")
    return content


def test_a_hand_out_that_was_typed_in_stays_and_so_does_its_record(drafted):
    drafted.handout()
    typed, before = type_in(copy := PAGE.with_suffix(".docx")), drafted.counts()
    assert "Left as you changed them" in drafted.handout().stdout
    drafted.review("[", Verdict="optional")
    assert f"{copy}: This file was changed" in drafted.handout(status=2).stderr
    assert copy.read_bytes() == typed and drafted.counts() == {key: n for key, n in before.items() if key[0] == "A"}
    copy.rename("mine.docx")
    drafted.handout()
    assert not drafted.counts()


def test_hand_outs_that_were_moved_are_still_known(drafted):
    drafted.handout(*HTML)
    shutil.move("Task-handouts", "elsewhere")
    drafted.review("[is]", Decision="drop")
    drafted.handout(*HTML, "--output", "elsewhere")
    assert '"are"' not in drafted.page("A", "elsewhere")


def test_an_accept_file_goes_only_if_it_is_untouched(drafted):
    for is_edited in (False, True):
        drafted.review("[is]", Decision="drop")
        drafted.handout(*HTML)
        typed = is_edited and type_in(Path("Task-accept.yaml"))
        drafted.review("[is]", Decision="keep")
        drafted.handout(*HTML)
        assert (Path("Task-accept.yaml").exists() and Path("Task-accept.yaml").read_bytes()) == typed
    drafted.review("[like]", Decision="drop")
    assert "is left as it is" in drafted.handout(*HTML).stdout and Path("Task-accept.yaml").read_bytes() == typed


def test_draft_keeps_all_that_was_added_to_the_sheet_and_keeps_it_private(drafted):
    workbook = openpyxl.load_workbook(SHEET)
    sheet, marks = workbook.active, workbook.create_sheet("Marks", 0)
    sheet.insert_cols(2)
    sheet["B3"], sheet["B4"], sheet["I5"], marks["A1"], marks["A2"] = "Grade", 7, "Ask her.", 7, "=A1*2"
    sheet["F5"].comment = Comment("Check this.", "Me")
    (chart := BarChart()).add_data(Reference(marks, 1, 1, 1, 2))
    marks.add_chart(chart)
    workbook.save("private.xlsx")
    Path("private.xlsx").chmod(0o600)
    SHEET.unlink()
    SHEET.symlink_to("private.xlsx")
    before = SHEET.read_bytes()
    assert "No new essays" in drafted.mark(ESSAYS).stdout and SHEET.read_bytes() == before
    drafted.mark(LATE)
    workbook, backup = openpyxl.load_workbook(SHEET), Path("Task-review-backup-1.xlsx")
    sheet = workbook["Review"]
    kept = [sheet["B4"].value, sheet["I5"].value, sheet["F5"].comment.text, workbook["Marks"]["A2"].value]
    assert kept == [7, "Ask her.", "Check this.", "=A1*2"] and backup.read_bytes() == before
    assert SHEET.is_symlink() and SHEET.stat().st_mode & 0o777 == backup.stat().st_mode & 0o777 == 0o600
    assert "3 hand-outs" in drafted.handout(*HTML).stdout


def test_another_file_is_not_taken_for_the_sheet(drafted):
    openpyxl.Workbook().save("marks.xlsx")
    assert "not replaced" in drafted.mark(ESSAYS, sheet="marks.xlsx", status=2).stderr
    assert 'sheet of "Task"' in drafted.mark(ESSAYS, "Other", sheet=SHEET, status=2).stderr


@pytest.mark.parametrize("route", ["beside the sheet", "handed out", "workbook deleted"])
def test_a_drop_in_a_csv_copy_lasts_until_the_teacher_says_otherwise(drafted, route):
    drafted.review("[play]", Comment="Mine.")
    drafted.save_as_csv("[is]", Decision="drop")
    if route == "handed out":
        drafted.handout(*HTML, sheet=Path("Task-review.csv").rename("final.csv"))
    elif route == "workbook deleted":
        SHEET.unlink()
    else:
        assert "newer decisions for A" in drafted.handout(*HTML, status=2).stderr and not PAGE.exists()
    drafted.mark(LATE)
    assert drafted.decisions() == {"like": "keep", "is": "drop", "play": "keep", "rain": "keep"}
    assert drafted.row("[play]")["Comment"] == "Mine."
    drafted.review("[is]", Decision="keep")
    drafted.mark(LATE)
    assert drafted.decisions()["is"] == "keep"
    drafted.save_as_csv("[is]", Decision="drop")
    drafted.mark(LATE)
    assert drafted.decisions()["is"] == "drop"


def test_an_added_row_can_be_added_and_dropped_in_a_csv_copy(drafted):
    drafted.add_row(Learner="B", Sentence="[tennis]", Fix="golf")
    drafted.save_as_csv("[tennis]", Decision="drop")
    drafted.mark(ESSAYS)
    assert drafted.decisions()["tennis"] == "drop"
    drafted.save_as_csv("[tennis]", Decision="keep", Learner="A", Sentence="[music]", Fix="songs")
    drafted.mark(ESSAYS)
    assert drafted.decisions()["music"] == "keep" and drafted.row("[music]")["Fix"] == "songs"


def test_decisions_follow_their_findings_into_a_second_draft(school):
    first = "She like music. They is here. He play tennis. It rain a lot. We sat on the old car. I buyed it."
    school.mark({"A": first})
    school.review("[is]", Decision="drop")
    school.review("[play]", Fix="played", Verdict="depends", Comment="Mine.")
    school.review("[rain]")
    school.add_row(Sentence="on", Fix="in")
    school.handout(*HTML)
    school.run("learner", "retract", "A", school.row("[buyed]")["Code"])
    school.mark(
        {"A": "Hello. The cats is hungry. " + first.replace("here", "here now")}, folder="two", sheet="two.xlsx"
    )
    rows = [(row["Decision"], row["Fix"], row["Verdict"]) for row in school.rows("two.xlsx")[1:]]
    assert [row[0] for row in rows] == ["keep", "keep", "drop", "keep", "drop", "keep", "drop"]
    assert rows[3][1:] == ("played", "depends") and rows[5][1] == "in"
    assert "changed to follow" not in school.handout(*HTML, sheet="two.xlsx").stdout
    assert "Mine." in school.page("A", "two-handouts") and sum(school.counts().values()) == 3


def test_a_dropped_finding_that_was_the_only_one_counted_passes_to_the_next_draft(school):
    school.mark({"A": "She like music."})
    school.handout(*HTML)
    school.mark({"A": "Hello. She like music."}, folder="two", sheet="two.xlsx")
    school.handout(*HTML, sheet="two.xlsx")
    for decision in ("drop", "keep"):
        school.review("[like]", Decision=decision)
        school.handout(*HTML)
        assert [row["in first draft"] for row in school.table("errors")] == ["0" if decision == "drop" else "1"]
        assert school.counts() == {("A", "third-person-s"): 1}


@pytest.mark.parametrize("sheet", [None, "late.xlsx"], ids=["in the same sheet", "in its own"])
def test_a_late_essay_takes_the_place_of_its_assignment(school, sheet):
    school.mark({"A": "She like music."})
    school.handout(*HTML)
    school.mark({"A": "He play tennis.", "B": "He play tennis in the park every single day."}, "Next", "next")
    school.handout(*HTML, sheet="Next-review.xlsx")
    before = school.rows()
    school.mark({"B": "She like music."}, folder="late", sheet=sheet)
    assert school.rows()[:2] == before and school.rows(sheet or SHEET)[-1]["Comment"] == before[1]["Comment"]
    school.handout(*HTML, sheet=sheet or SHEET)
    assert [row["in 100 words"] for row in school.table("learners")] == ["33.3 → 33.3", "33.3 → 11.1"]


def test_holding_an_essay_back_takes_back_its_hand_outs_and_its_record(drafted):
    drafted.handout()
    drafted.handout(*HTML)
    drafted.run("learner", "retract", "A", drafted.row("[is]")["Code"])
    typed = type_in(edited := PAGE.with_name("B-feedback.html"))
    drafted.review("Whole", Decision="drop")
    assert "Remove it yourself" in drafted.handout(status=2).stderr
    assert list(PAGE.parent.iterdir()) == [edited] and edited.read_bytes() == typed
    assert drafted.record("A")["texts"] == drafted.record("B")["texts"] == []
    drafted.review("Whole", Decision="keep")
    drafted.handout()
    assert drafted.counts() == {("A", "third-person-s"): 1, ("B", "third-person-s"): 1}


def test_a_copy_of_an_essay_does_not_take_its_place(drafted):
    drafted.mark(ESSAYS, folder="back")
    shutil.rmtree("back")
    assert "2 hand-outs" in drafted.handout(*HTML).stdout


def test_holding_back_an_unrevised_second_draft_leaves_the_first(drafted):
    drafted.handout(*HTML)
    before = drafted.counts()
    drafted.mark(ESSAYS, sheet="two.xlsx")
    drafted.review("Whole", "two.xlsx", Decision="drop")
    drafted.handout(*HTML, sheet="two.xlsx")
    assert drafted.counts() == before
