import csv
import io

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from petals_dsl.diagnostics import InputError
from petals_dsl.tables import read_table

COLUMNS = {"text": ["original text", "text"], "fix": ["fix"]}


def read(text):
    return read_table(text, "class.csv", COLUMNS, ["text"])


@pytest.mark.parametrize(
    "text",
    [
        'text,fix\n"Oh, he go",goes\n',
        "text;fix\r\nOh, he go;goes\r\n",
        "text\tfix\rOh, he go\tgoes",
        "sep=|\ntext|fix\nOh, he go|goes\n",
        'Class 3, "spring\n\nName; Original_Text ;FIX:\n;;\n\nAl; Oh, he go ;goes;;\n',
        'fix, text\ngoes, "Oh, he go"\n',
    ],
)
def test_tables_read_alike_however_they_were_saved(text):
    assert [row.cells for row in read(text)] == [{"text": "Oh, he go", "fix": "goes"}]


def test_rows_know_their_first_line_and_short_rows_are_filled():
    rows = read('title\ntext,fix\n"one\ntwo",x\n\nthree\n')
    assert rows == [(3, {"text": "one\ntwo", "fix": "x"}), (6, {"text": "three", "fix": ""})]


def test_a_single_column_keeps_its_commas():
    assert read("text\nOh, he go; yes\n")[0].cells == {"text": "Oh, he go; yes"}


def test_the_preferred_heading_wins():
    assert read("text,original text\n1,He go\n")[0].cells == {"text": "He go"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", 'class.csv: This table needs a header row with a column named "original text" or "text"'),
        ("title\nname,fix\n", "class.csv:2: This table needs"),
        ("text,Text\na,b\n", 'class.csv:1: Two columns are headed "text"'),
        ("text,fix\nOh, he go,goes\n", "class.csv:2: This row has more cells"),
        ('text,fix\na,b\n"He go,goes\nc,d\n', "class.csv:3: This row cannot be read"),
    ],
)
def test_an_unclear_table_is_refused_at_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@settings(derandomize=True, max_examples=60)
@given(
    st.lists(st.tuples(*[st.text('ab,;"\n\t ', min_size=1).map(lambda cell: f"x{cell}x")] * 2)), st.sampled_from(",;\t")
)
def test_what_a_spreadsheet_writes_reads_back(rows, separator):
    # A quoted cell with a tab and a line break looks just like two rows that were never quoted.
    assume(separator != "\t" or not any("\t" in cell and "\n" in cell for row in rows for cell in row))
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("text", "fix"), *rows])
    assert [tuple(row.cells.values()) for row in read(file.getvalue())] == rows
