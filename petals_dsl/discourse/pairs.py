"""What the tree builder knows of two neighbouring subtrees."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from petals_dsl.discourse.boundaries import size_class
from petals_dsl.discourse.building import Subtree
from petals_dsl.model import NO_WORD, Span, Word

Unit = Sequence[Word]
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
# Words are compared across this many units on each side, so that a long text costs no more for each pair.
_WINDOW = 8


class Units:
    """A text's units, of which there is at least one."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self._units = units
        self._roots = [_root(unit) for unit in units]
        self._holding = {word: index for index, unit in enumerate(units) for word in unit}
        self._content = [{word.lemma for word in unit if word.upos in _CONTENT} for unit in units]
        self._opens = [index == 0 or unit[0].index == 0 for index, unit in enumerate(units)] + [True]
        self._sentence = list(accumulate(self._opens))
        self.sentences: list[Span] = list(pairwise(index for index, opens in enumerate(self._opens) if opens))

    def can_meet(self, left: Subtree, right: Subtree) -> bool:
        """Each sentence is finished before sentences are joined."""
        whole = self._opens[left.start] and self._opens[left.end] and self._opens[right.end]
        return whole or self._sentence[left.start] == self._sentence[right.end - 1]

    def features(self, left: Subtree, right: Subtree) -> tuple[str, ...]:
        across = self._opens[right.start]
        found = [
            *(f"L{each}" for each in self._side(left)),
            *(f"R{each}" for each in self._side(right)),
            *self._between(left, right),
            *(self._cohesion(left, right) if across else self._syntax(left, right)),
        ]
        return tuple({f"{across:d}{each}" for each in found})

    def _size(self, part: Subtree) -> int:
        return size_class(self._sentence[part.end - 1] - self._sentence[part.start] + 1)

    def _side(self, part: Subtree) -> Iterator[str]:
        first, last = self._units[part.start][0], self._units[part.end - 1][-1]
        head, root = self._units[part.head], self._roots[part.head]
        subject = next((child for child in root.children if child.role.startswith("nsubj")), NO_WORD)
        yield f"units {size_class(part.end - part.start)}"
        yield f"sentences {self._size(part)}"
        yield f"top {part.top.nuclearity} {part.top.relation}" if part.top else f"words {size_class(len(head))}"
        yield from (f"first {first.lower}", f"first-two {first.lower} {first.next.lower}")
        yield f"first-tags {first.tag} {first.next.tag}"
        yield from (f"last {last.lower}", f"last-tags {last.previous.tag} {last.tag}")
        of_text = f"{part.start == 0} {part.end == len(self._units)}"
        yield f"edges {self._opens[part.start]} {self._opens[part.end]} {of_text}"
        yield from (f"head-first {head[0].lower}", f"head-tag {head[0].tag} {root.tag}", f"head-last {head[-1].tag}")
        yield from (f"root {root.lemma}", f"role {root.role} {root.tag}", f"subject {subject.lower}")
        for child in root.children:
            if child.role in ("mark", "cc", "advmod", "aux"):
                yield f"cue {child.lower}"

    def _between(self, left: Subtree, right: Subtree) -> Iterator[str]:
        one, other = self._roots[left.head], self._roots[right.head]
        last, first = self._units[left.end - 1][-1], self._units[right.start][0]
        yield "always"
        yield f"units {size_class(left.end - left.start)} {size_class(right.end - right.start)}"
        yield f"seam {last.tag} {first.lower}"
        yield f"tags {one.tag} {other.tag}"
        yield f"tops {left.top and left.top.relation} {right.top and right.top.relation}"
        yield f"alike {one.lemma == other.lemma} {self._units[left.start][0].lower == first.lower}"
        yield f"first-size {first.lower} {size_class(left.end - left.start)}"
        if right.end < len(self._units):
            after = self._units[right.end][0]
            yield from (f"after {after.lower}", f"after-tag {after.tag} {self._opens[right.end]}")
            yield f"after-role {self._roots[right.end].role}"

    def _syntax(self, left: Subtree, right: Subtree) -> Iterator[str]:
        """How the dependency tree links the two, and whether either still has a dependent outside."""

        def place(unit: int) -> str:
            target = self._holding.get(self._roots[unit].head)
            if target is None:
                return "none"
            if target in (left.head, right.head):
                return "head"
            return "before" if target < left.start else "inside" if target < right.end else "after"

        one, other = self._roots[left.head], self._roots[right.head]
        link = f"{place(left.head)} {place(right.head)}"
        yield from (f"link {link}", f"link-left {link} {one.role}", f"link-right {link} {other.role}")
        yield f"link-roles {link} {one.role} {other.role}"
        yield f"link-word {link} {self._units[right.start][0].lower}"
        yield f"link-edges {link} {self._opens[left.start]} {self._opens[right.end]}"
        yield f"governor {other.role} {other.head.lemma}"
        for side, outside in (("before", left.start - 1), ("after", right.end)):
            if not self._opens[max(outside, left.start) if side == "before" else outside]:
                target = self._holding.get(self._roots[outside].head, -1)
                where = (
                    "left" if left.start <= target < left.end else "right" if left.end <= target < right.end else "-"
                )
                yield f"waiting {side} {where} {link}"
                yield f"waiting-role {side} {where} {self._roots[outside].role}"

    def _cohesion(self, left: Subtree, right: Subtree) -> Iterator[str]:
        near_left = self._words(max(left.start, left.end - _WINDOW), left.end)
        near_right = self._words(right.start, min(right.end, right.start + _WINDOW))
        sizes = f"{self._size(left)} {self._size(right)}"
        yield f"sentences {sizes}"
        yield f"shared {size_class(len(near_left & near_right))} {min(self._size(left), self._size(right))}"
        yield f"shared-heads {size_class(len(self._content[left.head] & self._content[right.head]))}"
        yield f"shared-after {size_class(len(near_right & self._words(right.end, right.end + 3)))} {self._size(right)}"
        yield f"shared-before {size_class(len(near_left & self._words(max(left.start - 3, 0), left.start)))}"

    def _words(self, start: int, end: int) -> set[str]:
        return set().union(*self._content[start:end])


def _root(unit: Unit) -> Word:
    """Of the words whose heads lie outside the unit, the one with most dependents."""
    inside = set(unit)
    return max((word for word in unit if word.head not in inside), key=lambda w: (w.upos != "PUNCT", len(w.children)))
