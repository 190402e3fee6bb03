"""What a learner has really been told, and how much of it is likely to be left."""

from collections import Counter
from collections.abc import Iterable

from petals_dsl.curriculum.entries import Entry
from petals_dsl.learner.record import Past, Telling

_DAY_SECONDS = 86_400


class Awareness:
    def __init__(self, past: Past, half_life_days: float, now: float) -> None:
        self._past, self._half_life, self._now = past, half_life_days * _DAY_SECONDS, now
        self._earlier: dict[Entry, Telling] = {}
        self._here: Counter[Entry] = Counter()

    def of(self, entry: Entry) -> float:
        """1 when just told, and halving with time: the more slowly, the more often it was told."""
        if entry in self._here:
            return 1.0
        times, last = self._telling(entry)
        return float(0.5 ** (max(self._now - last, 0) / (self._half_life * times))) if times else 0.0

    def times_told(self, entry: Entry) -> int:
        return self._telling(entry).times + self._here[entry]

    def fewest_tellings(self, entries: Iterable[Entry]) -> int:
        return min(map(self.times_told, entries), default=0)

    def told_here(self, entry: Entry) -> bool:
        return entry in self._here

    def note(self, told: Iterable[Entry]) -> None:
        self._here.update(told)

    def _telling(self, entry: Entry) -> Telling:
        if entry not in self._earlier:
            self._earlier[entry] = self._past.telling(entry.kind, entry.id)
        return self._earlier[entry]
