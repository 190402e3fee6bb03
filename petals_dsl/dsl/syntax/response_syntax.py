"""Text to responses and files of prompts, through `grammar/responses.lark`."""

import re
from collections.abc import Collection
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from petals_dsl.dsl.syntax.parsing import MAX_NESTING, SyntaxSlipError
from petals_dsl.dsl.syntax.responses import Choice, Part, Response, Slot, one_of
from petals_dsl.files import BUILT_IN

MAX_PARTS = 400

_CHOICES = 'Write choices as "(a | b)", and an optional word as "?word".'
_STRUCTURE = (
    'A file holds "Prompt ... EndPrompt" and "PromptTemplate NAME SLOT ... EndPromptTemplate", with "Text" and '
    '"Response" lines inside, and lines such as: Apply NAME "text"'
)


@cache
def _parser() -> Lark:
    grammar = (BUILT_IN / "grammar" / "responses.lark").read_text("utf-8")
    return Lark(grammar, start=["response", "file"], parser="lalr")


def parse_response(text: str, slots: Collection[str] = ()) -> Response:
    _check_brackets(text)
    try:
        tree = _parser().parse(text, start="response")
    except UnexpectedCharacters as error:
        hint = "Write a slot as its name alone." if error.char in "{}" else _CHOICES
        raise SyntaxSlipError(error.pos_in_stream or 0, f'"{error.char}" cannot go in a response.', hint) from None
    except UnexpectedInput as error:
        raise SyntaxSlipError(_position(error), "Some words are missing here.", _CHOICES) from None
    if sum(len(each.children) for each in tree.iter_subtrees()) > MAX_PARTS:
        raise SyntaxSlipError(0, f"This response has over {MAX_PARTS} words and choices.", "Split it into several.")
    return _response(tree, slots)


def parse_prompts(text: str) -> list[Tree[Token]]:
    """The prompts, templates and applications of a file, with their responses still as text."""
    try:
        return [each for each in _parser().parse(text, start="file").children if isinstance(each, Tree)]
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        message = "The file ends before this entry does." if ended else "This cannot go here."
        raise SyntaxSlipError(_position(error), message, _STRUCTURE) from None


def _position(error: UnexpectedInput) -> int:
    return max(error.pos_in_stream or 0, 0)


def _check_brackets(text: str) -> None:
    opened: list[int] = []
    for bracket in re.finditer("[()]", text):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif opened:
            opened.pop()
        else:
            raise SyntaxSlipError(bracket.start(), 'This ")" has no partner.', "Remove it.")
        if len(opened) > MAX_NESTING:
            raise SyntaxSlipError(bracket.start(), f"This is nested more than {MAX_NESTING} deep.", "Split it up.")
    if opened:
        raise SyntaxSlipError(opened[-1], 'This "(" is never closed.', 'Add a ")".')


def _response(node: Tree[Token] | Token, slots: Collection[str]) -> Response:
    if isinstance(node, Token):
        name, apostrophe, ending = node.replace("’", "'").partition("'")
        owned: tuple[Part, ...] = (apostrophe + ending,) if apostrophe else ()
        return (Slot(name), *owned) if name in slots else (str(node),)
    parts = [_response(child, slots) for child in node.children]
    if node.data == "sequence":
        return tuple(part for each in parts for part in each)
    if node.data == "optional":
        (inside,) = parts
        options = inside[0].options if len(inside) == 1 and isinstance(inside[0], Choice) else (inside,)
        return one_of((*options, ()))
    return one_of(parts)
