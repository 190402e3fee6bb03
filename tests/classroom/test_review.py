import csv
from pathlib import Path

import pytest

from petals_dsl import Tutor

THREE = {"A": ["She like music. He play tennis. It rain a lot."]}
COPY = "Task-handouts/A-feedback.docx"


@pytest.fixture
def drafted(school):
    school.hand_in(THREE)
    school.draft()
    assert "She like" in school.row("[rain]")["Comment"], "the later errors must point back to the first"
    return school


@pytest.mark.parametrize("change", [{"Decision": "Drop"}, {"Decision": ""}, {}, {"Comment": "Look again."}])
def test_the_next_error_takes_over_a_lesson_that_is_gone(drafted, comments_in, built_in, change):
    drafted.review("[like]", **change)
    said = drafted.handout().stdout
    comments = dict(comments_in(COPY))
    assert comments.get("like") == change.get("Comment")
    assert built_in.rules["third-person-s"].text in comments["play"] and comments["play"] in said
    assert "He play" in comments["rain"] and "She like" not in comments["play"] + comments["rain"]


def test_a_lesson_with_words_added_is_still_the_lesson(drafted, comments_in):
    drafted.review("[like]", Comment="Good try! " + drafted.row("[like]")["Comment"])
    drafted.handout()
    assert [text for _, text in comments_in(COPY)] == [row["Comment"] for row in drafted.rows()[1:]]


def test_a_pointer_back_is_cut_from_the_teachers_own_wording(drafted, comments_in):
    drafted.review("[like]", Decision="drop")
    drafted.review("[play]", Comment=drafted.row("[play]")["Comment"] + " Ask me.")
    drafted.handout()
    comments = dict(comments_in(COPY))
    assert comments["play"].endswith("Ask me.") and "She like" not in "".join(comments.values())


def test_a_note_and_a_finding_with_no_rule(drafted):
    drafted.review("Whole", Comment="Well done.")
    drafted.review("[rain]", Comment="Use the past.", Rule="")
    drafted.handout("--format", "html")
    assert "Well done." in Path("Task-handouts/A-feedback.html").read_text("utf-8")
    assert {row["rule"]: row["errors"] for row in drafted.table("errors")} == {"third-person-s": "2", "": "1"}


@pytest.mark.parametrize("when", ["draft", "handout"])
def test_hints_withhold_the_answer(school, comments_in, when):
    school.hand_in(THREE)
    school.draft(*["--hints"] * (when == "draft"))
    school.handout(*["--hints"] * (when == "handout"))
    assert [f"{on}s" in text for on, text in comments_in(COPY)] == [False] * 3


@pytest.mark.parametrize(
    ("words", "change", "message"),
    [
        ("[play]", {"Decision": "dorp"}, 'xlsx:6: The decision is "dorp"'),
        ("[play]", {"Decision": "reword"}, "as it was"),
        ("[play]", {"Comment": ""}, "is empty"),
        ("[play]", {"Verdict": "bad"}, 'xlsx:6: The verdict is "bad"'),
        ("[play]", {"Rule": "Irregular verb"}, 'Did you mean "Irregular verbs"'),
        ("[play]", {"Key": ""}, "was changed"),
        ("Whole", {"Key": "k-1 []"}, "was changed"),
        ("Whole", {"Code": ""}, "lost its Code"),
        ("Whole", {}, "is gone"),
    ],
)
def test_an_essay_with_a_row_that_is_not_clear_is_not_handed_out(drafted, words, change, message):
    drafted.review(words, **change)
    assert message in drafted.handout(status=2).stderr
    assert not Path("Task-handouts").exists() and not drafted.run("report", status=2).stdout


def test_an_essay_can_be_held_back(drafted):
    drafted.review("Whole", Decision="drop")
    assert "Held back: A" in drafted.handout().stdout and not Path(COPY).exists()


def test_the_words_that_were_reviewed_are_printed_though_the_curriculum_has_changed(drafted, overlay, comments_in):
    drafted.review("[rain]")
    read = drafted.rows()
    overlay.write("kb/own.yaml", "rules:\n  - id: third-person-s\n    text: Another rule.\n")
    assert "1 comment would now be worded otherwise" in drafted.draft("--curriculum", overlay.path).stdout
    drafted.handout("--curriculum", overlay.path)
    assert drafted.rows() == read and [text for _, text in comments_in(COPY)] == [row["Comment"] for row in read[1:]]


def test_a_changed_essay_is_refused_and_its_review_is_not_lost(drafted):
    before = Path("Task-review.xlsx").read_bytes()
    drafted.hand_in({"A": ["Other words."]})
    assert "has changed" in drafted.handout(status=2).stderr
    assert "name a new --output" in drafted.draft(status=2).stderr
    assert Path("Task-review.xlsx").read_bytes() == before


def test_a_late_essay_joins_the_sheet(drafted):
    drafted.review("[play]", Comment="Mine.")
    before = [(row["Decision"], row["Comment"]) for row in drafted.rows()]
    drafted.hand_in({**THREE, "B": ["They is here."]})
    drafted.draft()
    assert [(row["Decision"], row["Comment"]) for row in drafted.rows()][:-2] == before


def test_a_sheet_sorted_and_saved_as_csv_still_reads(drafted, comments_in):
    drafted.review("[rain]", Decision="drop")
    rows = drafted.rows()
    with Path("Task.csv").open("w", newline="", encoding="cp1252") as file:
        csv.writer(file, delimiter=";").writerows([rows[0], *(row.values() for row in reversed(rows))])
    drafted.handout(sheet="Task.csv")
    assert [on for on, _ in comments_in(COPY)] == ["like", "play"]


def test_a_sheet_saved_by_libreoffice_still_reads_and_can_be_added_to(school, comments_in, libreoffice):
    essays = {"A": "She like “Zoë” & <music>. He play tennis. It rain a lot. We sat on the car.", "007": "Fine."}
    school.mark(essays)
    school.review("[rain]", Decision="drop")
    school.review("[play]", Verdict="optional", Comment="Mine.")
    school.add_row(Learner="A", Sentence="sat [on] the", Fix="in", Comment="Inside.")
    expected = [school.row("[like]")["Comment"], "Mine.", "Inside."]
    (libreoffice("xlsx", "Task-review.xlsx") / "Task-review.xlsx").replace("Task-review.xlsx")
    school.mark(essays | {"Late": "They is here."})
    as_csv = libreoffice("csv:Text - txt - csv (StarCalc):44,34,76", "Task-review.xlsx") / "Task-review.csv"
    for sheet in ("Task-review.xlsx", as_csv.replace("Task-review.csv")):
        assert "3 hand-outs with 4 comments" in school.handout(sheet=sheet).stdout
        assert [text for _, text in comments_in(COPY)] == expected
    assert Path("Task-handouts/007-feedback.docx").exists() and sum(school.counts().values()) == 3


def test_a_dropped_finding_is_an_accept_line_whatever_signs_it_has(school, small):
    school.hand_in({"A": ['They is here, and she like "it" #1: [now]. She like tea.']})
    school.draft()
    school.review("[like]", Decision="drop")
    school.handout()
    small.write("kb/accept.yaml", Path("Task-accept.yaml").read_text("utf-8"))
    assert [each.original for each in Tutor(small.path).explain("She like it. He like it.")] == ["like"]
