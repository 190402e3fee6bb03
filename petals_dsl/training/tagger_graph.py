"""Writes `english/reader.onnx`. Run it as a module after a change to the network's layers or their sizes."""

# onnx is an optional extra, so the type checker may not find it.
# mypy: disable-error-code="import-not-found"

from onnx import TensorProto, helper, parser

from petals_dsl.english.model import Model, shipped_model
from petals_dsl.english.reader import GRAPH, graph_weights

_LAYERS = """
<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
reader (float[size, 1, {width}] words, int64[size, size] distances) => (float[size, ?] context, float[size, size] arcs)
<int64[3] as_steps = {{0, 1, -1}}, int64[2] as_rows = {{0, -1}}>
{{
    ways0 = com.microsoft.DynamicQuantizeLSTM <direction = "bidirectional", hidden_size = {width}> (
        words, input0, recurrent0, bias0, , , , , input0_scales, zeros, recurrent0_scales, zeros)
    steps0 = Reshape(ways0, as_steps)
    ways1 = com.microsoft.DynamicQuantizeLSTM <direction = "bidirectional", hidden_size = {width}> (
        steps0, input1, recurrent1, bias1, , , , , input1_scales, zeros, recurrent1_scales, zeros)
    ways = Add(ways0, ways1)
    context = Reshape(ways, as_rows)

    as_dependent = com.microsoft.DynamicQuantizeMatMul(
        context, arc_dependent, arc_dependent_scales, , arc_dependent_bias)
    as_head = com.microsoft.DynamicQuantizeMatMul(context, arc_head, arc_head_scales, , arc_head_bias)
    dependents = Relu(as_dependent)
    heads = Relu(as_head)
    wanted_heads = Gemm <transB = 1> (dependents, arc_match, arc_match_bias)
    wanted_distances = Gemm <transB = 1> (dependents, arc_distance, arc_distance_bias)
    nearness = GatherElements <axis = 1> (wanted_distances, distances)
    arcs = Gemm <transB = 1> (wanted_heads, heads, nearness)
}}
"""


def graph_for(model: Model) -> bytes:
    """It names each weight and gives its shape, and leaves the values out."""
    graph = parser.parse_model(_LAYERS.format(width=model.embeddings.shape[1]))
    for name, weight in graph_weights(model.weights).items():
        kind = helper.np_dtype_to_tensor_dtype(weight.dtype)
        left_out = graph.graph.initializer.add(name=name, data_type=kind, dims=weight.shape)
        left_out.data_location = TensorProto.EXTERNAL
        left_out.external_data.add(key="location", value="model")
    return bytes(graph.SerializeToString())


if __name__ == "__main__":
    GRAPH.write_bytes(graph_for(shipped_model()))
