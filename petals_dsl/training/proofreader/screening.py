"""Fits the screen, which lets a word that is plainly right skip the network's last layer."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from petals_dsl.english.features import Floats
from petals_dsl.runtime import open_graph
from petals_dsl.training.proofreader.examples import Example
from petals_dsl.training.proofreader.exporting import export

_PENALTY = 30
_STEPS = 10


def with_screen(weights: Mapping[str, Floats], heads: int, examples: Iterable[Example]) -> dict[str, Floats]:
    """It foretells the network's own gates from what goes into that layer, so the examples' answers are not used."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "unscreened.onnx")).write_bytes(export(weights, heads, ""))
        session = open_graph(path)
    floor = np.array(1, np.float32)
    given = ({"pieces": np.array(each.pieces), "places": np.array(each.places), "floor": floor} for each in examples)
    gates, states = map(
        np.concatenate, zip(*(session.run(["gates", "unscreened"], each) for each in given), strict=True)
    )
    inputs = np.column_stack([states, np.ones(len(states), np.float32)])
    rows = np.stack([_regressed(inputs, gate) for gate in gates.T])
    return {**weights, "screen.weight": rows[:, :-1], "screen.bias": rows[:, -1]}


def _regressed(inputs: Floats, chances: Floats) -> Floats:
    """Logistic regression by Newton's method. The last input is always 1, and has no penalty."""
    weights = np.zeros(inputs.shape[1], np.float32)
    penalty = np.diag([_PENALTY] * (len(weights) - 1) + [0])
    for _ in range(_STEPS):
        guessed = (1 + np.tanh(inputs @ weights / 2)) / 2
        scaled = inputs * np.sqrt(guessed * (1 - guessed))[:, None]
        weights -= np.linalg.solve(scaled.T @ scaled + penalty, inputs.T @ (guessed - chances) + penalty @ weights)
    return weights
