from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from petals_dsl.identify.readers.markdown import read_markdown

ESSAY = """\
---
title: not prose
---
# My day #

She **go** to [the shop](https://example.org/go "she go") and
type `she go` <b>fast</b>.

```
she go
```

    she go

> - One
>   two ![she `go`](a.png)

<div>she go</div>

| A | A b |
|---|-----|
| c | [d][x] |

[x]: https://example.org
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_prose_can_be_marked(line_end):
    text = ESSAY.replace("\n", line_end)
    submission = read_markdown(text, "a.md")
    assert submission.source.text == text
    characters = list(text)
    for start, end in submission.protected:
        characters[start:end] = " " * (end - start)
    prose = [" ".join("".join(characters[start:end]).split()) for start, end in submission.passages]
    assert prose == ["My day", "She go to the shop and type fast .", "One two", "A", "A b", "c", "d"]


def test_markup_is_no_part_of_a_sentence_and_code_is_one_word(read):
    text = "> She **go** to _the_\n> [shop](a.html) for `x y` or snake_case."
    [[sentence]] = [submission.sentences for submission in read("a.md", text)]
    words = ["She", "go", "to", "the", "shop", "for", "`x y`", "or", "snake_case", "."]
    assert [text[word.start : word.end] for word in sentence.words] == words


PIECES = ["a", " ", "\n", "\r", "\t", "> ", "- ", "#", "*", "`", "[", "](b)", "!", "<i>", "|", "|-|\n", "\\", "&amp;"]


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=15).map("".join))
def test_stretches_are_in_order_and_protected_ones_lie_in_passages(text):
    submission = read_markdown(text, "a.md")
    for spans in (submission.passages, submission.protected):
        assert all(0 <= start < end <= len(text) for start, end in spans)
        assert all(first[1] <= second[0] for first, second in pairwise(spans))
    for start, end in submission.protected:
        assert any(first <= start and end <= last for first, last in submission.passages)
