import io

import openpyxl
import pytest

from petals_dsl.diagnostics import InputError


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def texts(submissions):
    return [each.source.text for each in submissions]


@pytest.mark.parametrize("heading", ["Answer", "My writing"])
def test_titles_are_not_checked_in_place_of_the_writing(read, heading):
    table = f"Name,Essay,{heading}\nAna,My day,She go to school.\n"
    with pytest.raises(InputError, match=f'a.csv:1: The texts could be under "Essay" or under "{heading}".*--column'):
        read("a.csv", table)
    assert texts(read("a.csv", table, column=heading.lower())) == ["She go to school."]


def test_a_second_likely_column_is_noticed(read):
    [row] = read("a.csv", "Source,Text\nExam,She go to school.\n")
    assert row.source.text == "She go to school."
    assert row.notices[0].startswith('The column "Text" is read, and "Source" is not.')


def test_a_table_without_a_known_heading_says_how_to_name_one(read):
    with pytest.raises(InputError, match="--column"):
        read("a.csv", "Name,Homework\nAna,She go.\n")


@pytest.mark.parametrize("top", ["Essay,\nName,Text\nAna,", "Essay\n\nClass 3,\nName,Essay\nAna,", "Essay\nText\n"])
def test_a_title_that_is_also_a_heading_is_not_the_header(read, top):
    assert texts(read("a.csv", f"{top}She go.\n")) == ["She go."]


def test_a_row_that_holds_a_heading_is_not_the_header(read):
    assert texts(read("a.csv", "Kind,Text\nEssay,She go.\nAnswer,He go.\n")) == ["She go.", "He go."]


def test_cells_between_tabs_need_no_quoting(read):
    rows = ['"Hi," she say.', '"Hi, she say.', 'She say "hi', 'She say hi"']
    table = "Text\tName\n" + "".join(f"{row}\tAna\n" for row in rows) + '"He go.\n""Hi"""\tBo\n'
    assert texts(read("a.tsv", table)) == [*rows, 'He go.\n"Hi"']


def test_every_worksheet_is_read_or_noticed(read):
    rows = read(
        "a.xlsx",
        workbook(
            A=[["Essay"], ["Name", "Text", "Corrected"], ["Ana", "She go.\nHe go.", "She goes."]],
            Marks=[["Ana", 7]],
            Hidden=[["Text"], ["Old"]],
            B=[["Answer"], [], ["It go."]],
        ),
    )
    assert [(*texts([row]), row.source.record, row.corrected) for row in rows] == [
        ("She go.\nHe go.", 1, "She goes."),
        ("It go.", 2, None),
    ]
    [notice] = rows[0].notices
    assert notice.startswith('The worksheet "Marks" is not read.')


def test_a_problem_in_a_workbook_names_its_worksheet(read):
    with pytest.raises(InputError, match=r"a.xlsx \[B\]:1: Two columns"):
        read("a.xlsx", workbook(A=[["Text"], ["She go."]], B=[["Text", "Text"]]))
