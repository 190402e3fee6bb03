"""Which way text runs, and where English stands inside a language that is written from right to left."""

import re
from collections.abc import Iterator
from functools import cache

from petals_dsl.curriculum.languages import locale_of

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_OWN_LETTER = re.compile(f"[{_RIGHT_TO_LEFT}]")
# Or a sentence that follows a colon and ends the text, as in an exercise.
_QUOTATION = re.compile(rf'"[^"]*"|“[^”]*”|(?<=: )[(A-Za-z][^{_RIGHT_TO_LEFT}]*(?<! )$')
# Latin words with all that is between them, and the hyphen of an ending such as "-ing".
_LATIN = re.compile(rf"-?[A-Za-zÀ-ɏ](?:[^{_RIGHT_TO_LEFT}\n\"()]*[A-Za-zÀ-ɏ0-9])?")


@cache
def is_right_to_left(language: str) -> bool:
    return language != "en" and getattr(locale_of(language), "text_direction", "") == "rtl"


def direction(language: str, text: str | None = None) -> str:
    """As HTML says it. A text with no translation is in English, whatever its reader's language."""
    return "rtl" if is_right_to_left(language) and (text is None or _OWN_LETTER.search(text)) else "ltr"


def stretches(text: str) -> Iterator[tuple[str, bool]]:
    """A right-to-left text in pieces, each with whether it is English. A quotation keeps its own full stop."""
    english = [match.span() for match in _QUOTATION.finditer(text) if not _OWN_LETTER.search(match[0])]
    edges = [0, *(edge for span in english for edge in span), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        english += (match.span() for match in _LATIN.finditer(text, start, end))
    position = 0
    for start, end in sorted(english):
        yield from filter(lambda piece: piece[0], [(text[position:start], False), (text[start:end], True)])
        position = end
    if position < len(text):
        yield text[position:], False
