"""Every command writes its files in one way."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ESSAY = ("explain", "--text", "She go home.", "--rules-only")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, loaded_once):
    monkeypatch.chdir(tmp_path)


def test_a_named_file_is_replaced_until_someone_edits_the_output(petals):
    Path("real.md").write_text("A program's placeholder.")
    Path("real.md").chmod(0o640)
    Path("out.md").symlink_to("real.md")
    for _ in range(2):
        assert petals(*ESSAY, "--format", "markdown", "--output", "out.md").exit_code == 0
    assert Path("out.md").is_symlink() and Path("real.md").stat().st_mode & 0o777 == 0o640
    Path("real.md").write_text(mine := Path("real.md").read_text("utf-8") + "See me.", "utf-8")
    result = petals(*ESSAY, "--format", "markdown", "--output", "out.md")
    assert result.exit_code == 2 and "was changed" in result.stderr and Path("real.md").read_text("utf-8") == mine


def test_hand_outs_do_not_swap_names_with_the_order_of_the_files(petals, comments_in):
    Path("a.txt").write_text("She go home.")
    Path("a.md").write_text("They is here.")
    for files in (["a.txt", "a.md"], ["a.md", "a.txt"]):
        petals("explain", *files, "--format", "docx", "--output", "out", "--rules-only")
        assert [comments_in(f"out/a-{ending}-feedback.docx")[0][0] for ending in ("txt", "md")] == ["go", "is"]


def test_nothing_is_recorded_until_the_output_is_out(petals):
    Path("file").write_text("")
    Path("a.txt").write_text("She go home.")
    Path("b.txt").write_text("He go out.")
    command = "explain", "a.txt", "b.txt", "--rules-only", "--learner", "Pat", "--store", "s.sqlite", "--format", "json"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", lambda *_: Path("file/x").touch())
        assert "cannot be written" in petals(*command, "--output", "out.json").stderr
    assert "No learners" in petals("learner", "list", "--store", "s.sqlite").stdout
    first, second = json.loads(petals(*command).stdout)["explanations"]
    assert "before" not in first["text"] and "before" in second["text"]
    assert len(json.loads(petals("learner", "export", "Pat", "--store", "s.sqlite").stdout)["texts"]) == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_gets_a_message_and_no_record(petals, small):
    command = [sys.executable, "-m", "petals_dsl", *ESSAY, "--curriculum", small.path, "--learner", "Pat"]
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*command, "--store", "s.sqlite"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (2, "The output cannot be written: No space left on device.\n")
    assert "No learners" in petals("learner", "list", "--store", "s.sqlite").stdout
