"""Accepted responses: words, choices between them, and a template's slots."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher


@dataclass(frozen=True, slots=True)
class Slot:
    name: str


@dataclass(frozen=True, slots=True)
class Choice:
    """An empty option makes it optional."""

    options: tuple["Response", ...]


# A word or a punctuation mark is its own text.
Part = str | Slot | Choice
Response = tuple[Part, ...]
# What can stand in each slot.
Fillers = Mapping[str, Sequence[Response]]

_ENDS = ((".",), ("!",), ("?",))
_SPACED = re.compile(r"(\s*)(\??\(|[)|]|[^\s()|]+)")
_LEANS_LEFT = re.compile(r" (?=[.,;:!]|\?(?![\w(])|['’]s\b)")


def one_of(options: Iterable[Response]) -> Response:
    distinct = tuple(dict.fromkeys(options))
    return distinct[0] if len(distinct) == 1 else (Choice(distinct),)


def filled(response: Response, fillers: Fillers) -> Response:
    parts: list[Part] = []
    for part in response:
        if isinstance(part, Slot):
            parts += one_of(fillers[part.name])
        else:
            parts.append(part if isinstance(part, str) else Choice(tuple(filled(o, fillers) for o in part.options)))
    return tuple(parts)


def leaves(response: Response) -> Iterator[str | Slot]:
    for part in response:
        if isinstance(part, Choice):
            for option in part.options:
                yield from leaves(option)
        else:
            yield part


def slots_of(responses: Iterable[Response]) -> list[str]:
    return list(dict.fromkeys(leaf.name for each in responses for leaf in leaves(each) if isinstance(leaf, Slot)))


def expansions(response: Response) -> Iterator[Response]:
    """Each way through the choices, first options first. There may be billions, so take only what is needed."""
    place = next((index for index, part in enumerate(response) if isinstance(part, Choice)), None)
    if place is None or not isinstance(choice := response[place], Choice):
        yield response
        return
    for option in choice.options:
        for rest in expansions(option + response[place + 1 :]):
            yield response[:place] + rest


def written(response: Response) -> str:
    """In the notation that `parse_response` reads."""
    return _LEANS_LEFT.sub("", " ".join(map(_written, response)))


def shown(words: Response) -> str:
    """A response with no choices left, as a learner sees it. A choice may end a sentence, so each gets its capital."""
    starts = [words[-1:] in _ENDS, *((word,) in _ENDS for word in words[:-1])]
    spelt = zip(map(_written, words), starts, strict=False)
    return written(tuple(word.capitalize() if start and word.islower() else word for word, start in spelt))


def rewritten(response: Response, old_text: str) -> str:
    """As `written`, keeping the spaces and line breaks of the text that it replaces."""
    old, new = _SPACED.findall(old_text), _SPACED.findall(written(response))
    matcher = SequenceMatcher(None, [word for _, word in old], [word for _, word in new], autojunk=False)
    for before, after, size in matcher.get_matching_blocks():
        # What comes first, or follows a new bracket, keeps its new space.
        skip = int(size > 0 and (not (before and after) or new[after - 1][1] == "("))
        new[after + skip : after + size] = old[before + skip : before + size]
    return "".join(space + word for space, word in new)


def _written(part: Part) -> str:
    if not isinstance(part, Choice):
        return part if isinstance(part, str) else part.name
    inside = " | ".join(written(option) for option in part.options if option)
    mark = "?" if () in part.options else ""
    return mark + (inside if re.fullmatch(r"\w[\w'’-]*", inside) else f"({inside})")
