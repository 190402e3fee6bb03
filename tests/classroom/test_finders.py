"""The speller, the proofreader and unchecked sentences, from draft to report."""

from pathlib import Path

from lxml import html

SPANISH = "Mi hermana vive en una casa muy grande con sus hijos."
MISSPELT = "My fmilee is rli bewtifl and we olwez go tgethr evrdy."
ONE_IN_TEN = "She like the music that we play in the evening."


def test_rates_are_over_checked_words(school, built_in, comments_in):
    school.hand_in({"Part": [ONE_IN_TEN, MISSPELT], "Whole": [SPANISH]})
    assert "1 finding in 2 essays" in (said := school.draft("--rules-only").stdout) and "Part, Whole" in said
    assert school.row("fmilee")["Note"] == built_in.labels["too-misspelt"]
    assert "11 words not checked" in school.rows()[0]["Note"]
    school.review("fmilee", Decision="keep")
    for _ in range(2):
        school.handout()
    assert comments_in("Task-handouts/Whole-feedback.docx") == [(SPANISH, built_in.labels["not-english"])]
    figures = [(row["in 100 words"], row["unchecked words"]) for row in school.table("learners")]
    assert figures == [("10.0", "11"), ("not checked", "11")]
    assert [(row["words"], row["in 100 words"]) for row in school.table("progress")] == [("10", "10.0"), ("0", "")]
    for output_format in ("terminal", "html"):
        assert "22 of 32 words, in 2 essays" in school.run("report", "--format", output_format).stdout
    page = html.fromstring(school.run("report", "--format", "html", "--class", "Red").stdout)
    assert not page.xpath("//circle") and "0.0" not in page.xpath("string(//main)")
    [text] = school.record("Part")["texts"]
    assert (text["hand_in"]["words"], text["unchecked_words"]) == (10, {"too-misspelt": 11})


def test_a_sentence_that_the_teacher_corrected_counts_as_checked(school):
    school.hand_in({"A": [MISSPELT.replace("fmilee", "{fmilee>family}")]})
    school.draft("--rules-only")
    school.handout()
    assert [(row["words"], row["unchecked words"]) for row in school.table("progress")] == [("11", "0")]


def test_the_sheet_says_who_found_it_and_a_dropped_one_can_be_stopped(school, guessing):
    school.hand_in({"A": ["It is my freind. I have a cup. She recieve a letter every day."]})
    school.draft("--curriculum", guessing.path)
    assert [row["Note"] for row in school.rows()[1:]] == [
        "Found by the speller",
        "Found by the proofreader, which is unsure (0.70)",
        "",
    ]
    assert school.row("[cup]")["Verdict"] == "depends"
    school.review("[", Decision="drop")
    school.handout("--curriculum", guessing.path)
    guessing.write("kb/accept.yaml", accept := Path("Task-accept.yaml").read_text("utf-8"))
    assert '  # say-mug, in: I have a cup.\n  - "a cup."' in accept and '- "freind"' in accept
    school.draft("--curriculum", guessing.path, "--output", "again.xlsx")
    assert len(school.rows("again.xlsx")) == 1


def test_the_sheet_remembers_rules_only(school, guessing, comments_in, monkeypatch):
    school.hand_in({"A": ["He have a cup."]})
    school.draft("--curriculum", guessing.path, "--rules-only")
    monkeypatch.setattr("petals_dsl.identify.finders.proofreader.proofread", None)
    school.handout("--curriculum", guessing.path)
    assert len(school.rows()) == 2 and [on for on, _ in comments_in("Task-handouts/A-feedback.docx")] == ["have"]


def test_a_guess_that_the_teacher_confirmed_outlasts_the_finder(school, guessing):
    same = "--curriculum", guessing.path
    school.hand_in({"A": ["I have a cup."]})
    school.draft(*same)
    school.review("[cup]", Verdict="wrong")
    school.handout(*same)
    school.hand_in({"A": ["Hello. I have a cup."]}, "two")
    school.draft(*same, "--rules-only", "--output", "two.xlsx", folder="two")
    assert [(row["Fix"], row["Verdict"]) for row in school.rows("two.xlsx")[1:]] == [("mug", "wrong")]


def test_two_repairs_reach_the_sheet_and_the_hand_out(school, comments_in):
    school.hand_in({"A": ["He is cook in a small hotel."]})
    school.draft()
    row = school.row("is cook")
    school.handout()
    [(marked, comment)] = comments_in("Task-handouts/A-feedback.docx")
    assert marked == "is cook" and not row["Fix"] and "spellings" not in row["Note"]
    assert all(repair in words for repair in ('"is cooking"', '"is a cook"') for words in (row["Note"], comment))
