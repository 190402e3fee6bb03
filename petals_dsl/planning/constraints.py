"""Settles "only with", "instead of" and repeats, so that the orderer gets a pool it can always satisfy."""

from collections.abc import Iterator, Sequence

from petals_dsl.model import Dropped
from petals_dsl.planning.ordering import MAX_POOL, Item
from petals_dsl.planning.selection import Offer


def settle(offers: Sequence[Offer], dropped: list[Dropped]) -> list[Offer]:
    """The offers that can be said, most certain first. The rest go into `dropped`."""
    pool = sorted(offers, key=lambda offer: -offer.candidate.certainty)
    while clash := next(_clashes(pool), None):
        index, reason = clash
        dropped.append(Dropped(pool.pop(index).candidate, reason))
    return pool


def as_items(pool: Sequence[Offer]) -> tuple[Item, ...]:
    with_tag: dict[str, int] = {}
    precede: dict[str, int] = {}
    for index, offer in enumerate(pool):
        with_tag[offer.say.tag] = with_tag.get(offer.say.tag, 0) | 1 << index
        for tag in offer.say.before:
            precede[tag] = precede.get(tag, 0) | 1 << index
    items = []
    for index, (candidate, say, _) in enumerate(pool):
        needs, after, excludes = 0, precede.get(say.tag, 0), 0
        for tag in say.only_with:
            needs |= 1 << _partner(pool, index, tag)
        for tag in say.after:
            after |= with_tag.get(tag, 0)
        for tag in say.instead_of:
            excludes |= with_tag.get(tag, 0) & ~(1 << index)
        items.append(Item(say.tag, candidate.certainty, needs, after, excludes))
    return tuple(items)


def required(pool: Sequence[Offer]) -> list[int]:
    """The certain offers, and all that they are only said with."""
    found = [index for index, offer in enumerate(pool) if offer.candidate.certainty == 1]
    for index in found:
        found += {_partner(pool, index, tag) for tag in pool[index].say.only_with}.difference(found)
    return found


def _partner(pool: Sequence[Offer], index: int, tag: str) -> int:
    """The most certain other offer with this tag, or -1."""
    return next((other for other, offer in enumerate(pool) if offer.say.tag == tag and other != index), -1)


def _clashes(pool: list[Offer]) -> Iterator[tuple[int, str]]:
    if len(pool) > MAX_POOL:
        yield len(pool) - 1, f"the pool holds at most {MAX_POOL}"
    for index, (_, say, _) in enumerate(pool):
        for tag in say.only_with:
            if _partner(pool, index, tag) < 0:
                yield index, f"it is only said with {tag}"
    if any(offer.say.instead_of for offer in pool):
        yield from _displaced(pool)
    said: dict[str, str] = {}
    for index, (candidate, _, _) in enumerate(pool):
        if candidate.text in said:
            yield index, f"plan {said[candidate.text]} says the same"
        said[candidate.text] = candidate.plan


def _displaced(pool: list[Offer]) -> Iterator[tuple[int, str]]:
    """A choice between two optional offers is left to the orderer."""
    must = required(pool)
    for index, offer in enumerate(pool):
        for other, rival in enumerate(pool):
            if other != index and rival.say.tag in offer.say.instead_of:
                if index in must:
                    yield other, f"plan {offer.candidate.plan} says {offer.say.tag} instead"
                elif other in must:
                    yield index, f"it stands instead of {rival.say.tag}, which is certain"
