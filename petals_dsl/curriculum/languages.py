"""Which languages a curriculum can explain in, and the curriculum as a reader of one of them sees it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from petals_dsl.curriculum.catalogues import catalogues_in, code_of
from petals_dsl.curriculum.entries import Curriculum
from petals_dsl.curriculum.translations import Translation
from petals_dsl.diagnostics import PetalsError
from petals_dsl.files import BUILT_IN
from petals_dsl.model.prose import Prose, in_context

if TYPE_CHECKING:
    from babel import Locale

LABEL = "label"


class Languages:
    """Nothing is read until a language is asked for."""

    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum, self._own = curriculum, curriculum.translation.source
        self._editions = {self._own: curriculum}
        self._found: dict[str, list[Path]] | None = None

    @property
    def catalogues(self) -> dict[str, list[Path]]:
        """By language, the built-in ones first."""
        if self._found is None:
            self._found = {}
            for folder in (*[BUILT_IN] * self._curriculum.extends_built_in, self._curriculum.directory):
                for code, paths in catalogues_in(folder).items():
                    self._found.setdefault(code, []).extend(paths)
        return self._found

    @property
    def codes(self) -> list[str]:
        """The curriculum's own comes first."""
        return [self._own, *sorted(self.catalogues.keys() - {self._own, code_of(self._own)})]

    def find(self, language: str | None) -> str | None:
        """By its code, or its name in English or in itself. One that is on record may be another course's."""
        if not (language and language.strip()):
            return None
        known, wanted = {code_of(code): code for code in self.codes}, code_of(language)
        named = (code for code in self.codes if language.strip().casefold() in map(str.casefold, names_of(code)))
        return known.get(wanted) or known.get(wanted.partition("-")[0]) or next(named, None)

    def require(self, language: str | None) -> str | None:
        if (code := self.find(language)) is None and language:
            known = ", ".join(f"{code} ({names_of(code)[0]})" for code in self.codes)
            raise PetalsError(f'There is no translation into "{language}". The languages are: {known}.')
        return code

    def curriculum_in(self, language: str | None) -> Curriculum:
        """With that language's labels and `translation`. Its entries are the same ones."""
        code = self.find(language) or self._own
        if code not in self._editions:
            curriculum, translation = self._curriculum, Translation(self._own, code, self.catalogues[code])

            def translated(labels: Mapping[str, str]) -> dict[str, str]:
                return {name: translation.of(in_context(text, LABEL)) for name, text in labels.items()}

            settings = curriculum.settings._replace(language=code, page=translated(curriculum.settings.page))
            labels = translated(curriculum.labels)
            key = {name: translation.of(Prose(text)) for name, text in curriculum.correction_codes.key.items()}
            codes = curriculum.correction_codes._replace(key=key)
            self._editions[code] = replace(
                curriculum, settings=settings, labels=labels, correction_codes=codes, translation=translation
            )
        return self._editions[code]


def names_of(code: str) -> tuple[str, str]:
    """In English and in itself, or else its code."""
    locale = locale_of(code)
    return (locale.english_name or code, locale.display_name or code) if locale else (code, code)


def locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code_of(code), sep="-")
    except (UnknownLocaleError, ValueError):
        return None
