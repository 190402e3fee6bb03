import pytest

from petals_dsl.identify.edits import apply_edits, word_edit
from petals_dsl.model import Edit


@pytest.mark.parametrize(
    ("marked", "words", "expected"),
    [
        ("She [go] home.", "goes", "She goes home."),
        ("I [do]n't know.", "did", "I didn't know."),
        ("I do [not] know.", "n't", "I don't know."),
        ("I do[n't] know.", "not", "I do not know."),
        ("tea[,] milk", "and", "tea and milk"),
        ("tea[,]milk", "and", "tea and milk"),
        ("tea [and] milk", ",", "tea, milk"),
        ("a well-[know] man", "known", "a well-known man"),
        ('"[me] go"', "I", '"I go"'),
        ("go to[] store", "the", "go to the store"),
        ("go to []store", "the", "go to the store"),
        ("[]Cat sleeps.", "The", "The Cat sleeps."),
        ("I like[].", "it", "I like it."),
        ("Yes []I do", ",", "Yes, I do"),
        ("Yes[]I do", ",", "Yes, I do"),
        ("Yes [,] I do", ", ", "Yes, I do"),
        ("my friend []car", "'s", "my friend's car"),
        ("I like[]\n\nNext", "it", "I like it\n\nNext"),
        ("Hello\n[]cat", "the", "Hello\nthe cat"),
        ("I like[]", "it", "I like it"),
        ('say "[]cat"', "a", 'say "a cat"'),
        ("([]cat)", "a", "(a cat)"),
        ("discuss [about] it", "", "discuss it"),
        ("[The] life is good", "", "life is good"),
        ("I like it [much].", "", "I like it."),
        ("discuss [about]\nit", "", "discuss\nit"),
        ("discuss\n[about] it", "", "discuss\nit"),
        ("I know[,] that", "", "I know that"),
        ("I know[,]that", "", "I know that"),
        ("([the] life)", "", "(life)"),
        ("the cat['s].", "", "the cat."),
    ],
)
def test_words_change_and_the_spacing_stays_right(marked, words, expected):
    start, end = marked.index("["), marked.index("]") - 1
    text = marked.replace("[", "").replace("]", "")
    assert apply_edits(text, [word_edit(text, start, end, words)]) == expected


def test_either_edge_of_a_gap_gives_the_same_edit():
    assert word_edit("to store", 2, 2, "the") == word_edit("to store", 3, 3, "the") == Edit(3, 3, "the ")


def test_edits_apply_in_any_order_and_insertions_keep_theirs():
    edits = [Edit(2, 3, "C"), Edit(2, 2, "y"), Edit(2, 2, "x"), Edit(0, 1, "")]
    assert apply_edits("abc", edits) == "byxC"
