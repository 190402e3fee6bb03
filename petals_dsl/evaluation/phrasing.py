"""The generation paper's experiment, on each distinct set of attributes of a test file."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from petals_dsl.evaluation.phrasing_data import NOUN, Flight
from petals_dsl.realization.generators import GENERATORS
from petals_dsl.sequence.derivations import Example, Words, attribute_of

MEASURES = ("answered", "attributes_right", "matched")


class Case(NamedTuple):
    """One set of attributes."""

    # The test phrases that have it.
    references: list[Flight]
    novel: bool
    # Each generator's best phrase, which is empty if it has none.
    outputs: dict[str, Words]

    def passes(self, generator: str, measure: str) -> bool:
        words = self.outputs[generator]
        if measure == "attributes_right":
            return bool(words) and Example(words).attributes == self.references[0].example.attributes
        return bool(words) and (measure == "answered" or any(words == each.example.words for each in self.references))

    def values(self) -> list[tuple[str, str]]:
        """The attributes of the first reference, each with its value."""
        example, values = self.references[0]
        said = zip(map(attribute_of, example.words), values, strict=True)
        return sorted(((name, value) for name, value in said if name not in ("", NOUN)), key=lambda pair: pair[0])

    def filled(self, generator: str) -> str:
        """The generator's phrase with those values in it."""
        waiting = defaultdict(list)
        for name, value in self.values():
            waiting[name].append(value)
        return " ".join(
            waiting[word].pop(0) if waiting[word] else word.removeprefix(NOUN) for word in self.outputs[generator]
        )


def run(train: Sequence[Flight], test: Sequence[Flight]) -> list[Case]:
    examples = [flight.example for flight in train]
    generators = {name: learn(examples) for name, learn in GENERATORS.items()}
    seen = {example.attributes for example in examples}
    references = defaultdict(list)
    for flight in test:
        references[flight.example.attributes].append(flight)
    return [
        Case(
            flights,
            attributes not in seen,
            {
                name: next((phrase.words for phrase in each.generate(attributes)), ())
                for name, each in generators.items()
            },
        )
        for attributes, flights in references.items()
    ]


def parts(cases: Sequence[Case]) -> dict[str, list[Case]]:
    return {"seen": [case for case in cases if not case.novel], "novel": [case for case in cases if case.novel]}


def metrics(cases: Sequence[Case]) -> dict[str, float | None]:
    """Shares of the sets, such as "nlg2_novel_answered". A share of no sets is None."""
    return {
        f"{generator}_{part}_{measure}": fmean(case.passes(generator, measure) for case in some) if some else None
        for generator in GENERATORS
        for part, some in parts(cases).items()
        for measure in MEASURES
    }
