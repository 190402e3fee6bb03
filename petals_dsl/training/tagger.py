"""Training the tagger and parser. Needs PyTorch, from the `train` extra."""

# PyTorch is an optional extra, so the type checker may not find it.
# mypy: disable-error-code="import-not-found, misc, no-untyped-call"

from collections.abc import Iterator, Sequence

import numpy as np
import torch

from petals_dsl.english.conllu_rows import Row
from petals_dsl.english.model import Model, without_zeros
from petals_dsl.training.tagger_data import TrainingData
from petals_dsl.training.tagger_network import Network

_PEAK_RATE = 5e-3
_WARM_UP = 0.01


def train_tagger(treebanks: Sequence[Sequence[Sequence[Row]]], epochs: int, seed: int) -> Iterator[tuple[Model, float]]:
    """The model and the loss per word after each epoch."""
    torch.manual_seed(seed)
    # The layers are too small to gain from more threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    data = TrainingData(treebanks, seed)
    network = Network(data.inventory)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.04, fused=True)
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    for epoch in range(epochs):
        batches = data.epoch()
        total = 0.0
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 1) / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = _PEAK_RATE * min(progress / _WARM_UP, 1, (1 - progress) / 0.7)
            with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
                loss = network(batch) / int(batch.lengths.sum())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.item()
        weights = {name: weight.numpy().copy() for name, weight in network.state_dict().items()}
        embeddings = weights.pop("embeddings.weight").astype(np.float16)
        yield Model(data.inventory, without_zeros(data.lexicon), embeddings, weights), total / len(batches)
