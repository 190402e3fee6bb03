"""The proofreader's network, for training. Needs PyTorch and transformers, from the `train` extra."""

# These are optional extras, so the type checker may not find them.
# mypy: disable-error-code="import-not-found, misc, no-untyped-call, no-any-return"

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM

from petals_dsl.english.features import Floats
from petals_dsl.proofreading.changes import NAMES
from petals_dsl.training.proofreader.examples import Choice, Example

_PADDING = 1


class Chooser(nn.Module):
    """Says what to put in a place. It starts as the encoder's own guesser of hidden words, so it knows which fit."""

    def __init__(self, guesser: Any, sharpness: float) -> None:
        super().__init__()
        self.dense, self.norm = deepcopy(guesser.dense), deepcopy(guesser.layer_norm)
        self.norm.weight.data *= sharpness
        self.norm.bias.data *= sharpness
        self.piece_bias = nn.Parameter(guesser.bias.detach().clone())
        self.named = nn.Linear(self.dense.in_features, len(NAMES))
        nn.init.zeros_(self.named.weight)
        nn.init.constant_(self.named.bias, 8 * sharpness)

    def forward(self, states: torch.Tensor, embeddings: torch.Tensor, kept: torch.Tensor) -> torch.Tensor:
        states = self.norm(functional.gelu(self.dense(states)))
        return torch.cat([(states @ embeddings.T).float() + self.piece_bias[kept], self.named(states).float()], 1)


class Network(nn.Module):
    """Three gates at each word: change it, put something before it, and change its first letter's case."""

    def __init__(self, encoder: str, kept: Sequence[int]) -> None:
        super().__init__()
        pretrained = AutoModelForMaskedLM.from_pretrained(
            encoder, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0, attn_implementation="eager"
        )
        self.encoder = pretrained.roberta
        self.encoder.embeddings.requires_grad_(False)
        self.gates = nn.Linear(self.encoder.config.hidden_size, 3)
        nn.init.zeros_(self.gates.weight)
        nn.init.constant_(self.gates.bias, -3.5)
        self.changer, self.inserter = Chooser(pretrained.lm_head, 1), Chooser(pretrained.lm_head, 0.3)
        self.kept = torch.tensor(kept)
        self.embeddings = self.encoder.embeddings.word_embeddings.weight[self.kept]

    def weights(self) -> dict[str, Floats]:
        """With the rows of the kept pieces alone."""
        return {
            name: (weight[self.kept] if "word_embeddings" in name or "piece_bias" in name else weight).numpy()
            for name, weight in self.state_dict().items()
        }

    def forward(self, batch: Sequence[Example]) -> torch.Tensor:
        """The summed loss."""
        pieces = nn.utils.rnn.pad_sequence([self.kept[each.pieces] for each in batch], True, _PADDING)
        encoded = self.encoder(pieces, attention_mask=pieces != _PADDING).last_hidden_state
        rows = [row for row, each in enumerate(batch) for _ in each.places]
        states = encoded[rows, [place for each in batch for place in each.places]]
        opened = torch.zeros(len(states), 3)
        choices: tuple[list[Choice], list[Choice]] = [], []
        first = 0
        for each in batch:
            for gate, made in enumerate((each.changes, each.insertions)):
                choices[gate].extend(choice._replace(place=first + choice.place) for choice in made)
                opened[[first + choice.place for choice in made], gate] = 1
            opened[[first + place for place in each.recased], 2] = 1
            first += len(each.places)
        loss = functional.binary_cross_entropy_with_logits(self.gates(states).float(), opened, reduction="sum")
        for chooser, made in zip((self.changer, self.inserter), choices, strict=True):
            if made:
                scores = chooser(states[[choice.place for choice in made]], self.embeddings, self.kept)
                loss = loss + 0.5 * _choice_loss(scores, made)
        return loss


def _choice_loss(scores: torch.Tensor, choices: Sequence[Choice]) -> torch.Tensor:
    """Answers that give the same word share the credit."""
    right, possible = torch.full_like(scores, -1e4), torch.zeros_like(scores)
    for row, choice in enumerate(choices):
        right[row, choice.right], possible[row, choice.impossible] = 0, -1e4
    return ((scores + possible).logsumexp(1) - (scores + right).logsumexp(1)).sum()
