"""The trained network as an int8 ONNX graph that reads one sentence.

It is written node by node, so that the embeddings are stored once for their two uses, and words are chosen only where
a gate is open.
"""

# onnx is an optional extra, so the type checker may not find it.
# mypy: disable-error-code="import-not-found"

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from petals_dsl.english.features import Floats
from petals_dsl.proofreading.changes import NAMES
from petals_dsl.runtime import quantised

_RUNTIME = "com.microsoft"
_EPSILON = 1e-5
# RoBERTa's first two positions are for padding.
_FIRST_POSITION = 2


def export(weights: Mapping[str, Floats], heads: int, tokenizer_json: str) -> bytes:
    graph = _Graph(weights)
    rows, row_scales = quantised(weights["encoder.embeddings.word_embeddings.weight"])
    table, scales = graph.constant(rows), graph.constant(row_scales)
    states = _embed(graph, table, scales)
    for layer in range(sum(name.endswith("query.weight") for name in weights)):
        states = _attend(graph, states, f"encoder.encoder.layer.{layer}.", heads)
    states = graph.add("Gather", graph.add("Gather", states, graph.constant(np.array(0))), "places")
    gates = graph.add("Sigmoid", graph.exact_linear(states, "gates"), output="gates")
    is_open = graph.add("GreaterOrEqual", gates, "floor")
    by_piece = graph.add("Transpose", table)
    for gate, (chooser, output) in enumerate((("changer", "changes"), ("inserter", "insertions"))):
        chosen = graph.add(
            "Compress", states, graph.add("Gather", is_open, graph.constant(np.array(gate)), axis=1), axis=0
        )
        chosen = graph.add("Gelu", graph.linear(chosen, f"{chooser}.dense"), domain=_RUNTIME)
        chosen = graph.add("LayerNormalization", chosen, *graph.affine(f"{chooser}.norm"), epsilon=_EPSILON)
        pieces = graph.int8_product(chosen, by_piece, scales, weights[f"{chooser}.piece_bias"])
        graph.add("Concat", pieces, graph.exact_linear(chosen, f"{chooser}.named"), axis=1, output=output)
    return graph.saved({"tokenizer": tokenizer_json, "changes": json.dumps(NAMES)})


def _embed(graph: "_Graph", table: str, scales: str) -> str:
    prefix = "encoder.embeddings."
    rows = graph.add("Cast", graph.add("Gather", table, "pieces"), to=TensorProto.FLOAT)
    row_scales = graph.add("Unsqueeze", graph.add("Gather", scales, "pieces"), graph.constant(np.array([1])))
    positions = graph.weights[prefix + "position_embeddings.weight"][_FIRST_POSITION:]
    positions = positions + graph.weights[prefix + "token_type_embeddings.weight"][0]
    first = graph.constant(np.array([0]))
    used = graph.add("Slice", graph.constant(positions.astype(np.float16)), first, graph.add("Shape", "pieces"))
    summed = graph.add("Add", graph.add("Mul", rows, row_scales), graph.add("Cast", used, to=TensorProto.FLOAT))
    normalised = graph.add("LayerNormalization", summed, *graph.affine(prefix + "LayerNorm"), epsilon=_EPSILON)
    return graph.add("Unsqueeze", normalised, first)


def _attend(graph: "_Graph", states: str, layer: str, heads: int) -> str:
    def added(before: str, inner: str, name: str) -> str:
        outer, norm = graph.linear(inner, f"{layer}{name}.dense"), graph.affine(f"{layer}{name}.LayerNorm")
        return graph.add("SkipLayerNormalization", outer, before, *norm, epsilon=_EPSILON, domain=_RUNTIME)

    asked = (graph.linear(states, f"{layer}attention.self.{part}") for part in ("query", "key", "value"))
    states = added(
        states, graph.add("MultiHeadAttention", *asked, num_heads=heads, domain=_RUNTIME), "attention.output"
    )
    return added(
        states, graph.add("Gelu", graph.linear(states, layer + "intermediate.dense"), domain=_RUNTIME), "output"
    )


class _Graph:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = weights
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, name := f"constant{len(self._constants)}"))
        return name

    def add(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def affine(self, name: str) -> tuple[str, str]:
        return self.constant(self.weights[name + ".weight"]), self.constant(self.weights[name + ".bias"])

    def exact_linear(self, states: str, name: str) -> str:
        return self.add("Gemm", states, *self.affine(name), transB=1)

    def linear(self, states: str, name: str) -> str:
        rows, scales = quantised(self.weights[name + ".weight"])
        return self.int8_product(states, self.constant(rows.T), self.constant(scales), self.weights[name + ".bias"])

    def int8_product(self, states: str, matrix: str, scales: str, bias: Floats) -> str:
        return self.add("DynamicQuantizeMatMul", states, matrix, scales, "", self.constant(bias), domain=_RUNTIME)

    def saved(self, metadata: dict[str, str]) -> bytes:
        value = helper.make_tensor_value_info
        inputs = [value(name, TensorProto.INT64, [name]) for name in ("pieces", "places")]
        outputs = [value(name, TensorProto.FLOAT, [None, None]) for name in ("gates", "changes", "insertions")]
        inputs.append(value("floor", TensorProto.FLOAT, []))
        graph = helper.make_graph(self._nodes, "proofreader", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        helper.set_model_props(model, metadata)
        return bytes(model.SerializeToString())
