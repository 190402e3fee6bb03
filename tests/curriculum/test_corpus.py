import pytest

from petals_dsl.curriculum.corpus import MAX_PARAGRAPH_TAGS, Paragraph, read_corpus

TAGS = ["rule", "example", "correction"]


def read(text):
    return read_corpus(text, "corpus/kim.tsv", TAGS)


@pytest.mark.parametrize(
    "text",
    [
        "author\ttags\nkim\trule correction\n",
        "source\tparagraph\ttags\nkim\t1:0\trule correction",
        "tags\nrule correction\n",
        "tags\nrule, correction\n",
        "author,tags\n,rule correction\n",
        'My paragraphs\r\n\r\nTags;Author\r\n;\r\n"Rule;  CORRECTION";kim\r\n',
    ],
)
def test_every_layout_gives_the_same_paragraph(text):
    assert read(text) == ([Paragraph("kim", ("rule", "correction"))], [])


@pytest.mark.parametrize(
    ("row", "line", "column"),
    [
        ("kim,rule exampel", 3, 10),
        ("an exampel,exampel", 3, 12),
        ('kim, "rule, exampel"', 3, 13),
        ('kim,"rule\n exampel"', 4, 2),
        ('"kim\nlee",rule exampel', 4, 11),
    ],
)
def test_an_unknown_tag_is_located_and_costs_only_its_paragraph(row, line, column):
    paragraphs, [problem] = read(f"author,tags\nlee,rule\n{row}\n")
    assert paragraphs == [Paragraph("lee", ("rule",))]
    assert (problem.code, problem.location) == ("unknown-tag", ("corpus/kim.tsv", line, column))
    assert problem.hint == 'Did you mean "example"?'


def test_every_unknown_tag_is_reported():
    _, problems = read("tags\nzzz rule zzz\nqqq\n")
    assert [problem.location[1:] for problem in problems] == [(2, 1), (2, 10), (3, 1)]
    assert problems[0].hint == "The tags are rule, example, correction."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "header"),
        ("rule correction\n", "header"),
        ("author,tags\nkim,\n", "no tags"),
        ("author,tags\nkim,rule,correction\n", "more cells"),
        ("tags\n" + "rule " * (MAX_PARAGRAPH_TAGS + 1), "limit"),
    ],
)
def test_an_unusable_table_names_the_cause(text, cause):
    paragraphs, [problem] = read(text)
    assert (paragraphs, problem.code) == ([], "bad-corpus")
    assert cause in problem.message


def test_an_author_is_one_author_in_any_letter_case():
    paragraphs, _ = read_corpus("author\ttags\nKim\trule\nKIM\trule\n", "a.tsv", ["rule"])
    assert [paragraph.author for paragraph in paragraphs] == ["Kim", "Kim"]
