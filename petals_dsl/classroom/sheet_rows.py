"""What each kind of row of the review sheet shows."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from petals_dsl.classroom.cells import cells_of
from petals_dsl.classroom.decisions import Decision, Finding
from petals_dsl.classroom.drafts import Repair, Revision
from petals_dsl.classroom.marking import Essay
from petals_dsl.classroom.review import NOT_CHECKED, REMARK, REPAIR, WHOLE_ESSAY
from petals_dsl.classroom.row_keys import RowKey, Ticket
from petals_dsl.curriculum import Curriculum
from petals_dsl.learner.hand_ins import unchecked_words
from petals_dsl.learner.keys import short_code
from petals_dsl.model import ErrorPointer, Explanation, Span
from petals_dsl.render.results import INSERTION_MARK, Excerpt, excerpt, quoted, why_unchecked
from petals_dsl.render.text import counted

_SOURCES = {
    "correction": "Your correction",
    "pointer": "Added by you",
    "speller": "Found by the speller",
    "proofreader": "Found by the proofreader",
}
# Characters shown on each side of a remark's place.
_CONTEXT = 40


class SheetRow(NamedTuple):
    start: int
    cells: dict[str, str]
    # An essay's own row has none.
    sentence: Excerpt | None = None


def whole_row(essay: Essay, ticket: Ticket, decision: Decision, note: str) -> SheetRow:
    ticket = ticket._replace(written=short_code("w", *decision[:2]))
    cells = {"decision": decision.choice, "sentence": WHOLE_ESSAY, "comment": decision.wording, "note": note}
    return SheetRow(-1, cells | {"code": essay.code, "key": ticket.as_key()})


def about_essay(essay: Essay, ticket: Ticket, comments: Sequence[Explanation], revision: Revision) -> str:
    facts = [ticket.class_name, ticket.level or "", PurePath(ticket.file).name, counted(len(comments), "finding")]
    if unchecked := unchecked_words(essay.text, essay.unchecked, comments).total():
        facts.append(f"{counted(unchecked, 'word')} not checked")
    if revision.draft > 1:
        changes = dict.fromkeys(f"{old} → {new}" for old, new, _ in revision.fixed.values())
        facts.append(f"draft {revision.draft}. Fixed: {'; '.join(changes) or 'nothing'}")
    return ", ".join(filter(None, facts))


def finding_row(
    essay: Essay,
    code: str,
    finding: Finding,
    comment: Explanation,
    decision: Decision,
    planned: bool,
    curriculum: Curriculum,
) -> SheetRow:
    """The key has the drafted comment, so that a teacher's wording from elsewhere is still read as theirs."""
    cells = {"decision": decision.choice, "comment": comment.text, **cells_of(finding, curriculum)}
    key = RowKey.of(cells, finding, planned, overruled=decision.finding is not None)
    cells |= {"comment": decision.wording or comment.text, "code": code, "key": key.as_key()}
    return SheetRow(finding.start, cells, excerpt(essay.text, comment))


def about_finding(pointer: ErrorPointer) -> Iterator[str]:
    if source := _SOURCES.get(pointer.found_by):
        yield source + ("" if pointer.sure else f", which is unsure ({pointer.confidence:.2f})")
    if pointer.alternatives and pointer.replacement is None:
        yield "Two repairs are possible: " + " or ".join(f'"{repair}"' for repair in pointer.alternatives)
    elif pointer.alternatives and not pointer.sure:
        yield f"Other spellings: {', '.join(pointer.alternatives)}"


def repair_row(essay: Essay, repair: Repair, choice: str) -> SheetRow:
    assert repair.place
    note = f'This was "{repair.old}". Drop the row if it is still wrong.'
    cells = {"decision": choice, "rule": REPAIR, "note": note, "code": repair.code(essay)}
    key = RowKey.of(cells, None, planned=False, overruled=False)
    return SheetRow(repair.place[0][0], cells | {"key": key.as_key()}, _around(essay.text, *repair.place))


def rows_to_read(essay: Essay, labels: Mapping[str, str]) -> Iterator[SheetRow]:
    """Unchecked sentences and the teacher's own remarks. There is nothing to decide, so they have no code."""
    for stretch in essay.unchecked:
        words = Excerpt("", quoted(essay.text, stretch) or "All of the essay", "")
        yield SheetRow(stretch.start, {"rule": NOT_CHECKED, "note": why_unchecked(stretch, labels)}, words)
    for author, said, start, end in essay.submission.remarks:
        note = f"{author}: {said}" if author else said
        yield SheetRow(start, {"rule": REMARK, "note": note}, _around(essay.text, (start, end), (0, len(essay.text))))


def code_of(row: SheetRow) -> str:
    return short_code("r", row.start, row.cells["note"])[:8]


def _around(text: str, span: Span, bounds: Span) -> Excerpt:
    before, after = text[bounds[0] : span[0]].rpartition("\n")[2], text[span[1] : bounds[1]].partition("\n")[0]
    return Excerpt(
        before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:].partition(" ")[2],
        text[slice(*span)] or INSERTION_MARK,
        after if len(after) <= _CONTEXT else after[:_CONTEXT].rpartition(" ")[0] + "…",
    )
