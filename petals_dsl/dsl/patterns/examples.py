"""The `flags` and `allows` lines of a pattern."""

import re
from typing import NamedTuple

from petals_dsl.dsl.patterns.fixes import FIX_CLAUSES
from petals_dsl.dsl.syntax.tree import Block, Node
from petals_dsl.model import Span

_BRACKETS = re.compile(r"([^\[\]]*)\[([^\[\]]*)\]([^\[\]]*)")


class Example(NamedTuple):
    """A `flags` or `allows` line, with its brackets taken out."""

    node: Node
    text: str
    span: Span | None
    fix: str | None


def split_brackets(marked: str) -> tuple[str, Span | None]:
    """ "She [go] home" as its text and the span of "go". `[]` marks a gap, and the spaces around it become one."""
    if not (parts := _BRACKETS.fullmatch(marked)):
        return marked, None
    before, inside, after = parts.groups()
    if not inside.strip():
        inside = ""
        if not before or before.endswith(" "):
            after = after.removeprefix(" ")
    return before + inside + after, (len(before), len(before) + len(inside))


def read_example(node: Node, block: Block) -> Example:
    sentence, *fix = node.children
    text, span = split_brackets(sentence.value)
    has_fix = block.kind == "diagnosis" or (node.kind == "flags" and bool(block.node.all(*FIX_CLAUSES - {"underline"})))
    if span is None and (node.kind == "flags" or has_fix):
        hint = "Put one pair of [brackets] around the words, or [] where a word is missing."
        raise block.origin.mistake(sentence, "bad-example", "This example does not show where the error is.", hint)
    if has_fix and not fix:
        hint = 'Add -> "the right words", or -> "" if the words are removed.'
        raise block.origin.mistake(sentence, "bad-example", "This example does not give its fix.", hint)
    if fix and not has_fix and (node.kind == "allows" or block.kind == "usage" or block.node.child("underline")):
        raise block.origin.mistake(
            fix[0], "bad-example", "This example can have no fix.", "Remove the arrow and the fix."
        )
    return Example(node, text, span, fix[0].value if fix else None)
