"""The network in numpy: a BiLSTM over each word's features, then a tag, a head and a role for every word."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from petals_dsl.english.features import (
    Floats,
    Integers,
    candidate_features,
    distance_buckets,
    position_features,
    spelling_features,
)
from petals_dsl.english.model import Model
from petals_dsl.english.spelling import normalise
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.english.trees import GivenHeads, best_tree

# Batches are capped by padded size, which bounds memory and keeps the arrays in the processor's cache.
_BATCH_WORDS = 1000
_DIRECTIONS = ("forwards", "backwards")


class Prediction(NamedTuple):
    """One sentence. `tags` holds (universal, Penn) pairs, and the root's head is -1."""

    tags: list[tuple[str, str]]
    heads: list[int]
    roles: list[str]


class _Piece(NamedTuple):
    """A sentence within the limit, with each word as the number of its spelling."""

    words: list[int]
    given_heads: GivenHeads


class Network:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._weights = model.weights
        layers = sum(name.startswith("forwards") and "weight_ih" in name for name in model.weights)
        self._layers = [[_Lstm(model.weights, f"{way}.{layer}") for way in _DIRECTIONS] for layer in range(layers)]

    def predict(self, sentences: Sequence[Sequence[str]], given_heads: Sequence[GivenHeads] = ()) -> list[Prediction]:
        """No sentence may be empty. Heads that are given, and not None, are kept.

        A sentence over the limit is read in pieces, whose roots hang from the first piece's.
        """
        spellings: dict[str, int] = {}
        pieces, owners = [], []
        for index, sentence in enumerate(sentences):
            given = given_heads[index] if given_heads and len(sentence) <= MAX_SENTENCE_TOKENS else ()
            numbers = [spellings.setdefault(word, len(spellings)) for word in sentence]
            for start in range(0, len(sentence), MAX_SENTENCE_TOKENS):
                pieces.append(_Piece(numbers[start : start + MAX_SENTENCE_TOKENS], given))
                owners.append(index)
        vectors = self._embed(list(spellings))
        results: dict[int, Prediction] = {}
        for batch in _batches([len(piece.words) for piece in pieces]):
            results.update(zip(batch, self._predict([pieces[index] for index in batch], vectors), strict=True))
        predictions: list[Prediction] = []
        for index, owner in enumerate(owners):
            if owner == len(predictions):
                predictions.append(results[index])
            else:
                _extend(predictions[-1], results[index])
        return predictions

    def _predict(self, pieces: list[_Piece], vectors: Floats) -> list[Prediction]:
        """The longest piece comes first. Arrays hold one row a word, piece after piece."""
        lengths = np.array([len(piece.words) for piece in pieces])
        present = np.arange(lengths[0]) < lengths[:, None]
        starts = lengths.cumsum() - lengths
        words = vectors[[word for piece in pieces for word in piece.words]]
        words += position_features(lengths)[present] @ self._weights["positions.weight"].T
        context = self._read(words, starts, lengths, present)
        tags = self._linear("tags", np.hstack([context, words])).argmax(axis=1)

        arcs = self._score_arcs(context, present)
        trees = [
            best_tree(scores[:length, :length], piece.given_heads)
            for piece, scores, length in zip(pieces, arcs, lengths.tolist(), strict=True)
        ]
        heads = np.array([head for tree in trees for head in tree])
        above = np.maximum(heads, 0) + starts.repeat(lengths)
        hidden = self._linear("role_hidden", np.hstack([context, context[above]]))
        hidden += self._weights["role_tag.weight"][tags] + self._weights["role_head_tag.weight"][tags[above]]
        roles = self._linear("roles", _relu(hidden)).argmax(axis=1)
        roles[heads < 0] = -1

        role_names = [*self.model.inventory.roles, "root"]
        all_tags = [self.model.inventory.tags[tag] for tag in tags.tolist()]
        all_roles = [role_names[role] for role in roles.tolist()]
        return [
            Prediction(all_tags[start : start + len(tree)], tree, all_roles[start : start + len(tree)])
            for start, tree in zip(starts.tolist(), trees, strict=True)
        ]

    def _linear(self, layer: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{layer}.weight"].T
        outputs += self._weights[f"{layer}.bias"]
        return outputs

    def _embed(self, spellings: list[str]) -> Floats:
        """Each word's candidate tags from the lexicon, and its spelling, as one vector."""
        row_of_word, row_of_feature = self.model.inventory.words.get, self.model.inventory.features.get
        vectors = np.empty((len(spellings), self.model.embeddings.shape[1]), np.float32)
        for start in range(0, len(spellings), _BATCH_WORDS):
            words = spellings[start : start + _BATCH_WORDS]
            counts = self.model.lexicon[[row_of_word(normalise(word), 0) for word in words]]
            features = np.array([[row_of_feature(name, 0) for name in spelling_features(word)] for word in words])
            total = self._linear("candidates", candidate_features(counts))
            for column in features.T:
                total += self.model.embeddings[column]
            vectors[start : start + _BATCH_WORDS] = total
        return vectors

    def _read(self, words: Floats, starts: Integers, lengths: Integers, present: np.ndarray) -> Floats:
        steps, sentences = np.nonzero(present.T)
        # The order in which each direction meets the words: every sentence's first, then every second, and so on.
        orders = (starts[sentences] + steps, (starts + lengths - 1)[sentences] - steps)
        step_sizes = present.sum(axis=0).tolist()
        states = words
        for depth, layer in enumerate(self._layers):
            output = np.empty((len(words), len(layer), layer[0].width), np.float32)
            for way, (lstm, order) in enumerate(zip(layer, orders, strict=True)):
                output[order, way] = lstm.run(states[order], step_sizes)
            joined = output.reshape(len(words), -1)
            states = joined + states if depth else joined
        return states

    def _score_arcs(self, context: Floats, present: np.ndarray) -> Floats:
        """Scores by sentence, dependent and head."""

        def padded(rows: Floats) -> Floats:
            array = np.zeros((*present.shape, rows.shape[1]), np.float32)
            array[present] = rows
            return array

        dependents = _relu(self._linear("arc_dependent", context))
        heads = padded(_relu(self._linear("arc_head", context)))
        arcs = padded(self._linear("arc_match", dependents)) @ heads.transpose(0, 2, 1)
        width = present.shape[1]
        arcs += padded(self._linear("arc_distance", dependents))[:, np.arange(width)[:, None], distance_buckets(width)]
        return arcs


class _Lstm:
    """One direction of one layer."""

    def __init__(self, weights: dict[str, Floats], name: str) -> None:
        self.width = weights[f"{name}.weight_hh_l0"].shape[1]
        # sigmoid(x) is (1 + tanh(x / 2)) / 2, so halving three gates' weights lets one tanh serve all four.
        scale = np.array([0.5, 0.5, 1, 0.5], np.float32).repeat(self.width)
        self._input = np.ascontiguousarray(weights[f"{name}.weight_ih_l0"].T * scale)
        self._recurrent = np.ascontiguousarray(weights[f"{name}.weight_hh_l0"].T * scale)
        self._bias = (weights[f"{name}.bias_ih_l0"] + weights[f"{name}.bias_hh_l0"]) * scale
        self._scale, self._shift = scale, 1 - scale

    def run(self, inputs: Floats, step_sizes: list[int]) -> Floats:
        """`inputs` holds the words of each step in turn. Sentences drop out from the end as they finish."""
        all_gates = inputs @ self._input
        all_gates += self._bias
        outputs = np.empty((len(inputs), self.width), np.float32)
        state, memory = np.zeros((2, step_sizes[0], self.width), np.float32)
        start = 0
        for size in step_sizes:
            gates = all_gates[start : start + size]
            gates += state[:size] @ self._recurrent
            np.tanh(gates, out=gates)
            gates *= self._scale
            gates += self._shift
            write, keep, news, show = gates.reshape(size, 4, -1).transpose(1, 0, 2)
            memory = keep * memory[:size]
            memory += write * news
            state = np.multiply(np.tanh(memory), show, out=outputs[start : start + size])
            start += size
        return outputs


def _batches(lengths: list[int]) -> list[list[int]]:
    """The indexes of sentences of like length, longest first."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        if not batches or len(batches[-1]) * lengths[batches[-1][0]] >= _BATCH_WORDS:
            batches.append([])
        batches[-1].append(index)
    return batches


def _extend(whole: Prediction, piece: Prediction) -> None:
    root, offset = whole.heads.index(-1), len(whole.heads)
    whole.tags.extend(piece.tags)
    whole.heads.extend(root if head < 0 else head + offset for head in piece.heads)
    whole.roles.extend("parataxis" if role == "root" else role for role in piece.roles)


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)
