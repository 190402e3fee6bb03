"""The teacher's word is final."""

from pathlib import Path

import docx
import pytest

from petals_dsl.identify.readers import read_submissions

HTML = ("--format", "html")
ESSAY = "She like music. We sat on the old car. My friend’s dog sat on grass. He play tennis."


@pytest.fixture
def drafted(school):
    school.mark({"A": ESSAY, "B": "It is fine."})
    return school


def history(school, learner="A"):
    return {each["original"].strip(): each for each in school.record(learner)["texts"][0]["history"]}


def test_a_correction_counts_unless_it_is_optional_or_the_teacher_says_so(school):
    school.hand_in({"A": ["We sat {on>in} the old car. It is my {bicycle>bike}. I like the {dog>dogs}."]})
    school.draft("--rules-only")
    assert [row["Verdict"] for row in school.rows()[1:]] == ["wrong", "optional", "wrong"]
    assert school.row("[dog]")["Comment"].endswith('Change "dog" to "dogs".')
    school.review("[dog]", Verdict="Depends")
    school.review("[bicycle]", Verdict="wrong")
    school.handout(*HTML)
    assert [each["counted"] for each in history(school).values()] == [True, True, False]
    assert 'Change "dog"' not in school.page("A") and 'Change "bicycle"' in school.page("A")


def test_a_paragraph_does_not_contradict_its_verdict(school):
    school.hand_in({"A": ["We was late. It is my {bicycle>bike}."]})
    school.draft("--rules-only")
    assert "not wrong" in school.row("[bicycle]")["Comment"]
    school.review("[was]", Verdict="optional")
    school.review("[bicycle]", Verdict="wrong")
    school.handout(*HTML)
    assert "not wrong" not in str(history(school))
    assert [each["verdict"] for each in history(school).values()] == ["optional", "wrong"]


def test_a_changed_fix_is_explained_anew_and_undoes_the_tracked_change(school, built_in):
    school.hand_in({"A": ["He {go>gone} home. She like music."]})
    school.draft("--rules-only")
    school.review("[go]", Fix="goes")
    school.review("[like]", Fix="liked", Comment="Well tried. " + school.row("[like]")["Comment"])
    assert built_in.rules["third-person-s"].text in school.handout().stdout
    go, like = history(school).values()
    assert (go["rule"], go["mended"], like["mended"]) == ("third-person-s", "He goes home.", "She liked music.")
    assert like["rule"] != "third-person-s" and "likes" not in str(like["propositions"])
    assert read_submissions(Path("Task-handouts/A-feedback.docx"))[0].corrected is None


def test_a_changed_rule_is_the_one_that_is_taught_and_counted(drafted, built_in):
    drafted.review("[like]", Rule="irregular VERBS")
    drafted.review("[play]", Rule="")
    drafted.handout(*HTML)
    page = drafted.page("A")
    assert built_in.rules["irregular-past"].text in page and built_in.rules["third-person-s"].text not in page
    assert drafted.counts() == {("A", "irregular-past"): 1, ("A", ""): 1}


def test_errors_can_be_added_in_the_teachers_own_ways(drafted):
    drafted.add_row(Learner="a", Sentence="sat on the old", Fix="sat in the old")
    drafted.add_row(Learner="A", Sentence="sat on [^] grass", Fix="the", Decision="keep")
    drafted.add_row(Learner="A", Sentence="Friend's", Comment="Which friend?", Verdict="optional")
    drafted.add_row(**drafted.row("[play]") | {"Code": "", "Sentence": "the [old] car", "Fix": "(remove)"})
    drafted.add_row(Decision="Marked:", Sentence="on Friday")
    drafted.add_row(Comment="Revise articles next week.")
    said = drafted.handout(*HTML).stdout
    drafted.mark({"A": ESSAY, "B": "It is fine."})
    assert "Change" not in drafted.handout(*HTML).stdout
    found = history(drafted)
    assert [found[words]["mended"] for words in ("on", "", "old")] == [
        "We sat in the old car.",
        "My friend’s dog sat on the grass.",
        "We sat on the car.",
    ]
    assert "Which friend?" in drafted.page("A") and "play" not in str(found["old"]["propositions"])
    assert 'Change "on" to "in".' in said and sum(drafted.counts().values()) == 5


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"Sentence": "sat on", "Fix": "sat in"}, "2 times"),
        ({"Sentence": "sat at", "Fix": "sat in"}, "does not have"),
        ({"Sentence": "the old car", "Fix": "bus"}, "square brackets"),
        ({"Sentence": "[old]"}, "a Fix or a Comment"),
        ({"Comment": "Look."}, "no words"),
        ({"Sentence": "like", "Fix": "loves"}, "Line 5 is about these words"),
        ({"Learner": "Z", "Sentence": "old", "Fix": "new"}, "whose is it"),
    ],
)
def test_an_added_row_that_is_not_clear_holds_up_no_other_essay(drafted, cells, message):
    drafted.add_row(**{"Learner": "A"} | cells)
    assert message in drafted.handout(*HTML, status=2).stderr and "fine" in drafted.page("B")


def test_remarks_and_margin_comments_are_listed_and_kept(school, comments_in):
    school.hand_in({"A": ["We sat on the old car.{> Good work! See me.}"]})
    document = docx.Document("essays/0.docx")
    document.add_comment(document.add_paragraph("It was ").add_run("nice"), "Find a better word.", "Ms Lee")
    document.save("essays/0.docx")
    school.draft("--rules-only")
    school.draft("--rules-only")
    assert [row["Note"] for row in school.rows()[1:]] == ["Teacher: Good work! See me.", "Ms Lee: Find a better word."]
    school.handout()
    school.handout(*HTML)
    assert comments_in("Task-handouts/A-feedback.docx") == [("nice", "Find a better word.")] and not school.counts()
    assert "See me." in school.page("A") and "Find a better word." in school.page("A")
    school.review("[nice]", Fix="warm", Verdict="wrong")
    school.handout(*HTML)
    assert history(school)["nice"]["counted"]


def test_a_correction_made_after_the_draft_joins_the_sheet_and_wins(school):
    school.hand_in({"A": ["She like music. They is here."]})
    school.draft("--rules-only")
    school.review("[is]", Comment="Mine.")
    school.hand_in({"A": ["She {like>liked} music. They is here."]})
    assert "Run draft again" in school.handout(*HTML, status=2).stderr
    school.draft("--rules-only")
    assert [(row["Decision"], row["Fix"]) for row in school.rows()[1:]] == [
        ("drop", "likes"),
        ("keep", "are"),
        ("keep", "liked"),
    ]
    school.handout(*HTML)
    assert [each["replacement"] for each in history(school).values()] == ["liked", "are"] and "Mine." in school.page(
        "A"
    )


def test_drafting_again_with_hints_rewords_only_the_drafted_comments(drafted):
    drafted.review("[play]", Comment="Say plays.")
    drafted.draft("--rules-only", "--hints")
    assert "changed to follow" not in drafted.handout(*HTML).stdout
    assert "likes" not in drafted.page("A") and "Say plays." in drafted.page("A")


def test_a_sure_rule_is_taught_and_no_kind_of_error_is_guessed(school, built_in):
    school.hand_in({"A": ["We {can>must} go. {She>They} {goes>go} home. I like {a>an} apple."]})
    school.draft("--rules-only")
    comments = {row["Fix"]: row["Comment"] for row in school.rows()[1:]}
    assert set(comments) == {"must", "They", "go", "an"}
    assert not any(each.text in comment for each in built_in.classes.values() for comment in comments.values())
    assert built_in.rules["a-or-an"].text in comments["an"]
    assert school.row("[can]")["Comment"].endswith('Change "can" to "must".')


def test_a_correction_that_the_learner_left_is_in_the_second_draft(school):
    essay = "We sat {on>in} the old car. It is my {bicycle>bike}. I fed the {dog>dogs} today. He {can>must} go now."
    school.hand_in({"A": [essay]})
    school.draft("--rules-only")
    school.handout(*HTML)
    second = "We sat on the old car. It is my bicycle. I fed the dogs today. He {can>should} go now."
    school.hand_in({"A": [second]}, "two")
    school.draft("--rules-only", "--output", "two.xlsx", folder="two")
    rows = [(row["Decision"], row["Fix"], row["Verdict"]) for row in school.rows("two.xlsx")[1:]]
    assert rows == [("keep", "in", "wrong"), ("keep", "should", "wrong")]
    school.handout(*HTML, sheet="two.xlsx")
    assert school.counts()["A", "preposition-meanings"] == 1
    school.review("[on]", "two.xlsx", Decision="drop")
    school.handout(*HTML, sheet="two.xlsx")
    school.mark({"A": "We sat on the old car. Bye."}, folder="three", sheet="3.xlsx", roster="learner,class\nA,Blue")
    assert school.decisions("3.xlsx") == {}


def test_a_correction_that_the_learner_made_does_not_come_back(school):
    school.hand_in({"A": ["{>The }English teacher is my {every day>everyday} friend.{> }He left{>.}"]})
    school.draft("--rules-only")
    school.handout(*HTML)
    school.hand_in({"A": ["The English teacher is my everyday friend. He left."]}, "two")
    school.draft("--rules-only", "--output", "two.xlsx", folder="two")
    assert len(school.rows()) == 5 and school.decisions("two.xlsx") == {}


def test_a_counted_correction_does_not_leave_the_choice_open(school):
    school.hand_in({"A": ["It is small {and >}cheap. We {can>must} go. {It>There} was a lot of noise outside."]})
    school.draft("--rules-only")
    said = " ".join(row["Comment"] for row in school.rows())
    assert 'Take out "and"' in said and not any(words in said for words in ("Check if", "that you mean", "the lot"))
