import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

SHEET = "Task-review.xlsx"


class School:
    """A teacher's folder, and the commands as they would run them there."""

    def __init__(self, petals, word_file):
        self._petals, self._word_file = petals, word_file

    def run(self, *arguments, status=0):
        result = self._petals(*arguments, "--store", "records.sqlite")
        assert result.exit_code == status, result.output
        return result

    def hand_in(self, essays, folder="essays"):
        """`essays` has each learner's paragraphs."""
        rows = [("learner", "class", "level", "file")]
        for number, (learner, paragraphs) in enumerate(essays.items()):
            self._word_file(f"{folder}/{number}.docx", *paragraphs)
            rows.append((learner, "Red" if number % 2 else "Blue", "A2", f"{number}.docx"))
        with Path(folder, "roster.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)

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
        chosen = [row for row in rows if words in row[2].value]
        assert chosen
        for row in reversed(chosen):
            for heading, cell in zip(header, row, strict=True):
                cell.value = cells.get(heading.value, cell.value)
            if not cells:
                workbook.active.delete_rows(row[0].row)
        workbook.save(sheet)

    def record(self, learner):
        return json.loads(self.run("learner", "export", learner).stdout)

    def table(self, name, *options):
        text = self.run("report", "--format", "csv", "--table", name, *options).stdout
        return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def school(tmp_path, monkeypatch, petals, word_file, loaded_once):
    monkeypatch.chdir(tmp_path)
    return School(petals, word_file)
