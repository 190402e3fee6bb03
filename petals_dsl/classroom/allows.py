"""Offers the malrules' findings that a teacher dropped to the curriculum's author, as `allows` lines."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from petals_dsl.classroom.marking import Essay
from petals_dsl.classroom.review import Review
from petals_dsl.identify.edits import apply_edits
from petals_dsl.learner.keys import tidy
from petals_dsl.model import Edit, Step
from petals_dsl.render.text import printable

_HEADING = (
    "# Findings that were dropped in review. If a sentence is right, paste its line into the malrule above it,\n"
    "# and narrow that malrule until check passes. The sentences are learners' own: take out any names first.\n"
)
_NEEDS_ESCAPE = re.compile(r'["“”\\]')
# In an example, square brackets would mark an error.
_ROUND_BRACKETS = str.maketrans("[]", "()")


def false_alarms(essay: Essay, review: Review) -> Iterator[tuple[Step, str]]:
    """Each dropped finding's malrule and sentence. The sentence has its approved fixes, as it must be correct."""
    decided = [(review.findings[code], each) for code, each in essay.findings.items() if code in review.findings]
    for decision, pointer in decided:
        if decision.choice == "drop" and pointer.found_by == "malrule":
            start, end = pointer.sentence
            fixes = [
                Edit(other.start - start, other.end - start, other.replacement)
                for its_decision, other in decided
                if its_decision.approved and other.replacement is not None and start <= other.start <= other.end <= end
            ]
            yield pointer.steps[0], tidy(apply_edits(pointer.text[start:end], fixes))


def as_allows_lines(alarms: Iterable[tuple[Step, str]]) -> str:
    by_malrule: dict[str, list[str]] = defaultdict(list)
    for step, sentence in alarms:
        escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", printable(sentence).translate(_ROUND_BRACKETS))
        by_malrule[f"# {step.what} ({step.location})"].append(f'    allows "{escaped}"')
    blocks = ("\n".join([heading, *dict.fromkeys(lines)]) + "\n" for heading, lines in sorted(by_malrule.items()))
    return "\n".join([_HEADING, *blocks])
