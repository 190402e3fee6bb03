"""The place in a right sentence where another version of it differs."""

import re
from typing import NamedTuple

from petals_dsl.dsl.primitives.error_view import differing
from petals_dsl.practice.revisions import tokens

BLANK = "___"
_LONGEST = 3
# Words with the marks that touch them, but the mark that ends the sentence by itself.
_CHUNK = re.compile(r"\S+?(?=[.!?]?$|\s)")


class Gap(NamedTuple):
    before: str
    right: str
    after: str
    # What the other version has there.
    wrong: str

    def filled(self, words: str) -> str:
        """Words that start the sentence get its capital."""
        if not self.before and self.right[:1].isupper():
            words = words[:1].upper() + words[1:]
        return self.before + words + self.after

    def narrowed(self) -> "Gap":
        """Without the neighbour that it took in, if words were only added."""
        if self.right.endswith(rest := f" {self.wrong}"):
            return Gap(self.before, self.right.removesuffix(rest), rest + self.after, "")
        return self

    def takes(self, answer: str) -> bool:
        """Whether an answer is meant for the gap, and is not the whole sentence."""
        words = [word for word in tokens(answer.lower()) if word[0].isalnum()]
        around = set(tokens(f"{self.before} {self.after}".lower())) - set(tokens(f"{self.right} {self.wrong}".lower()))
        return len(words) == 1 or (0 < len(words) <= _LONGEST and around.isdisjoint(words))


def gap_between(wrong: str, right: str) -> Gap | None:
    """Where words were only added or removed, it takes in a neighbour. None if more than a few words differ."""
    old, new = list(_CHUNK.finditer(wrong)), list(_CHUNK.finditer(right))
    taken, put = differing(range(len(old)), range(len(new)), [each[0] for each in old], [each[0] for each in new])
    if wrong == right or not (old and new):
        return None
    first, last_old, last_new = (taken or put)[0], len(taken), len(put)
    if not (taken and put):
        last_old, last_new = last_old + 1, last_new + 1
        if first + last_old > len(old) or not new[first + last_new - 1][0][0].isalnum():
            first -= 1
    if first < 0 or max(last_old, last_new) > _LONGEST:
        return None
    start, end = new[first].start(), new[first + last_new - 1].end()
    was = wrong[old[first].start() : old[first + last_old - 1].end()]
    while len(was) > 1 and was[-1] == right[end - 1] and was[-1] in ",;:.!?":
        was, end = was[:-1], end - 1
    return Gap(right[:start], right[start:end], right[end:], was)
