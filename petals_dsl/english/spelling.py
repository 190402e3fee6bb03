"""The one normal form in which words are compared."""

from unicodedata import normalize

_STRAIGHT_QUOTES = str.maketrans("’‘ʼ´`“”„", "'''''\"\"\"")


def normalise(text: str) -> str:
    """Lower case, with straight quotes and composed accents."""
    return straighten(text).lower()


def straighten(text: str) -> str:
    return text if text.isascii() and "`" not in text else normalize("NFC", text).translate(_STRAIGHT_QUOTES)
