"""The training loop. Needs PyTorch and transformers, from the `train` extra."""

# These are optional extras, so the type checker may not find them.
# mypy: disable-error-code="import-not-found, misc, no-untyped-call"

from collections.abc import Iterator, Sequence
from pathlib import Path
from pickle import UnpicklingError
from typing import NamedTuple

import torch
from transformers import AutoTokenizer

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.features import Floats
from petals_dsl.proofreading.pieces import Pieces
from petals_dsl.training.proofreader.aligning import Link
from petals_dsl.training.proofreader.lessons import Lessons
from petals_dsl.training.proofreader.network import Network
from petals_dsl.training.proofreader.screening import with_screen
from petals_dsl.training.proofreader.vocabulary import cut_vocabulary

_STAGE_PIECES = 100_000
_SCREEN_PIECES = 150_000
_ENCODER_RATE, _HEAD_RATE = 1e-4, 1e-3
_WARM_UP = 0.015
_DECAY = 0.75


class Stage(NamedTuple):
    pieces_read: int
    loss: float
    weights: dict[str, Floats]
    heads: int
    tokenizer_json: str


def fit(
    prose: Sequence[list[str]], corrected: Sequence[list[Link]], encoder: str, total: int, checkpoint: Path, seed: int
) -> Iterator[Stage]:
    """Trains until `total` pieces have been read. It saves `checkpoint` after each stage, and goes on from one."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    words = [word for links in corrected for link in links for word in link.new]
    vocabulary = cut_vocabulary(
        AutoTokenizer.from_pretrained(encoder).backend_tokenizer.to_str(),
        words + [word for sentence in prose for word in sentence],
    )
    network = Network(encoder, vocabulary.kept).train()
    optimiser, read = _optimiser(network), 0
    if checkpoint.exists():
        try:
            saved = torch.load(checkpoint)
            network.load_state_dict(saved["network"])
            optimiser.load_state_dict(saved["optimiser"])
            read = saved["read"]
        except (RuntimeError, UnpicklingError, EOFError, KeyError) as error:
            cause = "This is not a checkpoint of this encoder. Delete it, or name another --output."
            raise InputError(Location(str(checkpoint)), cause) from error
        if read >= total:
            cause = f"This run has read {read:,} pieces already. Ask for more with --pieces, or delete this file."
            raise InputError(Location(str(checkpoint)), cause)
    lessons = Lessons(prose, corrected, Pieces(vocabulary.tokenizer_json), seed + read)
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    while read < total:
        size, losses = min(_STAGE_PIECES, total - read), []
        batches = lessons.batches(size, read / total)
        for step, batch in enumerate(batches):
            progress = (read + size * (step + 0.5) / len(batches)) / total
            for group, peak in zip(optimiser.param_groups, (_ENCODER_RATE, _HEAD_RATE), strict=True):
                group["lr"] = peak * min(progress / _WARM_UP, 1, (1 - progress) / _DECAY)
            with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
                loss = network(batch) / sum(len(each.places) for each in batch)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            losses.append(loss.item())
        read += size
        unfinished = checkpoint.with_suffix(".part")
        torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "read": read}, unfinished)
        unfinished.replace(checkpoint)
        heads = network.encoder.config.num_attention_heads
        weights = network.weights()
        if read == total:
            batches = lessons.batches(min(_SCREEN_PIECES, total), 1)
            weights = with_screen(weights, heads, (each for batch in batches for each in batch))
        yield Stage(read, sum(losses) / len(losses), weights, heads, vocabulary.tokenizer_json)


def _optimiser(network: Network) -> torch.optim.AdamW:
    """What starts from nothing learns faster than what was pretrained."""
    groups: tuple[list[torch.nn.Parameter], list[torch.nn.Parameter]] = [], []
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            groups[any(part in name for part in ("gates", "named", "piece_bias"))].append(weight)
    return torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.98), fused=True)
