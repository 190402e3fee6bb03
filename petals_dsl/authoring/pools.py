"""Orders a pool that an author wrote as TAG[=CERTAINTY]."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from petals_dsl.curriculum import Curriculum
from petals_dsl.diagnostics import PetalsError
from petals_dsl.model import Ranking
from petals_dsl.planning.ordering import Item, orderer_for
from petals_dsl.sequence.settings import OrderingSettings


class Ordered(NamedTuple):
    tags: list[str]
    dropped: list[str]
    rankings: tuple[Ranking, ...]

    def as_data(self, trace: bool) -> dict[str, object]:
        runners = [{"order": each.tags, "score": each.score, "subscores": each.subscores} for each in self.rankings]
        return {"order": self.tags, "dropped": self.dropped, **({"rankings": runners} if trace else {})}


def order_pool(
    propositions: Iterable[str], curriculum: Curriculum, settings: OrderingSettings, personality: str | None
) -> Ordered:
    pool = tuple(Item(*_read_proposition(proposition, curriculum.tags)) for proposition in propositions)
    rankings = orderer_for(curriculum, settings, personality).rank(pool)
    said = rankings[0].order if rankings else ()
    dropped = [item.tag for index, item in enumerate(pool) if index not in said]
    return Ordered([pool[index].tag for index in said], dropped, rankings)


def _read_proposition(argument: str, tags: Collection[str]) -> tuple[str, float]:
    tag, equals, written = (part.strip() for part in argument.partition("="))
    try:
        certainty = float(written) if equals else 1.0
    except ValueError:
        certainty = math.nan
    if not 0 <= certainty <= 1:
        raise PetalsError(f'In "{argument}", the certainty must be a number from 0 to 1, as in "{tag}=0.7".')
    return tag.lower() if tag not in tags and tag.lower() in tags else tag, certainty
