"""Writes a list of plain responses as a few with choices, which accept exactly the same."""

from collections import defaultdict
from collections.abc import Iterable

from petals_dsl.dsl.syntax.responses import Response, one_of


def factored(responses: Iterable[Response]) -> list[Response]:
    """Takes out the largest product of beginnings and endings, again and again. The order given decides ties."""
    left, lines = dict.fromkeys(responses), []
    while product := _largest_product(left):
        beginnings, endings = product
        lines.append(one_of(factored(beginnings)) + one_of(factored(endings)))
        for beginning in beginnings:
            for ending in endings:
                left.pop(beginning + ending, None)
    return [*lines, *left]


def _largest_product(responses: Iterable[Response]) -> tuple[list[Response], list[Response]] | None:
    after: dict[Response, list[Response]] = defaultdict(list)
    for response in responses:
        for cut in range(len(response) + 1):
            after[response[:cut]].append(response[cut:])
    alike: dict[frozenset[Response], list[Response]] = defaultdict(list)
    for beginning, endings in after.items():
        alike[frozenset(endings)].append(beginning)
    offering: dict[Response, list[frozenset[Response]]] = defaultdict(list)
    for offered in alike:
        for ending in offered:
            offering[ending].append(offered)
    best, most = None, 0
    for wanted, (first, *_) in alike.items():
        candidates = min((offering[ending] for ending in after[first]), key=len)
        beginnings = [each for offered in candidates if wanted <= offered for each in alike[offered]]
        words_before, words_after = sum(map(len, beginnings)), sum(map(len, wanted))
        saved = words_before * (len(wanted) - 1) + words_after * (len(beginnings) - 1)
        if saved > most:
            best, most = (beginnings, after[first]), saved
    return best
