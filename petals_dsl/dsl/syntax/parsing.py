"""Text to syntax trees, through `grammar/petals.lark`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from petals_dsl.dsl.syntax.errors import BLOCK_KINDS, describe
from petals_dsl.dsl.syntax.tree import PlainNode, Slip
from petals_dsl.files import BUILT_IN

MAX_NESTING = 40

NOUNS = frozenset({*BLOCK_KINDS, "category", "certainty", "change", "fix", "move", "outranks", "priority"})
_BLOCK_START = re.compile(rf"^[ \t]*({'|'.join(BLOCK_KINDS)})[ \t]+([^\s:(#]*)", re.MULTILINE)
# A line at the margin that looks like a heading starts a block too, so a misspelt one spoils only itself.
_HEADING = r"^(?!except\b|unless\b)\w+ +([\w-]+) *[:(].*(?<=:)[ \t\r]*$"
_ANY_START = re.compile(f"{_BLOCK_START.pattern}|{_HEADING}", re.MULTILINE)
_SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


class SyntaxSlipError(Exception):
    def __init__(self, offset: int, message: str, hint: str) -> None:
        self.slip: Slip = offset, message, hint


def parse_file(text: str) -> tuple[list[PlainNode], list[Slip]]:
    """Every block of a file. One with a syntax error keeps only its name, and the next is still read."""
    blocks: list[PlainNode] = []
    slips: list[Slip] = []
    for heading, start, end in block_bounds(text):
        if heading is None and not re.sub(r"#.*", "", text[start:end]).strip():
            continue
        try:
            blocks.append(_parse(text[start:end], "block", start))
        except SyntaxSlipError as error:
            slips.append(error.slip)
            if heading:
                group = 2 if heading[1] else 3
                name = ("name", *heading.span(group), heading[group], ())
                blocks.append((heading[1] or "unknown", start, end, "broken", (name,)))
    return blocks, slips


def block_bounds(text: str) -> Iterator[tuple[re.Match[str] | None, int, int]]:
    """Each block's heading, start and end, after the stretch before the first, which has no heading."""
    starts = list(_ANY_START.finditer(text))
    bounds = [0, *(start.start() for start in starts), len(text)]
    return zip([None, *starts], bounds, bounds[1:], strict=False)


def parse_condition(text: str) -> PlainNode:
    return _parse(text, "expression", 0)


def parse_template(text: str, offset: int = 0) -> PlainNode:
    parts: list[PlainNode] = []
    position = 0
    for match in _SLOT.finditer(text):
        start, end = offset + match.start(), offset + match.end()
        literal = text[position : match.start()] + (match[0][0] if match[0] in ("{{", "}}") else "")
        parts.append(("literal", offset + position, start, literal, ()))
        position = match.end()
        if len(match[0]) == 1:
            raise SyntaxSlipError(
                start, f'This "{match[0]}" has no partner.', "Write a slot as {name}, or type the brace twice."
            )
        if match[1] is not None:
            if not match[1].strip():
                raise SyntaxSlipError(start, "This slot is empty.", "Put a named word in it, as in {verb}.")
            parts.append(("slot", start, end, "", (_parse(match[1], "expression", start + 1),)))
    parts.append(("literal", offset + position, offset + len(text), text[position:], ()))
    return "template", offset, offset + len(text), "", tuple(part for part in parts if part[3] or part[4])


def keywords_after(text: str, start: str) -> set[str]:
    """The words of the language that could come next in an unfinished "block" or "expression"."""
    parser = _parser().parse_interactive(text, start=start)
    try:
        parser.exhaust_lexer()
    except UnexpectedInput:
        return set()
    accepted: set[str] = parser.accepts()  # type: ignore[no-untyped-call]
    spellings = (_parser().get_terminal(name).pattern.value for name in accepted - {"$END"})
    return {spelling for spelling in spellings if re.fullmatch(r"[a-z][a-z-]*", spelling)}


@cache
def _parser() -> Lark:
    grammar = (BUILT_IN / "grammar" / "petals.lark").read_text("utf-8")
    # The basic lexer reads a whole name before it looks for keywords, so "whenx" is never "when x".
    options = {"parser": "lalr", "lexer": "basic", "keep_all_tokens": True, "maybe_placeholders": False}
    return Lark(grammar, start=["block", "expression"], **options)


@lru_cache(maxsize=512)
def concrete_tree(text: str, start: str) -> Tree[Token] | Token:
    """Lark's own tree, which keeps every token."""

    def read_as_name(error: UnexpectedInput) -> bool:
        """Where no clause could start, a noun such as "fix" is free to be a name."""
        if not (isinstance(error, UnexpectedToken) and error.token in NOUNS and "NAME" in error.accepts):
            return False
        position = error.token.start_pos or 0
        if start == "block" and not text[text.rfind("\n", 0, position) + 1 : position].strip():
            return False
        error.interactive_parser.feed_token(error.token.update(type="NAME"))
        return True

    return _parser().parse(text, start=start, on_error=read_as_name)


def _parse(text: str, start: str, offset: int) -> PlainNode:
    try:
        node = _plain(concrete_tree(text, start), offset, 0)
    except UnexpectedInput as error:
        position, message, hint = describe(error, text, _parser())
        raise SyntaxSlipError(offset + position, message, hint) from None
    return node


def _plain(tree: Tree[Token] | Token, offset: int, depth: int) -> PlainNode:
    if isinstance(tree, Token):
        return _leaf(tree, offset)
    if depth > MAX_NESTING:
        first = _first_token(tree)
        message = f"This is nested more than {MAX_NESTING} deep."
        raise SyntaxSlipError(offset + (first.start_pos or 0), message, 'Give a part of it a name with "define".')
    parts = [_plain(child, offset, depth + 1) for child in tree.children]
    kind = "priority-band" if tree.data == "band" else str(tree.data)
    value = parts[0][3] if kind in ("comparator", "repeat") else ""
    return kind, parts[0][1], parts[-1][2], value, tuple(part for part in parts if part[0] != "keyword")


def _first_token(tree: Tree[Token] | Token) -> Token:
    while not isinstance(tree, Token):
        tree = tree.children[0]
    return tree


def _leaf(token: Token, offset: int) -> PlainNode:
    start = offset + (token.start_pos or 0)
    end = start + len(token)
    text = str(token)
    match token.type:
        case "NAME" | "NUMBER":
            return token.type.lower(), start, end, text, ()
        case "ATTRIBUTE":
            return "name", start + 1, end, text[1:], ()
        case "STRING":
            value = re.sub(r"\\(.)", r"\1", text[1:-1])
            if "{" in value:
                return "template", start, end, value, parse_template(value, start + 1)[4]
            return "string", start, end, value, ()
    return "keyword", start, end, text, ()
