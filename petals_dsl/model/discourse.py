"""Discourse trees, and the turns of a dialogue."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from petals_dsl.model.inputs import Span

# Which of the two parts are nuclei (N) and which is a satellite (S), in reading order.
Nuclearity = Literal["NS", "SN", "NN"]
Speaker = Literal["learner", "tutor"]


class Join(NamedTuple):
    """A relation between the units `[start, middle)` and `[middle, end)`."""

    start: int
    middle: int
    end: int
    nuclearity: Nuclearity
    relation: str

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def parts(self) -> tuple[Span, Span]:
        return (self.start, self.middle), (self.middle, self.end)


class Branch(NamedTuple):
    """A unit or a join, with what it is to its parent. The root has no relation."""

    span: Span
    depth: int
    is_nucleus: bool
    # "span" for the nucleus that a satellite points to.
    relation: str
    join: Join | None


class Tree(NamedTuple):
    """A binary RST tree. Each join comes after those inside it, so no depth needs recursion."""

    units: tuple[str, ...]
    joins: tuple[Join, ...]

    def branches(self) -> Iterator[Branch]:
        """From the root down, in reading order."""
        joins = {join.span: join for join in self.joins}
        whole = 0, len(self.units)
        stack = [Branch(whole, 0, True, "", joins.get(whole))] if self.units else []
        while stack:
            yield (branch := stack.pop())
            if join := branch.join:
                for span, role in zip(join.parts[::-1], join.nuclearity[::-1], strict=True):
                    relation = "span" if role == "N" and "S" in join.nuclearity else join.relation
                    stack.append(Branch(span, branch.depth + 1, role == "N", relation, joins.get(span)))


class Turn(NamedTuple):
    speaker: Speaker
    text: str
    # The id of the act or the question that it starts with, or "explain".
    act: str


class Question(NamedTuple):
    """Something that the learner can ask. `term` is the id of the idea that it is about, if it is about one."""

    id: str
    text: str
    term: str | None = None
