"""From essays to the rows that a review sheet gains, and the few cells of it that change."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from petals_dsl.classroom import lasting, sheet_rows
from petals_dsl.classroom.cells import cells_of
from petals_dsl.classroom.deciding import Review, decide, overlapping
from petals_dsl.classroom.decisions import KEEP, Decision, Finding, Source
from petals_dsl.classroom.drafts import Revision, compare_drafts
from petals_dsl.classroom.entries import Entry
from petals_dsl.classroom.marking import Essay, Job, Marker
from petals_dsl.classroom.review import NOT_CHECKED, Line, Sheet
from petals_dsl.classroom.row_keys import MAX_CELL, RowKey, Ticket, as_cell, cell_code
from petals_dsl.classroom.sheet_rows import SheetRow
from petals_dsl.diagnostics import InputError, Location, PetalsError
from petals_dsl.learner.retraction import retracted
from petals_dsl.model import Explanation

# All their codes must fit in one cell.
MAX_FINDINGS = 2000
_UNDECIDED = Decision("")


@dataclass
class Drafted:
    rows: list[SheetRow] = field(default_factory=list)
    # By line, and then by column.
    cells: dict[int, dict[str, str]] = field(default_factory=dict)
    essays: int = 0
    findings: int = 0
    # New ones in essays that the sheet had already.
    undecided: int = 0
    # Comments that the curriculum would now word otherwise.
    outdated: int = 0
    # How many decisions came from where.
    taken_in: Counter[str] = field(default_factory=Counter)
    unchecked: list[str] = field(default_factory=list)
    problems: list[PetalsError] = field(default_factory=list)


def draft_essays(marker: Marker, entries: Sequence[Entry], sheet: Sheet | None, copy: Sheet | None) -> Drafted:
    drafted = Drafted()
    jobs = [Job(entry.code, entry.submission, entry.ticket.rules_only, entry.ticket.unit) for entry in entries]
    for entry, essay in zip(entries, marker.identify(jobs), strict=True):
        try:
            _Drafter(marker, entry, essay, sheet, copy).add_to(drafted)
        except PetalsError as error:
            drafted.problems.append(error)
    return drafted


class _Drafter:
    """For one essay. A row that the sheet has is never moved or removed, and keeps the words that the teacher read."""

    def __init__(self, marker: Marker, entry: Entry, essay: Essay, sheet: Sheet | None, copy: Sheet | None) -> None:
        self._marker, self._entry, self._essay, self._ticket = marker, entry, essay, entry.ticket
        self._cells: dict[int, dict[str, str]] = defaultdict(dict)
        self._origins: dict[str, str] = {}
        self._sources = lasting.in_copy(marker, essay, copy)
        self._sources += lasting.handed_out(marker, essay, entry.ticket, sheet if entry.rows else None)
        self._review = decide(marker, essay, entry.rows) if entry.rows else Review({}, {}, set(), {})
        # Each of these is listed once, even if the teacher then deletes its row.
        to_read = sheet_rows.rows_to_read(essay, marker.curriculum.labels)
        self._to_read = {sheet_rows.code_of(row): row for row in to_read}
        self._saved = sheet.saved if sheet else 0.0
        self._is_recorrected = bool(entry.rows and entry.rows.ticket.content != entry.ticket.content)

    def add_to(self, drafted: Drafted) -> None:
        marker, essay, review, old = self._marker, self._essay, self._review, self._entry.rows
        elsewhere = self._decided_elsewhere()
        self._give_way_to_corrections(elsewhere)
        new = self._new_findings(elsewhere)
        if len(findings := review.drafted | new) > MAX_FINDINGS:
            raise self._too_long()
        decisions = {code: elsewhere.get(code) or self._default(finding) for code, finding in new.items()}
        planned = review.planned if old else {code for code in new if decisions[code].approved}
        comments = marker.comments(essay, self._ticket, findings, planned)
        approved = review.approved | {code: new[code] for code in new if decisions[code].approved}
        pointers = {code: marker.pointer(essay, finding) for code, finding in approved.items()}
        revision = compare_drafts(marker.store, self._ticket, essay, pointers)
        rows = [
            self._finding_row(code, finding, comments[code], decisions[code], code in planned, revision)
            for code, finding in new.items()
        ]
        rows += self._repair_rows(revision, elsewhere)
        ticket = self._ticket_for(rows)
        rows += (row for code, row in self._to_read.items() if code not in self._ticket.listed)
        if old:
            self._update_rows(elsewhere, comments)
            self._set(old.whole, key=ticket.as_key(), learner=self._entry.label)
            drafted.undecided += sum(bool(row.cells.get("code")) and not row.cells["decision"] for row in rows)
            drafted.outdated += sum(self._is_outdated(code, comments[code]) for code in review.drafted)
        else:
            note = sheet_rows.about_essay(essay, ticket, list(comments.values()), revision)
            rows.append(sheet_rows.whole_row(essay, ticket, elsewhere.get(essay.code, KEEP), note))
            drafted.essays += 1
            drafted.findings += len(new)
        for row in sorted(rows, key=lambda row: row.start):
            drafted.rows.append(row._replace(cells=row.cells | {"learner": self._entry.label}))
        drafted.cells |= {line: cells for line, cells in self._cells.items() if cells}
        drafted.taken_in.update(name for code, name in self._origins.items() if code in (*ticket.findings, essay.code))
        drafted.unchecked += [self._entry.label] * any(row.cells.get("rule") == NOT_CHECKED for row in rows)

    def _ticket_for(self, new_rows: Sequence[SheetRow]) -> Ticket:
        ticket = self._ticket._replace(
            findings=list(dict.fromkeys([*self._ticket.findings, *(row.cells["code"] for row in new_rows)])),
            absorbed=sorted({source.code for source in self._sources}),
            listed=list(self._to_read),
        )
        if len(ticket.as_key()) > MAX_CELL:
            raise self._too_long()
        return ticket

    def _too_long(self) -> InputError:
        cause = f"This essay has over the limit of {MAX_FINDINGS:,} findings. Split it."
        return InputError(Location(self._essay.submission.source.file or ""), cause)

    def _decided_elsewhere(self) -> dict[str, Decision]:
        if rows := self._entry.rows:
            decided = lasting.newer_decisions(self._review, rows, self._saved, self._sources)
        else:
            inherited = lasting.from_earlier_drafts(self._marker, self._essay, self._ticket)
            sources = sorted([Source("an earlier draft", 0, inherited), *self._sources], key=lambda each: each.saved)
            decided = {code: (each, source.name) for source in sources for code, each in source.decisions.items()}
        self._origins = {code: name for code, (each, name) in decided.items() if rows or each.lasting != KEEP}
        return {code: decision for code, (decision, _) in decided.items()}

    def _give_way_to_corrections(self, elsewhere: Mapping[str, Decision]) -> None:
        """The teacher has changed the essay's tracked changes since the draft, which is their later word."""
        if not self._is_recorrected or self._ticket.rules_only is None:
            return
        for code, finding in self._review.approved.items():
            if code not in self._essay.found and code not in elsewhere and finding.found_by != "pointer":
                self._review.decisions[code] = Decision("drop")
                self._set(self._review.lines[code], decision="drop", note="Dropped, as your tracked changes differ now")

    def _new_findings(self, elsewhere: Mapping[str, Decision]) -> dict[str, Finding]:
        review, store = self._review, self._marker.store
        known = {*review.decisions, *retracted(store, store.find(self._ticket.who))}
        own = {code: each.finding for code, each in elsewhere.items() if each.finding and code not in review.lines}
        standing = review.approved | own
        found = {
            code: Finding.of(pointer)
            for code, pointer in self._essay.found.items()
            # A sheet from 0.1.0 stays as it was reviewed.
            if self._ticket.rules_only is not None or (self._is_recorrected and pointer.found_by == "correction")
        }
        return {
            code: each for code, each in found.items() if code not in known and not any(overlapping(each, standing))
        } | own

    def _default(self, finding: Finding) -> Decision:
        """The teacher may have finished with an essay that is in the sheet, and has not read these words."""
        return _UNDECIDED if self._entry.rows and finding.found_by != "correction" else KEEP

    def _finding_row(
        self, code: str, finding: Finding, comment: Explanation, decision: Decision, planned: bool, revision: Revision
    ) -> SheetRow:
        row = sheet_rows.finding_row(self._essay, code, finding, comment, decision, planned, self._marker.curriculum)
        notes = [
            "New since your review" if self._entry.rows and code not in self._origins else "",
            *sheet_rows.about_finding(self._marker.pointer(self._essay, finding)),
            f"As you decided in {self._origins[code]}" if code in self._origins else "",
            "Still there from an earlier draft" if code in revision.carried and code not in self._origins else "",
        ]
        return row._replace(cells=row.cells | {"note": "; ".join(filter(None, notes))})

    def _repair_rows(self, revision: Revision, elsewhere: Mapping[str, Decision]) -> list[SheetRow]:
        """Only the teacher can say that other words than those suggested are right."""
        repairs = {each.code(self._essay): each for each in revision.fixed.values() if each.place}
        default = _UNDECIDED if self._entry.rows else KEEP
        return [
            sheet_rows.repair_row(self._essay, repair, elsewhere.get(code, default).choice)
            for code, repair in repairs.items()
            if code not in self._ticket.findings
        ]

    def _is_outdated(self, code: str, comment: Explanation) -> bool:
        line = self._review.lines.get(code)
        if not line or "comment" in self._cells[line.place.line] or line.changed("comment"):
            return False
        return self._review.decisions[code].approved and cell_code(comment.text) != cell_code(line.cells["comment"])

    def _update_rows(self, elsewhere: Mapping[str, Decision], comments: Mapping[str, Explanation]) -> None:
        assert self._entry.rows
        old, curriculum = self._entry.rows.ticket, self._marker.curriculum
        is_worded_anew = (old.hints, old.personality) != (self._ticket.hints, self._ticket.personality)
        for code, line in self._review.lines.items():
            drafted = self._review.drafted.get(code)
            if old.learner != self._ticket.learner:
                self._set(line, learner=self._entry.label)
            if drafted and line.key:
                self._update_key(line, drafted, comments[code].text if is_worded_anew else None)
            if not (decision := elsewhere.get(code)):
                continue
            self._set(line, decision=decision.choice)
            if code == self._essay.code and decision.approved:
                self._set(line, comment=decision.wording)
            elif decision.approved and (finding := decision.finding or drafted):
                self._set(line, **cells_of(finding, curriculum))
                if decision.wording or (drafted and line.changed("comment")):
                    self._set(line, comment=decision.wording or comments[code].text)

    def _update_key(self, line: Line, drafted: Finding, comment: str | None) -> None:
        assert line.key
        key = line.key
        if not key.finding:
            # A row from 0.1.0 gains the cells that it lacks.
            cells = cells_of(drafted, self._marker.curriculum)
            fresh = RowKey.of(cells | {"rule": line.cells["rule"] or cells["rule"]}, drafted, True, False)
            key = fresh._replace(written={**fresh.written, **key.written})
            self._set(line, **{name: cells[name] for name in ("fix", "verdict") if not line.cells.get(name)})
        if comment and not line.changed("comment"):
            key = key._replace(written={**key.written, "comment": cell_code(comment)})
            self._set(line, comment=comment)
        if key != line.key:
            self._set(line, key=key.as_key())

    def _set(self, line: Line, **cells: str) -> None:
        self._cells[line.place.line] |= {
            name: text for name, text in cells.items() if as_cell(text) != line.cells.get(name, "")
        }
