"""Finds and reads gettext catalogues. Babel is only imported when the cache misses."""

import io
import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from petals_dsl.cache import cached
from petals_dsl.curriculum.parsing import code_fingerprint
from petals_dsl.diagnostics import InputError, Location
from petals_dsl.files import read_bytes
from petals_dsl.model.prose import SLOT, slots_in

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = "kb/translations"
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")
# Parts a translation from its other forms, as in "coma | the: la coma".
_FORM = re.compile(r"\s\|\s*([\w-]+):\s*")


class Key(NamedTuple):
    context: str
    source: str


def code_of(language: str) -> str:
    """As a web page writes it: "pt-BR" for "PT_br"."""
    first, *rest = re.split("[-_]", language.strip())
    return "-".join([first.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def catalogues_in(directory: Path) -> dict[str, list[Path]]:
    """By language."""
    found: dict[str, list[Path]] = {}
    for path in sorted((directory / FOLDER).glob("*/*.po")):
        if LANGUAGE_CODE.fullmatch(path.parent.name) and path.name[0] not in ".~#":
            found.setdefault(code_of(path.parent.name), []).append(path)
    return found


def usable_translations(path: Path) -> dict[tuple[str, str], str]:
    """Those that are neither marked as fuzzy nor have wrong slots."""

    def read() -> dict[tuple[str, str], str]:
        return {
            (key.context, key.source): text
            for key, text, message in entries_of(read_catalogue(path))
            if text and not message.fuzzy and not slot_mistake(key.source, text)
        }

    return cached(str(path.resolve()), code_fingerprint() + read_bytes(path), read)


def read_catalogue(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        # Babel prints what it is about to raise.
        with redirect_stdout(io.StringIO()):
            return read_po(io.BytesIO(read_bytes(path).removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)
    except PoFileError as error:
        raise InputError(Location(str(path), error.lineno + 1), "This line does not belong in a .po file.") from error
    except (ValueError, LookupError) as error:
        raise InputError(Location(str(path), 1), f"This cannot be read as a .po file in UTF-8: {error}.") from error


def entries_of(catalogue: "Catalog") -> Iterator[tuple[Key, str, "Message"]]:
    """Each message with its key and its translation, which may be empty."""
    for message in catalogue:
        if message.id and isinstance(message.id, str):
            yield Key(message.context or "", message.id), str(message.string or "").strip(), message


def forms_of(translation: str) -> dict[str, str]:
    """The usual one is under "", and a slot such as `{mark|the}` asks for another."""
    pieces = ["", *_FORM.split(translation)]
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def slot_and_form(slot: str) -> tuple[str, str | None]:
    name, bar, form = " ".join(slot.split()).partition("|")
    return name.strip(), form.strip() if bar else None


def slot_mistake(source: str, translation: str) -> str:
    """What is wrong with the translation's slots, if anything."""
    wanted = dict.fromkeys(slot_and_form(slot)[0] for slot in slots_in(source))
    for text in forms_of(translation).values():
        used = [slot_and_form(slot)[0] for slot in slots_in(text)]
        if unknown := [slot for slot in used if slot not in wanted]:
            return f"The original has no slot {{{unknown[0]}}}."
        if re.search("[{}]", SLOT.sub("", text)) and not re.search("[{}]", SLOT.sub("", source)):
            return "A brace has no partner."
        if missing := [slot for slot in wanted if slot not in used]:
            return f"The slot {{{missing[0]}}} is missing."
    return ""
