"""Keeps a review that was made in a sheet from 0.1.0, although errors are now found and worded otherwise.

Such a sheet is its own authority: the hand-out has its findings and no others, in the words that the teacher read.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.review import Review, Shown, comment_key
from petals_dsl.curriculum import Curriculum
from petals_dsl.learner.keys import finding_code
from petals_dsl.model import ErrorPointer, Span
from petals_dsl.render.results import INSERTION_MARK

_QUOTED = re.compile(r'"([^"]*)"')


def as_reviewed(marker: Marker, essay: Essay, review: Review, hints: bool = False) -> tuple[Essay, Review]:
    """Any later sheet is left as it is. With `hints`, a comment is worded anew if that can withhold its answer."""
    if review.ticket.rules_only is not None:
        return essay, review
    findings = {}
    for code, decision in review.findings.items():
        if pointer := essay.findings.get(code) or _from_row(essay, code, decision.shown, marker.curriculum):
            findings[code] = pointer
    decisions = dict(review.findings)
    for code, planned in marker.plan(essay, review.ticket, findings)[0].items():
        decision, key = decisions[code], comment_key(planned.text)
        if decision.shown and decision.drafted != key:
            read = "" if hints and code in essay.findings else decision.shown.comment
            decisions[code] = decision._replace(wording=decision.wording or read, drafted=key)
    return essay._replace(findings=findings), review._replace(findings=decisions)


def _from_row(essay: Essay, code: str, shown: Shown | None, curriculum: Curriculum) -> ErrorPointer | None:
    """A finding that is no longer made. Its code tells which place and which of the comment's words are its fix."""
    if shown is None:
        return None
    text = essay.submission.source.text
    rule = next((each for each in curriculum.rules.values() if each.name == shown.rule), None)
    places = [ErrorPointer(text, *span, None, sentence, "pointer") for span, sentence in _places(text, shown.sentence)]
    fixes = ["", *(spaced for each in _QUOTED.findall(shown.comment) for spaced in (each, f"{each} ", f" {each}"))]
    guesses = (
        replace(place, start=place.start + left, end=place.end + right, replacement=fix)
        # The sheet does not show the space that goes with a word that is added or removed.
        for place, left, right, fix in product(places, (0, -1, 1), (0, 1, -1), [None, *fixes])
    )
    found = next((each for each in guesses if finding_code(essay.code, each) == code), None)
    if not (pointer := found or (places[0] if len(places) == 1 else None)):
        return None
    return replace(pointer, rule=rule.id, verdict=rule.verdict) if rule else replace(pointer, verdict="depends")


def _places(text: str, excerpt: str) -> Iterator[tuple[Span, Span]]:
    """Where the words in brackets may be, each time with their sentence. The learner may have used brackets too."""
    for bracketed in re.finditer(r"\[(?=([^\]]*)\])", excerpt):
        before, marked, after = excerpt[: bracketed.start()], bracketed[1], excerpt[bracketed.end(1) + 1 :]
        parts = before.removeprefix("…"), "" if marked == INSERTION_MARK else marked, after.removesuffix("…")
        left, middle, right = (r"\s*".join(map(re.escape, part.split())) for part in parts)
        for match in re.finditer(rf"{left}\s*({middle})\s*{right}", text):
            yield match.span(1), match.span()
