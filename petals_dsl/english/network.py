"""The trained network: from each word's features to a tag, a head and a role for every word."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from petals_dsl.english.features import Floats, candidate_features, position_features, spelling_features
from petals_dsl.english.model import Model
from petals_dsl.english.reader import Reader
from petals_dsl.english.spelling import normalise
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.english.trees import GivenHeads, best_tree
from petals_dsl.lazy import Lazy

# Enough to share numpy's overheads, and few enough for the arrays to stay in the processor's cache.
_BATCH_SENTENCES = 16
_REMEMBERED_SPELLINGS = 10_000


class Prediction(NamedTuple):
    """One sentence. `tags` holds (universal, Penn) pairs, and the root's head is -1."""

    tags: list[tuple[str, str]]
    heads: list[int]
    roles: list[str]


class _Piece(NamedTuple):
    """A sentence within the limit, or a part of a longer one."""

    words: Sequence[str]
    given_heads: GivenHeads
    is_first: bool


class Network:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._weights = Lazy(model.weights, lambda name: model.weights[name].astype(np.float32))
        self._reader = Reader(model.weights)
        self._role_names = [*model.inventory.roles, "root"]
        self._vectors: dict[str, bytes] = {}

    def predict(self, sentences: Sequence[Sequence[str]], given_heads: Sequence[GivenHeads] = ()) -> list[Prediction]:
        """No sentence may be empty. Heads that are given, and not None, are kept.

        A sentence over the limit is read in pieces, whose roots hang from the first piece's.
        """
        pieces = []
        for index, sentence in enumerate(sentences):
            given = given_heads[index] if given_heads and len(sentence) <= MAX_SENTENCE_TOKENS else ()
            for start in range(0, len(sentence), MAX_SENTENCE_TOKENS):
                pieces.append(_Piece(sentence[start : start + MAX_SENTENCE_TOKENS], given, start == 0))
        predictions: list[Prediction] = []
        for start in range(0, len(pieces), _BATCH_SENTENCES):
            batch = pieces[start : start + _BATCH_SENTENCES]
            for piece, prediction in zip(batch, self._predict(batch), strict=True):
                if piece.is_first:
                    predictions.append(prediction)
                else:
                    _extend(predictions[-1], prediction)
        return predictions

    def _predict(self, pieces: list[_Piece]) -> list[Prediction]:
        """Arrays hold one row a word, piece after piece."""
        lengths = [len(piece.words) for piece in pieces]
        spans = list(pairwise(accumulate(lengths, initial=0)))
        words = np.concatenate(list(map(_positions, lengths))) @ self._weights["positions.weight"].T
        words += self._look_up([word for piece in pieces for word in piece.words])
        contexts, arcs = zip(*[self._reader.read(words[start:end]) for start, end in spans], strict=True)
        context = np.concatenate(contexts)
        tags = self._linear("tags", np.hstack([context, words])).argmax(axis=1)

        trees = [best_tree(scores, piece.given_heads) for piece, scores in zip(pieces, arcs, strict=True)]
        heads = np.fromiter(chain(*trees), np.int64)
        above = np.maximum(heads, 0) + np.repeat([start for start, _ in spans], lengths)
        hidden = self._linear("role_hidden", np.hstack([context, context[above]]))
        hidden += self._weights["role_tag.weight"][tags] + self._weights["role_head_tag.weight"][tags[above]]
        roles = self._linear("roles", np.maximum(hidden, 0, out=hidden)).argmax(axis=1)
        roles[heads < 0] = -1

        all_tags = list(map(self.model.inventory.tags.__getitem__, tags.tolist()))
        all_roles = list(map(self._role_names.__getitem__, roles.tolist()))
        return [
            Prediction(all_tags[start:end], tree, all_roles[start:end])
            for (start, end), tree in zip(spans, trees, strict=True)
        ]

    def _linear(self, layer: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{layer}.weight"].T
        outputs += self._weights[f"{layer}.bias"]
        return outputs

    def _look_up(self, words: list[str]) -> Floats:
        """Each spelling is embedded once. Its vector is kept as bytes, which join far faster than arrays do."""
        if len(self._vectors) > _REMEMBERED_SPELLINGS:
            self._vectors = {}
        vectors = self._vectors
        if new := list(set(words).difference(vectors)):
            vectors.update(zip(new, map(np.ndarray.tobytes, self._embed(new)), strict=True))
        return np.frombuffer(b"".join(map(vectors.__getitem__, words)), np.float32).reshape(len(words), -1)

    def _embed(self, spellings: list[str]) -> Floats:
        """Each word's candidate tags from the lexicon, and its spelling, as one vector."""
        row_of_word, row_of_feature = self.model.inventory.words.get, self.model.inventory.features.get
        counts = self.model.tag_counts([row_of_word(normalise(word), 0) for word in spellings])
        features = [[row_of_feature(name, 0) for name in spelling_features(word)] for word in spellings]
        # One product a word: a shared one rounds by its size, and int8 would magnify that.
        vectors = self._linear("candidates", candidate_features(counts)[:, None])[:, 0]
        vectors += self.model.embeddings[features].astype(np.float32).sum(axis=1)
        return vectors


@cache
def _positions(length: int) -> Floats:
    flags: Floats = position_features([length])[0]
    return flags


def _extend(whole: Prediction, piece: Prediction) -> None:
    root, offset = whole.heads.index(-1), len(whole.heads)
    whole.tags.extend(piece.tags)
    whole.heads.extend(root if head < 0 else head + offset for head in piece.heads)
    whole.roles.extend("parataxis" if role == "root" else role for role in piece.roles)
