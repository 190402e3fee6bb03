import json
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

from petals_dsl.cli import cli
from petals_dsl.files import BUILT_IN

WRONG, RIGHT = "Did you went there?", "Did you go there?"
FILES = {
    "essay.txt": WRONG,
    "right.txt": RIGHT,
    "essay.md": f"```\nDid he went?\n```\n\n> {WRONG} Type `did you went`.\n",
    "class.csv": f"Original;Corrected\n{WRONG};{RIGHT}\n",
    "errors.yaml": f"- sentence: {WRONG}\n  span: went\n  code: nobody-knows-this\n  fix: go\n",
    "corpus.m2": "S Did you went there ?\nA 2 3|||R:VERB:FORM|||go|||REQUIRED|||-NONE-|||0\n",
    "reply.json": '{"matches": [{"offset": 8, "length": 4, "rule": {"id": "X"}, "replacements": [{"value": "go"}]}]}',
    "broken.m2": "nonsense",
}


@pytest.fixture
def explain(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    return lambda *arguments: CliRunner().invoke(cli, ["explain", *arguments], input=WRONG, catch_exceptions=False)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--text", WRONG, "--level", "a2"],
        ["--text", WRONG, "--corrected-text", RIGHT],
        ["-"],
        ["essay.txt", "--lines", "--trace"],
        ["essay.txt", "--corrected", "right.txt"],
        ["essay.txt", "--errors", "reply.json"],
        ["essay.md"],
        ["class.csv"],
        ["errors.yaml"],
        ["corpus.m2", "--annotator", "0", "--trace"],
    ],
    ids=" ".join,
)
def test_every_input_is_explained(explain, arguments):
    document = json.loads(explain(*arguments, "--format", "json").stdout)
    jsonschema.validate(document, json.loads((BUILT_IN / "grammar" / "explanations.schema.json").read_text("utf-8")))
    [found] = document["explanations"]
    text = document["sources"][0]["text"]
    assert RIGHT in text[: found["start"]] + found["replacement"] + text[found["end"] :]
    assert "go" in found["text"]
    assert ("trace" in found) == ("--trace" in arguments)


@pytest.mark.parametrize(
    ("output_format", "shown"), [("terminal", "you [went] there"), ("MARKDOWN", "you \\[**went**\\]")]
)
def test_the_sentence_is_shown_with_its_error(explain, output_format, shown):
    assert shown in explain("corpus.m2", "--format", output_format).stdout


def test_a_bad_file_is_reported_and_the_rest_are_done(explain):
    result = explain("missing.txt", "corpus.m2", "broken.m2", "class.csv", "--format", "json")
    assert result.exit_code == 2
    assert [source["file"] for source in json.loads(result.stdout)["sources"]] == ["corpus.m2", "class.csv"]
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["missing.txt", "broken.m2:1"]


def test_an_empty_text_gets_one_line(explain):
    result = explain("--text", "")
    assert (result.exit_code, len(result.stdout.strip().splitlines())) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give a file"),
        (["essay.txt", "--text", "a"], "not both"),
        (["essay.txt", "--corrected", "right.txt", "--errors", "reply.json"], "only one of"),
        (["essay.txt", "essay.md", "--corrected", "right.txt"], "belongs to one text"),
        (["essay.txt", "--annotator", "1"], "for .m2 files"),
        (["essay.txt", "--level", "D1"], "D1"),
        (["essay.txt", "--personality", "nobody"], "nobody"),
    ],
)
def test_wrong_usage_exits_with_2(explain, arguments, message):
    result = explain(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_jobs_give_the_same_output_for_a_folder(petals, tmp_path, monkeypatch):
    monkeypatch.setattr("petals_dsl.cli.parallel._CHUNK_CHARACTERS", 1)
    monkeypatch.setattr("petals_dsl.cli.parallel._CHUNKS_A_PROCESS", 1)
    for number, text in enumerate(
        ["She go to school.", "Did you went there? I have three book.", "Fine.", "He *go* `x`."]
    ):
        (tmp_path / f"{number}.md").write_text(text)
    (tmp_path / "~$0.docx").write_text("Word's lock file")
    alone, spread = (petals("explain", tmp_path, "--format", "json", "--jobs", jobs) for jobs in (1, 2))
    assert (alone.exit_code, spread.exit_code) == (0, 0)
    assert alone.output == spread.output
    assert "third-person-s" in alone.output


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (" \n", "There is no text here."),
        ("mi hermano no come carne porque es vegetariano. no me gusta. he ido a la playa.", "not look like English"),
        ("я люблю читать книги по вечерам. это интересно.", "not look like English"),
        ("My fmilee is rli bewtifl and we olwez go tgethr evrdy.", "Too many words"),
        ("My friend really likes science and technology.", "No errors found"),
    ],
)
def test_an_empty_or_foreign_text_gets_one_sensible_line(petals, text, answer):
    (line,) = petals("explain", "--text", text).output.splitlines()
    assert answer in line


def test_output_never_replaces_the_default_store(petals, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    petals("explain", "--text", "She go to school.", "--learner", "Ana")
    store = tmp_path / "petals-dsl" / "learners.sqlite"
    stored = store.read_bytes()
    assert petals("explain", "--text", "He go home.", "--learner", "Ana", "--output", store).exit_code != 0
    assert store.read_bytes() == stored


def test_the_trace_fits_a_screen_and_the_full_one_has_every_plan(petals, loaded_once, built_in):
    short, full = (petals("explain", flag, "--text", "I am agree.").output for flag in ("--trace", "--full-trace"))
    assert sum(len(line) // 100 + 1 for line in short.splitlines()) <= 30
    assert "not fired" not in short and "kb/english/" in short
    assert all(plan.id in full for plan in built_in.plans)
