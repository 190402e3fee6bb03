"""Sets aside the sentences in which no finding could be trusted."""

from collections.abc import Iterable, Sequence

from petals_dsl.english.language import is_foreign
from petals_dsl.model import Sentence, Unchecked
from petals_dsl.spelling import Misspelling

# In a text of another language, the odd short sentence looks English too. There, it takes a longer one.
_SURELY_ENGLISH_WORDS = 10
# Past this share of misspelt words, too many respellings are guesses to rest grammar on them.
_MISSPELT_SHARE = 0.4
_FEWEST_MISSPELT = 4


def is_not_english(sentence: Sentence, in_foreign_text: bool) -> bool:
    too_short = in_foreign_text and len(sentence.words) < _SURELY_ENGLISH_WORDS
    return too_short or is_foreign(word.text for word in sentence.words)


def is_too_misspelt(sentence: Sentence, misspellings: Sequence[Misspelling]) -> bool:
    """A word that is near no other counts twice, as it stays wrong."""
    count = sum(1 if each.suggestions else 2 for each in misspellings)
    return count >= _FEWEST_MISSPELT and count > _MISSPELT_SHARE * sum(
        word.text[0].isalpha() for word in sentence.words
    )


def add_unchecked(known: list[Unchecked], more: Iterable[Unchecked], text: str) -> None:
    """Neighbours with the same reason become one."""
    for each in more:
        if known and known[-1].reason == each.reason and not text[known[-1].end : each.start].strip():
            each = each._replace(start=known.pop().start)
        known.append(each)
