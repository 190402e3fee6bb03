"""How a record knows the same learner, text or finding again."""

import hashlib
import re
import secrets
import unicodedata
from typing import Protocol

from petals_dsl.diagnostics import PetalsError

MAX_NAME_LENGTH = 200


class Change(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def replacement(self) -> str | None: ...


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def folded(name: str) -> str:
    """Names that differ only in capitals or spacing are one name."""
    return tidy(name).casefold()


def name_key(name: str) -> str:
    key = folded(name)
    if not key or len(key) > MAX_NAME_LENGTH or any(unicodedata.category(char) in ("Cc", "Cs") for char in key):
        raise PetalsError(f"A learner's name is ordinary text of 1 to {MAX_NAME_LENGTH} characters.")
    return key


def digest(text: str) -> bytes:
    return hashlib.sha256(tidy(text).encode(errors="replace")).digest()


def short_code(kind: str, *parts: object) -> str:
    """It starts with letters and a hyphen, so no spreadsheet takes it for a number or a date."""
    return f"{kind}-{hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]}"


def new_handle() -> str:
    return f"l-{secrets.token_hex(8)}"


def is_handle(name: str) -> bool:
    return re.fullmatch("l-[0-9a-f]{16}", name) is not None


def text_code(learner: str, text: str) -> str:
    return short_code("t", name_key(learner), digest(text))


def finding_code(of_text: str, error: Change) -> str:
    """`of_text` is the `text_code`."""
    return short_code("f", of_text, error.start, error.end, error.replacement)
