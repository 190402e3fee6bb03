"""Users' text, made safe to show."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.text import Text

# Control characters but tab and line feed, the marks that reverse the direction of text, and halves of characters.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WHITE_SPACE = re.compile(r"\s+")


def printable(text: str) -> str:
    """The text without the characters that a terminal would obey."""
    return text if text.isprintable() else UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    """Printable text with no line breaks or tabs."""
    return text if text.isprintable() else printable(_WHITE_SPACE.sub(" ", text))


def xml_line(text: str) -> str:
    """One line that a Word or Excel file can hold."""
    return one_line(text).replace("\ufffe", "").replace("\uffff", "")


def plain(text: str, style: str = "") -> "Text":
    """The text for rich, which will read no markup or emoji codes in it."""
    from rich.text import Text

    return Text(printable(text), style)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
