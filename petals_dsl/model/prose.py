"""Text that remembers what it was made from, so that it can be made again in another language.

Conditions and plans take it as the text that it is. Any other text, such as a learner's word, is never translated.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')


class Prose(str):
    """With nothing else set, it is translated as it stands."""

    # Tells apart messages that are spelt alike.
    context = ""
    # A wording as it was written, and what fills each of its slots.
    wording: str | None = None
    parts: Sequence[str] = ()
    # Or the function that made it from its parts.
    function: Callable[..., str] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def in_context(text: str, context: str) -> Prose:
    prose = Prose(text)
    prose.context = context
    return prose


def filled(text: str, wording: str, parts: Sequence[str], context: str = "") -> Prose:
    prose = Prose(text)
    prose.wording, prose.parts, prose.context = wording, parts, context
    return prose


def derived(function: Callable[..., str], *parts: str) -> str:
    """What the function makes of the parts. In another language, it is given their translations."""
    text = function(*parts)
    if Prose not in map(type, parts):
        return text
    prose = Prose(text)
    prose.function, prose.parts = function, parts
    return prose


def reworded(text: str, prose: str) -> Prose:
    """Other words for the prose, which is still what is translated."""
    return filled(text, "{prose}", [prose])


def joined(*parts: str) -> str:
    return derived(lambda *each: " ".join(each), *parts)


def slots_in(wording: str) -> list[str]:
    return [match[1] for match in SLOT.finditer(wording) if match[1] is not None]


@lru_cache(maxsize=4096)
def has_own_words(wording: str) -> bool:
    """Slots and quoted English need no translation."""
    return any(map(str.isalpha, _QUOTATION.sub("", SLOT.sub("", wording))))
