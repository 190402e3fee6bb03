"""Words as the numbered pieces that the encoder reads."""

from collections.abc import Sequence
from functools import lru_cache

from tokenizers import Tokenizer

from petals_dsl.english.dictionary import MEMO_SIZE
from petals_dsl.proofreading.changes import results
from petals_dsl.proofreading.words import BLANK, spaced

# The end of a very long word tells the model little, and would use up its 512 places.
_MOST_PIECES = 3


class Pieces:
    def __init__(self, tokenizer_json: str) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self.count: int = self._tokenizer.get_vocab_size()
        self._start, self._end, self._blank = (
            self._tokenizer.token_to_id(piece) or 0 for piece in ("<s>", "</s>", BLANK.strip())
        )
        self.of_word = lru_cache(MEMO_SIZE)(self._of_word)

    def _of_word(self, word: str) -> list[int]:
        return [self._blank] if word == BLANK else self._tokenizer.encode(word.encode(errors="replace").decode()).ids

    def of_sentence(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The pieces, and the place among them of each word's first piece and then of the sentence's end."""
        pieces, places = [self._start], []
        for word in words:
            places.append(len(pieces))
            pieces += self.of_word(word)[: max(_MOST_PIECES, 400 // len(words))]
        return [*pieces, self._end], [*places, len(pieces)]

    def whole(self, word: str) -> int | None:
        """The one piece that is this word or mark, if there is one. `word` is in small letters."""
        pieces = self.of_word(spaced("I" if word == "i" else word))
        return pieces[0] if len(pieces) == 1 else None

    def word(self, piece: int) -> str | None:
        """The reverse of `whole`."""
        word: str = self._tokenizer.decode([piece]).strip().lower()
        return word if word and self.whole(word) == piece else None

    def impossible_for(self, word: str) -> list[int]:
        """The answers that would not change this word. Named changes are numbered after the pieces."""
        named = [self.count + number for number, result in enumerate(results(word)) if result is None]
        return named if (same := self.whole(word)) is None else [*named, same]
