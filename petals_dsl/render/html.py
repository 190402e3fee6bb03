"""Hand-outs as one self-contained, printable page. `templates/parts.html` has the macros that other pages share."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from petals_dsl.curriculum import Curriculum
from petals_dsl.model import Explanation, Source, Term
from petals_dsl.render.handout import Handout, labels_of, rules_in, terms_in
from petals_dsl.render.results import Result, caution, marked_span, speaker, why_unchecked
from petals_dsl.render.text import printable

# In plain text, a line that stops in mid-sentence was only wrapped.
_PLAIN_BREAK = re.compile(r"""(?<=[.?!:"”])[ \t\r]*\n\s*|\r?\n[ \t\r]*\n\s*""")
_WORD_BREAK = re.compile("\n")


class Segment(NamedTuple):
    """A stretch of the learner's text. An error has its explanation, numbered from 1."""

    text: str
    number: int = 0
    explanation: Explanation | None = None
    unchecked: bool = False
    # Where an unchecked stretch starts, the words that say why.
    reason: str = ""


@cache
def environment() -> Environment:
    """Every value is escaped, and loses its control characters."""
    templates = Environment(
        loader=PackageLoader("petals_dsl.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value,
    )
    templates.globals.update(with_terms=_with_terms, speaker=speaker)
    return templates


def as_html(handouts: Sequence[Handout], curriculum: Curriculum) -> str:
    labels = labels_of(curriculum)
    essays = [
        {
            "handout": handout,
            "about": " · ".join(filter(None, (handout.learner, handout.assignment))) or _name_of(handout.source),
            "paragraphs": paragraphs(handout.result, labels),
            "caution": caution(handout.result, labels),
            "rules": rules_in(handout.explanations, curriculum),
        }
        for handout in handouts
    ]
    terms = terms_in([explanation for handout in handouts for explanation in handout.explanations])
    template = environment().get_template("handout.html")
    return template.render(essays=essays, terms=terms, labels=labels, language=curriculum.settings.language)


def paragraphs(result: Result, labels: Mapping[str, str]) -> list[list[Segment]]:
    """The whole text, cut at its errors and around what was not checked, in which a teacher may have marked errors."""
    source, explanations, unchecked = result
    text = source.text
    breaks = _WORD_BREAK if source.is_word_file else _PLAIN_BREAK
    found: list[list[Segment]] = [[]]
    position = 0
    edges = [edge for stretch in unchecked for edge in (stretch.start, stretch.end)]
    unsaid = dict(enumerate(unchecked))

    def add_plain(end: int) -> None:
        passed = bisect_right(edges, position)
        cuts = [position, *edges[passed : bisect_right(edges, end)], end]
        for edges_passed, (left, right) in enumerate(pairwise(cuts), passed):
            index, is_inside = divmod(edges_passed, 2)
            reason = why_unchecked(unsaid.pop(index), labels) if is_inside and index in unsaid else ""
            first, *others = breaks.split(text[left:right])
            found[-1].append(Segment(first, unchecked=bool(is_inside), reason=reason))
            found.extend([Segment(other, unchecked=bool(is_inside))] for other in others)

    for number, explanation in enumerate(explanations, 1):
        start, end = marked_span(text, explanation)
        add_plain(start)
        found[-1].append(Segment(text[start:end], number, explanation))
        position = end
    add_plain(len(text))
    return [segments for segments in found if any(each.text.strip() or each.number for each in segments)]


def _name_of(source: Source) -> str:
    return " · ".join(filter(None, (PurePath(source.file or "").name, str(source.record or ""))))


def _with_terms(text: str, terms: Sequence[Term]) -> Iterator[tuple[str, Term | None]]:
    """The text in pieces, with the first mention of each term on its own. Quoted words are never terms."""
    waiting = {term.name.lower(): term for term in terms}
    names = "|".join(map(re.escape, sorted(waiting, key=len, reverse=True)))
    position = 0
    for match in re.finditer(rf'"[^"]*"|(?<![\w-])({names})s?(?![\w-])', text, re.IGNORECASE):
        if match[1] and (term := waiting.pop(match[1].lower(), None)):
            yield text[position : match.start()], None
            yield match[0], term
            position = match.end()
    yield text[position:], None
