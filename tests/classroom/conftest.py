import csv
import io
import json
import os
from pathlib import Path

import openpyxl
import pytest
from lxml import html

SHEET = "Task-review.xlsx"


class School:
    """A teacher's folder, and the commands as they would run them there."""

    def __init__(self, petals, word_file):
        self._petals, self._word_file = petals, word_file

    def run(self, *arguments, status=0):
        result = self._petals(*arguments, "--store", "records.sqlite")
        assert status in (None, result.exit_code), result.output
        return result

    def hand_in(self, essays, folder="essays"):
        """`essays` has each learner's paragraphs."""
        rows = [("learner", "class", "level", "file")]
        for number, (learner, paragraphs) in enumerate(essays.items()):
            self._word_file(f"{folder}/{number}.docx", *paragraphs)
            rows.append((learner, "Red" if number % 2 else "Blue", "A2", f"{number}.docx"))
        with Path(folder, "roster.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)

    def write(self, files):
        """Texts by path. A .docx takes the marks of `word_file`."""
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(".docx"):
                self._word_file(name, text)
            else:
                Path(name).write_text(text, "utf-8")

    def mark(self, essays, assignment="Task", folder="essays", roster=None, status=0, sheet=None):
        """Drafts these text files, which are named for their learners, without the proofreader."""
        self.write({f"{folder}/{name}.txt": text for name, text in essays.items()})
        self.write({f"{folder}/roster.csv": roster or "\n".join(["learner", *essays])})
        options = ["--output", sheet] if sheet else []
        return self.draft("--rules-only", *options, folder=folder, assignment=assignment, status=status)

    def draft(self, *options, folder="essays", assignment="Task", status=0):
        return self.run("draft", f"{folder}/roster.csv", "--assignment", assignment, *options, status=status)

    def handout(self, *options, sheet=SHEET, status=0):
        return self.run("handout", sheet, *options, status=status)

    def rows(self, sheet=SHEET):
        header, *rows = openpyxl.load_workbook(sheet).active.iter_rows(min_row=3, values_only=True)
        return [dict(zip(header, (cell or "" for cell in row), strict=True)) for row in rows]

    def row(self, words, sheet=SHEET):
        return next(row for row in self.rows(sheet) if words in row["Sentence"])

    def review(self, words, sheet=SHEET, **cells):
        """Changes the rows whose sentence has these words. With no cells, deletes them."""
        workbook = openpyxl.load_workbook(sheet)
        header, *rows = workbook.active.iter_rows(min_row=3)
        chosen = [row for row in rows if words in (row[2].value or "")]
        assert chosen
        for row in reversed(chosen):
            for heading, cell in zip(header, row, strict=True):
                cell.value = cells.get(heading.value, cell.value)
            if not cells:
                workbook.active.delete_rows(row[0].row)
        workbook.save(sheet)

    def add_row(self, sheet=SHEET, **cells):
        workbook = openpyxl.load_workbook(sheet)
        workbook.active.append([cells.get(heading.value) for heading in workbook.active[3]])
        workbook.save(sheet)

    def save_as_csv(self, words, sheet=SHEET, **cells):
        """Leaves the workbook as it is, and changes the rows whose sentence has these words in the copy."""
        rows = [row | cells if words in row["Sentence"] else row for row in self.rows(sheet)]
        with Path(sheet).with_suffix(".csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        saved = Path(sheet).stat().st_mtime_ns + 1000
        os.utime(file.name, ns=(saved, saved))

    def decisions(self, sheet=SHEET):
        """By the words in brackets."""
        return {
            row["Sentence"].split("[")[1].split("]")[0]: row["Decision"]
            for row in self.rows(sheet)
            if "[" in row["Sentence"]
        }

    def counts(self):
        return {
            (row["learner"], row["rule"]): int(row["errors"]) for row in self.table("errors") if row["errors"] != "0"
        }

    def page(self, learner, folder="Task-handouts"):
        return html.fromstring(Path(folder, f"{learner}-feedback.html").read_text("utf-8")).body.text_content()

    def record(self, learner):
        return json.loads(self.run("learner", "export", learner).stdout)

    def table(self, name, *options):
        text = self.run("report", "--format", "csv", "--table", name, *options).stdout
        return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def school(tmp_path, monkeypatch, petals, word_file, loaded_once):
    monkeypatch.chdir(tmp_path)
    return School(petals, word_file)
