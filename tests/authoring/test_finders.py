"""What `why`, `show` and `diff` say of the speller and the proofreader."""

import pytest

CUP = "I have a cup."


@pytest.mark.parametrize(
    ("name", "change", "expected"),
    [
        (
            "say-mug",
            ("0.8", "0.8"),
            ['"cup" -> "mug" with confidence 0.70: said', "below sure-from", "sure-from = 0.8"],
        ),
        ("say-mug", ("0.8", "0.7"), ["0.70: said", "its verdict is wrong"]),
        ("say-mug", ("0.6", "0.75"), ["0.70: not said", "has check-from 0.75", "sure-from = 0.8"]),
        ("a-or-an", ("0.8", "0.8"), ["malrule a-or-an: not fired", "0.70: said", "leads to rule say-mug"]),
    ],
)
def test_why_shows_each_proposal_and_what_became_of_it(petals, guessing, name, change, expected):
    output = petals("why", name, "--text", CUP, "--curriculum", guessing.edit("kb/mug.yaml", *change).path).output
    assert [part for part in expected if part not in output] == []


def test_why_leaves_out_other_rules_proposals_and_with_rules_only_the_proofreader(petals, guessing):
    arguments = "why", "say-mug", "--text", f"It is my freind. {CUP}", "--curriculum", guessing.path
    full, without = petals(*arguments).output, petals(*arguments, "--rules-only").output
    assert "proofreader proposes" in full and "speller proposes" not in full and "not fired" not in full
    assert "speller proposes" in without and "proofreader" not in without


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("third-person-s", "She recieve a letter every day.", 'as respelt, it flags "receive" -> "receives"'),
        ("third-person-s", "My freind like music.", 'as respelt, it flags "like" -> "likes"'),
        ("irregular-past", "I buyed a car.", 'it flags "buyed" -> "bought"'),
        ("third-person-s", "Mi hermana vive en una casa muy grande con sus hijos.", "the text: not checked"),
    ],
)
def test_why_reads_the_text_as_the_malrules_do(petals, loaded_once, name, text, expected):
    output = petals("why", name, "--text", text, "--rules-only").output
    assert expected in output and "not in the dictionary" not in output
    assert (": fired" in output) != ("not checked" in output)


def test_show_gives_a_rules_thresholds(petals, guessing):
    assert (
        "check-from 0.6, and sure from sure-from 0.8" in petals("show", "say-mug", "--curriculum", guessing.path).output
    )


def test_diff_can_leave_the_proofreader_out(petals, guessing, tmp_path):
    (tmp_path / "a.txt").write_text(CUP)
    arguments = "diff", "built-in", guessing.path, tmp_path / "a.txt"
    assert "(say-mug)" in petals(*arguments).output
    assert "0 gained, 0 lost, 0 changed" in petals(*arguments, "--rules-only").output
