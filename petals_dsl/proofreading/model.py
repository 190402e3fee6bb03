"""The trained network, run by onnxruntime."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.features import Floats
from petals_dsl.proofreading.changes import NAMES
from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.runtime import open_graph

SHIPPED_MODEL = Path(__file__).with_name("proofreader.onnx")
CHANGE, INSERT, RECASE = range(3)


class Reading(NamedTuple):
    """Places count a sentence's words, and the one after the last is its end."""

    # `gates[place, CHANGE]` is the chance that the word should change.
    gates: Floats
    # Where a gate is open, a score for each piece and then for each named change.
    changes: dict[int, Floats]
    insertions: dict[int, Floats]


class Model:
    def __init__(self, path: Path) -> None:
        cause = "This is not a model made by `petals-dsl train proofreader`."
        try:
            self._session = open_graph(path)
        except Exception as error:  # onnxruntime's errors have no base class of their own
            raise InputError(Location(str(path)), cause) from error
        about = self._session.get_modelmeta().custom_metadata_map
        if about.get("changes") != json.dumps(NAMES):
            raise InputError(Location(str(path)), cause)
        self.pieces = Pieces(about["tokenizer"])

    def read(self, words: Sequence[str], open_from: float) -> Reading:
        """One sentence at a time: int8 scales are set by all that is read together, so a batch would sway it."""
        pieces, places = self.pieces.of_sentence(words)
        floor = np.array(open_from, np.float32)
        gates, *scores = self._session.run(
            None, {"pieces": np.array(pieces), "places": np.array(places), "floor": floor}
        )
        changes, insertions = (
            dict(zip(np.flatnonzero(gates[:, gate] >= floor).tolist(), scores[gate], strict=True))
            for gate in (CHANGE, INSERT)
        )
        return Reading(gates, changes, insertions)


def chances(scores: Floats) -> Floats:
    powers: Floats = np.exp(scores - scores.max())
    powers /= powers.sum()
    return powers


@cache
def shipped_model() -> Model:
    return Model(SHIPPED_MODEL)
