"""A mapping for large collections of which a short text needs only a little."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")


class Lazy(Mapping[K, T]):
    """Its keys are known from the start. Each value is made when it is first asked for, and then kept."""

    def __init__(self, keys: Collection[K], make: Callable[[K], T]) -> None:
        self._keys, self._make = keys, make
        self._made: dict[K, T] = {}

    def __getitem__(self, key: K) -> T:
        if key not in self._made:
            if key not in self._keys:
                raise KeyError(key)
            self._made[key] = self._make(key)
        return self._made[key]

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[K]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
