"""Writes the findings that a teacher dropped as `accept:` lines, ready for a curriculum."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petals_dsl.classroom.deciding import Review
from petals_dsl.classroom.marking import Essay
from petals_dsl.dsl.primitives.error_view import ErrorView
from petals_dsl.dsl.primitives.wordforms import text_of, written
from petals_dsl.model import FINDERS, ErrorPointer
from petals_dsl.render.text import printable

_HEADING = """\
# The findings that you dropped. Delete the lines of any that were real errors, and take out learners' names.
# Then put this file in your curriculum's kb folder, and nothing is flagged in these words again.
accept:
"""
# The words of a finding's reason are part of its phrase if they stand this near.
_REACH = 3


class FalseAlarm(NamedTuple):
    phrase: str
    about: str


def false_alarms(essay: Essay, review: Review) -> Iterator[FalseAlarm]:
    for code, pointer in essay.found.items():
        if code in review.decisions and review.decisions[code].choice == "drop" and pointer.found_by in FINDERS:
            error = ErrorView(pointer)
            about = f"{pointer.rule}, in: {error.sentence}"
            if error.misspelling:
                yield FalseAlarm(error.misspelling, about)
            yield FalseAlarm(error.original if pointer.found_by == "speller" else _phrase(pointer), about)


def _phrase(pointer: ErrorPointer) -> str:
    """The flagged words, with enough around them that the same words can still be flagged elsewhere."""
    sentence = pointer.parsed_sentence
    marked = [word.index for word in pointer.old or (pointer.previous, pointer.next) if word.tag]
    named = [word.index for word in pointer.words.values() if word.tag and word.sentence is sentence]
    places = [*marked, *(place for place in named if marked[0] - _REACH <= place <= marked[-1] + _REACH)]
    first, last = min(places), max(places)
    if first == last:
        first, last = max(first - 1, 0), min(last + 1, len(sentence.words) - 1)
    return text_of([written(sentence.words[first])[0], written(sentence.words[last])[-1]])


def as_yaml(alarms: Iterable[FalseAlarm]) -> str:
    about = {printable(phrase): printable(about) for phrase, about in alarms}
    lines = (f"  # {about[phrase]}\n  - {json.dumps(phrase, ensure_ascii=False)}\n" for phrase in sorted(about))
    return _HEADING + "".join(lines)
