"""A private cache of plain data, keyed by content. It only saves time: everything works without it."""

import contextlib
import hashlib
import marshal
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_cache_path

T = TypeVar("T")


def cached(slot: str, content: bytes, compute: Callable[[], T]) -> T:
    """What `compute` returns, reused while `content` stays the same.

    A slot holds one value, so editing a file replaces its entry and the cache does not grow.
    """
    path = user_cache_path("petals-dsl") / hashlib.sha256(os.fsencode(slot)).hexdigest()[:32]
    key = hashlib.sha256(sys.version.encode() + content).digest()
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        seal, payload = stored[: len(key)], stored[len(key) :]
        if seal == _seal(key, payload):
            return cast(T, marshal.loads(payload))
    value = compute()
    payload = marshal.dumps(value)  # type: ignore[arg-type]
    with contextlib.suppress(OSError):
        _write(path, _seal(key, payload) + payload)
    return value


def fingerprint(sources: Iterable[Path]) -> bytes:
    """Of the code that computes a value. As part of `content`, it keeps an entry from outliving that code."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).digest()


def _seal(key: bytes, payload: bytes) -> bytes:
    """Covers the payload too, so a half-written or damaged entry is just a miss."""
    return hashlib.sha256(key + payload).digest()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_bytes(data)
