"""Which word became which in a correction."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from petals_dsl.proofreading.changes import results


class Link(NamedTuple):
    """Spaced words. One side may be empty, and one may have two words that the other joins."""

    old: tuple[str, ...]
    new: tuple[str, ...]

    @property
    def differs(self) -> bool:
        return [word.strip() for word in self.old] != [word.strip() for word in self.new]


def align(old: Sequence[str], new: Sequence[str]) -> list[Link]:
    links: list[Link] = []
    old_at = new_at = 0
    for block in Indel.opcodes([bare(word) for word in old], [bare(word) for word in new]).as_matching_blocks():
        links += _cheapest(tuple(old[old_at : block.a]), tuple(new[new_at : block.b]))
        old_at, new_at = block.a + block.size, block.b + block.size
        links += (Link((a,), (b,)) for a, b in zip(old[block.a : old_at], new[block.b : new_at], strict=True))
    return links


def bare(word: str) -> str:
    return word.strip().lower()


def _cheapest(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[Link, ...]:
    @cache
    def rest(i: int, j: int) -> tuple[float, tuple[Link, ...]]:
        ways = []
        for cost, link in _first_links(old[i:], new[j:]):
            later_cost, later = rest(i + len(link.old), j + len(link.new))
            ways.append((cost + later_cost, (link, *later)))
        return min(ways, key=lambda way: way[0], default=(0, ()))

    return rest(0, 0)[1] if old or new else ()


def _first_links(old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[tuple[float, Link]]:
    if old and new:
        a, b = bare(old[0]), bare(new[0])
        if a[0].isalnum() == b[0].isalnum():
            yield 0.5 if b in results(a) else 0.6 + Levenshtein.normalized_distance(a, b), Link(old[:1], new[:1])
        if len(old) > 1 and a + bare(old[1]) == b:
            yield 0.3, Link(old[:2], new[:1])
        if len(new) > 1 and b + bare(new[1]) == a:
            yield 0.3, Link(old[:1], new[:2])
    if new:
        yield 1, Link((), new[:1])
    if old:
        yield 1, Link(old[:1], ())
