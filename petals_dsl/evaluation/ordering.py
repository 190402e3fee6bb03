"""The experiment of the thesis's chapter 6, and its counterpart on a fixed test set."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from petals_dsl.curriculum.corpus import Paragraph
from petals_dsl.diagnostics import PetalsError
from petals_dsl.evaluation.ordering_scores import Case, Scores, Tags, case_of, score
from petals_dsl.planning.ordering import Item, Orderer
from petals_dsl.sequence.settings import MODELS, SCORERS, OrderingSettings

FOLDS = 10
DUMMY_CERTAINTY = 0.5
# How many of an author's paragraphs stand for a newcomer's first few.
FEW = 20
# The precedence model's closure is cubic in this.
MAX_TAGS = 1000
RANDOM = "random"
_RANDOM_DRAWS = 20
_MAX_AUTHORS = 8

# Paragraphs to learn from, and the cases to answer.
_Split = tuple[Sequence[Paragraph], Sequence[Case]]


class AuthorScores(NamedTuple):
    """How well one author's unseen paragraphs are foretold, without and with their personality."""

    author: str
    # How many of their paragraphs were learnt from.
    known: int
    exact_pooled: float
    exact_personal: float
    # Unlike the exact share, these also judge the choice of tags and the length. Lower is better.
    perplexity_pooled: float
    perplexity_personal: float


class Results(NamedTuple):
    cases: int
    # For each condition, the scores of each system. The first condition is the main one.
    conditions: dict[str, dict[str, Scores]]
    # The system that the main figures are for.
    headline: str
    authors: tuple[AuthorScores, ...]

    @property
    def scores(self) -> Scores:
        return next(iter(self.conditions.values()))[self.headline]


def cross_validate(paragraphs: Sequence[Paragraph], settings: OrderingSettings, dummies: Tags, longest: int) -> Results:
    """Tests on each paragraph of at most `longest` tags, not all alike, having learnt from the other nine folds."""
    tags = _vocabulary([dummies, *(paragraph.tags for paragraph in paragraphs)])
    splits = [(_outside(paragraphs, fold), _cases(paragraphs[fold::FOLDS], longest)) for fold in range(FOLDS)]
    count = sum(len(cases) for _, cases in splits)
    if count < FOLDS:
        raise PetalsError(
            f"{FOLDS} folds need {FOLDS} paragraphs of 2 to {longest} tags that are not all alike. "
            f"This corpus has {count}."
        )
    systems = _systems(settings)
    # With nothing to leave out, the thesis lets Value rule and turns Brevity off.
    whole = {name: replace(system, value_weight=100, brevity_weight=0) for name, system in systems.items()}
    conditions = {
        "with dummies": _compare(tags, splits, systems, dummies),
        "without dummies": _compare(tags, splits, whole, ()),
    }
    return Results(count, conditions, _name(settings), tuple(_authors(tags, paragraphs, settings, longest)))


def held_out(train: Sequence[Paragraph], test: Sequence[Case], settings: OrderingSettings) -> Results:
    """Each model orders all the tags of each case. The headline is the model that does best."""
    if not train or not test:
        raise PetalsError(f"The {'test' if train else 'training'} file holds no orders.")
    tags = _vocabulary(each.tags for group in (train, test) for each in group)
    systems = [replace(settings, scorer="log-odds", model=model) for model in MODELS]
    scores = _compare(tags, [(train, test)], {_name(system): system for system in systems}, ())
    best = max(map(_name, systems), key=lambda name: scores[name].exact)
    return Results(len(test), {"held out": scores}, best, ())


def _name(settings: OrderingSettings) -> str:
    return f"{settings.scorer}, {settings.model}"


def _systems(settings: OrderingSettings) -> dict[str, OrderingSettings]:
    systems = [replace(settings, scorer="log-odds", model=model) for model in MODELS]
    systems += [replace(settings, scorer=scorer) for scorer in SCORERS]
    return {_name(system): system for system in systems}


def _vocabulary(groups: Iterable[Tags]) -> list[str]:
    tags = sorted({tag for group in groups for tag in group})
    if len(tags) > MAX_TAGS:
        raise PetalsError(f"This data has {len(tags):,} different tags, and the limit is {MAX_TAGS:,}.")
    return tags


def _outside(paragraphs: Sequence[Paragraph], fold: int) -> list[Paragraph]:
    return [paragraph for index, paragraph in enumerate(paragraphs) if index % FOLDS != fold]


def _cases(paragraphs: Iterable[Paragraph], longest: int) -> list[Case]:
    return [case_of(tags) for _, tags in paragraphs if len(tags) <= longest and len(set(tags)) > 1]


def _compare(
    tags: Sequence[str], splits: Sequence[_Split], systems: dict[str, OrderingSettings], dummies: Tags
) -> dict[str, Scores]:
    scores = {
        name: score(
            answer for train, cases in splits for answer in _answer(Orderer(tags, train, settings), cases, dummies)
        )
        for name, settings in systems.items()
    }
    return scores | {RANDOM: score(_guess([case for _, cases in splits for case in cases], dummies))}


def _answer(orderer: Orderer, cases: Iterable[Case], dummies: Tags = ()) -> Iterator[tuple[Case, Tags]]:
    for case in cases:
        pool = (*(Item(tag, 1) for tag in case.tags), *(Item(tag, DUMMY_CERTAINTY) for tag in dummies))
        yield case, tuple(pool[index].tag for index in orderer.order(pool))


def _guess(cases: Sequence[Case], dummies: Tags) -> Iterator[tuple[Case, Tags]]:
    """Says each dummy as often as its certainty says, and shuffles."""
    random = Random(0)
    for case in list(cases) * _RANDOM_DRAWS:
        tags = [*case.tags, *(tag for tag in dummies if random.random() < DUMMY_CERTAINTY)]
        random.shuffle(tags)
        yield case, tuple(tags)


def _authors(
    tags: Sequence[str], paragraphs: Sequence[Paragraph], settings: OrderingSettings, longest: int
) -> Iterator[AuthorScores]:
    """What a personality adds for the chief authors, when the corpus has `FEW` of their paragraphs, and has all."""
    for author, count in Counter(paragraph.author for paragraph in paragraphs).most_common(_MAX_AUTHORS):
        own = [paragraph for paragraph in paragraphs if paragraph.author == author]
        others = [paragraph for paragraph in paragraphs if paragraph.author != author]
        if not others or count < 2 * FEW or not _cases(own, longest):
            continue
        every = [_outside(own, fold) for fold in range(FOLDS)]
        few = [Random(fold).sample(known, FEW) for fold, known in enumerate(every)]
        for folds in (few, every):
            pooled, personal = (
                _fit([Orderer(tags, others + known, settings, name) for known in folds], own, longest)
                for name in (None, author)
            )
            yield AuthorScores(author, len(folds[0]), pooled[0], personal[0], pooled[1], personal[1])


def _fit(orderers: Sequence[Orderer], paragraphs: Sequence[Paragraph], longest: int) -> tuple[float, float]:
    """The exact share and the perplexity, with one orderer for each fold."""
    folds = [(orderer, paragraphs[fold::FOLDS]) for fold, orderer in enumerate(orderers)]
    answers = [answer for orderer, held in folds for answer in _answer(orderer, _cases(held, longest))]
    surprises = [each for orderer, held in folds for _, tags in held for each in orderer.surprises(tags)]
    return score(answers).exact, exp(fmean(surprises))
