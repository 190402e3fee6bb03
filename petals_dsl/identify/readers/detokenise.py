"""Tokens joined into text that reads normally."""

from collections.abc import Sequence

from petals_dsl.identify.edits.rewrite_text import leans_left, leans_right
from petals_dsl.identify.edits.set_offsets import Tokens

_TREEBANK_SPELLINGS = {"``": "“", "''": "”", "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}


def detokenise(tokens: Sequence[str]) -> Tokens:
    tokens = [_TREEBANK_SPELLINGS.get(token, token) for token in tokens]
    opening = _opening_quotes(tokens) if '"' in tokens or "'" in tokens else set()
    pieces, spans = [], []
    position, touches_next = 0, True
    for index, token in enumerate(tokens):
        # The test for a letter only saves time: "n't" is the one word that leans.
        leans = not token.isalpha() and index not in opening and leans_left(token)
        if not touches_next and not leans:
            pieces.append(" ")
            position += 1
        pieces.append(token)
        spans.append((position, position + len(token)))
        position += len(token)
        touches_next = index in opening or (len(token) == 1 and leans_right(token, 1))
    return Tokens("".join(pieces), spans)


def _opening_quotes(tokens: Sequence[str]) -> set[int]:
    """Straight quotes pair off from the left. A lone one opens unless it ends the sentence or follows a plural."""
    opening = set()
    for quote in "\"'":
        places = [index for index, token in enumerate(tokens) if token == quote]
        is_open = False
        for count, index in enumerate(places, 1):
            after_plural = quote == "'" and index > 0 and tokens[index - 1].endswith("s")
            unpaired = (len(places) - count) % 2 == 0
            nothing_follows = index + 1 == len(tokens) or tokens[index + 1] in (".", ",")
            is_open = not is_open and not nothing_follows and not (after_plural and unpaired)
            if is_open:
                opening.add(index)
    return opening
