"""Offers the findings that a teacher dropped to the curriculum's author, each with the way to stop it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petals_dsl.classroom.deciding import Review
from petals_dsl.classroom.decisions import Finding
from petals_dsl.classroom.marking import Essay
from petals_dsl.curriculum.own_words import KNOWN_WORDS
from petals_dsl.identify.edits import apply_edits
from petals_dsl.learner.keys import tidy
from petals_dsl.model import FINDERS, Edit, ErrorPointer
from petals_dsl.render.text import printable

_HEADING = "# Findings that were dropped in review. The sentences are learners' own: take out any names first.\n"
_ADVICE = {
    "malrule": (
        "# If a sentence is right, paste its line into the malrule above it,\n"
        "# and narrow that malrule until check passes.\n"
    ),
    "speller": (
        f"# If a word is right, add it to the words of the list {KNOWN_WORDS}, and the speller leaves it alone.\n"
        "# If only the suggestion was bad, a check-from above its confidence, in its rule, silences it.\n"
    ),
    "proofreader": (
        "# The proofreader has no malrule to narrow. A check-from above a finding's confidence, in its rule,\n"
        "# silences it, and every less confident finding of that rule too.\n"
    ),
}
_NEEDS_ESCAPE = re.compile(r'["“”\\]')
# In an example, square brackets would mark an error.
_ROUND_BRACKETS = str.maketrans("[]", "()")


class FalseAlarm(NamedTuple):
    found_by: str
    # The malrule or rule to change.
    heading: str
    line: str


def false_alarms(essay: Essay, review: Review) -> Iterator[FalseAlarm]:
    decided = [(review.decisions[code], each) for code, each in essay.found.items() if code in review.decisions]
    approved = review.approved.values()
    for decision, pointer in decided:
        if decision.choice != "drop" or pointer.found_by not in FINDERS:
            continue
        written, respelt = pointer.respelt
        if written:
            yield FalseAlarm("speller", "Respelt as part of another fix", f'#     "{written}" -> "{respelt}"')
        sentence = _sentence(pointer, approved)
        if pointer.found_by == "malrule":
            # The steps of a respelling that it took over come first.
            step, escaped = pointer.steps[-1], _NEEDS_ESCAPE.sub(r"\\\g<0>", sentence.translate(_ROUND_BRACKETS))
            yield FalseAlarm("malrule", f"{step.what} ({step.location})", f'    allows "{escaped}"')
        else:
            change = f'"{tidy(pointer.text[pointer.start : pointer.end])}" -> "{tidy(pointer.replacement or "")}"'
            line = f"#     {change}, with confidence {pointer.confidence:.2f}, in: {sentence}"
            yield FalseAlarm(pointer.found_by, f"rule {pointer.rule}", line)


def _sentence(dropped: ErrorPointer, approved: Iterable[Finding]) -> str:
    """With its approved fixes, as it must be correct, and with the dropped words as their finder read them."""
    start, end = dropped.sentence
    fixes = [
        Edit(other.start - start, other.end - start, other.replacement)
        for other in approved
        if other.replacement is not None and start <= other.start <= other.end <= end
    ]
    if dropped.respelt[0]:
        as_read = dropped.text[dropped.start : dropped.end].replace(*dropped.respelt, 1)
        fixes = sorted([*fixes, Edit(dropped.start - start, dropped.end - start, as_read)])
    return tidy(apply_edits(dropped.text[start:end], fixes))


def as_advice(alarms: Iterable[FalseAlarm]) -> str:
    lines: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for found_by, heading, line in alarms:
        lines[found_by][f"# {heading}"].append(printable(line))
    blocks = [_HEADING]
    for found_by in filter(lines.__contains__, FINDERS):
        blocks.append(_ADVICE[found_by])
        blocks += ("\n".join([heading, *dict.fromkeys(its)]) + "\n" for heading, its in sorted(lines[found_by].items()))
    return "\n".join(blocks)
