"""A table of the errors that can start at a word with each Penn tag."""

from collections.abc import Callable
from random import Random

from petals_dsl.training.drafts import Draft, Token

Change = Callable[[Draft, Token, Random], None]


class ErrorKinds(dict[str, list[tuple[float, Change]]]):
    def at(self, tags: str, chance: float) -> Callable[[Change], Change]:
        """Register a change, to be tried with this chance on each word that has one of the tags."""

        def register(change: Change) -> Change:
            for tag in tags.split():
                self.setdefault(tag, []).append((chance, change))
            return change

        return register
