"""Python source in pieces. Only the compiler's own templates become source: any other value is passed in as data.

Every piece can read `env`, the named values, and `IT`, the word being tested.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import LiteralString

# The function that a written source defines, and how the names of its values start.
ENTRY, VALUE = "run", "k"


@dataclass(slots=True, eq=False)
class Code:
    """An expression, or statements. An expression is safe as an operand: it has its own brackets if it needs them."""

    template: str
    parts: tuple[object, ...]


class Variable(Code):
    """A local variable, which is given its name when it is written."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__("", ())


class _About(Code):
    __slots__ = ()


class _Indented(Code):
    __slots__ = ()


class _Function(Code):
    __slots__ = ()


IT = Variable()


def code(template: LiteralString, *parts: object) -> Code:
    """Each `{}` stands for a part: more code, or a value."""
    return Code(template, parts)


def field_of(owner: Code, field: str) -> Code:
    assert all(map(str.isidentifier, field.split(".")))
    return Code("{}." + field, (owner,))


def joined(separator: LiteralString, parts: Iterable[object]) -> Code:
    parts = tuple(parts)
    return Code(separator.join(["{}"] * len(parts)), parts)


def call(function: object, *arguments: object) -> Code:
    return code("{}({})", function, joined(", ", arguments))


def all_of(tests: Iterable[Code]) -> Code:
    tests = [test for test in tests if test is not ALWAYS] or [ALWAYS]
    return tests[0] if len(tests) == 1 else code("({})", joined(" and ", tests))


def any_of(tests: Iterable[Code]) -> Code:
    return code("({})", joined(" or ", tests))


def lines(*statements: Code) -> Code:
    return joined("\n", statements)


def block(header: Code, *statements: Code) -> Code:
    return code("{}:{}", header, _Indented("", (lines(*statements),)))


def when(test: Code, *statements: Code) -> Code:
    return block(code("if {}", test), *statements)


def about(word: Variable, body: Code) -> Code:
    """In `body`, `IT` is this variable."""
    return _About("", (word, body))


def applied(body: Code, word: Code) -> Code:
    """The expression `body`, with `word` worked out once as its `IT`."""
    if isinstance(word, Variable):
        return about(word, body)
    # A word is never false, even a missing one.
    return code("(({} := {}) and {})", held := Variable(), word, about(held, body))


def function(*statements: Code) -> Code:
    """An expression that runs these statements for what they return. They see no variable from outside but `IT`."""
    return _Function("", (lines(*statements),))


def called_on(made: Code, value: object) -> Code:
    """A `function`, with any value as its `IT`."""
    return _About("", (value, made))


ALWAYS = code("True")


def write(entry: Code) -> tuple[str, list[object]]:
    """The source of a function of `env` and `it` that gives this expression, and the values that it reads."""
    writer = _Writer(entry if isinstance(entry, _Function) else function(code("return {}", entry)))
    return writer.source(), writer.values


class _Writer:
    def __init__(self, entry: Code) -> None:
        self.values: list[object] = []
        self._names: dict[Hashable, str] = {entry: ENTRY}
        self._functions = [entry]

    def source(self) -> str:
        """Writing a function adds those that it calls to the list."""
        bodies = ((self._names[each], self._text(_Indented("", each.parts), "it")) for each in self._functions)
        return "\n".join(f"def {name}(env, it):{body}" for name, body in bodies)

    def _text(self, part: object, it: str) -> str:
        if not isinstance(part, Code):
            return self._value(part)
        if (kind := type(part)) is Code:
            return part.template.format(*[self._text(each, it) for each in part.parts])
        if kind is Variable:
            return it if part is IT else self._names.setdefault(part, f"v{len(self._names)}")
        if kind is _About:
            return self._text(part.parts[1], self._text(part.parts[0], it))
        if kind is _Indented:
            return f"\n{self._text(part.parts[0], it)}".replace("\n", "\n ")
        if part not in self._names:
            self._names[part] = f"f{len(self._functions)}"
            self._functions.append(part)
        return f"{self._names[part]}(env, {it})"

    def _value(self, value: object) -> str:
        key = value if type(value) is str else id(value)
        if key not in self._names:
            self._names[key] = f"{VALUE}{len(self.values)}"
            self.values.append(value)
        return self._names[key]
