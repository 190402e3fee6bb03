"""The network in PyTorch, for training. `english.network` and `tagger_graph` hold the same layers for use."""

# PyTorch is an optional extra, so the type checker may not find it.
# mypy: disable-error-code="import-not-found, misc, no-untyped-call"

import torch
from torch import Tensor, nn
from torch.nn import functional

from petals_dsl.english.features import MAX_DISTANCE, POSITION_FLAGS, distance_buckets
from petals_dsl.english.model import Inventory
from petals_dsl.training.tagger_data import IGNORED, Batch

_WIDTH = 128
_LAYERS = 2
_ARC_WIDTH = 96
_DROPOUT = 0.2


class Network(nn.Module):
    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        tags, context = len(inventory.tags), 2 * _WIDTH
        self.embeddings = nn.EmbeddingBag(len(inventory.features) + 1, _WIDTH, mode="sum")
        nn.init.normal_(self.embeddings.weight, std=0.05)
        self.candidates = nn.Linear(tags + 1, _WIDTH)
        nn.init.normal_(self.candidates.weight, std=0.3)
        self.positions = nn.Linear(POSITION_FLAGS, _WIDTH, bias=False)
        inputs = [_WIDTH] + [context] * (_LAYERS - 1)
        self.forwards = nn.ModuleList(nn.LSTM(size, _WIDTH) for size in inputs)
        self.backwards = nn.ModuleList(nn.LSTM(size, _WIDTH) for size in inputs)
        self.tags = nn.Linear(context + _WIDTH, tags)
        self.arc_dependent = nn.Linear(context, _ARC_WIDTH)
        self.arc_head = nn.Linear(context, _ARC_WIDTH)
        self.arc_match = nn.Linear(_ARC_WIDTH, _ARC_WIDTH)
        self.arc_distance = nn.Linear(_ARC_WIDTH, 2 * MAX_DISTANCE + 1)
        self.role_hidden = nn.Linear(2 * context, _WIDTH)
        self.role_tag = nn.Embedding(tags, _WIDTH)
        self.role_head_tag = nn.Embedding(tags, _WIDTH)
        nn.init.zeros_(self.role_tag.weight)
        nn.init.zeros_(self.role_head_tag.weight)
        self.roles = nn.Linear(_WIDTH, len(inventory.roles))

    def forward(self, batch: Batch) -> Tensor:
        """The summed loss of tags, heads and roles."""
        lengths, features, candidates, positions, tags, heads, roles = map(torch.from_numpy, batch)
        count, width = tags.shape
        words = self.embeddings(features.flatten(0, 1)).view(count, width, -1)
        words = _dropout(words + self.candidates(candidates) + self.positions(positions))
        context = self._read(words, lengths)
        tag_scores = self.tags(torch.cat([context, words.to(context.dtype)], dim=-1))

        dependents = _dropout(self.arc_dependent(context).relu())
        arcs = self.arc_match(dependents) @ _dropout(self.arc_head(context).relu()).transpose(1, 2)
        buckets = torch.from_numpy(distance_buckets(width)).expand(count, -1, -1)
        arcs = arcs.float() + self.arc_distance(dependents).float().gather(2, buckets)
        arcs = arcs.masked_fill(torch.arange(width) >= lengths[:, None, None], -1e4)

        chosen = tag_scores.argmax(dim=-1).flatten()
        above = (heads.clamp(min=0) + width * torch.arange(count)[:, None]).flatten()
        flat = context.flatten(0, 1)
        hidden = self.role_hidden(torch.cat([flat, flat.index_select(0, above)], dim=-1))
        role_scores = self.roles((hidden + self.role_tag(chosen) + self.role_head_tag(chosen[above])).relu())
        return _loss(tag_scores, tags) + _loss(arcs, heads) + _loss(role_scores, roles)

    def _read(self, words: Tensor, lengths: Tensor) -> Tensor:
        """The BiLSTM. Each sentence is reversed within its own length, so padding never reaches a word."""
        count, width, _ = words.shape
        places = torch.arange(width)[:, None]
        mirror = (torch.where(places < lengths, lengths - 1 - places, places) * count + torch.arange(count)).flatten()

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, mirror).view(width, count, -1)

        states = words.transpose(0, 1).contiguous()
        for layer, (forwards, backwards) in enumerate(zip(self.forwards, self.backwards, strict=True)):
            output = torch.cat([forwards(states)[0], reverse(backwards(reverse(states))[0])], dim=-1)
            states = _dropout(output + states if layer else output, along=0)
        return states.transpose(0, 1).contiguous()


def _dropout(values: Tensor, along: int = 1) -> Tensor:
    """One mask for a whole sentence, which suits an LSTM and is far cheaper to draw."""
    shape = list(values.shape)
    shape[along] = 1
    return values * functional.dropout(values.new_ones(shape), _DROPOUT)


def _loss(scores: Tensor, labels: Tensor) -> Tensor:
    flat = scores.reshape(-1, scores.shape[-1]).float()
    return functional.cross_entropy(flat, labels.flatten(), ignore_index=IGNORED, reduction="sum")
