"""The teacher's keys, and the private file that holds the lasting one."""

import base64
import hmac
import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from petals_dsl.diagnostics import InputError, Location

# The file is a whole header, so that `curl -H @FILE` keeps the key off the command line.
_HEADER = "Authorization: Bearer "
_LINE = re.compile(rb"%s([\w-]{32,200})\s*" % _HEADER.encode())
# 120 bits, which are 24 letters and digits to type.
_SIGNATURE_BYTES = 15


def default_key_file() -> Path:
    return user_data_path("petals-dsl") / "serve.key"


class Keys:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or default_key_file()
        self._lasting = _read_or_make(self.file)
        # The printed link stays in terminals and browsers' histories, so its key dies with the server.
        self.for_this_run = secrets.token_urlsafe(24)

    def is_teachers(self, key: str) -> bool:
        return is_same(key, self._lasting) | is_same(key, self.for_this_run)

    def signature(self, message: str) -> str:
        """Nobody can make it without the lasting key, or work that key out from it."""
        digest = hmac.digest(self._lasting.encode(), message.encode(), "sha256")
        return base64.b32encode(digest[:_SIGNATURE_BYTES]).decode().lower()


def is_same(given: str, known: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), known.encode())


def is_private(status: os.stat_result) -> bool:
    """Windows has no such bits. There, the user's own folders are private."""
    return os.name != "posix" or (status.st_uid == os.geteuid() and not status.st_mode & 0o077)


def _read_or_make(file: Path) -> str:
    place, cure = Location(str(file)), "Delete it to get a new key, and give the learners their new links."
    try:
        if not os.path.lexists(file):
            _make(file)
        if not file.is_file():
            raise InputError(place, "This is not a file. Give another with --key-file.")
        with file.open("rb") as opened:
            status, line = os.fstat(opened.fileno()), _LINE.fullmatch(opened.read(300))
    except OSError as error:
        raise InputError(place, f"The key cannot be kept here: {error.strerror}. Try another --key-file.") from error
    if not line:
        raise InputError(place, "This file holds no key of petals-dsl, and was not changed. Try another --key-file.")
    if not is_private(status):
        raise InputError(place, f"Other accounts can open this key. {cure} To keep it, run chmod 600 on it.")
    return line[1].decode()


def _make(file: Path) -> None:
    """It appears whole and private, and of two servers that start at once, both get the first one's key."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent) as draft, suppress(FileExistsError):
        draft.write(f"{_HEADER}{secrets.token_urlsafe(32)}\n".encode())
        draft.flush()
        os.link(draft.name, file)
