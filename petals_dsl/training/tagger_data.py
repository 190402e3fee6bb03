"""Treebank sentences as batches of arrays, with fresh errors every epoch."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from petals_dsl.diagnostics import PetalsError
from petals_dsl.english.conllu_rows import Row
from petals_dsl.english.features import Floats, Integers, candidate_features, position_features, spelling_features
from petals_dsl.english.model import Inventory, numbered
from petals_dsl.english.spelling import normalise
from petals_dsl.training.drafts import Draft
from petals_dsl.training.learner_errors import add_errors
from petals_dsl.training.simple_sentences import Simplifier

# A label that the loss skips.
IGNORED = -100
_BATCH_WORDS = 1400
_FOLDS = 8
_FOLD_RUN = 40
_RARE_LABEL = 8
# A feature is kept if the treebanks hold it more often than this, by its first letter.
_RARE_FEATURE = {"w": 2, "l": 1, "4": 7, "p": 5}
_RARE_OTHER_FEATURE = 3
_SPLICE_CHANCE = 0.02
_SIMPLIFY_CHANCE = 0.5


class Batch(NamedTuple):
    lengths: Integers
    features: Integers
    candidates: Floats
    positions: Floats
    tags: Integers
    heads: Integers
    roles: Integers


class TrainingData:
    def __init__(self, treebanks: Sequence[Sequence[Sequence[Row]]], seed: int) -> None:
        self._random = Random(seed)
        self._generator = np.random.default_rng(seed)
        self._sentences = [rows for treebank in treebanks for rows in treebank]
        # A treebank far smaller than the largest would be drowned out, so it is seen twice an epoch.
        largest = max(map(len, treebanks))
        self._repeats = [2 if len(treebank) * 5 < largest else 1 for treebank in treebanks for _ in treebank]
        self.inventory = _inventory(self._sentences, self._random)
        if not self.inventory.tags or not self.inventory.roles:
            raise PetalsError(f"There is too little to train on: a tag or relation is learnt from {_RARE_LABEL} uses.")
        self._simplifier = Simplifier(map(Draft, self._sentences), self._random)
        self._tag_numbers = {tag: number for number, tag in enumerate(self.inventory.tags)}
        self._role_numbers = {role: number for number, role in enumerate(self.inventory.roles)}
        self._encoded: dict[str, list[int]] = {}
        self._sightings = np.array(
            [
                (index, self.inventory.words[normalise(row.form)], self._tag_numbers[row.upos, row.tag])
                for index, rows in enumerate(self._sentences)
                for row in rows
                if (row.upos, row.tag) in self._tag_numbers
            ]
        ).T
        self.lexicon = self._count(np.zeros(len(self._sentences), int), 1)[0]

    def epoch(self) -> list[Batch]:
        # Each sentence sees a lexicon counted without its own fold, or no word would ever look new in training.
        runs = self._generator.integers(_FOLDS, size=len(self._sentences) // _FOLD_RUN + 1)
        folds = runs.repeat(_FOLD_RUN)[: len(self._sentences)]
        lexicons = self.lexicon - self._count(folds, _FOLDS)
        examples = [(draft, fold) for index, fold in enumerate(folds.tolist()) for draft in self._drafts(index)]
        for draft, _ in examples:
            add_errors(draft, self._random)
        examples.sort(key=lambda example: len(example[0].tokens) * self._random.uniform(0.85, 1.15))
        groups: list[list[tuple[Draft, int]]] = [[]]
        words = 0
        for example in examples:
            if words >= _BATCH_WORDS:
                groups.append([])
                words = 0
            groups[-1].append(example)
            words += len(example[0].tokens)
        self._random.shuffle(groups)
        return [self._batch(group, lexicons) for group in groups]

    def _count(self, folds: Integers, fold_count: int) -> Integers:
        counts = np.zeros((fold_count, len(self.inventory.words) + 1, len(self.inventory.tags)), np.int64)
        sentences, words, tags = self._sightings
        np.add.at(counts, (folds[sentences], words, tags), 1)
        return counts

    def _drafts(self, index: int) -> Iterator[Draft]:
        rows = self._sentences[index]
        for _ in range(self._repeats[index]):
            draft = Draft(rows)
            if self._random.random() < _SPLICE_CHANCE and index + 1 < len(self._sentences):
                _splice(draft, Draft(self._sentences[index + 1]))
            yield draft
        # Questions are scarce in the treebanks, so each is always used again.
        if rows[-1].form == "?" or self._random.random() < _SIMPLIFY_CHANCE:
            draft = Draft(rows)
            if self._simplifier.simplify(draft):
                yield draft

    def _encode(self, form: str) -> list[int]:
        """The word's row in the lexicon, then its features."""
        if form not in self._encoded:
            features = [self.inventory.features.get(feature, 0) for feature in spelling_features(form)]
            self._encoded[form] = [self.inventory.words.get(normalise(form), 0), *features]
        return self._encoded[form]

    def _batch(self, examples: list[tuple[Draft, int]], lexicons: Integers) -> Batch:
        lengths = np.array([len(draft.tokens) for draft, _ in examples])
        present = np.arange(lengths.max()) < lengths[:, None]
        tokens = [token for draft, _ in examples for token in draft.tokens]

        def padded(values: Sequence[object], filler: int) -> Integers:
            flat = np.array(values)
            array = np.full(present.shape + flat.shape[1:], filler)
            array[present] = flat
            return array

        encoded = padded([self._encode(token.form) for token in tokens], 0)
        counts = lexicons[np.array([[fold] for _, fold in examples]), encoded[..., 0]]
        features = encoded[..., 1:]
        # The rarer a word, the more often its identity is hidden, so that the network learns to do without it.
        hide = 0.1 + 0.9 / (1 + counts.sum(axis=-1, keepdims=True))
        features[..., :2] *= self._generator.random((*present.shape, 2)) > hide * [1, 0.7]
        return Batch(
            lengths,
            features,
            candidate_features(counts),
            position_features(lengths),
            padded([self._tag_numbers.get((token.upos, token.tag), IGNORED) for token in tokens], IGNORED),
            padded([head for draft, _ in examples for head in draft.heads()], IGNORED),
            padded([self._role_numbers.get(token.role, IGNORED) for token in tokens], IGNORED),
        )


def _splice(first: Draft, second: Draft) -> None:
    """Join two sentences with a comma, as learners often do."""
    (root,), (second_root,) = first.children(None), second.children(None)
    stop, start = first.tokens[-1], second.tokens[0]
    if stop.form == "." and stop.head and first.children(root, "nsubj") and second.children(second_root, "nsubj"):
        stop.respell(",", ",")
        stop.head, second_root.head, second_root.role = second_root, root, "parataxis"
        if start.upos != "PROPN" and start.form != "I":
            start.form = start.form.lower()
        if second.tokens[-1].tag == "." and second.tokens[-1].head is second_root:
            second.tokens[-1].head = root
        first.tokens += second.tokens


def _inventory(sentences: Sequence[Sequence[Row]], random: Random) -> Inventory:
    drafts = [Draft(rows) for rows in sentences]
    words = sorted({token.lower for draft in drafts for token in draft.tokens})
    # Counted after errors are added, so that common ones such as "dont" get features of their own.
    for draft in drafts:
        add_errors(draft, random)
    tokens = [token for draft in drafts for token in draft.tokens]
    features_of = cache(spelling_features)
    features = Counter(feature for token in tokens for feature in features_of(token.form))
    tags = Counter((token.upos, token.tag) for token in tokens)
    roles = Counter(token.role for token in tokens if token.head)
    return Inventory(
        numbered(sorted(f for f, count in features.items() if count > _RARE_FEATURE.get(f[0], _RARE_OTHER_FEATURE))),
        numbered(words),
        sorted(tag for tag, count in tags.items() if count >= _RARE_LABEL and tag[1] not in ('"', "X")),
        sorted(role for role, count in roles.items() if count >= _RARE_LABEL),
    )
