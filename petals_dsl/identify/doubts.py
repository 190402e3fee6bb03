"""How far the proofreader distrusts words in which no error was found."""

from collections.abc import Sequence

from petals_dsl.english.tokens import tokenise
from petals_dsl.identify.identifier import Identifier
from petals_dsl.model import Span

# Above this chance of an error, the proofreader does not vouch for the learner's words.
DOUBT = 0.3


def doubt_in(identifier: Identifier, text: str, places: Sequence[Span] | None = None) -> float | None:
    """The highest chance of an error that the proofreader sees in these places, or in all. None with no proofreader."""
    if not (model := identifier.checker.model):
        return None
    from petals_dsl.proofreading.proposals import suspicion

    chances = (
        suspicion(model, text, words, start, end)
        for words in tokenise(text, 0, len(text))
        for start, end in places or [(0, len(text))]
        if any(first < end and start < last for first, last in words)
    )
    return max(chances, default=0)
