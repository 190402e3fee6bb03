"""Chooses which propositions of a pool are said, and in which order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.corpus import Paragraph
from petals_dsl.diagnostics import PetalsError, did_you_mean
from petals_dsl.model import Ranking
from petals_dsl.sequence import beam, subsets
from petals_dsl.sequence.constraints import settle
from petals_dsl.sequence.ngrams import log_chances
from petals_dsl.sequence.problem import Problem, Solution
from petals_dsl.sequence.scoring import Composite, LogOdds, learn
from petals_dsl.sequence.settings import OrderingSettings

MAX_POOL = beam.MAX_ITEMS
_REMEMBERED_POOLS = 4096


class Item(NamedTuple):
    """One proposition. The last three fields are bit masks over the indexes of its pool."""

    tag: str
    certainty: float
    # When this is said, so is each of these.
    needs: int = 0
    # When both are said, this comes later. A pool has no cycle of these.
    after: int = 0
    # This is never said with any of these.
    excludes: int = 0


class Orderer:
    """Orders pools as the corpus's authors would, or as the one named by `personality` would."""

    def __init__(
        self,
        tags: Sequence[str],
        paragraphs: Sequence[Paragraph],
        settings: OrderingSettings,
        personality: str | None = None,
    ) -> None:
        names = sorted({*tags, *(tag for paragraph in paragraphs for tag in paragraph.tags)})
        self._symbols = {name: symbol for symbol, name in enumerate(names)}
        corpus = [[self._symbols[tag] for tag in paragraph.tags] for paragraph in paragraphs]
        own = None
        if personality is not None:
            own = [each for each, (author, _) in zip(corpus, paragraphs, strict=True) if author == personality]
            if not own:
                raise _unknown_personality(personality, {paragraph.author for paragraph in paragraphs})
        style = learn(corpus, len(names), settings, own)
        self._ngrams = style.ngrams
        self._scorer = (LogOdds if settings.scorer == "log-odds" else Composite)(style, settings)
        self._width = settings.beam_width
        self._remembered = lru_cache(_REMEMBERED_POOLS)(self._best)

    def order(self, pool: tuple[Item, ...]) -> tuple[int, ...]:
        """The indexes of what to say. It is empty only when nothing can be said."""
        return self._remembered(pool)

    def rank(self, pool: tuple[Item, ...], count: int = 4) -> tuple[Ranking, ...]:
        """The winner that `order` gives, then the best runners-up that differ in their tags."""
        certainties = [item.certainty for item in pool]
        rankings: dict[tuple[str, ...], Ranking] = {}
        for solution in self._search(pool):
            if len(rankings) == count:
                break
            tags = tuple(pool[index].tag for index in solution.order)
            if tags not in rankings:
                subscores = self._scorer.subscores(solution, certainties)
                rankings[tags] = Ranking(solution.order, tags, solution.score, subscores)
        return tuple(rankings.values())

    def surprises(self, tags: Sequence[str]) -> list[float]:
        """How unexpected each tag of a paragraph is, and then its end, in nats."""
        return [-float(chance) for chance in log_chances(self._ngrams, [[self._symbols[tag] for tag in tags]])]

    def problem(self, pool: tuple[Item, ...]) -> Problem:
        """A pool that is not empty, as the numbers that a search needs."""
        if len(pool) > MAX_POOL:
            raise PetalsError(
                f"There are {len(pool)} propositions to order, and the limit is {MAX_POOL}. Offer fewer at once."
            )
        tags, certainties, needs, after, excludes = zip(*pool, strict=True)
        scorer = self._scorer
        always = never = 0
        if scorer.obeys_certainty:
            for index, certainty in enumerate(certainties):
                always |= (certainty >= 1) << index
                never |= (certainty <= 0) << index
        try:
            symbols = np.array([*map(self._symbols.__getitem__, tags), len(self._symbols)])
        except KeyError as error:
            hint = did_you_mean(error.args[0], self._symbols, f"The tags are {', '.join(self._symbols)}.")
            raise PetalsError(f'There is no tag called "{error.args[0]}". {hint}') from None
        contexts = self._ngrams.contexts.take(symbols, axis=0).take(symbols, axis=1)
        steps = scorer.rows.take(contexts, axis=0).take(symbols, axis=2)
        pairs = None if scorer.pairs is None else scorer.pairs[symbols[:-1, None], symbols[:-1]]
        constraints = settle(needs, after, excludes, always, never)
        return Problem(steps, contexts, pairs, scorer.gains(certainties), scorer.score, constraints)

    def _search(self, pool: tuple[Item, ...]) -> Iterator[Solution]:
        if not pool:
            return iter(())
        if len(pool) <= subsets.MAX_ITEMS:
            return subsets.search(self.problem(pool))
        return beam.search(self.problem(pool), self._width)

    def _best(self, pool: tuple[Item, ...]) -> tuple[int, ...]:
        best = next(self._search(pool), None)
        return best.order if best else ()


def orderer_for(curriculum: Curriculum, settings: OrderingSettings, personality: str | None) -> Orderer:
    """A personality that has a voice and no paragraphs orders as the whole corpus does."""
    if personality is not None and personality not in curriculum.personalities:
        raise _unknown_personality(personality, curriculum.personalities)
    is_author = any(paragraph.author == personality for paragraph in curriculum.paragraphs)
    return Orderer(list(curriculum.tags), curriculum.paragraphs, settings, personality if is_author else None)


def _unknown_personality(name: str, known: set[str]) -> PetalsError:
    authors = sorted(known)
    choices = f"Choose from {', '.join(authors)}." if authors else "Each author in corpus/ is one, and it has none."
    return PetalsError(f'There is no personality called "{name}". {did_you_mean(name, authors, choices)}')
