"""onnxruntime, as both networks use it: on one thread, in int8, and with nothing reported to its makers."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def open_graph(path: Path, weights: Mapping[str, NDArray[Any]] | None = None) -> "InferenceSession":
    """`weights` are those that the file leaves out. Such a graph is run as written, which opens it sooner."""
    # It reads this as it is imported. Otherwise it stores an identifier for the device, and sends usage reports.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # One sentence is too little work to share, and threads would not survive the fork of `--jobs`.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # Its own pool of memory is no faster, and gives nothing back.
    options.enable_cpu_mem_arena = False
    values = {
        name: onnxruntime.OrtValue.ortvalue_from_numpy(np.ascontiguousarray(weight))
        for name, weight in (weights or {}).items()
    }
    if values:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.add_external_initializers(list(values), list(values.values()))
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    # It may go on reading their memory, and does not keep them alive.
    session.borrowed = values
    return session


def quantised(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """And each row's scale. Seven bits, as eight overflow the int8 products of processors without VNNI."""
    steps = np.abs(rows)
    scales = np.maximum(steps.max(axis=-1), 1e-8) / 63
    np.rint(np.divide(rows, scales[..., None], out=steps), out=steps)
    return steps.astype(np.int8), scales
