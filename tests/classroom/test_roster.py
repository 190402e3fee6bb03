"""Rosters, folders and downloads as people have them."""

import errno
import os
import zipfile
from pathlib import Path

import openpyxl
import pytest

from petals_dsl.files import BUILT_IN

ESSAY = "She like music."


def matched(school, sheet="Task-review.xlsx"):
    """Each learner's file, as the sheet names it."""
    wholes = (row for row in school.rows(sheet) if row["Sentence"] == "Whole essay")
    return {row["Learner"]: row["Note"].split(", ")[-2] for row in wholes}


def download(files, name="download.zip"):
    with zipfile.ZipFile(name, "w") as package:
        for path, text in files.items():
            package.writestr(path, text)
    return name


def test_what_does_not_match_is_listed_and_the_rest_is_done(school):
    names = [
        "a.txt",
        "B.TXT",
        "e.txt",
        "same.txt",
        "stray.txt",
        "~$a.txt",
        "bad.pdf",
        "h.pages",
        "photo.jpg",
        "all.zip",
    ]
    school.write({f"essays/{name}": ESSAY for name in (*names, "old/x.txt", "old/y.txt", "Thumbs.db")})
    rows = ["A,,a2,A.txt", "b,,,", "C,,,stary.txt", "D,,,bad", "E,,Z9,e", "F,,,same", "G,,,same.txt", "H,,,"]
    problems = school.mark({}, roster="\n".join(["Student,Group,Level,File", *rows]), status=2).stderr.splitlines()
    expected = [
        "C has no",
        '"Z9"',
        "same file",
        "same file",
        "--essays",
        "photo",
        "stray",
        "2 files",
        "PDF",
        "Save it as",
    ]
    assert [words in line for words, line in zip(expected, problems, strict=True)] == [True] * len(expected)
    assert matched(school) == {"A": "a.txt", "b": "B.TXT"}


def test_an_essay_is_not_taken_from_another_weeks_folder(school):
    school.write({f"essays/{name}.txt": ESSAY for name in ("last week/A", "last week/B", "late/C", "late/D")})
    problems = school.mark({"A": ESSAY}, roster="name\nA\nB\nC\nD", status=2).stderr
    assert list(matched(school)) == ["A", "C", "D"] and "B has no essay" in problems and "last week: None" in problems


def test_the_markings_own_files_are_not_strays(school):
    school.mark({"A": ESSAY + " They is here."}, folder=".")
    school.review("[is]", Decision="drop")
    school.handout()
    school.save_as_csv("")
    school.run("report", "--format", "html", "--output", "report.html")
    school.mark({"A": ESSAY + " They is here.", "B": ESSAY}, folder=".")
    assert list(matched(school)) == ["A", "B"]


def test_a_roster_may_be_a_workbook_with_a_worksheet_for_each_class(school):
    workbook = openpyxl.Workbook()
    for row in (["My class"], [], ["Name", "File"], [12, "a"], ["Sam", "b"], ["sam ", "c"]):
        workbook.worksheets[0].append(row)
    for row in (["Name", "Surname"], ["Ana", "Silva"]):
        (workbook["8A"] if "8A" in workbook else workbook.create_sheet("8A")).append(row)
    workbook.save("roster.xlsx")
    school.write({f"{name}.txt": ESSAY for name in ("a", "b", "c", "silva_ana")})
    problems = school.run("draft", "roster.xlsx", "--assignment", "Task", "--rules-only", status=2).stderr
    assert matched(school) == {"12": "a.txt", "Ana Silva": "silva_ana.txt"} and problems.count("lines 5 and 6") == 2


@pytest.mark.parametrize(
    "roster",
    [
        "First name,Surname\nAna,Silva",
        "Name,First name\nSilva,Ana",
        "Full name,First name,Last name\nAna Silva,Ana,Silva",
    ],
)
def test_first_and_last_names(school, roster):
    school.mark({"Silva, Ana essay 1": ESSAY}, roster=roster)
    assert school.rows()[0]["Learner"] == "Ana Silva"


@pytest.mark.parametrize(
    ("name", "message"), [("r.xlsx", "not a workbook"), ("r.ods", "Save it as"), ("r.csv", "header")]
)
def test_a_roster_that_cannot_be_read(school, name, message):
    Path(name).write_text("nonsense")
    assert message in school.run("draft", name, "--assignment", "Task", status=2).stderr


@pytest.mark.parametrize(
    "names", [["Łukasz Wiśniewski", "Małgorzata Żak"], ["Jiří Dvořák", "Věra Černá"], ["Győző Szűcs", "Ödön Erdős"]]
)
def test_a_central_european_roster(school, names):
    school.write({f"{name}.txt": ESSAY for name in names})
    lines = ["First name;Last name;Class", *(f"{name.replace(' ', ';')};7B" for name in names)]
    Path("roster.csv").write_bytes("\r\n".join(lines).encode("cp1250"))
    school.draft("--rules-only", folder=".")
    assert list(matched(school)) == names


def test_a_moodle_download(school):
    roster = ["Identifier,Full name,Email address", "Participant 11,Ana Silva,a@s.example"]
    roster += ["Participant 12,Ana Silva,b@s.example", ",Zoë O'Brien,", ",Li Wei,", ",Li,"]
    files = {
        "Ana Silva_12_assignsubmission_file/drafts/Li Wei.txt": "They is here.",
        "Ana Silva_11_assignsubmission_file_/mine.txt": ESSAY,
        "Zoe OBrien_13_assignsubmission_onlinetext/onlinetext.html": f"<p>{ESSAY}</p>",
        "Wei Li_14_assignsubmission_file_essay.md": ESSAY,
        "Wei Li_14_assignsubmission_file_photo.png": "",
        "__MACOSX/._x.txt": "",
    }
    school.write({"essays/roster.csv": "\n".join(roster)})
    problems = school.draft("--rules-only", "--essays", download(files), status=2).stderr.splitlines()
    assert ["Li has no essay" in problems[0], "photo.png" in problems[1], len(problems)] == [True, True, 2]
    assert matched(school) == {
        "Ana Silva (a@s.example)": "mine.txt",
        "Ana Silva (b@s.example)": "Li Wei.txt",
        "Zoë O'Brien": "onlinetext.html",
        "Li Wei": "Wei Li_14_assignsubmission_file_essay.md",
    }
    assert "4 hand-outs" in school.handout("--format", "html").stdout


def test_a_google_classroom_download_is_never_guessed_at(school):
    names = ["Ana Silva - My town", "My town - Ben O_Hara(1)", "Rose Costa - The rose", "Cem - One", "Cem - Two"]
    school.write({f"essays/My town/{name}.txt": ESSAY for name in (*names, "Ana Silva Lima - My town")})
    roster = "Last Name,First Name\nSilva,Ana\nO'Hara,Ben\n,Rose\n,Cem"
    problems = school.mark({}, roster=roster, status=2).stderr
    assert list(matched(school).values()) == ["Ana Silva - My town.txt", "My town - Ben O_Hara(1).txt"]
    assert all(words in problems for words in ("Rose has no essay", "Cem could be", "Lima - My town.txt: This file")), (
        problems
    )


def test_a_download_stays_in_its_folder_and_never_replaces_a_corrected_essay(school):
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = 0o120777 << 16
    outside = ["../out.txt", "..\\out.txt", f"{Path.cwd()}/out.txt", "C:/out.txt", link]
    school.write({"essays/roster.csv": "learner\nA"})
    problems = school.draft("--essays", download(dict.fromkeys(["A.txt", *outside], ESSAY)), "--rules-only", status=2)
    assert problems.stderr.count("is not unpacked") == 5 and list(Path().rglob("*.txt")) == [Path("Task-essays/A.txt")]
    assert "Another version" in school.draft("--essays", download({"A.txt": "Other."}), status=2).stderr
    assert Path("Task-essays/A.txt").read_text() == ESSAY
    assert "not a folder or a .zip" in school.draft("--essays", "essays/roster.csv", status=2).stderr


def test_corrections_in_an_unpacked_essay_outlast_the_next_download(school):
    school.write({"essays/roster.csv": "learner\nA\nB", "A.docx": "We sat on the old car."})
    files = {"A.docx": Path("A.docx").read_bytes()}
    school.draft("--essays", download(files), "--rules-only", status=2)
    school.write({"Task-essays/A.docx": "We sat {on>in} the old car."})
    school.draft("--essays", download(files | {"B.txt": ESSAY}), "--rules-only")
    assert school.decisions() == {"on": "keep", "like": "keep"}


def test_a_download_that_unpacks_to_too_much_is_refused(school, monkeypatch):
    monkeypatch.setattr("petals_dsl.classroom.unpacking._MAX_UNPACKED", 10)
    school.write({"essays/roster.csv": "learner\nA"})
    assert "Split it" in school.draft("--essays", download({"A.txt": ESSAY}), status=2).stderr
    assert not Path("Task-essays").exists()


def test_odd_cells_and_links_get_a_message(school):
    rows = ["A,", "B,12/03/2027", "C,/", "x" * 300 + ",", "D," + "y" * 300, "E,loop", "1/2/27,", "F,../nowhere/*"]
    Path("essays").mkdir()
    Path("essays/loop.txt").symlink_to("loop.txt")
    Path("essays/again").symlink_to(".")
    problems = school.mark({"A": ESSAY}, roster="\n".join(["Name,Essay", *rows]), status=2).stderr.splitlines()
    assert len(problems) == 7 and list(matched(school)) == ["A"]
    for name in ("x" * 300 + ".xlsx", "essays/loop.txt/s.xlsx"):
        assert "cannot be written" in school.mark({"A": ESSAY}, sheet=name, status=2).stderr
        assert "cannot be" in school.handout("--output", name, status=2).stderr
        assert "cannot be" in school.handout(sheet=name, status=2).stderr
    school.mark({"A": ESSAY}, assignment="x" * 300, status=2)


def test_essays_on_another_drive(school, monkeypatch):
    def relpath(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr("petals_dsl.classroom.essays.os.path.relpath", relpath)
    school.mark({"A": ESSAY})
    assert "1 hand-out" in school.handout("--format", "html").stdout


def test_a_full_disk_leaves_the_sheet_whole_and_records_nothing(school, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    school.mark({"A": ESSAY})
    before = Path("Task-review.xlsx").read_bytes()
    monkeypatch.setattr("os.fsync", fsync)
    assert "No space" in school.mark({"A": ESSAY, "B": ESSAY}, status=2).stderr
    assert "No space" in school.handout("--format", "html", status=2).stderr
    assert Path("Task-review.xlsx").read_bytes() == before and not list(Path().rglob(".petals*"))
    assert "No learners" in school.run("learner", "list").stdout


def test_no_cell_is_too_long_for_excel(school):
    long = "𝐚" * 17_000
    school.hand_in({"A": [f"It is {{big>{long}}} here."]})
    school.draft("--rules-only")
    assert 32_000 < max(len(cell.encode("utf-16-le")) // 2 for row in school.rows() for cell in row.values()) <= 32_767
    assert "changed to follow" not in school.handout("--format", "html").stdout
    assert school.record("A")["texts"][0]["history"][0]["replacement"] == long


def test_the_sample_class_goes_through(school):
    sample = BUILT_IN / "examples" / "class"
    school.run("draft", sample / "roster.csv", "--essays", sample / "week-1", "--assignment", "Task")
    school.handout("--format", "html")
    assert len(school.table("learners")) == 4


def test_a_file_name_may_have_plain_letters_for_stroked_ones(school):
    essays = {"bartek lecki": "She like music.", "Soren Dang": "They is here."}
    school.mark(essays, roster="learner\nBartek Łęcki\nSøren Đặng")
    assert {row["Learner"] for row in school.rows()} == {"Bartek Łęcki", "Søren Đặng"}
