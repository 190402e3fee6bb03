"""An answer as the words that count toward its verdict."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from petals_dsl.diagnostics import PetalsError
from petals_dsl.english import contractions

MAX_ANSWER_LENGTH = 500
END_MARKS = (".", "!", "?")

# A word, an ending by itself, a mark, a dash or a sign. Hyphens, quotes and brackets only separate them.
_PIECE = re.compile(
    r"(?:\w+(?:'\w+)*(?:(?<=s)'(?!\w))?|^'(?:s|d|m|re|ve|ll)$|[.!?,;:]|[–—]|(?<![\w-])-(?!\w)|[$£€%&+=@])"
)
_APOSTROPHES = str.maketrans("’‘ʼ´`", "'''''")


class Strictness(NamedTuple):
    """What an exercise trains, and so does not overlook."""

    capitals: bool = False
    punctuation: bool = False
    end_punctuation: bool = False
    contractions: bool = False


LENIENT = Strictness()


class Token(NamedTuple):
    # Spelt out. The two tokens of a short form both have its whole span.
    text: str
    # The keys of a response's words that it matches.
    keys: tuple[str, ...]
    start: int
    end: int


def tidied(answer: str, limit: int = MAX_ANSWER_LENGTH) -> str:
    if len(answer) > limit:
        raise PetalsError(f"An answer can have at most {limit} characters.")
    printable = "".join(char for char in answer if char.isprintable() or char.isspace())
    return " ".join(unicodedata.normalize("NFC", printable).split())


def tokens_of(answer: str, strict: Strictness = LENIENT) -> list[Token]:
    pieces = _pieces(answer, strict)
    while pieces and pieces[-1][0] in END_MARKS and not strict.end_punctuation:
        pieces.pop()
    lower = [text.lower() for text, _, _ in pieces]
    tokens = []
    for place, (text, start, end) in enumerate(pieces):
        keys: tuple[str, ...] = (text if strict.capitals else lower[place],)
        is_last = place + 1 == len(pieces) or not pieces[place + 1][0][0].isalnum()
        is_ending = place and pieces[place - 1][1] == start and text not in ("not", "us")
        # "Yes, I'm" is no way to write "Yes, I am", though "I should've" can end a sentence.
        if is_last and is_ending and lower[place - 1] not in contractions.NEGATIVES:
            text = "'" + answer[start:end].translate(_APOSTROPHES).rpartition("'")[2].lower()
            keys = (text,)
        elif not (is_last or strict.contractions) and keys[0] == lower[place]:
            keys = contractions.readings(lower, place)
            text = keys[0] if text[0] == "'" else text
        tokens.append(Token(text, keys, start, end))
    return tokens


@lru_cache(maxsize=50_000)
def keys_of(word: str, strict: Strictness) -> tuple[tuple[str, str], ...]:
    """What an answer must hold to match one word of a response: each key, with its spelling there."""
    word = unicodedata.normalize("NFC", word)
    return tuple((text if strict.capitals else text.lower(), text) for text, _, _ in _pieces(word, strict))


def words_of(tokens: list[Token]) -> tuple[str, ...]:
    """As the words of a response. A word in capitals could be taken for a slot there."""
    return tuple(token.keys[0] if token.text.isupper() and len(token.text) > 1 else token.text for token in tokens)


def same_answer(one: str, other: str, strict: Strictness) -> bool:
    return [token.keys[0] for token in tokens_of(one, strict)] == [token.keys[0] for token in tokens_of(other, strict)]


def _pieces(text: str, strict: Strictness) -> list[tuple[str, int, int]]:
    ignored = "" if strict.punctuation else ",;:-" if strict.end_punctuation else ",;:-.!?"
    found = (
        ("-" if match[0] in "–—" else match[0], match.span()) for match in _PIECE.finditer(text.translate(_APOSTROPHES))
    )
    return [
        (word, *span)
        for piece, span in found
        if piece not in ignored
        for word in ((piece,) if strict.contractions else contractions.split(piece))
    ]
