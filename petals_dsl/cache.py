"""A cache of plain data and bytecode, keyed by content. It only saves time: everything works without it.

An entry is looked for among those that a wheel brings, and then in the user's private folder, where new ones go.
Its file holds an index, with the key and each part's place and checksum, and then the parts.
"""

import hashlib
import marshal
import os
import struct
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from io import FileIO
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from petals_dsl.lazy import Lazy

T = TypeVar("T")
Groups = Sequence[Mapping[Any, Any]]

_PACKAGE = str(Path(__file__).resolve().parent)
SHIPPED = Path(_PACKAGE, "prebuilt")
# The index's size and checksum, and a part's start, size and checksum.
_HEADER, _PLACE = struct.Struct("<II"), struct.Struct("<III")
# Part of every key, so that no entry outlives the way in which this file lays it out.
_LAYOUT = hashlib.sha256(Path(__file__).read_bytes()).digest()
_MAX_INDEX = 1 << 24
# Every supported Python reads this version of marshal's format. To one that cannot, an entry is only a miss.
_FORMAT = 4
_UNUSABLE = (OSError, ValueError, EOFError, TypeError, struct.error)
_TABLE_PARTS = 512

# Then new entries go into the package.
is_building_wheel = False


def cached(slot: str, content: bytes, compute: Callable[[], T]) -> T:
    """What `compute` returns, reused while `content` stays the same.

    A slot holds one value, so editing a file replaces its entry and the cache does not grow. A slot may hold a resolved
    path: one inside the package counts as the same wherever that is installed.
    """
    return cached_parts(slot, content, lambda: {"": compute()})[""]


def cached_parts(slot: str, content: bytes, compute: Callable[[], Mapping[str, T]]) -> Mapping[str, T]:
    """As `cached`, but each part is read from the disk only when it is asked for."""
    return cached_groups(slot, content, lambda: [compute()])[0]


def cached_groups(slot: str, content: bytes, compute: Callable[[], Groups]) -> Groups:
    """As `cached_parts`, for several groups of parts that are computed together."""
    name = hashlib.sha256(os.fsencode(slot.replace(_PACKAGE, "").replace(os.sep, "/"))).hexdigest()[:32]
    key = hashlib.sha256(_LAYOUT + content).digest()

    def anew() -> Groups:
        groups = compute()
        with suppress(OSError):
            _write(_own_folder() / name, key, groups)
        return groups

    return _stored(f"{SHIPPED}/{name}", key, lambda: _stored(f"{_own_folder()}/{name}", key, anew))


def cached_table(slot: str, content: bytes, compute: Callable[[], Mapping[str, T]]) -> Callable[[str], T | None]:
    """Looks a word up in a large table, of which only a small part is read.

    A part stays as bytes, which take far less memory than a dict: its words with places, and the values at those.
    """

    def in_parts() -> dict[str, tuple[bytes, bytes]]:
        parts: dict[str, tuple[bytearray, bytearray]] = defaultdict(lambda: (bytearray(), bytearray()))
        for word, value in compute().items():
            words, values = parts[_part_of(word)]
            words += b"%b%08d" % (_marked(word), len(values))
            values += marshal.dumps(value, _FORMAT)  # type: ignore[arg-type]
        return {part: (bytes(words), bytes(values)) for part, (words, values) in parts.items()}

    def look_up(word: str) -> Any:
        words, values = table.get(_part_of(word), (b"", b""))
        at = words.find(marked := _marked(word)) + len(marked)
        return marshal.loads(memoryview(values)[int(words[at : at + 8]) :]) if at >= len(marked) else None

    table = cached_parts(slot, content, in_parts)
    return look_up


def cached_toml(path: Path) -> dict[str, Any]:
    data = path.read_bytes()

    def parse() -> dict[str, Any]:
        import tomllib

        return tomllib.loads(data.decode())

    return cached(str(path.resolve()), data, parse)


def fingerprint(sources: Iterable[Path | os.DirEntry[str]]) -> bytes:
    """Of the code that computes a value. As part of `content`, it keeps an entry from outliving that code."""
    each = (os.fsencode(source.name) + hashlib.sha256(_read(os.fspath(source))).digest() for source in sources)
    return hashlib.sha256(b"".join(sorted(each))).digest()


def files_in(folder: Path | str, *endings: str) -> list[os.DirEntry[str]]:
    """For a fingerprint. Hidden files, which editors leave, are no part of one."""
    return [entry for entry in os.scandir(folder) if entry.name.endswith(endings) and entry.name[0] != "."]


def _own_folder() -> Path:
    if is_building_wheel:
        return SHIPPED
    from platformdirs import user_cache_path

    return user_cache_path("petals-dsl")


def _part_of(word: str) -> str:
    """A word's forms begin alike, and so share a part."""
    return str(crc32(word[:4].encode(errors="replace")) % _TABLE_PARTS)


def _marked(word: str) -> bytes:
    """UTF-8 never has these two bytes."""
    return b"\xff%b\xfe" % word.encode(errors="surrogatepass")


def _stored(path: str, key: bytes, otherwise: Callable[[], Groups]) -> Groups:
    try:
        size, checksum = _HEADER.unpack(_read(path, 0, _HEADER.size))
        stored_key, places = _unpack(_read(path, _HEADER.size, min(size, _MAX_INDEX)), checksum)
    except _UNUSABLE:
        stored_key = None
    if stored_key != key:
        return otherwise()
    spare: list[Mapping[Any, Any]] = []

    def part(group: int, name: Any) -> Any:
        start, length, checksum = _PLACE.unpack(places[group][name])
        with suppress(*_UNUSABLE):
            return _unpack(_read(path, _HEADER.size + size + start, length), checksum)
        # The part is damaged, or the file has been replaced or removed since its index was read.
        spare[:] = spare or otherwise()
        return spare[group][name]

    return [Lazy(names, partial(part, group)) for group, names in enumerate(places)]


def _read(path: str, start: int = 0, length: int = -1) -> bytes:
    """A run does this a thousand times, which pathlib and buffering would slow."""
    with FileIO(path) as file:
        file.seek(start)
        return file.read(length)


def _unpack(packed: bytes, checksum: int) -> Any:
    if crc32(packed) != checksum:
        raise ValueError("damaged")
    return marshal.loads(packed)


def _write(path: Path, key: bytes, groups: Groups) -> None:
    body = bytearray()

    def add(part: Any) -> bytes:
        body.extend(packed := marshal.dumps(part, _FORMAT))
        return _PLACE.pack(len(body) - len(packed), len(packed), crc32(packed))

    index = marshal.dumps((key, [{name: add(part) for name, part in group.items()} for group in groups]), _FORMAT)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_bytes(_HEADER.pack(len(index), crc32(index)) + index + body)
