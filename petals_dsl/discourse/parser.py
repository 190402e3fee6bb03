"""A discourse parser in HILDA's design: a segmenter, and a greedy tree builder with two classifiers."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from petals_dsl.discourse.boundaries import boundary_features
from petals_dsl.discourse.building import Subtree, build, leaves
from petals_dsl.discourse.pairs import Unit, Units
from petals_dsl.dsl.primitives.wordforms import text_of
from petals_dsl.model import Sentence
from petals_dsl.model.discourse import Join, Nuclearity, Tree
from petals_dsl.sequence.maxent import Maxent

YES, NO = "yes", "no"
# Boundaries are rare, so F1 is best a little below even odds.
_BOUNDARY_CHANCE = 0.4


class DiscourseParser(NamedTuple):
    # Whether a unit starts at a word.
    segmenter: Maxent
    # Whether two neighbours are joined.
    structure: Maxent
    # How they are joined. An outcome is a nuclearity and a relation, such as "NS elaboration".
    labeller: Maxent

    def segment(self, sentences: Iterable[Sentence], chance: float = _BOUNDARY_CHANCE) -> list[Unit]:
        """Every word is in one unit, and no unit crosses a sentence's end."""
        units: list[Unit] = []
        for sentence in sentences:
            odds = _log_odds(self.segmenter, boundary_features(sentence))
            cuts = [index for index, each in enumerate(odds, 1) if each > math.log(chance / (1 - chance))]
            units += [sentence.words[start:end] for start, end in pairwise([0, *cuts, len(sentence.words)])]
        return units

    def join(self, units: Sequence[Unit]) -> Tree:
        """Each sentence gets its own subtree first, as Kuyten et al. advise."""
        if not units:
            return Tree((), ())
        text, joins = Units(units), list[Join]()

        def score(left: Subtree, right: Subtree) -> float:
            return _log_odds(self.structure, [text.features(left, right)])[0]

        def label(left: Subtree, right: Subtree) -> tuple[Nuclearity, str]:
            best = self.labeller.outcomes[int(self.labeller.scores([text.features(left, right)]).argmax())]
            return cast(Nuclearity, best[:2]), best[3:]

        build([build(leaves(*span), score, label, joins) for span in text.sentences], score, label, joins)
        return Tree(tuple(map(text_of, units)), tuple(joins))

    def as_npz(self) -> bytes:
        arrays: dict[str, Any] = {}
        for name, model in self._asdict().items():
            for key in ("predicates", "outcomes"):
                arrays[f"{name}.{key}"] = np.frombuffer("\n".join(getattr(model, key)).encode(), np.uint8)
            arrays[f"{name}.sizes"] = np.diff(model.starts).astype(np.uint16)
            arrays[f"{name}.targets"] = model.targets.astype(np.uint16)
            arrays[f"{name}.weights"] = model.weights.astype(np.float16)
        np.savez_compressed(file := io.BytesIO(), **arrays)
        return file.getvalue()


@cache
def shipped_parser() -> DiscourseParser:
    with np.load(Path(__file__).with_name("discourse.npz"), allow_pickle=False) as arrays:
        return DiscourseParser(
            *(
                Maxent(
                    arrays[f"{name}.predicates"].tobytes().decode().split("\n"),
                    arrays[f"{name}.outcomes"].tobytes().decode().split("\n"),
                    np.insert(arrays[f"{name}.sizes"].cumsum(dtype=np.int64), 0, 0),
                    arrays[f"{name}.targets"].astype(np.int64),
                    arrays[f"{name}.weights"].astype(np.float64),
                )
                for name in DiscourseParser._fields
            )
        )


def _log_odds(model: Maxent, contexts: Sequence[Iterable[str]]) -> list[float]:
    signs = np.array([1 if outcome == YES else -1 for outcome in model.outcomes])
    return list(model.scores(contexts) @ signs)
