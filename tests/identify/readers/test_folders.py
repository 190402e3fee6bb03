"""What `explain` says of files that it does not read."""

from pathlib import Path

import pytest


@pytest.fixture
def explain(petals, tmp_path, monkeypatch, loaded_once):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    Path("class/ana.txt").write_text("She go home.")
    return lambda *arguments: petals("explain", "--rules-only", *arguments)


def test_all_that_a_folder_holds_and_is_not_read_is_listed(explain):
    Path("class/late").mkdir()
    Path("class/loop.txt").symlink_to("loop.txt")
    for name in ("bo.pages", "cy.jpg", "late/di.txt", ".DS_Store", "~$ana.docx", "Thumbs.db"):
        Path("class", name).write_text("He go.")
    result = explain("class")
    assert result.exit_code == 2 and "goes" in result.stdout
    listed = [Path(line.partition(":")[0]).name for line in result.stderr.splitlines()]
    assert listed == ["bo.pages", "cy.jpg", "late", "loop.txt"]


def test_an_empty_folder_does_not_stop_the_rest(explain):
    Path("empty").mkdir()
    result = explain("empty", "class")
    assert (result.exit_code, result.stderr) == (2, "empty: This folder has no texts in it.\n")
    assert "goes" in result.stdout


@pytest.mark.parametrize("name", ["x" * 300 + ".docx", "loop"], ids=["too long", "a loop"])
@pytest.mark.parametrize(
    "before",
    ["", "class --corrected", "class --output", "class --format docx --output", "class --format html --output"],
)
def test_a_name_that_cannot_be_opened_gets_a_message(explain, name, before):
    Path("loop").symlink_to("loop")
    result = explain(*before.split(), f"{name}/a" if name == "loop" else name)
    assert result.exit_code == 2 and "This file cannot be" in result.stderr


def test_a_column_can_be_named_and_a_doubt_is_told(explain):
    Path("a.csv").write_text("Essay,Answer\nShe go to school.,He have it.\n")
    assert 'a.csv: The column "Essay" is read' in explain("a.csv").stderr
    assert "has" in explain("a.csv", "--column", "Answer").stdout
