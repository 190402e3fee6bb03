import pytest

from petals_dsl.diagnostics import InputError
from petals_dsl.identify.readers import read_submissions
from petals_dsl.model import Source, Submission


def test_a_text_file_is_one_source_as_it_was_saved(read):
    assert read("ESSAY.TXT", "She go.\r\n".encode("utf-16")) == [Submission(Source("She go.\r\n", "ESSAY.TXT"))]


def test_each_line_is_a_passage_of_the_whole_text():
    [submission] = read_submissions(" one \r\n\r\ntwo", lines=True, corrected="1\n2")
    assert submission.source == Source(" one \r\n\r\ntwo")
    assert (submission.passages, submission.corrected_passages) == (((1, 4), (9, 12)), ((0, 1), (2, 3)))
    assert submission.separate_passages


def test_a_correction_may_be_in_another_format(read, tmp_path):
    (tmp_path / "marked.md").write_text("# She goes")
    [submission] = read("essay.txt", "She go", corrected=tmp_path / "marked.md")
    assert (submission.corrected, submission.corrected_passages) == ("# She goes", ((2, 10),))


def test_a_table_gives_a_source_a_row(read):
    rows = read("class.csv", "Class 3\nName;Original;Corrected\nAl;She go.;She goes.\n;;\nBo;He go.;\n")
    assert [(row.source, row.corrected) for row in rows] == [
        (Source("She go.", "class.csv", 1), "She goes."),
        (Source("He go.", "class.csv", 2), None),
    ]


def test_conllu_brings_its_own_parse(read):
    rows = ["1\tShe\tshe\tPRON\tPRP\t_\t2\tnsubj\t_\t_", "2\tgo\tgo\tVERB\tVBP\t_\t0\troot\t_\t_"]
    [submission] = read("parsed.conllu", "# text = She go\n" + "\n".join(rows) + "\n\n")
    she, go = submission.sentences[0].words
    assert she.head is go
    assert submission.source.text[go.start : go.end] == "go"


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("essay.doc", "x", {}, "essay.doc: A .doc file cannot be read. Save it as .docx"),
        ("class.csv", "text\n", {}, "class.csv: This file has no texts"),
        ("class.csv", "text\nShe go.\n", {"corrected": "She goes."}, "work with one text"),
        ("essay.txt", "She go.", {"corrected": " "}, "The corrected text is empty"),
    ],
)
def test_unusable_input_is_refused(read, name, content, options, message):
    with pytest.raises(InputError, match=message):
        read(name, content, **options)
