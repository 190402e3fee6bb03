"""Reads ATIS requests, and takes from each the noun phrase that describes a flight."""

import io
import json
from pathlib import Path
from typing import NamedTuple

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.files import read_text
from petals_dsl.realization.phrase_trees import generation_heads, is_under
from petals_dsl.sequence.derivations import Example

# The noun counts as an attribute, so that it too is said exactly once. The generator chooses its number.
NOUN = "{noun}"
_COLUMNS = {"tokens": str, "upos": str, "heads": int, "deprels": str, "slots": str}
# The tree hangs these on the noun, but they belong to the request: "[what is] the flight", "[on all] flights".
_REQUEST_ROLES = {"case", "cop", "aux", "nsubj", "expl", "cc", "mark", "discourse", "advmod", "det", "det:predet"}


class Request(NamedTuple):
    tokens: list[str]
    upos: list[str]
    # Indexes, and -1 for the root.
    heads: list[int]
    roles: list[str]
    slots: list[str]


class Flight(NamedTuple):
    example: Example
    # What was said at each of the example's words: the word itself, or an attribute's value.
    values: tuple[str, ...]


def read_flights(path: Path) -> list[Flight]:
    lines = enumerate(io.StringIO(read_text(path), newline=None), 1)
    requests = (_request(line, Location(str(path), number)) for number, line in lines if line.strip())
    flights = [flight for flight in map(_flight, requests) if flight]
    if not flights:
        raise InputError(Location(str(path)), 'No line has the noun "flight" or "flights", so there are no phrases.')
    return flights


def _request(line: str, location: Location) -> Request:
    shape = f"Each line must be a JSON object with lists of one length under {', '.join(_COLUMNS)}."
    try:
        record = json.loads(line)
        columns = [record[name] for name in _COLUMNS]
    except (ValueError, RecursionError, KeyError, TypeError) as error:
        raise InputError(location, shape) from error
    for column, kind in zip(columns, _COLUMNS.values(), strict=True):
        if not isinstance(column, list) or len(column) != len(columns[0]) or {*map(type, column)} - {kind}:
            raise InputError(location, shape)
    tokens, upos, heads, roles, slots = columns
    if len(tokens) > MAX_SENTENCE_TOKENS:
        raise InputError(location, f"This line has {len(tokens)} tokens, and the limit is {MAX_SENTENCE_TOKENS}.")
    if any(not token or token.startswith("{") for token in tokens):
        raise InputError(location, 'A token cannot be empty, or start with "{".')
    rooted = [0]
    for head in rooted:
        rooted += [number for number, each in enumerate(heads, 1) if each == head]
    if len(rooted) <= len(heads):
        raise InputError(location, "The heads are not a tree. They count from 1, and 0 marks the root.")
    return Request([token.lower() for token in tokens], upos, [head - 1 for head in heads], roles, slots)


def _flight(request: Request) -> Flight | None:
    tokens, upos, heads, roles, slots = request
    places = range(len(tokens))
    noun = next((at for at in places if tokens[at] in ("flight", "flights") and upos[at] == "NOUN"), None)
    if noun is None:
        return None
    kept = {at for at in places if is_under(at, noun, heads)}
    for child in range(noun):
        if (
            heads[child] == noun
            and tokens[child] != "the"
            and (roles[child] in _REQUEST_ROLES or tokens[child] == "many")
        ):
            part = {at for at in kept if is_under(at, child, heads)}
            if all(slots[at] == "O" for at in part):
                kept -= part

    # A slot's tokens become one word, which stands in the tree where the highest of them stood.
    spans: list[list[int]] = []
    for at in sorted(kept):
        if slots[at].startswith("I-") and spans and slots[spans[-1][-1]][2:] == slots[at][2:]:
            spans[-1].append(at)
        else:
            spans.append([at])
    word_of = {at: word for word, span in enumerate(spans) for at in span}
    tops = [min(span, key=lambda at: sum(is_under(at, above, heads) for above in kept)) for span in spans]
    words = {at: tokens[at] if slots[at] == "O" else f"{{{slots[at][2:]}}}" for at in tops}
    if slots[noun] == "O":
        words[noun] = NOUN + tokens[noun]
    return Flight(
        Example(
            tuple(words.values()),
            generation_heads([word_of.get(heads[at], -1) for at in tops], [roles[at] for at in tops]),
        ),
        tuple(" ".join(tokens[at] for at in span) for span in spans),
    )
