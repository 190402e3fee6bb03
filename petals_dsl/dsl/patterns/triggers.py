"""Finds the patterns that could start at a word, at a cost that does not grow with those that could not."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from petals_dsl.dsl.facts import Alternative, Facts
from petals_dsl.model import Word

# Most telling first.
_SPELLINGS, _LABELS = (".lower", ".lemma"), (".tag", ".role", ".class")
_PATHS = *_SPELLINGS, *_LABELS
_REMEMBERED = 20_000

_Group = list[tuple[int, Alternative]]


class TriggerIndex:
    def __init__(self, triggers: Sequence[Facts], passes: Callable[[int, Word], bool] = lambda *_: True) -> None:
        """`passes` can rule out more. It may read only the word's own text and labels."""
        self._passes = passes
        self._always: set[int] = set()
        self._remembered: dict[tuple[str, ...], tuple[int, ...]] = {}
        self._by_labels: dict[tuple[str, ...], set[int]] = {}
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
            features = dict(zip(_PATHS, (word.lower, *key[1:]), strict=True))
            # Most new words have labels that were met before.
            if (labels := key[2:]) not in self._by_labels:
                self._by_labels[labels] = self._always | self._look_up(_LABELS, features)
            filed = sorted(self._by_labels[labels] | self._look_up(_SPELLINGS, features))
            found = self._remembered[key] = tuple([number for number in filed if self._passes(number, word)])
        return found

    def _look_up(self, paths: Sequence[str], features: dict[str, str]) -> set[int]:
        found = set()
        for group in (group for path in paths for group in self._filed[path].get(features[path], ())):
            for number, alternative in group:
                for path, value in features.items():
                    if path in alternative and value not in alternative[path]:
                        break
                else:
                    found.add(number)
        return found
