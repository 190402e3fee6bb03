"""Works out the finding of a row that version 0.1.0 drafted. Its key does not hold it, so its cells must tell."""

import re
from itertools import product

from petals_dsl.classroom.cells import NO_RULE, rules_named
from petals_dsl.classroom.decisions import Finding
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.placing import places
from petals_dsl.classroom.review import EssayRows, Line
from petals_dsl.learner.keys import finding_code, text_code
from petals_dsl.model import Edit, Submission, Verdict

_QUOTED = re.compile(r'"([^"]*)"')
_VERDICTS: dict[str, Verdict] = {"Not surely an error": "depends", "Optional, so": "optional"}


def is_still_there(rows: EssayRows, submission: Submission) -> bool:
    """That version read some Word files otherwise, such as a remark as a correction, so their codes have changed."""
    if rows.ticket.text or not submission.source.is_word_file:
        return False
    text, sentences = submission.source.text, [line.cells.get("sentence", "") for line in rows.rows.values()]
    return text_code(rows.ticket.learner, text) == rows.code or (
        any(sentences) and all(places(text, s) for s in sentences)
    )


def finding_of(marker: Marker, essay: Essay, code: str, line: Line) -> Finding | None:
    if not (pointer := essay.found.get(code)):
        if not (edit := _edit(essay, code, line)):
            return None
        pointer = marker.diagnose(essay, *edit)
    note = line.cells.get("note", "")
    verdict: Verdict = next((verdict for words, verdict in _VERDICTS.items() if words in note), "wrong")
    rules = [rule.id for rule in rules_named(line.cells["rule"], marker.curriculum)]
    is_general = not pointer.rule or marker.curriculum.rules[pointer.rule].general
    agrees = pointer.rule in rules or not line.cells["rule"] or (line.cells["rule"] == NO_RULE and is_general)
    return Finding.of(pointer)._replace(
        rule=pointer.rule if agrees else next(iter(rules), None),
        verdict=verdict if "note" in line.cells else pointer.verdict,
        found_by="correction" if "Your correction" in note else "malrule",
    )


def _edit(essay: Essay, code: str, line: Line) -> tuple[int, int, str | None] | None:
    """For a finding that is no longer made. Its code tells which place and which of the comment's words are its fix."""
    spans, quoted = places(essay.text, line.cells.get("sentence", "")), _QUOTED.findall(line.cells["comment"])
    fixes = ["", *(spaced for each in quoted for spaced in (each, f"{each} ", f" {each}"))]
    # The sheet does not show the space that goes with a word that is added or removed.
    for (start, end), left, right, fix in product(spans, (0, -1, 1), (0, 1, -1), fixes):
        if finding_code(essay.code, edit := Edit(start + left, end + right, fix)) == code:
            return edit
    if not spans:
        return None
    start, end = spans[0]
    near = (edit for edit in essay.diagnosed if abs(edit[0] - start) <= 1 and abs(edit[1] - end) <= 1)
    return next((edit for edit in near if (edit[2] or "").strip() in quoted), (start, end, None))
