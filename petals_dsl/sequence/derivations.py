"""Two ways to build a phrase one choice at a time: word by word, and down its dependency tree."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, TypeVar

# The choice that ends a phrase or one side of a head. In a context, it stands for a word that is not there.
STOP = ""

State = TypeVar("State")
# Sorted, with repeats.
Attributes = tuple[str, ...]
Words = tuple[str, ...]


def attribute_of(word: str) -> str:
    """The attribute that a word says, or "". "{to.city}" is said by itself, and "{noun}" by "{noun}flights" too."""
    return word[: word.find("}") + 1] if word.startswith("{") else ""


def group_of(word: str) -> str:
    """Attributes that share the part before a dot, or the part after it, lend each other evidence."""
    return word.partition(".")[0] if attribute_of(word) else word


def kind_of(word: str) -> str:
    return word.rpartition(".")[2] if attribute_of(word) else word


class Example(NamedTuple):
    words: Words
    # Each word's head as an index, and -1 for the one root. No two arcs cross. Only trees need them.
    heads: tuple[int, ...] = ()

    @property
    def attributes(self) -> Attributes:
        return tuple(sorted(filter(None, map(attribute_of, self.words))))


class Derivation(Protocol[State]):
    start: State

    def choices(self, example: Example) -> Iterator[str]: ...

    def advance(self, state: State, choice: str) -> State | None:
        """None once the phrase is finished."""

    def context(self, state: State) -> Words:
        """All that the model sees of what has been said."""

    def predicates(self, context: Words) -> Words:
        """The first three, from narrow to wide, are also paired with the attributes. The last is the widest."""

    def words(self, choices: Words) -> Words: ...


class WordByWord:
    """The state is the two previous words."""

    start: Words = (STOP, STOP)

    def choices(self, example: Example) -> Iterator[str]:
        return iter((*example.words, STOP))

    def advance(self, state: Words, choice: str) -> Words | None:
        return (state[1], choice) if choice else None

    def context(self, state: Words) -> Words:
        return state

    def predicates(self, context: Words) -> Words:
        before, last = context
        return f"2 {before} {last}", f"1 {last}", f"g {group_of(last)}", f"k {kind_of(last)}", "any"

    def words(self, choices: Words) -> Words:
        return choices[:-1]


class DownTheTree:
    """Each head takes its left children, nearest first, and then its right ones; a child is finished before the next.

    The state is the path to the open head, with five items for each head on it: its parent, itself, the side, and the
    two latest children on that side.
    """

    start: Words = (STOP, STOP, "root", STOP, STOP)

    def choices(self, example: Example) -> Iterator[str]:
        def below(head: int) -> Iterator[str]:
            yield example.words[head]
            for side in (range(head - 1, -1, -1), range(head + 1, len(example.words))):
                for child in side:
                    if example.heads[child] == head:
                        yield from below(child)
                yield STOP

        return below(example.heads.index(-1))

    def advance(self, state: Words, choice: str) -> Words | None:
        grandparent, parent, side, _, sibling = state[-5:]
        if choice:
            waiting = () if side == "root" else (*state[:-2], sibling, choice)
            return *waiting, parent, choice, "left", STOP, STOP
        if side == "left":
            return *state[:-5], grandparent, parent, "right", STOP, STOP
        return state[:-5] or None

    def context(self, state: Words) -> Words:
        return state[-5:]

    def predicates(self, context: Words) -> Words:
        grandparent, parent, side, earlier, sibling = context
        head = f"{side} {parent}"
        chief = f"gs {head} {grandparent} {sibling}", f"s {head} {sibling}", f"p {head}"
        others = f"ss {head} {earlier} {sibling}", f"g {head} {grandparent}", f"k {side} {kind_of(parent)} {sibling}"
        return *chief, *others, side

    def words(self, choices: Words) -> Words:
        coming = iter(choices)

        def phrase(head: str) -> Words:
            words: Words = (head,)
            while child := next(coming):
                words = phrase(child) + words
            while child := next(coming):
                words += phrase(child)
            return words

        return phrase(next(coming))
