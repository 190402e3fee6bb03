"""A class that follows a coursebook, and is marked with codes."""

from pathlib import Path

import pytest

ESSAY = "She go to school. I have three book. Did you went there?"
COURSE = """
units:
  - {id: 1, rules: third-person-s}
  - {id: 2, rules: plural-after-number}
  - {id: 3, rules: base-form-after-do}
"""


@pytest.fixture
def draft(school, overlay):
    def run(roster, *options, settings="", status=0):
        overlay.write("kb/course.yaml", COURSE + settings)
        school.write({"essays/Ana.txt": ESSAY, "essays/Ben.txt": ESSAY, "essays/roster.csv": roster})
        return school.draft("--rules-only", "--curriculum", overlay.path, *options, status=status)

    return run


def test_the_rosters_unit_comes_before_the_option(school, draft):
    draft("learner,Unit\nAna,2.0\nBen,", "--unit", "1")
    assert [row["Learner"] for row in school.rows() if "[" in row["Sentence"]] == ["Ana", "Ana", "Ben"]


def test_a_unit_that_the_course_lacks_is_named_with_its_line(draft):
    assert 'roster.csv:3: There is no unit "9"' in draft("learner,unit\nAna,1\nBen,9", status=2).stderr


def test_what_to_teach_next_is_what_was_taught_and_then_the_next_unit(school, draft, overlay):
    draft("learner\nAna\nBen", "--unit", "1", settings="settings: {units: {not-yet-taught: correct}}")
    school.handout("--curriculum", overlay.path)
    school.run("report", "--curriculum", overlay.path, "--format", "html", "--output", "report.html")
    page = Path("report.html").read_text("utf-8")
    assert 0 < page.index("· unit 1 ·") < page.index("· unit 2 ·") and "· unit 3 ·" not in page


def test_a_handout_with_codes_keeps_the_teachers_own_comment(school, draft, overlay, comments_in):
    draft("learner\nAna\nBen")
    school.review("[book]", Comment="Count them!")
    school.handout("--codes", "--curriculum", overlay.path)
    assert [text for _, text in comments_in("Task-handouts/Ana-feedback.docx")] == ["Agr", "Count them!", "VF"]
