"""The one normal form in which words are compared."""

from unicodedata import normalize

_STRAIGHT_QUOTES = str.maketrans("’‘ʼ´`“”„", "'''''\"\"\"")


def normalise(text: str) -> str:
    """Lower case, with straight quotes and composed accents."""
    if text.isascii() and "`" not in text:
        return text.lower()
    return normalize("NFC", text).lower().translate(_STRAIGHT_QUOTES)
