"""The trained network as an int8 ONNX graph that reads one sentence.

It is written node by node, so that the embeddings are stored once for their two uses, and words are chosen only where
a gate is open.
"""

# onnx is an optional extra, so the type checker may not find it.
# mypy: disable-error-code="import-not-found"

import json
from collections.abc import Mapping, Sequence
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
# The chance of an error that the screen must see in a word.
_LEAST_DOUBT = 0.03


def export(weights: Mapping[str, Floats], heads: int, tokenizer_json: str) -> bytes:
    """With no screen among the weights, what a screen would see is the further output `unscreened`."""
    graph = _Graph(weights)
    rows, row_scales = quantised(weights["encoder.embeddings.word_embeddings.weight"])
    table, scales = graph.constant(rows), graph.constant(row_scales)
    states = _embed(graph, table, scales)
    *layers, last = (f"encoder.encoder.layer.{n}." for n in range(sum("query.bias" in name for name in weights)))
    for layer in layers:
        states = _attend(graph, states, states, layer, heads)
    words = graph.add("Gather", states, "places", output="unscreened")
    if "screen.weight" in weights:
        words, gates = _screened(graph, words, states, last, heads)
    else:
        words = _attend(graph, words, states, last, heads)
        gates = graph.add("Sigmoid", graph.exact_linear(words, "gates"), output="gates")
    _choose(graph, words, gates, table, scales)
    further = [] if "screen.weight" in weights else ["unscreened"]
    return graph.saved(further, {"tokenizer": tokenizer_json, "changes": json.dumps(NAMES)})


def _screened(graph: "_Graph", words: str, sentence: str, layer: str, heads: int) -> tuple[str, str]:
    """Only the words in doubt go through the last layer. The others keep the gates that the screen gave them."""
    guesses = graph.add("Sigmoid", graph.exact_linear(words, "screen"))
    doubts = graph.add("ReduceMax", guesses, axes=[1], keepdims=0)
    # Attention needs at least one word.
    least = graph.add("Min", graph.constant(np.array(_LEAST_DOUBT, np.float32)), graph.add("ReduceMax", doubts))
    rows = graph.add("Transpose", graph.add("NonZero", graph.add("GreaterOrEqual", doubts, least)))
    doubted = _attend(graph, graph.add("GatherND", words, rows), sentence, layer, heads)
    gates = graph.add("Sigmoid", graph.exact_linear(doubted, "gates"))
    return graph.add("ScatterND", words, rows, doubted), graph.add("ScatterND", guesses, rows, gates, output="gates")


def _choose(graph: "_Graph", states: str, gates: str, table: str, scales: str) -> None:
    is_open = graph.add("GreaterOrEqual", gates, "floor")
    choosers = {}
    for gate, chooser in enumerate(("changer", "inserter")):
        its_own = graph.add("Gather", is_open, graph.constant(np.array(gate)), axis=1)
        chosen = graph.linear(graph.add("Compress", states, its_own, axis=0), f"{chooser}.dense")
        choosers[chooser] = graph.normalised(graph.add("Gelu", chosen, domain=_RUNTIME), f"{chooser}.norm")
    # One product for both, as fetching the vocabulary takes longer than multiplying by it.
    both = graph.add("Concat", *choosers.values(), axis=0)
    both = graph.add("DynamicQuantizeMatMul", both, graph.add("Transpose", table), scales, domain=_RUNTIME)
    middle = graph.add("Shape", choosers["changer"], end=1)
    halves = (graph.constant(np.array([0])), middle), (middle, graph.add("Shape", both, end=1))
    for (chooser, chosen), half, output in zip(choosers.items(), halves, ("changes", "insertions"), strict=True):
        bias = graph.constant(graph.weights[f"{chooser}.piece_bias"])
        pieces = graph.add("Add", graph.add("Slice", both, *half), bias)
        graph.add("Concat", pieces, graph.exact_linear(chosen, f"{chooser}.named"), axis=1, output=output)


def _embed(graph: "_Graph", table: str, scales: str) -> str:
    prefix = "encoder.embeddings."
    rows = graph.add("Cast", graph.add("Gather", table, "pieces"), to=TensorProto.FLOAT)
    row_scales = graph.add("Unsqueeze", graph.add("Gather", scales, "pieces"), graph.constant(np.array([1])))
    positions = graph.weights[prefix + "position_embeddings.weight"][_FIRST_POSITION:]
    positions = positions + graph.weights[prefix + "token_type_embeddings.weight"][0]
    first = graph.constant(np.array([0]))
    used = graph.add("Slice", graph.constant(positions.astype(np.float16)), first, graph.add("Shape", "pieces"))
    summed = graph.add("Add", graph.add("Mul", rows, row_scales), graph.add("Cast", used, to=TensorProto.FLOAT))
    return graph.normalised(summed, prefix + "LayerNorm")


def _attend(graph: "_Graph", states: str, sentence: str, layer: str, heads: int) -> str:
    """What a layer makes of `states`, which are some or all of those of the `sentence`."""

    def added(before: str, inner: str, name: str) -> str:
        # On a matrix, onnxruntime leaves these two apart. Its own fusion of them takes five times as long.
        summed = graph.add("Add", graph.linear(inner, f"{layer}{name}.dense"), before)
        return graph.normalised(summed, f"{layer}{name}.LayerNorm")

    own, first = layer + "attention.self.", graph.constant(np.array([0]))
    asked = graph.linear(states, own + "query"), *(graph.linear(sentence, own + part) for part in ("key", "value"))
    batch = (graph.add("Unsqueeze", each, first) for each in asked)
    heard = graph.add("Squeeze", graph.add("MultiHeadAttention", *batch, num_heads=heads, domain=_RUNTIME), first)
    states = added(states, heard, "attention.output")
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

    def normalised(self, states: str, name: str) -> str:
        return self.add("LayerNormalization", states, *self.affine(name), epsilon=_EPSILON)

    def exact_linear(self, states: str, name: str) -> str:
        return self.add("Gemm", states, *self.affine(name), transB=1)

    def linear(self, states: str, name: str) -> str:
        rows, scales = quantised(self.weights[name + ".weight"])
        matrix, steps, bias = (self.constant(each) for each in (rows.T, scales, self.weights[name + ".bias"]))
        return self.add("DynamicQuantizeMatMul", states, matrix, steps, "", bias, domain=_RUNTIME)

    def saved(self, further: Sequence[str], metadata: dict[str, str]) -> bytes:
        value = helper.make_tensor_value_info
        inputs = [value(name, TensorProto.INT64, [name]) for name in ("pieces", "places")]
        inputs.append(value("floor", TensorProto.FLOAT, []))
        names = "gates", "changes", "insertions", *further
        outputs = [value(name, TensorProto.FLOAT, [None, None]) for name in names]
        graph = helper.make_graph(self._nodes, "proofreader", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        helper.set_model_props(model, metadata)
        return bytes(model.SerializeToString())
