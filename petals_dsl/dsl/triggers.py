"""Finds the patterns that could start at a word, at a cost that does not grow with those that could not."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from petals_dsl.dsl.facts import Alternative, Facts
from petals_dsl.model import Word

# Most telling first.
_PATHS = (".lower", ".lemma", ".tag", ".role", ".class")
_REMEMBERED = 50_000

_Group = list[tuple[int, Alternative]]


class TriggerIndex:
    def __init__(self, triggers: Sequence[Facts], passes: Callable[[int, Word], bool] = lambda *_: True) -> None:
        """`passes` can rule out more. It may read only the word's own text and labels."""
        self._passes = passes
        self._always: set[int] = set()
        self._remembered: dict[tuple[str, ...], tuple[int, ...]] = {}
        # Many patterns share one long word list, whose words are then filed only once.
        groups: dict[tuple[str, frozenset[Hashable]], _Group] = defaultdict(list)
        for number, facts in enumerate(triggers):
            for alternative in facts:
                if path := next((path for path in _PATHS if path in alternative), None):
                    groups[path, alternative[path]].append((number, alternative))
                else:
                    self._always.add(number)
        self._filed: dict[str, dict[Hashable, list[_Group]]] = {path: defaultdict(list) for path in _PATHS}
        for (path, values), group in groups.items():
            filed = self._filed[path]
            for value in values:
                filed[value].append(group)

    def candidates(self, word: Word) -> tuple[int, ...]:
        """The numbers of the triggers that this word meets, in order."""
        key = word.text, word.lemma, word.tag, word.role, word.upos
        found = self._remembered.get(key)
        if found is None:
            if len(self._remembered) > _REMEMBERED:
                self._remembered.clear()
            filed = self._look_up(list(zip(_PATHS, (word.lower, *key[1:]), strict=True)))
            found = self._remembered[key] = tuple(number for number in filed if self._passes(number, word))
        return found

    def _look_up(self, features: list[tuple[str, str]]) -> list[int]:
        found = set(self._always)
        for group in (group for path, value in features for group in self._filed[path].get(value, ())):
            for number, alternative in group:
                for path, value in features:
                    if path in alternative and value not in alternative[path]:
                        break
                else:
                    found.add(number)
        return sorted(found)
