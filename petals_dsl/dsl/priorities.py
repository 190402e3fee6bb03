"""A block's priority: its band, raised just above any block that it `outranks`."""

from collections.abc import Mapping

from petals_dsl.diagnostics import did_you_mean
from petals_dsl.dsl.syntax.tree import Block, CompileError, Node

DEFAULT_PRIORITY = 50
BAND = "priority-band"
MAX_CHAIN = 50
_JUST_ABOVE = 0.01


class Priorities:
    def __init__(self, blocks: Mapping[str, Mapping[str, Block]]) -> None:
        """`blocks` are by kind and id, and include any that will be switched off."""
        self._blocks = {kind: dict(of_kind) for kind, of_kind in blocks.items()}
        self._known: dict[Block, float] = {}

    def of(self, block: Block, above: tuple[Block, ...] = ()) -> float:
        if block not in self._known:
            names = [name for clause in block.node.all("outranks") for name in clause.children]
            rivals = [self._rival(name, block, (*above, block)) for name in names]
            self._known[block] = max([self._stated(block), *(round(rival + _JUST_ABOVE, 2) for rival in rivals)])
        return self._known[block]

    def _stated(self, block: Block) -> float:
        clause = block.node.child("priority")
        if clause is None:
            return DEFAULT_PRIORITY
        value = clause.children[0]
        return float((value if value.kind == "number" else self._named(BAND, value, block).node.children[1]).value)

    def _rival(self, name: Node, block: Block, above: tuple[Block, ...]) -> float:
        rival = self._named(block.kind, name, block)
        if rival in above:
            circle = " -> ".join(each.id for each in (*above[above.index(rival) :], rival))
            raise block.origin.mistake(name, "cycle", f"These outrank one another: {circle}.", "Remove one of them.")
        if len(above) > MAX_CHAIN:
            message = f"More than {MAX_CHAIN} blocks outrank one another in a row."
            raise block.origin.mistake(name, "too-big", message, 'Give some of them a higher "priority".')
        return self.of(rival, above)

    def _named(self, kind: str, name: Node, user: Block) -> Block:
        known = self._blocks.get(kind, {})
        if name.value not in known:
            choices = f"Use a number, or one of: {', '.join(known)}." if kind == BAND else "Check its spelling."
            message = f'No {kind.replace("-", " ")} is called "{name.value}".'
            raise user.origin.mistake(name, "unknown-reference", message, did_you_mean(name.value, known, choices))
        if known[name.value].broken:
            raise CompileError
        return known[name.value]
