"""Writes and checks a curriculum's gettext catalogues."""

import io
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import write_po
from rapidfuzz import fuzz, process

from petals_dsl.authoring.messages import Message, messages_of
from petals_dsl.curriculum import Curriculum
from petals_dsl.curriculum.catalogues import (
    FOLDER,
    LANGUAGE_CODE,
    Key,
    catalogues_in,
    code_of,
    entries_of,
    read_catalogue,
    slot_mistake,
    usable_translations,
)
from petals_dsl.curriculum.dialogues import PHRASES
from petals_dsl.curriculum.languages import Languages
from petals_dsl.curriculum.phrases import phrases_mistake
from petals_dsl.diagnostics import Diagnostic, InputError, Location, PetalsError
from petals_dsl.files import read_bytes

# How alike two wordings must be, out of 100, for the translation of one to be offered for the other.
_ALIKE = 75
_SLOTS_HINT = "Copy each slot from the original. To leave one out, write it as {slot|}."


class Coverage(NamedTuple):
    language: str
    translated: int
    total: int
    # The places of translations that are marked as fuzzy, or whose wording has changed or gone.
    stale: list[Location]

    def __str__(self) -> str:
        share = f"{self.translated:,} of {self.total:,} entries are translated"
        stale = f", and {len(self.stale):,} stale (the first at {self.stale[0]})" if self.stale else ""
        return f"{self.language}: {share}{stale}."


def untranslated(keys: Iterable[Key], curriculum: Curriculum, language: str) -> set[Key]:
    paths = Languages(curriculum).catalogues.get(code_of(language), ())
    return set(keys).difference(*map(usable_translations, paths))


def updated_catalogues(
    curriculum: Curriculum, language: str, everything: bool = False, only: Container[Key] | None = None
) -> dict[Path, bytes]:
    """One for each file with prose that is its own, unless `everything` or `only` some is wanted. Nothing is lost."""
    if not LANGUAGE_CODE.fullmatch(language):
        raise PetalsError(f'"{language}" is not a language code. Write one such as es, ar or pt-BR.')
    if (code := code_of(language)) == code_of(curriculum.settings.language):
        raise PetalsError(f'The curriculum is written in "{code}" already.')
    paths = catalogues_in(curriculum.directory).get(code, [])
    folder = paths[0].parent if paths else curriculum.directory / FOLDER / code
    catalogues: dict[Path, Catalog] = {path: read_catalogue(path) for path in paths}
    held = {key for catalogue in catalogues.values() for key, _, _ in entries_of(catalogue)}
    messages, known = messages_of(curriculum), _take_translations(catalogues)
    held.update(known)
    unused = {key: entry for key, (_, entry) in known.items() if key not in messages}
    for key, message in messages.items():
        # A course may have its own translation of the built-in wording.
        if everything or key in held or (message.is_own if only is None else key in only):
            path = folder / f"{message.topic}.po"
            entry = known[key][1] if key in known else _new_entry(key, unused)
            if path not in catalogues:
                catalogues[path] = _new_catalogue(code, message.topic)
            catalogues[path][key.source] = _described(entry, message)
    for key, entry in unused.items():
        catalogues[known[key][0]].obsolete[key] = entry
    return {path: catalogue_bytes(catalogue) for path, catalogue in catalogues.items()}


def _take_translations(catalogues: Mapping[Path, Catalog]) -> dict[Key, tuple[Path, Entry]]:
    """Empties the catalogues but for their headers. Of two translations of one wording, the surer is kept."""
    found = []
    for path, catalogue in catalogues.items():
        entries = [entry for _, _, entry in entries_of(catalogue)]
        found += [
            (path, entry) for entry in (*catalogue.obsolete.values(), *entries) if entry.string or entry.user_comments
        ]
        for entry in entries:
            catalogue.delete(entry.id, entry.context)
        catalogue.obsolete.clear()
    found.sort(key=lambda each: bool(each[1].string) and not each[1].fuzzy)
    return {Key(entry.context or "", str(entry.id)): (path, entry) for path, entry in found}


def _new_entry(key: Key, unused: dict[Key, Entry]) -> Entry:
    """With the translation of the wording that it seems to replace, marked as fuzzy for a translator to look at."""
    sources = {other: other.source for other in unused if other.context == key.context}
    if match := process.extractOne(key.source, sources, scorer=fuzz.ratio, score_cutoff=_ALIKE):
        old = unused.pop(match[2])
        return Entry(key.source, old.string, flags=["fuzzy"], user_comments=old.user_comments, context=old.context)
    return Entry(key.source, "", context=key.context or None)


def _described(entry: Entry, message: Message) -> Entry:
    entry.auto_comments, entry.locations = [message.about], []
    return entry


def _new_catalogue(code: str, topic: str) -> Catalog:
    comment = f'# The wording of "{topic}". Keep each {{slot}}, and leave quoted English as it is.'
    catalogue = Catalog(code.replace("-", "_"), header_comment=comment, project="petals-dsl", version="", fuzzy=False)
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    return catalogue


def catalogue_bytes(catalogue: Catalog) -> bytes:
    """Lines are not wrapped, so that a change to one entry is a change to one line."""
    for entry in (*catalogue, *catalogue.obsolete.values()):
        # Babel takes slots for Python's, and translators' tools would then check them as such.
        entry.flags -= {"python-format", "python-brace-format"}
    catalogue.charset = "utf-8"
    write_po(file := io.BytesIO(), catalogue, width=0, no_location=True)
    return file.getvalue()


def check_translations(curriculum: Curriculum, texts: dict[str, str]) -> tuple[list[Diagnostic], list[Coverage]]:
    """Of its own catalogues. A course's coverage is of its own prose, unless no built-in translation serves it."""
    if not (own := catalogues_in(curriculum.directory)):
        return [], []
    messages, problems, coverages = messages_of(curriculum), list[Diagnostic](), []
    for code, paths in own.items():
        usable, stale = set[tuple[str, str]](), list[Location]()
        serving = Languages(curriculum).catalogues[code]
        for path in serving:
            name = path.relative_to(curriculum.directory).as_posix() if path in paths else str(path)
            try:
                usable.update(usable_translations(path))
            except InputError as error:
                place = error.location._replace(file=name, column=1)
                problems.append(Diagnostic("unreadable-file", place, error.cause, "Look for a missing quote."))
            else:
                if path in paths:
                    texts[name] = read_bytes(path).decode(errors="replace")
                    problems += _mistakes(path, name, curriculum, messages, stale)
        wanted: Sequence[Key] = [key for key, each in messages.items() if each.is_own or serving == paths]
        coverages.append(Coverage(code, len(usable.intersection(wanted)), len(wanted), stale))
    return problems, coverages


def _mistakes(
    path: Path, name: str, curriculum: Curriculum, messages: Mapping[Key, Message], stale: list[Location]
) -> Iterator[Diagnostic]:
    for key, text, entry in entries_of(read_catalogue(path)):
        place = Location(name, entry.lineno or 1, 1)
        if text and (entry.fuzzy or key not in messages):
            stale.append(place)
        elif text and (mistake := slot_mistake(key.source, text)):
            yield Diagnostic("bad-translation", place, mistake, _SLOTS_HINT)
        elif text and key.context == PHRASES and (found := phrases_mistake(text, curriculum.library)):
            yield Diagnostic("bad-translation", place, *found)
