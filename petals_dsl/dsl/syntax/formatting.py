"""Lays out a `.petals` file in the one standard way. Only white space changes, and where a comment stands."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lark import Token, Tree

from petals_dsl.dsl.syntax.parsing import block_bounds, concrete_tree
from petals_dsl.dsl.syntax.tokens import LAST_RESORT, Placed, placed

WIDTH = 120
_INDENT = " " * 4
_ONE_CLAUSE = ("define", "link", "band")
_COMMENT = re.compile(r"#[^\n]*")


class _Part(NamedTuple):
    """A block, or a run of comment lines."""

    lines: list[str]
    blank_lines_before: int
    is_comment: bool = False
    is_short_name: bool = False


def format_file(text: str) -> str:
    """`text` has no syntax error, and its lines end in line feeds alone."""
    parts: list[_Part] = []
    position = 0
    for heading, start, end in block_bounds(text):
        if heading:
            tree = concrete_tree(text[start:end], "block")
            assert isinstance(tree, Tree)
            tokens = [each.token for each in placed(tree)]
            last = (start + (tokens[-1].end_pos or 0)) + len(text[start:end][tokens[-1].end_pos :].partition("\n")[0])
            comments, blank_lines = _between(text[position:start])
            lines = list(_block(tree, text[start:last]))
            parts += [*comments, _Part(lines, blank_lines, False, tree.data in _ONE_CLAUSE and len(lines) == 1)]
            position = last + 1
    parts += _between(text[position:] + "\n")[0]
    return "".join(_joined(parts))


def _between(text: str) -> tuple[list[_Part], int]:
    """The runs of comments in some whole lines, and how many blank lines end them."""
    runs: list[_Part] = []
    blank = 0
    for line in map(str.strip, text.split("\n")[:-1]):
        if line and (blank or not runs):
            runs.append(_Part([], blank, is_comment=True))
        if line:
            runs[-1].lines.append(line)
        blank = 0 if line else blank + 1
    return runs, blank


def _joined(parts: Sequence[_Part]) -> Iterator[str]:
    for index, part in enumerate(parts):
        before, after = parts[index - 1], parts[min(index + 1, len(parts) - 1)]
        is_heading = part.is_comment and after is not part and after.blank_lines_before
        if index == 0 or (before.is_comment and not part.blank_lines_before):
            blank_lines = 0
        elif is_heading:
            blank_lines = 2
        else:
            may_touch = before.is_short_name and (after if part.is_comment else part).is_short_name
            blank_lines = 0 if may_touch and not part.blank_lines_before else 1
        yield "\n" * blank_lines + "".join(f"{line}\n" for line in part.lines)


def _block(tree: Tree[Token], text: str) -> Iterator[str]:
    if tree.data in _ONE_CLAUSE:
        clauses = [list(placed(tree))]
    else:
        clauses = [
            list(placed(Tree("heading", tree.children[:3]))),
            *(list(placed(each)) for each in tree.children[3:]),
        ]
    position = 0
    for number, clause in enumerate(clauses):
        indent, comments = _INDENT if number else "", []
        for each in clause:
            comments += _COMMENT.findall(text[position : each.token.start_pos])
            position = each.token.end_pos or 0
        lines = list(_lines(clause, indent))
        if beside := re.compile(r"[^\S\n]*(#.*)").match(text, position):
            position = beside.end()
            if len(lines) == 1 and len(together := f"{lines[0]}  {beside[1].rstrip()}") <= WIDTH:
                lines = [together]
            else:
                comments.append(beside[1])
        yield from (indent + comment.rstrip() for comment in comments)
        yield from lines


def _flat(tokens: Sequence[Placed]) -> str:
    return "".join(" " * each.spaced + each.token for each in tokens).lstrip(" ")


def _lines(tokens: Sequence[Placed], indent: str, deeper: str | None = None) -> Iterator[str]:
    """Breaks where the parts are loosest, and fills each line. `deeper` is the indent of the lines after the first."""
    deeper = deeper or indent + _INDENT
    ranks = [each.rank for each in tokens[1:] if each.rank is not None]
    if len(indent + _flat(tokens)) <= WIDTH or not ranks:
        yield indent + _flat(tokens)
        return
    loosest = min(ranks)
    starts = [index for index, each in enumerate(tokens) if index == 0 or each.rank == loosest]
    lines: list[list[Placed]] = []
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True):
        margin = deeper if len(lines) > 1 else indent
        if lines and not tokens[start].insists and len(margin + _flat([*lines[-1], *tokens[start:end]])) <= WIDTH:
            lines[-1] += tokens[start:end]
        else:
            lines.append(list(tokens[start:end]))
    yield from _lines(lines[0], indent, deeper + _INDENT)
    for line in lines[1:]:
        # A definition's body is one whole, so its own lines start level with one another.
        yield from _lines(line, deeper, deeper if loosest < 0 or loosest == LAST_RESORT else None)
