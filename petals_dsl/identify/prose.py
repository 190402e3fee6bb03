"""The parts of a text that may be marked."""

from bisect import bisect_left
from functools import cached_property

from petals_dsl.english.language import is_foreign_text
from petals_dsl.model import Submission


class Prose:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission

    @cached_property
    def is_foreign(self) -> bool:
        return is_foreign_text(self._submission.source.text)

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
