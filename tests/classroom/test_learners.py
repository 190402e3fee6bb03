"""Who a learner is, what their files are called, and the figures about them."""

import json
from pathlib import Path

import pytest

from petals_dsl import PetalsError, Tutor

HTML = ("--format", "html")
RULE = "third-person-s"


def mark(school, assignment, roster, essays=("She like music.", "They is here."), status=0):
    header, *rows = roster.splitlines()
    lines = [f"{header},file", *(f"{row},{number}" for number, row in enumerate(rows))]
    texts = {number: f"{essay} It is {assignment}." for number, essay in enumerate(essays[: len(rows)])}
    drafted = school.mark(texts, assignment, assignment, "\n".join(lines), status)
    if not status:
        school.handout(*HTML, sheet=f"{assignment}-review.xlsx")
    return drafted


def texts(school):
    listed = json.loads(school.run("learner", "list", "--format", "json").stdout)["learners"]
    return {each["name"]: each["texts"] for each in listed}


def test_namesakes_in_two_classes_have_a_record_each(school, built_in):
    mark(school, "one", "name,class\nAna,7B")
    assert "learner rename Ana --class 8A" in mark(school, "two", "name,class\nAna,8A").stdout
    assert "error before" not in school.page("Ana-8A", "two-handouts")
    assert school.counts() == {("Ana (7B)", RULE): 1, ("Ana (8A)", RULE): 1}
    with pytest.raises(PetalsError, match=r'"Ana \(7B\)" or "Ana \(8A\)"'):
        Tutor(built_in, learner="ana", store="records.sqlite")
    school.run("explain", "--text", "He go.", "--learner", "ana (8a)", "--rules-only")
    assert texts(school) == {"Ana (7B)": 1, "Ana (8A)": 2}
    assert "Ana could be" in mark(school, "three", "name\nAna", status=2).stderr


def test_namesakes_who_wrote_the_same_are_still_two(school):
    mark(school, "one", "name,class,id\nAna,7B,s100\nAna,7B,s200", ["She like music."] * 2)
    school.run("learner", "retract", "S100", school.rows("one-review.xlsx")[1]["Code"])
    assert school.counts() == {("Ana (s200)", RULE): 1}


def test_an_id_follows_a_learner_but_a_row_number_joins_nobody(school):
    mark(school, "one", "name,class,email\nAna Silva,7B,ana@s.example")
    mark(school, "two", "name,class,e-mail\nAna da Silva,8A,ANA@s.example\nAna Silva,7B,other@s.example")
    assert texts(school) == {"Ana Silva (8A)": 2, "Ana Silva (7B)": 1}
    mark(school, "three", "name,class,id\nBen,7B,1")
    assert "same id" in mark(school, "four", "name,class,id\nCem,7B,1", status=2).stderr


def test_names_and_ids_as_other_programs_write_them(school):
    mark(school, "one", "name,id\nJo O'Neil,\nBen,0123")
    mark(school, "two", "name,id\nJo O’Neil,\nBen,0123.0")
    assert texts(school) == {"Jo O'Neil": 2, "Ben": 2}
    assert "the id on record: 0123" in mark(school, "three", "name,id\nBen,123").stdout


def test_a_record_with_no_class_is_not_given_to_one_of_two(school):
    school.run("explain", "--text", "He go.", "--learner", "Ana", "--rules-only")
    roster = "name,class\nAna,7B\nAna,8A"
    assert "learner rename Ana --class" in mark(school, "one", roster, status=2).stderr
    school.run("learner", "rename", "Ana", "--class", "8A")
    mark(school, "one", roster)
    assert texts(school) == {"Ana (8A)": 2, "Ana (7B)": 1}


def test_a_change_of_class_is_said_once_and_a_return_to_the_old_one_is_queried(school):
    mark(school, "one", "name,class\nAna,7B")
    school.run("learner", "rename", "Ana", "--class", "8A")
    assert "taken for" not in mark(school, "two", "name,class\nAna,8A").stdout
    assert "Ana (7B) is taken for Ana (8A)" in mark(school, "three", "name,class\nAna,7B").stdout


def test_rename_merge_and_split_keep_the_sheets_working(school):
    mark(school, "one", "name,class\nAna,7B\nBen,7B")
    mark(school, "two", "name,class\nAnna,8A")
    code = school.row("[like]", "one-review.xlsx")["Code"]
    assert "learner merge" in school.run("learner", "rename", "Ana", "ben", status=2).stderr
    school.run("learner", "rename", "Ana", "Ana Silva")
    school.run("learner", "merge", "Ana Silva", "Anna")
    school.run("learner", "merge", "Ana", "Anna", status=2)
    school.handout(*HTML, sheet="one-review.xlsx")
    assert texts(school) == {"Anna": 2, "Ben": 1} and school.record("Ana")["class"] == "8A"
    school.run("learner", "retract", "Anna", code)
    school.run("learner", "split", "Anna", "9C", status=2)
    school.run("learner", "split", "Anna", "8a")
    for name in ("one", "two"):
        school.handout(*HTML, sheet=f"{name}-review.xlsx")
    assert texts(school) == {"Anna (7B)": 1, "Anna (8A)": 1, "Ben": 1} and ("Anna (7B)", RULE) not in school.counts()


def test_a_name_that_is_put_right_in_the_roster_is_put_right_in_the_sheet(school):
    school.mark({"a": "She like music."}, roster="name,file\nAnn,a")
    school.review("[like]", Comment="Mine.")
    school.mark({}, roster="name,file\nAnna,a")
    school.handout(*HTML)
    assert [row["Learner"] for row in school.rows()] == ["Anna"] * 2 and "Mine." in school.page("Anna")
    assert "was handed out to Anna" in school.mark({}, roster="name,file\nBen,a", status=2).stderr


def test_hand_outs_keep_their_names_and_come_back_under_them(school):
    names = ["मीना", "मोना", "สมศักดิ์", "Jo Lee", "Jo-Lee", "Zoë/../x"]
    school.write({f"essays/{number}.txt": f"She like room {number}." for number in range(len(names))})
    rows = [f"{name},{number}" for number, name in enumerate(names)]
    for present, status in ((rows[4:], 2), (rows[::-1], 0)):
        school.mark({}, roster="\n".join(["name,file", *present]), status=status)
        school.handout(*HTML)
    school.handout("--output", "back")
    stems = ["मीना", "मोना", "สมศักดิ์", "Jo-Lee", "Zoë-x"]
    assert all(f"room {number}" in school.page(stem) for number, stem in zip((0, 1, 2, 4, 5), stems, strict=True))
    Path("back/मीना-feedback.docx").rename("back/मीना-feedback (1).docx")
    school.draft("--rules-only", "--essays", "back", "--output", "two.xlsx")
    returned = {row["Learner"]: row["Sentence"] for row in school.rows("two.xlsx") if "[" in row["Sentence"]}
    assert returned == {name: f"She [like] room {number}." for number, name in enumerate(names)}


def test_any_repair_counts_as_fixed_unless_the_teacher_drops_it(school):
    first = "She like the music. He play tennis on Sundays. I buyed a red car. It rain a lot here. They is at home."
    second = "She liked the music. They play tennis on Sundays. I buy a red car. It snow a lot here. Goodbye."
    school.mark({"A": first})
    school.handout(*HTML)
    school.mark({"A": second}, folder="two", sheet="two.xlsx")
    assert list(school.decisions("two.xlsx")) == ["liked", "They play", "buy", "snow"]
    school.review("[buy]", "two.xlsx", Decision="drop")
    school.handout(*HTML, sheet="two.xlsx")
    page = school.page("A", "two-handouts")
    assert "like → liked" in page and "He play → They play" in page and "buyed" not in page
    school.review("[liked]", "two.xlsx", Fix="likes")
    school.handout(*HTML, sheet="two.xlsx")
    assert "like → liked" not in school.page("A", "two-handouts")
    school.review("[liked]", "two.xlsx", Fix="")
    school.handout(*HTML, sheet="two.xlsx")
    assert {row["rule"]: row["fixed"] for row in school.table("errors")} == {
        RULE: "2",
        "irregular-past": "0",
        "am-is-are": "0",
    }


def test_a_rate_is_one_drafts_errors_in_that_drafts_words(school):
    school.mark({"A": "She like the music that we play in the evening."})
    school.handout(*HTML)
    school.mark({"A": "They is here."}, folder="two", sheet="two.xlsx")
    school.handout(*HTML, sheet="two.xlsx")
    [row] = school.table("progress")
    assert [row[name] for name in ("words", "errors", "in 100 words", "new in redrafts")] == ["10", "1", "10.0", "1"]
