"""What a hand-out adds to an essay, which is never the learner's text. Learners revise in their hand-outs.

Styles are lost when a file is saved in some programs, so the characters themselves say what was added.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

# Two joiners of no width, which start each added paragraph.
FEEDBACK_START = "\u200d\u200c"
GAP_MARK = "˄"
# It heads the closing section. Where the joiners are lost, as in a PDF, all that follows it is left out.
DIVIDER = GAP_MARK * 24
_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# A learner may have deleted half of a number. One with no bracket is their own, as in m².
_NUMBER = rf"⁽[{_DIGITS}]*⁾?|(?<![{_DIGITS}])[{_DIGITS}]*⁾"
_ADDED = re.compile(rf"{FEEDBACK_START}[^\n]*|{DIVIDER}.*|{GAP_MARK}|{_NUMBER}", re.DOTALL)


def raised(number: int) -> str:
    """An error's number as it stands in the text."""
    return f"⁽{''.join(_DIGITS[int(digit)] for digit in str(number))}⁾"


def has_marks(text: str) -> bool:
    return bool(_ADDED.search(text))


def without_feedback(texts: Sequence[str]) -> Iterator[str]:
    """What is left of each of these consecutive pieces of a document, whose paragraphs end in a line feed."""
    whole = "".join(texts)
    added = {offset for match in _ADDED.finditer(whole) for offset in range(*match.span())}
    if not added:
        yield from texts
        return
    for start, end in pairwise(accumulate(map(len, texts), initial=0)):
        yield "".join(whole[offset] for offset in range(start, end) if offset not in added)
