"""From an essay's rows, as the teacher left them, to their decisions."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from petals_dsl.classroom import old_sheets
from petals_dsl.classroom.cells import edit_from, rule_from, verdict_from
from petals_dsl.classroom.decisions import DROP, Decision, Finding
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.placing import added_edit
from petals_dsl.classroom.review import NOT_RULES, EssayRows, Line
from petals_dsl.diagnostics import InputError
from petals_dsl.learner.keys import finding_code


class Review(NamedTuple):
    """Each is by code."""

    # Of every row, the essay's own and the deleted ones too.
    decisions: dict[str, Decision]
    # As they were drafted. An added one is in its decision only.
    drafted: dict[str, Finding]
    # Those that the comments were worded for.
    planned: set[str]
    lines: dict[str, Line]

    @property
    def approved(self) -> dict[str, Finding]:
        chosen = {
            code: each.finding or self.drafted.get(code) for code, each in self.decisions.items() if each.approved
        }
        return {code: finding for code, finding in chosen.items() if finding}


def decide(marker: Marker, essay: Essay, rows: EssayRows) -> Review:
    review = Review({essay.code: rows.decision}, {}, set(), {essay.code: rows.whole, **rows.rows})
    for code in rows.ticket.findings:
        line = rows.rows.get(code)
        finding = _as_drafted(marker, essay, code, line)
        if finding:
            review.drafted[code] = finding
            if not line or (line.key and line.key.planned):
                review.planned.add(code)
        if line and finding:
            review.decisions[code] = _decision(marker, essay, line, finding)
        else:
            review.decisions[code] = Decision(line.choice) if line else DROP
    for line in rows.added:
        if line.choice == "drop":
            # It may be half written, as it is not used.
            with suppress(InputError):
                if (code := finding_code(essay.code, _added(marker, essay, line))) not in review.decisions:
                    review.decisions[code], review.lines[code] = DROP, line
            continue
        finding = _added(marker, essay, line)
        code = finding_code(essay.code, finding)
        _refuse_overlap(line, finding, review)
        review.decisions[code], review.lines[code] = Decision("keep", line.cells["comment"], finding), line
    return review


def _as_drafted(marker: Marker, essay: Essay, code: str, line: Line | None) -> Finding | None:
    found = essay.found.get(code)
    if not line or not line.key:
        return Finding.of(found) if found else None
    if finding := line.key.finding:
        # A very long fix does not fit in the key.
        is_cut = finding.replacement is None and line.cells.get("fix") and not line.changed("fix")
        return finding._replace(replacement=found.replacement if found else line.cells["fix"]) if is_cut else finding
    if code.startswith("x-"):
        return None
    if not (finding := old_sheets.finding_of(marker, essay, code, line)) and line.choice in ("keep", "reword"):
        raise InputError(line.place, "The words of this row are not in the essay. Put them back, or drop the row.")
    return finding


def _decision(marker: Marker, essay: Essay, line: Line, drafted: Finding) -> Decision:
    wording = line.cells["comment"] if line.changed("comment") else ""
    if not (decision := Decision(line.choice, wording)).approved:
        return decision
    if not line.cells["comment"]:
        raise InputError(line.place, "This comment is empty. Write one, or set the decision to drop.")
    finding = drafted
    if line.changed("fix"):
        pointer = marker.diagnose(essay, *edit_from(essay.text, drafted[:2], line.cells["fix"]))
        # The rule that was drafted explained another fix.
        finding = Finding.of(pointer)._replace(verdict=drafted.verdict, found_by="correction")
        finding = drafted if finding[:3] == drafted[:3] else finding
    if line.changed("rule") or not line.cells["rule"]:
        finding = finding._replace(rule=rule_from(line, marker.curriculum, finding.rule))
    finding = finding._replace(verdict=verdict_from(line, finding.verdict))
    is_overruled = finding != drafted or (line.key and line.key.overruled)
    if line.choice == "reword" and not wording and not is_overruled:
        raise InputError(line.place, "The decision is reword, but the comment is as it was. Type your words over it.")
    return decision._replace(finding=finding if is_overruled else None)


def _added(marker: Marker, essay: Essay, line: Line) -> Finding:
    finding = Finding.of(marker.diagnose(essay, *added_edit(essay.text, line)))._replace(found_by="pointer")
    if finding.replacement is None and not line.cells["comment"]:
        raise InputError(line.place, "This added row needs a Fix or a Comment.")
    if line.cells["rule"] not in ("", *NOT_RULES):
        finding = finding._replace(rule=rule_from(line, marker.curriculum, finding.rule))
    return finding._replace(verdict=verdict_from(line, finding.verdict))


def _refuse_overlap(line: Line, finding: Finding, review: Review) -> None:
    for code in overlapping(finding, review.approved):
        cause = f"Line {review.lines[code].place.line} is about these words too. Change that row, or drop one of them."
        raise InputError(line.place, cause)


def overlapping(one: Finding, others: Mapping[str, Finding]) -> Iterator[str]:
    return (
        code for code, each in others.items() if one[:2] == each[:2] or (one.start < each.end and each.start < one.end)
    )
