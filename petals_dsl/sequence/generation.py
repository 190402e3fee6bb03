"""Learns a derivation's choices from examples, and searches by beam for the likeliest phrases."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import Generic, NamedTuple

import numpy as np

from petals_dsl.sequence.derivations import (
    Attributes,
    Derivation,
    Example,
    State,
    Words,
    attribute_of,
    group_of,
    kind_of,
)
from petals_dsl.sequence.maxent import Event, log_softmax, train
from petals_dsl.sequence.ngrams import Floats
from petals_dsl.sequence.reranking import Reranker

# Of the prior. A few examples are chosen with care, so each is trusted more than one of thousands.
_LEAST_VARIANCE, _VARIANCE_FOR_ONE_EXAMPLE = 1.5, 600
_BEAM_WIDTH = 22
# The search seeks this many phrases to rerank, while their log chances are within this margin of the best.
_CANDIDATES, _MARGIN = 10, 4.0
# The weight of a second model that is blind to the attributes. Alone, the first finds any step likely, however odd,
# when one attribute is left and there is no other choice.
_FLUENCY = 0.25
# A word is never said if the examples have it less often than this, on average.
_RAREST = 0.002
# Each choice must have been seen in training with this predicate of its context; failing that, with the widest.
_ATTESTED_WITH = (2, -1)


class Phrase(NamedTuple):
    words: Words
    probability: float


class _Progress(NamedTuple):
    remaining: Attributes
    # The words that have said the other attributes, sorted.
    said: Words = ()

    def after(self, choice: str) -> "_Progress":
        if not (attribute := attribute_of(choice)):
            return self
        index = self.remaining.index(attribute)
        return _Progress(self.remaining[:index] + self.remaining[index + 1 :], tuple(sorted((*self.said, choice))))


class _Hypothesis(NamedTuple, Generic[State]):
    score: float
    # What the attributes said so far were expected to cost. Without it, the beam puts off the rare ones until too late.
    credit: float
    choices: Words
    state: State
    progress: _Progress


class Learned(Generic[State]):
    """Says each attribute that it is given exactly once, and no other."""

    def __init__(self, derivation: Derivation[State], examples: Sequence[Example]) -> None:
        self._derivation = derivation
        derived = [tuple(derivation.choices(example)) for example in examples]
        counts = Counter(choice for choices in derived for choice in choices)
        self._outcomes = sorted(counts)
        self._says = list(map(attribute_of, self._outcomes))
        self._max_steps = 2 * max(map(len, derived))
        events = list(self._events(examples, derived))
        variance = max(_LEAST_VARIANCE, _VARIANCE_FOR_ONE_EXAMPLE / len(examples))
        self._model, self._blind = (train(each, variance) for each in zip(*events, strict=True))
        self._reranker = Reranker(examples)
        self._known = [attribute_of(choice) for choice, _ in counts.most_common() if attribute_of(choice)]
        shares = np.array([counts[outcome] for outcome in self._outcomes]) / len(examples)
        is_attribute = np.array(self._says) != ""
        self._too_rare = ~is_attribute & (shares < _RAREST)
        self._credits = is_attribute * (1.5 - np.log(np.minimum(shares, 1)) / 2)
        self._barred = lru_cache(4096)(lambda remaining: np.where(self._possible(remaining), 0, -np.inf))

    def _possible(self, remaining: Attributes) -> list[bool]:
        return [not attribute or attribute in remaining for attribute in self._says]

    def _events(self, examples: Sequence[Example], derived: Sequence[Words]) -> Iterator[tuple[Event, Event]]:
        """Each choice as the model sees it, and as the blind one does."""
        derivation = self._derivation
        predicates, with_attributes = cache(derivation.predicates), cache(_with_attributes)
        allowed = cache(lambda remaining: frozenset(compress(self._outcomes, self._possible(remaining))))
        for example, choices in zip(examples, derived, strict=True):
            state, progress = derivation.start, _Progress(example.attributes)
            for choice in choices:
                local = predicates(derivation.context(state))
                yield Event(with_attributes(local, progress), choice, allowed(progress.remaining)), Event(local, choice)
                state, progress = derivation.advance(state, choice) or state, progress.after(choice)

    def generate(self, attributes: Iterable[str], count: int = 1) -> list[Phrase]:
        """Up to `count` phrases, the likeliest first."""
        stand_ins = sorted((self._stand_in(attribute), attribute) for attribute in attributes)
        wanted = tuple(stand_in for stand_in, _ in stand_ins)
        if all(wanted):
            for attested in _ATTESTED_WITH:
                if found := self._search(wanted, count, attested):
                    best = sorted(self._reranked(found), key=lambda item: (-item[1], item[0]))[:count]
                    return [Phrase(_restored(words, stand_ins), math.exp(score)) for words, score in best]
        return []

    def _reranked(self, found: dict[Words, float]) -> Iterator[tuple[Words, float]]:
        """The same phrases, with their total chance shared out anew."""
        scores = np.array(list(found.values()))
        shares = log_softmax(scores + np.array([list(map(self._reranker.merit, found))]))[0]
        return zip(found, (shares + np.logaddexp.reduce(scores)).tolist(), strict=True)

    def _stand_in(self, attribute: str) -> str:
        """Itself if any example has it, or else the commonest attribute of its group or its kind, or else ""."""
        return next(
            (known for part in (str, group_of, kind_of) for known in self._known if part(known) == part(attribute)), ""
        )

    def _search(self, attributes: Attributes, count: int, attested: int) -> dict[Words, float]:
        """Phrases with their log chances. One with several trees has that of the likeliest."""
        derivation = self._derivation
        beam = [_Hypothesis(0.0, 0.0, (), derivation.start, _Progress(attributes))]
        known: dict[tuple[Words, _Progress], Floats] = {}
        found: dict[Words, float] = {}
        for _ in range(self._max_steps):
            keys = [(derivation.context(each.state), each.progress) for each in beam]
            if new := [key for key in dict.fromkeys(keys) if key not in known]:
                known.update(zip(new, self._chances(new, attested), strict=True))
            extensions = self._extensions(beam, np.array([known[key] for key in keys]), _floor(found.values(), count))
            beam = []
            futures: Counter[tuple[State, _Progress]] = Counter()
            for parent, choice, score, credit in extensions:
                state, progress = derivation.advance(parent.state, choice), parent.progress.after(choice)
                if state is None:
                    if not progress.remaining:
                        words = derivation.words((*parent.choices, choice))
                        found[words] = max(score, found.get(words, score))
                # Hypotheses with the same future keep their order, so only so many of them can be wanted.
                elif futures[state, progress] < max(count, _CANDIDATES):
                    futures[state, progress] += 1
                    beam.append(_Hypothesis(score, credit, (*parent.choices, choice), state, progress))
                    if len(beam) == _BEAM_WIDTH:
                        break
            if not beam:
                break
        return found

    def _extensions(
        self, beam: Sequence[_Hypothesis[State]], chances: Floats, floor: float
    ) -> Iterator[tuple[_Hypothesis[State], str, float, float]]:
        """Each hypothesis with each choice that keeps it above `floor`, and the new score and credit. Best first."""
        so_far = np.array([each[:2] for each in beam])
        scores = chances + so_far[:, :1]
        rows, columns = np.nonzero(scores > floor)
        scores, credits = scores[rows, columns], so_far[rows, 1] + self._credits[columns]
        for index in np.argsort(-scores - credits, kind="stable").tolist():
            yield beam[rows[index]], self._outcomes[columns[index]], float(scores[index]), float(credits[index])

    def _chances(self, keys: Sequence[tuple[Words, _Progress]], attested: int) -> Floats:
        """The log chance of each choice, or minus infinity where it may not be made."""
        contexts = [self._derivation.predicates(context) for context, _ in keys]
        scores = self._model.scores(
            [_with_attributes(local, key[1]) for local, key in zip(contexts, keys, strict=True)]
        )
        chances = log_softmax(scores + np.array([self._barred(progress.remaining) for _, progress in keys]))
        chances = (1 - _FLUENCY) * chances + _FLUENCY * log_softmax(self._blind.scores(contexts))
        unseen = np.ones(chances.shape, dtype=bool)
        for row, predicates in enumerate(contexts):
            unseen[row, self._model.seen_with(predicates[attested])] = False
        chances[unseen | self._too_rare] = -np.inf
        return chances


def _floor(scores: Iterable[float], count: int) -> float:
    """What a phrase must beat to be one of the `count` best, or a candidate."""
    best = [*sorted(scores, reverse=True), *[-math.inf] * max(count, _CANDIDATES)]
    return min(best[count - 1], max(best[_CANDIDATES - 1], best[0] - _MARGIN))


def _with_attributes(local: Words, progress: _Progress) -> Words:
    """The predicates, and each chief one with each fact about the attributes."""
    return *local, *[f"{predicate} {fact}" for fact in _facts(progress) for predicate in local[:3]]


@lru_cache(maxsize=4096)
def _facts(progress: _Progress) -> Words:
    remaining, said = progress
    # An attribute that comes again needs a link, and the form that one took can decide a verb's, much later.
    past = [f"said {word}" for word in said if word in remaining or word != attribute_of(word)]
    return *dict.fromkeys((*remaining, *map(group_of, remaining), *past)), "=" + "".join(remaining)


def _restored(words: Words, stand_ins: Sequence[tuple[str, str]]) -> Words:
    restored = list(words)
    for stand_in, attribute in stand_ins:
        if stand_in != attribute:
            last = max(index for index, word in enumerate(restored) if attribute_of(word) == stand_in)
            restored[last] = attribute
    return tuple(restored)
