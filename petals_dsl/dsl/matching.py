"""How a search runs: each step is a closure that calls the rest, and backtracks when they fail."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from petals_dsl.dsl.syntax.tree import Node
from petals_dsl.dsl.values import WATCHED, Env, Run
from petals_dsl.model import NO_WORD, Word

# Given in `env`: a guard to pass over, which shows whether an example needs it.
WAIVED = "#waived"
# Set in `env`: the word at which a `find` was tried.
START = "#start"
# Set in `env`: the exception that last blocked a match, and in a traced search the furthest clause reached.
BLOCKED = "#blocked"
FURTHEST = "#furthest"

Match = Callable[[Env, Word], bool]


class Step(NamedTuple):
    node: Node
    # Makes this step's closure from the closure for all the steps after it.
    followed_by: Callable[[Match], Match]


class Progress(NamedTuple):
    step: int
    clause: Node
    values: dict[str, str]


class Element(NamedTuple):
    """One part of either side of a `change`."""

    # None stands for any number of words.
    name: str | None
    test: Run
    optional: bool


def chain(steps: Sequence[Step], traced: bool) -> Match:
    match: Match = always
    for number, step in reversed(list(enumerate(steps))):
        match = step.followed_by(match)
        if traced:
            match = _noting_progress(match, number, step.node)
    return match


def always(env: Env, word: Word) -> bool:
    return True


def _noting_progress(match: Match, number: int, node: Node) -> Match:
    def noting(env: Env, word: Word) -> bool:
        outer, env[WATCHED] = env.get(WATCHED), {}
        if FURTHEST not in env or number > env[FURTHEST].step:
            env[FURTHEST] = Progress(number, node, env[WATCHED])
        matched = match(env, word)
        env[WATCHED] = outer
        return matched

    return noting


def fitting(elements: Sequence[Element], rest: Match) -> Callable[[Env, Sequence[Word], int], bool]:
    """Whether the elements cover exactly the words from an index on, so that the rest of the search succeeds."""
    if not elements:
        return lambda env, words, index: index == len(words) and rest(env, NO_WORD)
    (name, test, optional), later = elements[0], fitting(elements[1:], rest)
    if name is None and len(elements) == 1:
        return lambda env, words, index: rest(env, NO_WORD)
    if name is None:
        return lambda env, words, index: any(later(env, words, start) for start in range(index, len(words) + 1))

    def fit(env: Env, words: Sequence[Word], index: int) -> bool:
        if index < len(words):
            word = env[name] = words[index]
            if test(env, word) and later(env, words, index + 1):
                return True
        env[name] = NO_WORD
        return optional and later(env, words, index)

    return fit
