"""Changes between two runs of tokens, as exact edits between their texts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from petals_dsl.model import Edit, Span


class Tokens(NamedTuple):
    text: str
    spans: Sequence[Span]


class Change(NamedTuple):
    """The old tokens `[old_start, old_end)` become the new tokens `[new_start, new_end)`. One side may be empty."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def exact_edits(old: Tokens, new: Tokens, changes: Iterable[Change]) -> list[tuple[Change | None, Edit]]:
    """Each change with its edit, and, with None, each edit that only changes what lies between tokens.

    `changes` are in order, and the tokens outside them are equal. A change takes along the space that it adds or
    removes, so that its edit also reads well alone.
    """
    changes = list(changes)
    if not old.spans or not new.spans:
        whole = Edit(0, len(old.text), new.text)
        return [(changes[0] if changes else None, whole)] if old.text != new.text else []
    walk = _Walk(old, new)
    walk.pass_gaps(old.spans[0][0], new.spans[0][0])
    for step, changed in _steps(changes, len(old.spans)):
        if step.old_start == step.old_end or step.new_start == step.new_end:
            walk.add_or_remove(step)
        else:
            walk.keep_or_replace(step, changed)
    walk.pass_gaps(len(old.text), len(new.text))
    return walk.edits


def _steps(changes: Sequence[Change], old_count: int) -> Iterator[tuple[Change, bool]]:
    """The changes, and each unchanged token between them."""
    old = new = 0
    for change in (*changes, None):
        for offset in range((change.old_start if change else old_count) - old):
            yield Change(old + offset, old + offset + 1, new + offset, new + offset + 1), False
        if change:
            yield change, True
            old, new = change.old_end, change.new_end


def _start(tokens: Tokens, index: int) -> int:
    """Where a token starts. One past the last starts where the last ends, which keeps the text's end out of changes."""
    return tokens.spans[index][0] if index < len(tokens.spans) else tokens.spans[-1][1]


class _Walk:
    """Moves through both texts. `edits` turn the old text up to `old_at` into the new text up to `new_at`."""

    def __init__(self, old: Tokens, new: Tokens) -> None:
        self.old, self.new = old, new
        self.old_at = self.new_at = 0
        self.edits: list[tuple[Change | None, Edit]] = []
        self.after_change = False

    def gaps(self, old_to: int, new_to: int) -> tuple[str, str]:
        return self.old.text[self.old_at : old_to], self.new.text[self.new_at : new_to]

    def take(self, change: Change | None, old_to: int, new_to: int) -> None:
        self.edits.append((change, Edit(self.old_at, old_to, self.new.text[self.new_at : new_to])))
        self.old_at, self.new_at = old_to, new_to

    def pass_gaps(self, old_to: int, new_to: int) -> None:
        old_gap, new_gap = self.gaps(old_to, new_to)
        if old_gap != new_gap:
            self.take(None, old_to, new_to)
        self.old_at, self.new_at = old_to, new_to

    def keep_or_replace(self, step: Change, changed: bool) -> None:
        old_start, new_start = self.old.spans[step.old_start][0], self.new.spans[step.new_start][0]
        old_end, new_end = self.old.spans[step.old_end - 1][1], self.new.spans[step.new_end - 1][1]
        old_gap, new_gap = self.gaps(old_start, new_start)
        opens_or_closes = bool(old_gap) != bool(new_gap) and (old_gap + new_gap).isspace()
        if opens_or_closes and self.after_change and not changed:
            change, edit = self.edits[-1]
            self.edits[-1] = change, Edit(edit.start, old_start, edit.replacement + new_gap)
            self.old_at, self.new_at = old_start, new_start
        elif not (opens_or_closes and changed):
            self.pass_gaps(old_start, new_start)
        if changed:
            self.take(step, old_end, new_end)
        self.old_at, self.new_at, self.after_change = old_end, new_end, changed

    def add_or_remove(self, change: Change) -> None:
        old_start, new_start = _start(self.old, change.old_start), _start(self.new, change.new_start)
        old_gap, new_gap = self.gaps(old_start, new_start)
        if old_gap == new_gap:
            # The gap before the words stays, so the gap after them comes or goes with them.
            self.old_at, self.new_at = old_start, new_start
            self.take(change, _start(self.old, change.old_end), _start(self.new, change.new_end))
        elif change.old_start == change.old_end:
            self.take(change, self.old_at, self.new.spans[change.new_end - 1][1])
        else:
            self.take(change, self.old.spans[change.old_end - 1][1], self.new_at)
        self.after_change = True
