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

# Of the prior. A few examples are chosen with care, so each is trusted more than one of thousands.
_LEAST_VARIANCE, _VARIANCE_FOR_ONE_EXAMPLE = 1.5, 600
_BEAM_WIDTH = 28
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


class _Hypothesis(NamedTuple, Generic[State]):
    score: float
    # What the attributes said so far were expected to cost. Without it, the beam puts off the rare ones until too late.
    credit: float
    choices: Words
    state: State
    remaining: Attributes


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
            state, remaining = derivation.start, example.attributes
            for choice in choices:
                local = predicates(derivation.context(state))
                yield Event(with_attributes(local, remaining), choice, allowed(remaining)), Event(local, choice)
                state, remaining = derivation.advance(state, choice) or state, _after(choice, remaining)

    def generate(self, attributes: Iterable[str], count: int = 1) -> list[Phrase]:
        """Up to `count` phrases, the likeliest first."""
        stand_ins = sorted((self._stand_in(attribute), attribute) for attribute in attributes)
        wanted = tuple(stand_in for stand_in, _ in stand_ins)
        if all(wanted):
            for attested in _ATTESTED_WITH:
                if found := self._search(wanted, count, attested):
                    best = sorted(found.items(), key=lambda item: (-item[1], item[0]))[:count]
                    return [Phrase(_restored(words, stand_ins), math.exp(score)) for words, score in best]
        return []

    def _stand_in(self, attribute: str) -> str:
        """Itself if any example has it, or else the commonest attribute of its group or its kind, or else ""."""
        return next(
            (known for part in (str, group_of, kind_of) for known in self._known if part(known) == part(attribute)), ""
        )

    def _search(self, attributes: Attributes, count: int, attested: int) -> dict[Words, float]:
        """Phrases with their log chances. One with several trees has that of the likeliest."""
        derivation = self._derivation
        beam = [_Hypothesis(0.0, 0.0, (), derivation.start, attributes)]
        known: dict[tuple[Words, Attributes], Floats] = {}
        found: dict[Words, float] = {}
        for _ in range(self._max_steps):
            keys = [(derivation.context(each.state), each.remaining) for each in beam]
            if new := [key for key in dict.fromkeys(keys) if key not in known]:
                known.update(zip(new, self._chances(new, attested), strict=True))
            floor = sorted(found.values())[-count] if len(found) >= count else -math.inf
            extensions = self._extensions(beam, np.array([known[key] for key in keys]), floor)
            beam = []
            futures: Counter[tuple[State, Attributes]] = Counter()
            for parent, choice, score, credit in extensions:
                state, remaining = derivation.advance(parent.state, choice), _after(choice, parent.remaining)
                if state is None:
                    if not remaining:
                        words = derivation.words((*parent.choices, choice))
                        found[words] = max(score, found.get(words, score))
                # Hypotheses with the same future keep their order, so no more than `count` of them can be wanted.
                elif futures[state, remaining] < count:
                    futures[state, remaining] += 1
                    beam.append(_Hypothesis(score, credit, (*parent.choices, choice), state, remaining))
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

    def _chances(self, keys: Sequence[tuple[Words, Attributes]], attested: int) -> Floats:
        """The log chance of each choice, or minus infinity where it may not be made."""
        contexts = [self._derivation.predicates(context) for context, _ in keys]
        scores = self._model.scores(
            [_with_attributes(local, key[1]) for local, key in zip(contexts, keys, strict=True)]
        )
        chances = log_softmax(scores + np.array([self._barred(remaining) for _, remaining in keys]))
        chances = (1 - _FLUENCY) * chances + _FLUENCY * log_softmax(self._blind.scores(contexts))
        unseen = np.ones(chances.shape, dtype=bool)
        for row, predicates in enumerate(contexts):
            unseen[row, self._model.seen_with(predicates[attested])] = False
        chances[unseen | self._too_rare] = -np.inf
        return chances


def _with_attributes(local: Words, remaining: Attributes) -> Words:
    """The predicates, and each chief one with each fact about what is still to be said."""
    return *local, *[f"{predicate} {fact}" for fact in _facts(remaining) for predicate in local[:3]]


@lru_cache(maxsize=4096)
def _facts(remaining: Attributes) -> Words:
    return *dict.fromkeys((*remaining, *map(group_of, remaining))), "=" + "".join(remaining)


def _restored(words: Words, stand_ins: Sequence[tuple[str, str]]) -> Words:
    restored = list(words)
    for stand_in, attribute in stand_ins:
        if stand_in != attribute:
            last = max(index for index, word in enumerate(restored) if attribute_of(word) == stand_in)
            restored[last] = attribute
    return tuple(restored)


def _after(choice: str, remaining: Attributes) -> Attributes:
    if not (attribute := attribute_of(choice)):
        return remaining
    index = remaining.index(attribute)
    return remaining[:index] + remaining[index + 1 :]
