"""Matches an answer against responses, without listing their expansions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from petals_dsl.dsl.syntax.responses import Choice, Fillers, Response, Slot
from petals_dsl.practice.answers import END_MARKS, LENIENT, Strictness, keys_of, tokens_of


class Answer:
    """A set of places between its tokens is one integer, so all the ways through a response are followed at once."""

    def __init__(self, text: str, strict: Strictness = LENIENT) -> None:
        self.text, self.strict, self.tokens = text, strict, tokens_of(text, strict)
        self._end = 1 << len(self.tokens)
        self._places: dict[str, int] = {}
        for place, token in enumerate(self.tokens):
            for key in token.keys:
                self._places[key] = self._places.get(key, 0) | 1 << place

    def fits(self, responses: Iterable[Response], fillers: Fillers) -> bool:
        return bool(self.tokens) and any(self._advance(each, 1, fillers) & self._end for each in responses)

    def spans(self, responses: Iterable[Response]) -> Iterator[tuple[int, int]]:
        """For each token where one of these starts, the longest stretch that it matches."""
        choice = (Choice(tuple(responses)),)
        for start in range(len(self.tokens)):
            if (end := self._advance(choice, 1 << start, {}).bit_length() - 1) > start:
                yield start, end

    def _advance(self, response: Response, places: int, fillers: Fillers) -> int:
        for part in response:
            if isinstance(part, str):
                for key, _ in keys_of(part, self.strict):
                    left_out = places & self._end if key in END_MARKS and not self.strict.end_punctuation else 0
                    places = (places & self._places.get(key, 0)) << 1 | left_out
            else:
                before, places = places, 0
                for option in fillers[part.name] if isinstance(part, Slot) else part.options:
                    places |= self._advance(option, before, fillers)
            if not places:
                break
        return places


def count_responses(responses: Iterable[Response], strict: Strictness) -> int:
    """How many different answers these filled responses accept. Those that go on alike are counted together."""

    @cache
    def count(rests: frozenset[Response]) -> int:
        following: dict[str, set[Response]] = defaultdict(set)
        waiting, seen = list(rests), set(rests)
        while waiting:
            match waiting.pop():
                case (Choice(options), *rest):
                    opened = {(*option, *rest) for option in options} - seen
                    seen |= opened
                    waiting += opened
                case (str(key), *rest):
                    following[key].add(tuple(rest))
        return (() in seen) + sum(count(frozenset(each)) for each in following.values())

    return count(frozenset(as_keys(response, strict) for response in responses))


def as_keys(response: Response, strict: Strictness) -> Response:
    """With each word as it is compared."""
    return tuple(
        each
        for part in response
        for each in (
            [key for key, _ in keys_of(part, strict)]
            if isinstance(part, str)
            else [Choice(tuple(as_keys(o, strict) for o in part.options)) if isinstance(part, Choice) else part]
        )
    )
