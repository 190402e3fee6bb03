"""What `why` answers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import Location
from petals_dsl.model import Unchecked
from petals_dsl.model.trace import Values
from petals_dsl.render.results import quoted, why_unchecked


class Answer(NamedTuple):
    """One attempt of one block, or one proposal."""

    subject: str
    fired: bool
    outcome: str
    location: Location | None = None
    values: Values = ()
    # What "fired" is called for this subject.
    verb: str = "fired"

    @property
    def status(self) -> str:
        return self.verb if self.fired else f"not {self.verb}"


def unchecked_answers(text: str, unchecked: Iterable[Unchecked], curriculum: Curriculum) -> Iterator[Answer]:
    for stretch in unchecked:
        subject = f'"{words}"' if (words := quoted(text, stretch)) else "the text"
        yield Answer(subject, False, why_unchecked(stretch, curriculum.labels), verb="checked")
