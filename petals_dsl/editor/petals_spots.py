"""What can stand at a place in the rule language. It goes by the nearest words, as the rest may be half typed."""

import re
from bisect import bisect_right
from dataclasses import replace
from functools import lru_cache

from petals_dsl.dsl.syntax.errors import BLOCK_KINDS
from petals_dsl.dsl.syntax.parsing import block_bounds
from petals_dsl.dsl.values import Type
from petals_dsl.editor.spots import ATTRIBUTE, BUILT_IN_LINK, CONSTANT, FUNCTION, KEYWORD, NOWHERE, VARIABLE, Spot
from petals_dsl.editor.texts import NAME, name_around

PATTERN_KINDS = ("malrule", "diagnosis", "usage")

_LINKS = ("link", BUILT_IN_LINK)
_TESTS = ("define", "lists", *_LINKS, ATTRIBUTE)
_OTHERS = (FUNCTION, CONSTANT, KEYWORD)
_PROSE = re.compile(r'#.*|["“”](?:\\.|[^"“”\\\n])*["“”]?')
_SLOT = re.compile(r"\{[^{}]*\}?")
# What stands for a character of a comment or of quoted text.
_BLANK = "\0"
_MORE = rf"\s+(?:{NAME}\s*,\s*)*"
# By kind of block, the words before a name, and the kinds that it can then be.
_AFTER: list[tuple[tuple[str, ...], str, tuple[str, ...]]] = [
    (PATTERN_KINDS, r"(?:breaks|shows)\s+", ("rules",)),
    ((*PATTERN_KINDS, "exchange"), r"priority\s+", ("priority-band",)),
    *(((kind,), rf"outranks{_MORE}", (kind,)) for kind in PATTERN_KINDS),
    ((*PATTERN_KINDS, "amend"), r"with\s+(?:maybe\s+)?", (*_LINKS, KEYWORD)),
    (("plan",), rf"(?:say|only\s+with|after|before|instead\s+of){_MORE}", ("tags",)),
    (("plan", "exchange"), r"as\s+", ("wordings",)),
    (("exchange",), rf"for{_MORE}", ("relations",)),
    (("exchange",), r"say\s+", ("acts", VARIABLE)),
]
_GIVEN_NAME = re.compile(
    rf"^[ \t]*(?:find|let|for(?: +one)?(?= +{NAME} +in\b)|with(?: +maybe)? +{NAME}"
    rf"|then(?: +skipping *\(.*?\)(?= +{NAME}))?(?: +maybe)?) +({NAME})",
    re.MULTILINE,
)
_LABEL = re.compile(rf"({NAME}):(?=\S)")
_LISTED = re.compile(rf"^[ \t]*change\b([\s\S]*?->.*(?:,\s*\n.*)*|.*)|\A\s*define +{NAME} *\((.*?)\)", re.MULTILINE)
_LIST_ITEM = re.compile(rf"(?:^|,|->)\s*(?:maybe +)?(?!(?:nothing|anything)\b)({NAME})")


def petals_spot(text: str, offset: int) -> Spot:
    """`offset` is where the name starts."""
    start, kind, code = _block_at(text, offset)
    before, after = code[: offset - start], code[name_around(text, offset)[1] - start :]
    line = before.rpartition("\n")[2]
    if before.endswith(_BLANK) and not _ends_string(text, start + len(before) - len(line), offset):
        return NOWHERE
    if not kind or not before.strip() or (not line and not after.partition("\n")[0].strip()):
        return Spot((KEYWORD,), lead_ins=(("", "block"),))
    if before.strip() == kind == "amend":
        return Spot(("malrule", "diagnosis"))
    if before.strip() == kind:
        is_rule_too = kind in PATTERN_KINDS and not re.search(r"^\s*(breaks|shows)\b", code, re.MULTILINE)
        return Spot((kind, "rules") if is_rule_too else (kind,), means_all=True)
    written = text[start:offset]
    heading, this_line = written.partition("\n")[0], written.rpartition("\n")[2]
    lead_ins = (written, "block"), (f"{heading}\n{this_line}", "block")
    spot = Spot(
        variables=names_given(text, offset),
        within=kind,
        entry=_block_id(code),
        declared=_declared(code),
        lead_ins=lead_ins,
    )
    for blocks, words, kinds in _AFTER:
        if kind in blocks and re.search(rf"(?<![\w.-]){words}\Z", before[-300:]):
            whose = re.match(r".*\sof\s+(\S+)", after) if "link" in kinds else None
            return replace(spot, kinds=kinds, owner=_owner(f"{whose[1]}.") if whose else ())
    if re.fullmatch(r"\s*(except|unless)\s+", line) and after.startswith(":"):
        return NOWHERE
    if offset in spot.variables.values():
        return replace(spot, kinds=(VARIABLE,))
    return _in_expression(before, after, spot)


def expression_spot(before: str, after: str, spot: Spot) -> Spot:
    """In a condition or a slot of the YAML."""
    code = _blanked(before)
    if code.endswith(_BLANK) and not _ends_string(before, 0, len(before)):
        return NOWHERE
    return _in_expression(code, after, replace(spot, lead_ins=((before, "expression"),)))


def names_given(text: str, offset: int) -> dict[str, int]:
    """The names that the block at this offset gives to words, each with the offset where it first does."""
    start, _, code = _block_at(text, offset)
    return {name: start + place for name, place in _names_given(code).items()}


@lru_cache(maxsize=16)
def _names_given(code: str) -> dict[str, int]:
    found = [(each.start(1), each[1]) for each in _GIVEN_NAME.finditer(code)]
    found += [(each.start(1), each[1]) for each in _LABEL.finditer(code) if "\n" in code[: each.start()].lstrip()]
    for listed in _LISTED.finditer(code):
        group = listed.lastindex or 1
        outside_brackets = re.sub(r"\([^()]*\)", lambda test: " " * len(test[0]), listed[group])
        found += [(listed.start(group) + each.start(1), each[1]) for each in _LIST_ITEM.finditer(outside_brackets)]
    return {name: place for place, name in sorted(found, reverse=True)}


def _in_expression(before: str, after: str, spot: Spot) -> Spot:
    before = before[-300:]
    if re.search(r"[\w)]\.\Z", before):
        return replace(spot, kinds=(ATTRIBUTE, *_LINKS), owner=_owner(before))
    if has := re.search(r"(?<![\w.-])has\s+(no\s+)?\Z", before):
        return replace(spot, kinds=(*_LINKS, KEYWORD), owner=_owner(before[: has.start()].rstrip() + "."))
    if after.startswith("("):
        return replace(spot, kinds=(FUNCTION, "define", "lists", *_LINKS))
    # Where a named word shares its name with a definition or a link, a test means those, and a value the word.
    is_test = re.search(r"(?:\w:|(?<![\w-])\(|(?<![\w.-])(?:is|not|and|or)\s+)\Z", before)
    is_tested = re.match(r"[.:]|\s+(?:is|has|in|not|!?=)\s", after)
    kinds = (*_TESTS, VARIABLE) if is_test and not is_tested else (VARIABLE, *_TESTS)
    return replace(spot, kinds=(*kinds, *_OTHERS))


def _owner(before: str) -> tuple[str, ...]:
    """The names in the chain of dots that ends here. A call stands for what it gives."""
    while (shorter := re.sub(r"\([^()]*\)", "", before)) != before:
        before = shorter
    return tuple(re.split(r"[^\w.-]", before)[-1].split(".")[:-1])


def _ends_string(text: str, line_start: int, offset: int) -> bool:
    *_, last = "", *_PROSE.findall(text, line_start, offset)
    return len(last) > 1 and last[0] != "#" and last[-1] in '"“”'


def _declared(code: str) -> dict[str, Type]:
    listed = _LISTED.match(code)
    pairs = re.findall(rf"({NAME})\s*:\s*({NAME})", listed[2] or "") if listed else []
    return {name: Type.__members__.get(kind.upper(), Type.WORD) for name, kind in pairs}


def _block_id(code: str) -> str:
    return "".join(re.findall(NAME, code[:200])[1:2])


def _block_at(text: str, offset: int) -> tuple[int, str, str]:
    """Its start, its kind, and its text with the comments and quoted words blanked out."""
    starts, kinds = _blocks(text)
    index = min(bisect_right(starts, offset), len(kinds)) - 1
    return starts[index], kinds[index], _blanked(text[starts[index] : starts[index + 1]])


@lru_cache(maxsize=4)
def _blocks(text: str) -> tuple[list[int], list[str]]:
    bounds = list(block_bounds(text))
    kinds = [heading[1] if heading and heading[1] in BLOCK_KINDS else "" for heading, _, _ in bounds]
    return [*(start for _, start, _ in bounds), len(text)], kinds


@lru_cache(maxsize=16)
def _blanked(code: str) -> str:
    def blank(prose: re.Match[str]) -> str:
        characters = [_BLANK] * len(prose[0])
        for slot in () if prose[0].startswith("#") else _SLOT.finditer(prose[0]):
            characters[slot.start() : slot.end()] = slot[0].replace("}", _BLANK)
        return "".join(characters)

    return _PROSE.sub(blank, code)
