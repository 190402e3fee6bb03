"""Lark's errors, in an author's words."""

import re

from lark import Lark, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from petals_dsl.diagnostics import did_you_mean
from petals_dsl.dsl.syntax.tree import Slip

BLOCK_KINDS = ("plan", "malrule", "diagnosis", "usage", "amend", "exchange", "define", "link", "priority-band")

_UNCLOSED = ("This quote is never closed.", "Add the closing quote on the same line.")
_SIGNS = {
    **dict.fromkeys('"“”', _UNCLOSED),
    **dict.fromkeys("'‘’", ("Text needs double quotes here.", 'Write it as "text".')),
    **dict.fromkeys("{}", ("Braces only go inside quoted text.", "Leave them out here.")),
    **dict.fromkeys("→–—", ("This sign is not part of the language.", 'Type "->" for an arrow and "-" for a hyphen.')),
    "&": ('"&" is not part of the language.', 'Write "and".'),
    "|": ('"|" is not part of the language.', 'Write "or", or a "/" between words.'),
    "…": ("This sign is not part of the language.", "Type three full stops."),
    "!": ('"!" is not part of the language.', 'Write "not".'),
    "%": ("Certainty is not a percentage.", "Write a number from 0 to 1, such as 0.8."),
    ".": ("A full stop cannot go here.", "Remove it."),
    ";": ("A semicolon cannot go here.", "Remove it."),
}
_VALUES = {"NAME": "a name", "STRING": "text in quotes", "NUMBER": "a number"}
_LIKELIEST = ("COLON", "RPAR", "RSQB")


def describe(error: UnexpectedInput, text: str, parser: Lark) -> Slip:
    if isinstance(error, UnexpectedCharacters):
        message, hint = _SIGNS.get(error.char, (f"{error.char!r} is not part of the language.", "Remove it."))
        return error.pos_in_stream or 0, message, hint
    assert isinstance(error, UnexpectedToken)
    token = error.token
    expected = set(error.accepts or error.expected)
    spelling = {terminal.name: terminal.pattern.value for terminal in parser.terminals}
    keywords = sorted(spelling[name] for name in expected if spelling.get(name, "").replace("-", "").isalpha())
    at_end = token.type == "$END"
    position = (token.end_pos if at_end else token.start_pos) or 0
    end_of_last = len(re.sub(r"(\s|#[^\n\"]*(?=\n))+\Z", "", text[:position][-2000:])) + max(position - 2000, 0)
    starts_line = at_end or "\n" in text[end_of_last:position]

    if (
        token.type == "NAME"
        and (hint := did_you_mean(token, keywords))
        and ("COLON" not in expected or not starts_line)
    ):
        return position, f'"{token}" is not a word of the language.', hint
    if token.type == "NAME" and (keyword := next(filter(token.startswith, keywords), "")) and len(keyword) > 2:
        return position, f'"{token}" is not a word of the language.', f'Put a space after "{keyword}".'
    if "MALRULE" in expected:
        return position, f'A block cannot start with "{token}".', f"Start it with one of: {', '.join(BLOCK_KINDS)}."
    if _in_sequence(expected) and starts_line:
        return end_of_last, 'A ">" is missing here.', "Add it."
    for name in _LIKELIEST:
        if name in expected and (starts_line or (name == "COLON" and len(expected) < 3)):
            sign = spelling[name]
            if name == "COLON" and not starts_line:
                return position, "A name is one word, followed by a colon.", "Join its words with hyphens."
            return end_of_last, f'A "{sign}" is missing here.', "Add it."
    if slip := _common_slip(text, position, token, expected):
        return slip
    wanted = _wanted(expected, spelling, keywords)
    if starts_line and "$END" not in expected:
        return end_of_last, "This line stops too early.", f"It needs {wanted}."
    if "NAME" in expected and token.isalpha() and _in_sequence(expected):
        return (position, f'"{token}" cannot stand alone in a run of words.', "Put a word in quotes, or a test in ( ).")
    if "NAME" in expected and token.isalpha():
        return position, f'"{token}" is a word of the language, so it cannot be a name.', "Choose another name."
    return position, f"{token if token.type == 'STRING' else f'`{token}`'} cannot go here.", f"Expected {wanted}."


def _in_sequence(expected: set[str]) -> bool:
    return {"MORETHAN", "STRING"} <= expected and "LESSTHAN" not in expected


def _common_slip(text: str, position: int, token: str, expected: set[str]) -> Slip | None:
    before, after = text[:position], text[position:]
    if token == "=" and before.endswith("="):
        return position - 1, '"==" is not part of the language.', 'Write one "=".'
    if token == "," and re.search(r"\d$", before) and re.match(r",\d", after):
        return position, "A number takes a point, not a comma.", "Write it as 0.8."
    if token == ":" and (word := re.search(r"(\w+) *$", before)):
        return position, f'No colon goes after "{word[1]}".', "Remove it."
    if re.search(r"\bsay +$", before):
        return position, '"say" takes a tag, not the words themselves.', 'Put the words under "tags:" or "wordings:".'
    if token == ")" and "RPAR" not in expected and "NAME" not in expected:
        return position, 'This ")" has no partner.', "Remove it."
    if token in ("=", ">", "-") and re.match(r"=>|-->|- >", text[max(position - 1, 0) :].lstrip()):
        return position, "This is not how an arrow is written.", 'Type "->".'
    return None


def _wanted(expected: set[str], spelling: dict[str, str], keywords: list[str]) -> str:
    if {"NAME", "NUMBER"} <= expected:
        return "a condition or a value"
    if "$END" in expected:
        clauses = [word for word in ("when", "say", "find", "with", "fix", "flags", "allows") if word in keywords]
        joining = ['"and" or "or"'] if "and" in keywords else []
        return ", or ".join([*joining, *([f"a new line such as {', '.join(clauses)}"] if clauses else [])]) or "no more"
    choices = sorted(_VALUES.get(name) or f'"{spelling[name]}"' for name in expected if name != "ATTRIBUTE")
    return " or ".join(choices[:5]) if len(choices) < 8 else '"and", "or" or the rest of the line'
