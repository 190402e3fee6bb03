"""Turns code into functions, each when it is first called, and stores them so that a later run compiles nothing."""

import io
import marshal
import pickle
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from types import CodeType, FunctionType
from typing import Any, NamedTuple, TypeVar, cast

from petals_dsl.dsl.code import ENTRY, VALUE, Code, write
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.functions import FUNCTIONS
from petals_dsl.dsl.values import Run, Type, WordList
from petals_dsl.model import NO_WORD

T = TypeVar("T")
# One function as plain data: the digest of its source, and its pickled values.
Unit = tuple[bytes, bytes]
# What the name of a value stands for, such as ("words", "days-of-the-week").
_Name = tuple[Any, ...]
_Body = tuple[CodeType, Sequence[object]]

# The body of a function until its first call.
_WAITING = compile("lambda env, it: finish()(env, it)", "<curriculum>", "eval").co_consts[0]


class Stored(NamedTuple):
    """Plain data, which only this version of Python can run."""

    definitions: Mapping[str, Unit]
    # What was `kept`, pickled.
    kept: Mapping[str, bytes]
    # By the digest of a source. That holds none of an author's words, so any curriculum can share it.
    bytecode: Mapping[bytes, bytes]

    def shared(self, touched: Collection[str]) -> "Stored":
        """What holds for another curriculum too. Its wordings may have other words to name, so nothing kept does."""
        return Stored({name: unit for name, unit in self.definitions.items() if name not in touched}, {}, self.bytecode)

    def over(self, shared: "Stored") -> "Stored":
        """With the bytecode that it was made with."""
        return self._replace(bytecode=ChainMap(self.bytecode, shared.bytecode))  # type: ignore[arg-type]


class Program:
    def __init__(self, lists: Mapping[str, WordList], stored: Stored | None = None) -> None:
        self._lists, self.stored = lists, stored or Stored({}, {}, {})
        self._definitions: dict[str, Run] = {}
        self._kept: dict[str, object] = {}

    def function(self, code: Code) -> Run:
        run = _on_first_call(lambda: self._written(code))
        vars(run)["code"] = code
        return run

    def restored(self, unit: Unit) -> Run:
        return _on_first_call(lambda: self._unpacked(*unit))

    def definition(self, name: str, code: Code | None = None) -> Run:
        """`code` is only needed if it was not stored."""
        if name not in self._definitions:
            if name in (stored := self.stored.definitions):
                self._definitions[name] = _on_first_call(lambda: self._unpacked(*stored[name]))
            else:
                self._definitions[name] = self.function(cast(Code, code))
        return self._definitions[name]

    def kept(self, key: str, make: Callable[[], T]) -> T:
        """What `make` gave in the run that was stored. It may hold functions."""
        if key in self.stored.kept:
            return cast(T, self._unpickled(self.stored.kept[key]))
        made = self._kept[key] = make()
        return made

    def store(self) -> tuple[Stored, Callable[[Code], Unit]]:
        """All that it has made, and the way to add more. The bytecode that it was given is left out."""
        bytecode, names = {}, {id(value): name for name, value in self._named()}

        class Pickler(pickle.Pickler):
            def persistent_id(self, value: object) -> _Name | None:
                if id(value) in names or type(value) is not FunctionType or "code" not in vars(value):
                    return names.get(id(value))
                return "unit", unit_of(vars(value)["code"])

        def pickled(value: object) -> bytes:
            Pickler(file := io.BytesIO()).dump(value)
            return file.getvalue()

        def unit_of(code: Code) -> Unit:
            source, values = write(code)
            if (digest := _digest(source)) not in bytecode and digest not in self.stored.bytecode:
                bytecode[digest] = marshal.dumps(_compiled(source))
            return digest, pickled(values)

        definitions = dict(self.stored.definitions)
        definitions |= {name: unit_of(vars(run)["code"]) for name, run in self._definitions.items() if vars(run)}
        return Stored(definitions, {key: pickled(value) for key, value in self._kept.items()}, bytecode), unit_of

    def _written(self, code: Code) -> _Body:
        source, values = write(code)
        stored = self.stored.bytecode.get(_digest(source))
        return marshal.loads(stored) if stored else _compiled(source), values

    def _unpacked(self, digest: bytes, values: bytes) -> _Body:
        return marshal.loads(self.stored.bytecode[digest]), self._unpickled(values)

    def _unpickled(self, data: bytes) -> Any:
        return _Unpickler(io.BytesIO(data), self._value_of).load()

    def _named(self) -> Iterator[tuple[_Name, object]]:
        """The values that are stored by name, as they are large or cannot be pickled."""
        names: list[_Name] = [("definition", name) for name in self._definitions]
        names += [(part, name) for name in self._lists for part in ("words", "pairs")]
        names += [("function", name) for name in FUNCTIONS]
        names += [
            ("attribute", name, kind.name)
            for kind, attributes in ATTRIBUTES.items()
            for name, attribute in attributes.items()
            if callable(attribute.get)
        ]
        return ((name, self._value_of(*name)) for name in names)

    def _value_of(self, kind: str, name: Any, owner: str = "") -> object:
        if kind == "unit":
            return self.restored(name)
        if kind == "definition":
            return self.definition(name)
        if kind == "function":
            return FUNCTIONS[name].call
        return ATTRIBUTES[Type[owner]][name].get if kind == "attribute" else getattr(self._lists[name], kind)


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, value_of: Callable[..., object]) -> None:
        super().__init__(file)
        self._value_of = value_of

    def persistent_load(self, name: _Name) -> object:
        return self._value_of(*name)


def _on_first_call(body: Callable[[], _Body]) -> Run:
    """The function takes on its real body, so whoever holds it pays for no second call."""

    def finish() -> Run:
        module, values = body()
        names.update((f"{VALUE}{number}", value) for number, value in enumerate(values))
        exec(module, names)
        run.__code__ = names[ENTRY].__code__
        return run

    names: dict[str, Any] = {"finish": finish, "NO_WORD": NO_WORD, "__builtins__": __builtins__}
    run = FunctionType(_WAITING, names)
    return run


@lru_cache(8192)
def _compiled(source: str) -> CodeType:
    return compile(source, "<curriculum>", "exec")


def _digest(source: str) -> bytes:
    return blake2b(source.encode(), digest_size=16).digest()
