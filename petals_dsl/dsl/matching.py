"""How a search runs: each step that chooses a word tries the rest with it, and backtracks when they fail."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from petals_dsl.dsl.code import IT, Code, Variable, about, all_of, block, called_on, code, function, lines, when
from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import WATCHED, Env

# Given in `env`: where a guard to pass over starts, which shows whether an example needs it.
WAIVED = "#waived"
# Set in `env`: the word at which a `find` was tried.
START = "#start"
# Set in `env`: the name of the exception that last blocked a match, and in a traced search the furthest clause reached.
BLOCKED = "#blocked"
FURTHEST = "#furthest"


class Step(NamedTuple):
    node: Node
    # A condition, or what makes one from the condition of all the steps after it.
    test: Code | Callable[[Code], Code]


class Progress(NamedTuple):
    step: int
    clause: Node
    values: dict[str, str]


class Element(NamedTuple):
    """One part of either side of a `change`."""

    # None stands for any number of words.
    name: str | None
    test: Code
    optional: bool


def search(*statements: Code) -> Code:
    """It fails unless one of the statements succeeds."""
    return function(*statements, code("return False"))


def succeed_if(test: Code) -> Code:
    return when(test, code("return True"))


def chain(steps: Sequence[Step], traced: bool) -> Code:
    tests: list[Code] = []
    for number, (node, test) in reversed(list(enumerate(steps))):
        tests = [test, *tests] if isinstance(test, Code) else [test(all_of(tests))]
        if traced:
            tests = [_noting_progress(all_of(tests), number, node)]
    return all_of(tests)


def _noting_progress(test: Code, number: int, node: Node) -> Code:
    def enter(env: Env) -> object:
        outer, env[WATCHED] = env.get(WATCHED), {}
        if FURTHEST not in env or number > env[FURTHEST].step:
            env[FURTHEST] = Progress(number, node, env[WATCHED])
        return outer

    outer, matched = Variable(), Variable()
    return function(
        code("{} = {}(env)", outer, enter),
        code("{} = {}", matched, test),
        code("env[{}] = {}", WATCHED, outer),
        code("return {}", matched),
    )


def fitting(elements: Sequence[Element], words: Code, rest: Code) -> Code:
    """Statements that succeed if the elements cover exactly the words so that the statements of `rest` succeed."""
    if [element.name for element in elements] == [None]:
        return rest
    if not all(element.name and not element.optional for element in elements):
        return succeed_if(_fitting_any_way(elements, words, search(rest)))
    word, checks = Variable(), [_fail_unless(code("(len({}) == {})", words, len(elements)))]
    for index, (name, test, _) in enumerate(elements):
        checks += [code("{} = env[{}] = {}[{}]", word, name, words, index), _fail_unless(about(word, test))]
    return lines(*checks, rest)


def _fail_unless(test: Code) -> Code:
    return when(code("not {}", test), code("return False"))


def _fitting_any_way(elements: Sequence[Element], words: Code, rest: Code) -> Code:
    """Each element is a function whose `IT` is the index of the first word that is left."""
    word, index = Variable(), Variable()
    later = function(code("return {} == len({}) and {}", IT, words, rest))
    for name, test, optional in reversed(elements):
        if name is None:
            indexes = code("for {} in range({}, len({}) + 1)", index, IT, words)
            later = search(block(indexes, succeed_if(about(index, later))))
            continue
        taken = when(
            code("{} < len({})", IT, words),
            code("{} = env[{}] = {}[{}]", word, name, words, IT),
            succeed_if(all_of([about(word, test), called_on(later, code("{} + 1", IT))])),
        )
        later = search(taken, code("env[{}] = NO_WORD", name), succeed_if(later)) if optional else search(taken)
    return called_on(later, code("0"))
