import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS, tokenise


def split(text, *span):
    """Tokens with spaces between, and sentences with bars between."""
    return " | ".join(" ".join(text[start:end] for start, end in spans) for spans in tokenise(text, *span))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I don't, can't, won't and cannot", "I do n't , ca n't , wo n't and can not"),
        ("John’s sure we’ll say DON’T", "John ’s sure we ’ll say DO N’T"),
        ("I do n't know what 's wrong", "I do n't know what 's wrong"),
        ("the girls' bags at six o'clock, O'Brien's", "the girls ' bags at six o'clock , O'Brien 's"),
        ("i dont wanna shouldn't've", "i dont wan na should n't 've"),
        ("'Sit down,' he said", "' Sit down , ' he said"),
        ("a well-known e-mail", "a well - known e-mail"),
        ("It cost $1,250.50 at 10:30 or 5pm, 20% more", "It cost $ 1,250.50 at 10:30 or 5 pm , 20 % more"),
        ("the 1990s and 3rd", "the 1990s and 3rd"),
        (
            "See https://example.com/a?b=1. Or (www.example.org)",
            "See https://example.com/a?b=1 . | Or ( www.example.org )",
        ),
        ("Ask ann.lee@example.com.She knows", "Ask ann.lee@example.com . | She knows"),
        ("cafe\u0301 and\u00a0tea", "cafe\u0301 and tea"),
        ("Hi👋🏽 👨\u200d👩\u200d👧 🇯🇵", "Hi 👋🏽 👨\u200d👩\u200d👧 🇯🇵"),
        ("apples,pears and AT&T", "apples , pears and AT&T"),
    ],
)
def test_tokens(text, expected):
    assert split(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "I ran.He walked.we sat. so did I. It was late",
            "I ran . | He walked . | we sat . | so did I . | It was late",
        ),
        ("I know it.I'm sure", "I know it . | I 'm sure"),
        ("Mr. Lee met J. K. Smith, e.g. at No. 5.", "Mr. Lee met J. K. Smith , e.g. at No. 5 ."),
        ("I said no. He left", "I said no . | He left"),
        (
            "We left at 5 p.m. It was dark in the U.S. Army camp",
            "We left at 5 p.m. | It was dark in the U.S. Army camp",
        ),
        ("pens, etc. are cheap, etc. Tom agrees", "pens , etc. are cheap , etc. | Tom agrees"),
        ('"Why?" he asked. "Go." She went', '" Why ? " he asked . | " Go . " | She went'),
        ("Well... maybe!!! Yes 😀. Great! 😀 Bye", "Well ... maybe !!! | Yes 😀 . | Great ! 😀 | Bye"),
        ("Try PetSitter.me or pets.io today", "Try PetSitter.me or pets.io today"),
        ("Who owns “.shop”, the .book ending or .io?", "Who owns “ .shop ” , the .book ending or .io ?"),
        ("We went home.me and Tom ate", "We went home . | me and Tom ate"),
        ("We saw Rome.me and Tom ate .we slept", "We saw Rome . | me and Tom ate . | we slept"),
        ("Open 9 AM. till 5pm. Come early", "Open 9 AM . till 5 pm . | Come early"),
        ("Here I am. so is Tom", "Here I am . | so is Tom"),
        ("a pro-U.S. stance", "a pro-U.S. stance"),
        ("He won!...but only just", "He won !... but only just"),
        ("no stop\r\n \r\nand more", "no stop | and more"),
        ("My Holiday\nLast summer we flew to Rome.", "My Holiday | Last summer we flew to Rome ."),
        ("Dear Tom,\nhow are you?\nBest wishes,\nAnn", "Dear Tom , | how are you ? | Best wishes , | Ann"),
        ("Buy:\n- milk\n- eggs\n1. tea\n2. rice", "Buy : | - milk | - eggs | 1 . tea | 2 . rice"),
        ("He like tea\nI like milk", "He like tea | I like milk"),
        ("We went to the\nAlps and we\nskied there.", "We went to the Alps and we skied there ."),
    ],
)
def test_sentences(text, expected):
    assert split(text) == expected


def test_hard_wrapping_before_a_name_does_not_end_a_sentence():
    text = (
        "When the term was over my whole family decided that we would visit\nParis, and my sister said that\nI could."
    )
    assert len(tokenise(text)) == 1


def test_a_passage_keeps_the_offsets_of_the_whole_text():
    assert tokenise("one two three", 4, 11) == [[(4, 7), (8, 11)]]


def test_an_endless_sentence_is_cut_at_a_comma():
    sentences = tokenise("word " * 100 + ", " + "word " * 300)
    assert [len(sentence) for sentence in sentences] == [101, MAX_SENTENCE_TOKENS, MAX_SENTENCE_TOKENS]


PIECES = ["n't", "'s", "Mr.", "can", "not", "www.", "@", "1", "a", "B", "\u0301", "\u200d", "😀", *" \n\r.,?\"'’-:)"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=30).map("".join))
def test_every_character_but_space_is_in_exactly_one_token(text):
    sentences = tokenise(text)
    assert all(sentences)
    spans = [span for sentence in sentences for span in sentence]
    assert all(start < end for start, end in spans)
    assert [index for span in spans for index in range(*span)] == [i for i, c in enumerate(text) if not c.isspace()]
