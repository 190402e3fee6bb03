"""A curriculum in a learner's own language."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from petals_dsl.model.prose import SLOT, Prose, has_own_words, slots_in


class Translated(NamedTuple):
    language: str
    texts: list[str]


class _UntranslatedError(Exception):
    pass


class Translation:
    """From the language that a curriculum is written in, `source`. With no messages, it leaves all as it is."""

    def __init__(self, source: str, language: str | None = None, catalogues: Iterable[Path] = ()) -> None:
        self.source, self.language = source, language or source
        self.is_needed = self.language != source
        self._messages: Mapping[tuple[str, str], str] = {}
        if self.is_needed:
            from petals_dsl.curriculum.catalogues import usable_translations

            self._messages = {key: text for path in catalogues for key, text in usable_translations(path).items()}

    def together(self, texts: Iterable[str], spoils: Callable[[str], bool] = lambda text: False) -> Translated:
        """All in the learner's language, or else none. Nor is any if translating it `spoils` an answer."""
        texts = list(texts)
        if self.is_needed:
            try:
                translated = list(map(self._translated, texts))
                if not any(spoils(new) and not spoils(old) for old, new in zip(texts, translated, strict=True)):
                    return Translated(self.language, translated)
            except _UntranslatedError:
                pass
        # A long text says the same sentences many times.
        return Translated(self.source, [sys.intern(str(text)) for text in texts])

    def of(self, text: str) -> str:
        return self.together([text]).texts[0]

    def missing(self, texts: Iterable[str]) -> Iterator[tuple[str, str]]:
        """The context and the wording of each entry that they need, and that has no usable translation."""
        for text in texts:
            if isinstance(text, Prose):
                key = text.context, str(text if text.wording is None else text.wording)
                if not text.function and has_own_words(key[1]) and key not in self._messages:
                    yield key
                yield from self.missing(text.parts)

    def _translated(self, text: str, form: str = "") -> str:
        from petals_dsl.curriculum.catalogues import forms_of, slot_and_form

        if not isinstance(text, Prose):
            return text
        if text.function:
            return str(text.function(*map(self._translated, text.parts)))
        wording = str(text if text.wording is None else text.wording)
        if has_own_words(wording) and (text.context, wording) not in self._messages:
            raise _UntranslatedError
        forms = forms_of(self._messages[text.context, wording]) if has_own_words(wording) else {"": wording}
        translation = forms.get(form, forms[""])
        if text.wording is None:
            return translation
        parts = {slot_and_form(slot)[0]: part for slot, part in zip(slots_in(wording), text.parts, strict=True)}

        def fill(slot: re.Match[str]) -> str:
            if slot[1] is None:
                return slot[0][0]
            name, wanted = slot_and_form(slot[1])
            return "" if wanted == "" else self._translated(parts[name], wanted or "")

        return SLOT.sub(fill, translation)
