"""A text that was checked on the learner's page, while the learner goes through its errors."""

import secrets
from collections import Counter, OrderedDict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from starlette.exceptions import HTTPException

from petals_dsl.identify.edits import apply_edits
from petals_dsl.learner.keys import short_code
from petals_dsl.model import Edit, Explanation, Feedback, Source
from petals_dsl.realization.conversation import Conversation
from petals_dsl.render.results import Result

# The weight of some 200 school essays.
_REMEMBERED_WEIGHT = 750_000


@dataclass
class Sitting:
    text: str
    conversations: Feedback[Conversation]
    # How often each exercise was asked.
    asked: Counter[str] = field(default_factory=Counter)

    @property
    def explanations(self) -> list[Explanation]:
        return [replace(each.explanation, dialogue=()) for each in self.conversations]

    @property
    def fingerprint(self) -> str:
        """Where the errors are. It has nothing from which a withheld answer could be guessed."""
        return short_code("s", [(each.explanation.start, each.explanation.end) for each in self.conversations])

    @property
    def weight(self) -> int:
        """A rough measure of the memory that it holds."""
        return 1_000 + len(self.text) + 50 * len(self.conversations)

    def conversation(self, number: int) -> Conversation:
        if not 1 <= number <= len(self.conversations):
            raise HTTPException(404, f"This text has no error {number}.")
        return self.conversations[number - 1]

    def with_fixes(self, numbers: Collection[int], second: Collection[int] = ()) -> Result:
        """The text with these errors fixed, and every explanation and unchecked stretch moved to its place there.

        An error with two repairs gets the first, unless it is in `second`.
        """
        edits, moved, shift = [], [], 0
        for number, each in enumerate(self.explanations, 1):
            start, fix = each.start + shift, each.replacement
            if fix is None and each.alternatives:
                fix = each.alternatives[-1 if number in second else 0]
            if number in numbers and fix is not None:
                edits.append(Edit(each.start, each.end, fix))
                shift += len(fix) - (each.end - each.start)
            moved.append(replace(each, start=start, end=each.end + shift))
        unchecked = []
        for stretch in self.conversations.unchecked:
            shift = sum(len(words) - (end - start) for start, end, words in edits if end <= stretch.start)
            unchecked.append(stretch._replace(start=stretch.start + shift, end=stretch.end + shift))
        return Result(Source(apply_edits(self.text, edits)), moved, unchecked)


class Sittings:
    """The latest few. The page sends its text each time, so a forgotten one is only explained again."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str, str | None], Sitting] = OrderedDict()

    def start(self, sitting: Sitting, learner: str | None) -> str:
        token = f"{sitting.fingerprint}.{secrets.token_hex(8)}"
        self._keep((token, sitting.text, learner), sitting)
        return token

    def resume(self, token: str, text: str, learner: str | None, again: Callable[[], Sitting]) -> Sitting | None:
        """None if the curriculum now finds other errors than those on the page."""
        key = token[:100], text, learner
        sitting = self._kept.pop(key, None) or again()
        if sitting.fingerprint != token.partition(".")[0]:
            return None
        self._keep(key, sitting)
        return sitting

    def _keep(self, key: tuple[str, str, str | None], sitting: Sitting) -> None:
        self._kept[key] = sitting
        while sum(each.weight for each in self._kept.values()) > _REMEMBERED_WEIGHT:
            self._kept.popitem(last=False)
