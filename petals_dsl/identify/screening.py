"""Sets aside the sentences in which no finding could be trusted."""

from collections.abc import Iterable, Sequence

from petals_dsl.english.language import is_english, is_foreign
from petals_dsl.model import Sentence, Unchecked
from petals_dsl.spelling import Misspelling

# Past this share of misspelt words, too many respellings are guesses to rest grammar on them.
_MISSPELT_SHARE = 0.4
_FEWEST_MISSPELT = 4
# A suggestion that leads by this much in log probability is hardly a guess.
_CLEAR_LEAD = 3


def is_not_english(sentence: Sentence, in_foreign_text: bool) -> bool:
    """In a text of another language, the odd short sentence looks English too. There, it takes evidence."""
    words = [word.text for word in sentence.words]
    return not is_english(words) if in_foreign_text else is_foreign(words)


def is_too_misspelt(sentence: Sentence, misspellings: Sequence[Misspelling]) -> bool:
    count = sum(map(_harm, misspellings))
    words = sum(word.text[0].isalpha() for word in sentence.words)
    return count >= _FEWEST_MISSPELT and count > _MISSPELT_SHARE * words


def _harm(misspelling: Misspelling) -> float:
    """A word that is near no other counts twice, as it stays wrong, and a clear slip counts half."""
    if not misspelling.suggestions:
        return 0 if misspelling.may_be_name else 2
    best, *others = (each.fit + each.prior for each in misspelling.suggestions)
    return 0.5 if best - max([misspelling.as_typed, *others]) >= _CLEAR_LEAD else 1


def add_unchecked(known: list[Unchecked], more: Iterable[Unchecked], text: str) -> None:
    """Neighbours with the same reason become one."""
    for each in more:
        if known and known[-1].reason == each.reason and not text[known[-1].end : each.start].strip():
            each = each._replace(start=known.pop().start)
        known.append(each)
