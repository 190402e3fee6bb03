"""Cuts the encoder's rarer pieces, whose embeddings would be half of the shipped model."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tokenizers import Tokenizer

from petals_dsl.proofreading.words import BLANK

_KEPT = 18_200
# RoBERTa numbers its pieces by frequency. The piece of this rank is about as frequent as one seen once in our texts.
_RANK_OF_ONE_SIGHTING = 20_000


class Vocabulary(NamedTuple):
    tokenizer_json: str
    # The number that each kept piece has in the pretrained encoder.
    kept: list[int]


def cut_vocabulary(tokenizer_json: str, words: Iterable[str]) -> Vocabulary:
    """Keeps the likeliest pieces, with all that they are merged from. Any other is then spelt with smaller ones."""
    tokenizer, layout = Tokenizer.from_str(tokenizer_json), json.loads(tokenizer_json)
    numbers: dict[str, int] = layout["model"]["vocab"]
    merges = [merge.split(" ") if isinstance(merge, str) else merge for merge in layout["model"]["merges"]]
    parts = {left + right: (left, right) for left, right in merges}
    seen: Counter[str] = Counter()
    for word, count in Counter(words).items():
        for piece in tokenizer.encode(word, add_special_tokens=False).tokens:
            seen[piece] += count
    kept = {"<s>", "<pad>", "</s>", BLANK.strip(), *(piece for piece in numbers if len(piece) == 1)}

    def keep(piece: str) -> None:
        kept.add(piece)
        for part in parts.get(piece, ()):
            keep(part)

    for piece in sorted(parts, key=lambda piece: -seen[piece] - _RANK_OF_ONE_SIGHTING / numbers[piece]):
        if len(kept) < _KEPT:
            keep(piece)
    ordered = sorted(kept, key=numbers.__getitem__)
    layout["model"] |= {
        "vocab": {piece: number for number, piece in enumerate(ordered)},
        "merges": [merge for merge in merges if "".join(merge) in kept],
    }
    # With no special pieces in the tokenizer, "<mask>" in a learner's text stays text.
    layout |= {"added_tokens": [], "post_processor": None}
    return Vocabulary(
        json.dumps(layout, ensure_ascii=False, separators=(",", ":")), [numbers[each] for each in ordered]
    )
