"""The parts of a text that may be marked, and the sentences in which no finding could be trusted."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

from petals_dsl.english.language import is_english, is_foreign, is_foreign_text
from petals_dsl.model import Sentence, Submission, Unchecked
from petals_dsl.spelling import Misspelling

# Past this share of misspelt words, too many respellings are guesses to rest grammar on them.
_MISSPELT_SHARE = 0.4
_FEWEST_MISSPELT = 4
_FEW_UNKNOWN = 2
# A suggestion that leads by this much in log probability is hardly a guess.
_CLEAR_LEAD = 3


class Prose:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission

    @cached_property
    def is_foreign(self) -> bool:
        return is_foreign_text(self._submission.source.text)

    @property
    def is_plain(self) -> bool:
        """All of it is prose, and we parse it ourselves."""
        submission = self._submission
        return submission.passages is None and not (submission.protected or submission.sentences)

    def text_at(self, position: int) -> int:
        """A number for the text that the position is in. Each passage may be a text of its own."""
        submission = self._submission
        return bisect_left(submission.passages or (), (position + 1, 0)) if submission.separate_passages else 0

    def holds(self, start: int, end: int) -> bool:
        """False between the passages, and on code or markup inside one."""
        if passages := self._submission.passages:
            # The last passage that starts no later than the span ends.
            index = bisect_left(passages, (end + 1, 0)) - 1
            if index < 0 or passages[index][1] < start:
                return False
        protected = self._submission.protected
        index = bisect_left(protected, (max(end, start + 1), 0))
        return not (index and protected[index - 1][1] > start and (start < end or protected[index - 1][0] < start))


def is_not_english(sentence: Sentence, in_foreign_text: bool) -> bool:
    """In a text of another language, the odd short sentence looks English too. There, it takes evidence."""
    words = [word.text for word in sentence.words]
    return not is_english(words) if in_foreign_text else is_foreign(words)


def is_too_misspelt(sentence: Sentence, misspellings: Sequence[Misspelling]) -> bool:
    count = sum(map(_harm, misspellings))
    words = sum(word.text[0].isalpha() for word in sentence.words)
    # Two unknown words among more known ones are often the name of one thing, such as a dish.
    are_few = len(misspellings) <= _FEW_UNKNOWN and words > 2 * len(misspellings)
    return count >= _FEWEST_MISSPELT and count > _MISSPELT_SHARE * words and not are_few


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
