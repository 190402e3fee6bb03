"""From roster to report."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from lxml import html

from petals_dsl.identify.readers import read_submissions

RULE = "third-person-s"


def page_text(path):
    return html.fromstring(Path(path).read_text("utf-8")).text_content()


def test_thirty_essays_and_a_dropped_finding_is_nowhere(school, comments_in, built_in):
    kinds = [
        ["My sister pl|ay tennis.", "They is hungry."],
        [["Who", "My sister play tennis."], "They {is>are} hungry."],
        ["My sister pla|y{>s} tennis. They i|s hungry.", ["The", "end"]],
    ]
    school.hand_in({f"Learner {number}": kinds[number % 3] for number in range(30)})
    originals = {path: path.read_bytes() for path in Path("essays").iterdir()}
    school.draft()
    assert not Path("records.sqlite").exists()
    kept, dropped = school.row("[play]"), school.row("[is]")
    school.review("[is]", Decision="drop")
    school.handout()
    school.handout("--format", "html")
    assert {path: path.read_bytes() for path in Path("essays").iterdir()} == originals
    for number in range(30):
        copy = f"Task-handouts/Learner-{number}-feedback.docx"
        assert comments_in(copy) == [("plays" if number % 3 == 2 else "play", kept["Comment"])]
        page = page_text(copy.replace(".docx", ".html"))
        assert kept["Comment"] in page and dropped["Comment"] not in page
        [text] = school.record(f"Learner {number}")["texts"]
        assert [each["original"] for each in text["history"]] == ["play"]
        assert {each["entry"] for each in text["told"] if each["kind"] == "rule"} == {RULE}
    school.run("explain", "Task-handouts/Learner-1-feedback.docx", "--format", "json", "--output", "again.json")
    assert "They are" not in Path("again.json").read_text() and b"hungry" not in Path("records.sqlite").read_bytes()
    assert [(row["errors"], row["learners"]) for row in school.table("rules")] == [("30", "30")]
    assert [row["learners"] for row in school.table("next", "--class", "red")] == ["15"]
    for output_format in ("terminal", "csv", "html"):
        report = school.run("report", "--format", output_format).stdout.lower()
        assert kept["Rule"].lower() in report and dropped["Rule"].lower() not in report
    assert Path("Task-accept.yaml").read_text().count('- "They is') == 1


def test_a_dropped_tracked_change_is_undone_in_the_copy(school):
    school.hand_in({"A": ["They {is>are} here. It was {big>huge}."]})
    school.draft()
    school.review("[big]", Decision="drop")
    school.handout()
    assert read_submissions(Path("Task-handouts/A-feedback.docx"))[0].corrected == "They are here. It was big."


def test_a_second_draft_counts_only_new_errors_and_says_what_was_fixed(school, built_in):
    first = ["She like music. He play tennis. They {is>are} here. It rain a lot. We sat {on>in} the old car."]
    second = ["Hello. She likes music. He play tennis well. They is here. The sun shine. We sat by the old car."]
    school.hand_in({"A": first})
    school.hand_in({"A": second}, "second")
    school.draft()
    school.handout()
    school.draft("--output", "two.xlsx", folder="second", assignment="task")
    assert school.row("Whole", "two.xlsx")["Note"].endswith("draft 2. Fixed: like → likes; on → by")
    assert ["Still there" in row["Note"] for row in school.rows("two.xlsx")[1:]] == [True, True, False, False]
    for _ in range(2):
        school.handout("--format", "html", sheet="two.xlsx")
    page = page_text("two-handouts/A-feedback.html")
    assert built_in.labels["fixed"] in page and "like → likes" in page
    counts = {row["rule"]: (row["errors"], row["fixed"]) for row in school.table("errors")}
    assert counts[RULE] == ("4", "1") and counts["am-is-are"] == ("1", "0")
    evidence = [each for text in school.record("A")["texts"] for each in text["evidence"]]
    assert sum(each["errors"] for each in evidence if each["rule"] == RULE) == 4


def test_progress_follows_the_assignments_whenever_they_were_drafted(school):
    school.hand_in({"A": ["She like music. He play tennis."]})
    school.hand_in({"A": ["She likes all kinds of music. He play tennis well."]}, "second")
    school.draft()
    school.draft(folder="second", assignment="Next")
    school.handout()
    school.handout(sheet="Next-review.xlsx")
    assert [(row["assignment"], row["in 100 words"]) for row in school.table("progress")] == [
        ("Task", "33.3"),
        ("Next", "10.0"),
    ]
    assert [row["errors"] for row in school.table("learners", "--assignment", "next")] == ["1"]
    assert 'Did you mean "Next"' in school.run("report", "--assignment", "Nxt", status=2).stderr
    assert len(html.fromstring(school.run("report", "--format", "html").stdout).xpath("//svg//circle")) == 2


def test_a_retracted_finding_stays_out_until_that_is_undone(school, comments_in):
    school.hand_in({"A": ["She like music. They is here."]})
    school.draft()
    school.handout()
    code = school.row("[like]")["Code"]
    assert (
        json.loads(school.run("learner", "findings", "A", "--format", "json").stdout)["findings"][0]["finding"] == code
    )
    school.run("learner", "retract", "a", code)
    assert [row["rule"] for row in school.table("errors")] == ["am-is-are"]
    [text] = school.record("A")["texts"]
    assert text["retracted"] == [code] and sum(each["errors"] for each in text["evidence"]) == 1
    school.run("learner", "retract", "a", code, status=2)
    school.run("explain", "essays/0.docx", "--learner", "A")
    school.handout()
    assert len(school.table("errors")) == len(comments_in("Task-handouts/A-feedback.docx")) == 1
    school.run("learner", "retract", "A", code, "--undo")
    school.handout()
    assert len(school.table("errors")) == 2


def test_export_holds_every_table_and_delete_leaves_no_trace(school):
    school.hand_in({"Quentin": ["She like xylophones. They is here."]})
    school.hand_in({"Quentin": ["She likes xylophones. They is here."]}, "second")
    for folder in ("essays", "second"):
        school.draft("--output", f"{folder}.xlsx", folder=folder, assignment="Zebras")
        school.handout(sheet=f"{folder}.xlsx")
    school.run("learner", "retract", "Quentin", school.row("[is]", "essays.xlsx")["Code"])
    first, second = school.record("Quentin")["texts"]
    assert first["hand_in"] == {"assignment": "Zebras", "class": "Blue", "words": 6}
    assert first["retracted"] and second["fixed"] == [first["history"][0]["finding"]]
    school.run("learner", "delete", "Quentin")
    with closing(sqlite3.connect("records.sqlite")) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert not any(connection.execute(f"SELECT 1 FROM {name}").fetchall() for name in tables)
    assert not any(word in Path("records.sqlite").read_bytes() for word in (b"uentin", b"xylo", b"Zebras"))


@pytest.mark.parametrize("name", ["=1+1", "../<b>A</b>"])
def test_names_and_sentences_stay_text(school, name):
    school.hand_in({name: ["=SUM(A1) and she like music."]})
    school.draft("--output", "s.xlsx", assignment=name)
    cells = [cell for row in openpyxl.load_workbook("s.xlsx").active.iter_rows() for cell in row]
    assert name in [cell.value for cell in cells] and not any(cell.data_type == "f" for cell in cells)
    school.handout("--format", "html", sheet="s.xlsx")
    [page] = Path("s-handouts").iterdir()
    assert (
        name in page_text(page)
        and name in html.fromstring(school.run("report", "--format", "html").stdout).text_content()
    )
    assert school.table("errors")[0]["learner"] == ("'=1+1" if name == "=1+1" else name)
