"""Merges a new answer into a response that nearly accepts it, as one more alternative."""

from collections.abc import Iterator

from petals_dsl.dsl.syntax.responses import Choice, Fillers, Response, Slot, filled, leaves
from petals_dsl.practice.answers import Strictness, keys_of, words_of
from petals_dsl.practice.matching import Answer, as_keys
from petals_dsl.practice.nearest import align, difference

MAX_NEW_WORDS = 2


def merges(answer: Answer, responses: list[Response], fillers: Fillers) -> Iterator[tuple[int, Response]]:
    """Each place in `responses` with a wider response for it, which accepts the answer too."""
    for place, response in enumerate(responses):
        whole = filled(response, fillers)
        if _unknown_words(answer, whole) > MAX_NEW_WORDS:
            continue
        steps, model = align(answer, [whole])
        differing = steps[difference(steps)]
        old = as_keys(tuple(step.word for step in differing if step.word), answer.strict)
        new = words_of([step.token for step in differing if step.token])
        # The capital that starts an answer is kept only if the author writes one there too.
        if new and not (steps[0].same or answer.strict.capitals) and model[:1].islower():
            new = (new[0].lower(), *new[1:])
        if len(new) <= MAX_NEW_WORDS and len(old) <= MAX_NEW_WORDS and len(differing) < len(steps):
            wider = (each for each in _widened(response, old, new, answer.strict) if answer.fits([each], fillers))
            found = next(wider, None)
            if found and (_may_be_only_slots(response) or not _may_be_only_slots(found)):
                yield place, found


def _may_be_only_slots(response: Response) -> bool:
    return all(
        any(map(_may_be_only_slots, part.options)) if isinstance(part, Choice) else isinstance(part, Slot)
        for part in response
    )


def _unknown_words(answer: Answer, response: Response) -> int:
    known = {key for leaf in leaves(response) if isinstance(leaf, str) for key, _ in keys_of(leaf, answer.strict)}
    return sum(known.isdisjoint(token.keys) for token in answer.tokens)


def _widened(response: Response, old: Response, new: Response, strict: Strictness) -> Iterator[Response]:
    """Every way to offer `new` beside `old`. A choice that is already there comes first."""
    for place, part in enumerate(response):
        if isinstance(part, Choice) and Slot not in map(type, leaves((part,))):
            yield (*response[:place], Choice((*part.options, new)), *response[place + 1 :])
    for start in range(len(response) + 1):
        for end in range(start, min(start + len(old), len(response)) + 1):
            if as_keys(response[start:end], strict) == old:
                choice = Choice((response[start:end], new) if old else (new, ()))
                yield (*response[:start], choice, *response[end:])
    for place, part in enumerate(response):
        for index, option in enumerate(options := part.options if isinstance(part, Choice) else ()):
            for wider in _widened(option, old, new, strict) if option else ():
                yield (
                    *response[:place],
                    Choice((*options[:index], wider, *options[index + 1 :])),
                    *response[place + 1 :],
                )
