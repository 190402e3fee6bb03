import pytest

from petals_dsl.diagnostics import InputError
from petals_dsl.english.conllu import read_conllu, write_conllu
from petals_dsl.english.parser import analyse


def conllu(*rows):
    """Each row is "ID FORM LEMMA UPOS XPOS HEAD DEPREL MISC", or the start of that."""
    lines = []
    for row in rows:
        cells = (row.split() + ["_"] * 8)[:8]
        is_word = row and not row.startswith("#")
        lines.append("\t".join([*cells[:5], "_", *cells[5:7], "_", cells[7]]) if is_word else row)
    return "\n".join(lines) + "\n"


def describe(sentences):
    return [[(w.text, w.start, w.lemma, w.upos, w.tag, w.head.index, w.role) for w in s.words] for s in sentences]


def test_what_is_written_reads_back_the_same():
    text = "I can’t swim.Can you?\n\nThe # and _ keys don't work."
    sentences = analyse(text)
    ((rebuilt, read),) = read_conllu(write_conllu(sentences), "a.conllu")
    assert rebuilt == text
    assert describe(read) == describe(sentences)


def test_each_text_is_a_document():
    written = write_conllu(analyse("We ran.") + analyse("We ran.") + analyse("They sat. It rained."))
    assert [text for text, _ in read_conllu(written, "a.conllu")] == ["We ran.", "We ran.", "They sat. It rained."]


def test_another_parsers_analysis_is_kept():
    text = conllu(
        "1-2 Don't _ _ _ _ _ SpaceAfter=No",
        "1 Do do NOUN NN 0 ROOT",
        "2 n't not PART RB 1 dep",
        "2.1 go go VERB VB",
        "3 ! ! PUNCT . 2 punct",
    )
    ((rebuilt, sentences),) = read_conllu(text.replace("\n", "\r\n"), "a.conllu")
    assert rebuilt == "Don't!"
    assert describe(sentences) == [
        [("Do", 0, "do", "NOUN", "NN", -1, "root"), ("n't", 2, "not", "PART", "RB", 0, "dep"),
         ("!", 5, "!", "PUNCT", ".", 1, "punct")]
    ]  # fmt: skip


def test_parts_that_are_spelt_out_stand_apart():
    assert read_conllu(conllu("1-2 won't", "1 will", "2 not", "3 go"), "a.conllu")[0][0] == "will not go"


def test_missing_columns_and_foreign_tags_are_filled_in():
    ((_, sentences),) = read_conllu(conllu("1 She _ PRON PPHS1", "2 eats", "3 apples"), "a.conllu")
    assert describe(sentences) == describe(analyse("She eats apples"))


def test_the_heads_that_are_given_survive():
    ((_, (sentence,)),) = read_conllu(conllu("1 She _ _ _ 3 dep", "2 eats", "3 apples"), "a.conllu")
    assert [(word.head.index, word.role) for word in sentence.words] == [(2, "dep"), (-1, "root"), (1, "obj")]


def test_older_labels_are_brought_up_to_date():
    ((_, (sentence,)),) = read_conllu(conllu("1 Go go VERB VB 0 root", "2 today today NOUN NN 1 obl:tmod"), "a")
    assert sentence.words[1].role == "obl:unmarked"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# text = Hi\n1\tHi\thi\n", 2, "10 columns"),
        (conllu("one Hi"), 1, "not a word number"),
        (conllu("1 Hi", "1 Bye"), 2, "Word 2 should come next"),
        (conllu("1 Hi _ _ _ x"), 1, "not a word number"),
        (conllu("1 Hi _ _ _ 0", "2 all _ _ _ 7"), 2, "word 7"),
        (conllu("1 a _ _ _ 0", "2 b _ _ _ 3", "3 c _ _ _ 2"), 2, "cycle"),
        (conllu("1 a _ _ _ 0", "2 b _ _ _ 0"), 2, "second root"),
        (conllu("1 a _ _ _ 0", *(f"{number} b" for number in range(2, 200))), 1, "all or none"),
    ],
)
def test_bad_rows_are_reported_at_their_line(text, line, cause):
    with pytest.raises(InputError, match=f"^a.conllu:{line}: .*{cause}"):
        read_conllu(text, "a.conllu")
