"""Finds in an essay the words that a row of the sheet quotes."""

import re
from collections.abc import Iterator

from petals_dsl.classroom.cells import edit_from
from petals_dsl.classroom.review import WHOLE_ESSAY, Line
from petals_dsl.diagnostics import InputError
from petals_dsl.dsl.primitives.error_view import differing
from petals_dsl.model import Span
from petals_dsl.render.results import INSERTION_MARK

# Word curls the quotes that a spreadsheet leaves straight.
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|\S")


def places(text: str, excerpt: str, flags: int = 0) -> list[Span]:
    """Where the words in brackets may be, or with no brackets all of them. The learner may have used brackets too."""
    text, excerpt = text.translate(_STRAIGHT), excerpt.translate(_STRAIGHT)
    return list(dict.fromkeys(match.span(1) for each in _patterns(excerpt) for match in re.finditer(each, text, flags)))


def _patterns(excerpt: str) -> Iterator[str]:
    cuts = [
        (excerpt[: each.start()], each[1], excerpt[each.end(1) + 1 :])
        for each in re.finditer(r"\[(?=([^\]]*)\])", excerpt)
    ]
    for before, marked, after in cuts or [("", excerpt, "")]:
        parts = before.removeprefix("…"), "" if marked == INSERTION_MARK else marked, after.removesuffix("…")
        if whole := "".join(parts).strip():
            left, middle, right = (r"\s*".join(map(re.escape, part.split())) for part in parts)
            opening = r"(?<!\w)" if whole[0].isalnum() and not before.startswith("…") else ""
            closing = r"(?!\w)" if whole[-1].isalnum() and not after.endswith("…") else ""
            yield (
                rf"{opening}{left}\s*({middle})\s*{right}{closing}"
                if left
                else rf"{opening}({middle})\s*{right}{closing}"
            )


def added_edit(text: str, line: Line) -> tuple[int, int, str | None]:
    """The place and fix of an error that the teacher added."""
    words, fix = line.cells.get("sentence", ""), line.cells.get("fix", "")
    if not words:
        cause = f'This added row has no words under Sentence. A note on the essay goes in its "{WHOLE_ESSAY}" row.'
        raise InputError(line.place, cause)
    found = places(text, words) or places(text, words, re.IGNORECASE)
    if not found:
        raise InputError(line.place, f'The essay does not have "{words}". Copy the words just as the learner has them.')
    if len(found) > 1:
        cause = f'The essay has "{words}" {len(found)} times. Add the words around it, as in: he [go] home.'
        raise InputError(line.place, cause)
    if "[" in words or not fix or fix.startswith("("):
        return edit_from(text, found[0], fix)
    return _narrowed(text, found[0], fix, line)


def _narrowed(text: str, span: Span, fix: str, line: Line) -> tuple[int, int, str | None]:
    """With no brackets, the fix is for all the words, and the error is in those that it changes."""
    old, new = list(_TOKEN.finditer(text, *span)), list(_TOKEN.finditer(fix))
    one, other = ([token[0].translate(_STRAIGHT) for token in tokens] for tokens in (old, new))
    taken, put = differing(old, new, one, other)
    if (
        len(taken) > 1
        and len(taken) > len(put)
        and not {word.casefold() for word in one} & set(map(str.casefold, other))
    ):
        cause = f'Which words does "{fix}" replace? Put them in square brackets in the Sentence cell.'
        raise InputError(line.place, cause)
    if one == other:
        return *span, fix
    ahead = new.index(put[0]) if put else 0
    gap = old[ahead - 1].end() if ahead else span[0]
    place = (taken[0].start(), taken[-1].end()) if taken else (gap, gap)
    return edit_from(text, place, fix[put[0].start() : put[-1].end()] if put else "(remove)")
