"""The layers that read a whole sentence, in int8 on onnxruntime: a BiLSTM, and a score for every arc.

`reader.onnx` holds their graph without weights, so it serves every model. `training.tagger_graph` writes it.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from petals_dsl.english.features import Floats, distance_buckets
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.runtime import open_graph, quantised

GRAPH = Path(__file__).with_name("reader.onnx")
LAYERS = 2
_GATES_IN_ONNX_ORDER = [0, 3, 1, 2]


class Reader:
    def __init__(self, weights: Mapping[str, NDArray[np.floating]]) -> None:
        self._session = open_graph(GRAPH, graph_weights(weights))
        self._distances = distance_buckets(MAX_SENTENCE_TOKENS)

    def read(self, words: Floats) -> list[Floats]:
        """Each word in its context, and the score of each dependent with each head.

        One sentence at a time: int8 scales are set by all that is read together, so a batch would sway it.
        """
        size = len(words)
        found: list[Floats] = self._session.run(
            ["context", "arcs"], {"words": words[:, None], "distances": self._distances[:size, :size]}
        )
        return found


def graph_weights(weights: Mapping[str, NDArray[np.floating]]) -> dict[str, NDArray[Any]]:
    """PyTorch's weights, as the graph names and arranges them."""
    return dict(_graph_weights({name: weight.astype(np.float32) for name, weight in weights.items()}))


def _graph_weights(weights: Mapping[str, Floats]) -> Iterator[tuple[str, NDArray[Any]]]:
    def both_ways(layer: int, part: str) -> Floats:
        ways = np.stack([weights[f"{way}.{layer}.{part}_l0"] for way in ("forwards", "backwards")])
        return ways.reshape(2, 4, -1).take(_GATES_IN_ONNX_ORDER, axis=1).reshape(ways.shape)

    def in_int8(name: str, rows: Floats) -> Iterator[tuple[str, NDArray[Any]]]:
        matrix, scales = quantised(rows)
        yield name, matrix.swapaxes(-1, -2)
        yield f"{name}_scales", scales

    for layer in range(LAYERS):
        yield from in_int8(f"input{layer}", both_ways(layer, "weight_ih"))
        yield from in_int8(f"recurrent{layer}", both_ways(layer, "weight_hh"))
        yield f"bias{layer}", np.hstack([both_ways(layer, "bias_ih"), both_ways(layer, "bias_hh")])
    yield "zeros", np.zeros((2, len(weights["forwards.0.bias_ih_l0"])), np.int8)
    for name in ("arc_dependent", "arc_head"):
        yield from in_int8(name, weights[f"{name}.weight"])
        yield f"{name}_bias", weights[f"{name}.bias"]
    for name in ("arc_match", "arc_distance"):
        yield name, weights[f"{name}.weight"]
        yield f"{name}_bias", weights[f"{name}.bias"]
