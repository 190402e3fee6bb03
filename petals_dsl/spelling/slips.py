"""How likely a learner who means one word is to type another."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush

from petals_dsl.spelling.data import table, weight

_VOWELS = frozenset("aeiouy")
_MARKS = frozenset("^$")

# Letters typed, letters meant, cost.
_Step = tuple[int, int, float]


class Slips:
    """The cheapest series of slips that leads to one typed word. Costs are negative log probabilities."""

    def __init__(self, typed: str) -> None:
        self._typed = f"^{typed}$"
        self._costs: dict[str, float] = table("weights")["slips"]
        rules = _rules()
        self._rules_at = [
            [(size, *rule) for size in range(1, 6) for rule in rules.get(self._typed[at : at + size], ())]
            for at in range(len(self._typed))
        ]

    def fit(self, meant: str) -> float:
        """log P(typed | meant), or minus infinity where the two are too far apart."""
        typed, meant, limit = self._typed, f"^{meant}$", self._costs["limit"]
        queue, seen = [(weight("slips", "any"), 0, 0)], set()
        while queue:
            cost, at, place = heappop(queue)
            # Letters that match are free, so follow them without queueing.
            while (at, place) not in seen:
                if at >= len(typed) and place >= len(meant):
                    return -cost
                if at >= len(typed) or place >= len(meant):
                    break
                seen.add((at, place))
                matches = typed[at] == meant[place]
                for size, length, step in self._steps(meant, at, place, matches):
                    if cost + step < limit:
                        heappush(queue, (cost + step, at + size, place + length))
                if not matches:
                    break
                at, place = at + 1, place + 1
        return -math.inf

    def _steps(self, meant: str, at: int, place: int, matches: bool) -> Iterator[_Step]:
        typed, costs = self._typed, self._costs
        for size, letters, cost in self._rules_at[at]:
            if meant.startswith(letters, place):
                yield size, len(letters), cost
        if matches:
            return
        got, wanted = typed[at], meant[place]
        first = costs["first_letter"] if at == 1 or place == 1 else 0.0
        if got not in _MARKS:
            yield 1, 0, first + costs["added_" + _kind(typed, at)]
        if wanted not in _MARKS:
            yield 0, 1, first + costs["dropped_" + _kind(meant, place)]
        if got in _MARKS or wanted in _MARKS:
            return
        vowels = got in _VOWELS and wanted in _VOWELS
        kind = "vowel" if vowels else "next_key" if got + wanted in _next_keys() else "letter"
        yield 1, 1, first + costs["wrong_" + kind]
        if typed[at + 1] == wanted and meant[place + 1] == got:
            yield 2, 2, first + costs["swapped_vowels" if vowels else "swapped"]
        elif typed[at : at + 3] == meant[place : place + 3][::-1]:
            yield 3, 3, first + costs["swapped_across"]


def _kind(word: str, at: int) -> str:
    letter = word[at]
    if letter == "'":
        return "apostrophe"
    if letter in _VOWELS:
        return "second_vowel" if word[at - 1] in _VOWELS or word[at + 1] in _VOWELS else "vowel"
    if letter == word[at - 1]:
        return "double"
    return "consonant" if word[at - 1] in _VOWELS and word[at + 1] in _VOWELS else "in_cluster"


@cache
def _rules() -> dict[str, list[tuple[str, float]]]:
    """By the letters typed: the letters meant, and the cost."""
    rules = defaultdict(list)
    for cost, confusions in table("weights")["confusions"].items():
        for confusion in confusions.split():
            meant, typed = confusion.replace("=", ">").split(">")
            rules[typed].append((meant, float(cost)))
            if "=" in confusion:
                rules[meant].append((typed, float(cost)))
    return dict(rules)


@cache
def _next_keys() -> frozenset[str]:
    rows = table("weights")["keyboard"].split()
    return frozenset(keys[at : at + 2] for row in rows for keys in (row, row[::-1]) for at in range(len(row) - 1))
