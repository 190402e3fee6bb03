"""A decision belongs to its finding, and follows it to another sheet, a copy of the sheet, or a later draft."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from petals_dsl.classroom.cells import edit_from, fix_cell
from petals_dsl.classroom.deciding import Review, decide, overlapping
from petals_dsl.classroom.decisions import DROP, KEEP, Decision, Finding, Remembered, Source
from petals_dsl.classroom.essays import has_the_text
from petals_dsl.classroom.marking import Essay, Marker
from petals_dsl.classroom.placing import places
from petals_dsl.classroom.review import WHOLE_ESSAY, EssayRows, Sheet, read_review
from petals_dsl.classroom.row_keys import Ticket, exact_code
from petals_dsl.diagnostics import InputError
from petals_dsl.files import read_text
from petals_dsl.learner.counting import drafts_of
from petals_dsl.learner.keys import finding_code
from petals_dsl.learner.marks import mark_in, paired
from petals_dsl.learner.retraction import retracted
from petals_dsl.learner.reviews import SavedReview, reviews_of
from petals_dsl.model import ErrorPointer
from petals_dsl.render.results import INSERTION_MARK

# Characters that hold any word.
_REACH = 100


def copy_of(sheet: Path, saved_after: float = 0) -> Sheet | None:
    """The same sheet saved as CSV. Another table that happens to have the name is no copy."""
    if (copy := sheet.with_suffix(".csv")) == sheet or not copy.is_file() or copy.stat().st_mtime <= saved_after:
        return None
    try:
        return read_review(copy)
    except InputError:
        if WHOLE_ESSAY in read_text(copy):
            raise
        return None


def to_remember(marker: Marker, essay: Essay, review: Review) -> Iterator[Remembered]:
    for code, decision in review.decisions.items():
        if not (finding := review.drafted.get(code) or decision.finding):
            yield Remembered(code, decision.lasting, words=exact_code(essay.text) if code == essay.code else "")
            continue
        # Its mark is that of the finding which a finder will make again.
        pointer = essay.found.get(code) or marker.pointer(essay, finding)
        remembered = Remembered(code, decision.lasting, mark_in(essay.text, pointer), pointer.start, finding.found_by)
        if decision.approved and _is_teachers(decision.finding or finding, decision, essay.found.get(code)):
            start, end, fix, *_ = decision.finding or finding
            # Words do not show whether a space has been put right.
            if not (essay.text[start:end] + (fix or "")).isspace():
                remembered = remembered._replace(words=_with_neighbours(essay.text, start, end), fix=fix)
        yield remembered


def _is_teachers(finding: Finding, decision: Decision, found: ErrorPointer | None) -> bool:
    """The next draft may still have this error though nothing finds it. Where a malrule falls silent, it is mended."""
    if not found:
        return decision.finding is not None
    if found.found_by == "correction":
        return decision.finding is not None or finding.verdict != "optional"
    return decision.finding is not None and found.found_by != "malrule"


def in_copy(marker: Marker, essay: Essay, copy: Sheet | None) -> list[Source]:
    if not copy or not (rows := copy.essays.get(essay.code)) or not has_the_text(rows, essay.submission):
        return []
    return [Source(copy.path.name, copy.saved, decide(marker, essay, rows).decisions, rows.ticket.absorbed)]


def handed_out(marker: Marker, essay: Essay, ticket: Ticket, apart_from: Sheet | None = None) -> list[Source]:
    """What a sheet itself says is newer than what was handed out from it."""
    sources = []
    for review in reviews_of(marker.store, marker.store.find(ticket.who), ticket.assignment):
        if _is_of(review, essay) and not (apart_from and review.sheet == apart_from.name_code):
            decisions = {each.code: each.decision for each in map(Remembered.from_data, review.decisions)}
            sources.append(Source("an earlier handout", review.saved, decisions, review.saved))
    return sources


def newer_decisions(
    review: Review, rows: EssayRows, saved: float, sources: Sequence[Source]
) -> dict[str, tuple[Decision, str]]:
    """What the sheet should take in, each with its source's name.

    The latest word on a finding wins, but a row that is still as it was drafted is no word.
    """
    newer = {}
    for source in sorted(sources, key=lambda each: each.saved):
        for code, decision in source.decisions.items() if source.code not in rows.ticket.absorbed else ():
            line = review.lines.get(code)
            is_untouched = rows.is_untouched if code == rows.code else bool(line and line.key and line.is_untouched)
            if is_untouched or source.saved > saved or code not in review.decisions:
                newer[code] = decision, source.name
    return {
        code: (decision, name)
        for code, (decision, name) in newer.items()
        if decision.lasting != review.decisions.get(code, DROP).lasting and (code in review.lines or decision.finding)
    }


def from_earlier_drafts(marker: Marker, essay: Essay, ticket: Ticket) -> dict[str, Decision]:
    """By the codes of this draft's findings, and of the teacher's own that it still has."""
    found = dict(essay.found)
    decisions: dict[str, Decision] = {}
    for earlier in _earlier_drafts(marker, essay, ticket):
        marks = {code: mark_in(essay.text, pointer) for code, pointer in found.items()}
        pairs = paired({code: each.mark for code, each in earlier.items()}, marks)
        for code, old in pairs.items():
            was, now = earlier[old], found[code]
            # A new tracked change is the teacher's later word.
            if was.decision.choice and (now.found_by != "correction" or was.found_by == "correction"):
                finding = was.decision.finding
                decisions[code] = was.decision._replace(finding=finding and finding.moved(now.start - was.start))
        for old, was in earlier.items():
            if old not in pairs.values() and (again := _still_there(marker, essay, was)):
                code = finding_code(essay.code, again)
                decisions[code], found[code] = was.decision._replace(finding=again), marker.pointer(essay, again)
    return {code: decision for code, decision in decisions.items() if decision != KEEP}


def _earlier_drafts(marker: Marker, essay: Essay, ticket: Ticket) -> Iterator[dict[str, Remembered]]:
    store = marker.store
    learner = store.find(ticket.who)
    taken_back, reviews = retracted(store, learner), reviews_of(store, learner, ticket.assignment)
    # Version 0.1.0 kept no decisions, but its findings can be retracted.
    query = "SELECT finding, mark FROM retracted r JOIN texts t USING (learner, digest) WHERE t.id = ? AND mark != ''"
    for text in store.read(drafts_of, learner, ticket.assignment):
        rows = store.rows(f"{query} AND digest NOT IN (SELECT digest FROM reviews WHERE learner = t.learner)", text)
        yield {code: Remembered(code, DROP, mark) for code, mark in rows}
    for review in reviews:
        if not _is_of(review, essay):
            marked = (each for each in map(Remembered.from_data, review.decisions) if each.mark)
            yield {each.code: each._replace(decision=DROP) if each.code in taken_back else each for each in marked}


def _still_there(marker: Marker, essay: Essay, was: Remembered) -> Finding | None:
    """No finder makes this finding, so it is looked for by its words and those on either side."""
    likely = places(essay.text, was.words) if was.decision.approved else []
    if not (spans := [span for span in likely if _with_neighbours(essay.text, *span) == was.words]):
        return None
    edit = edit_from(essay.text, min(spans, key=lambda span: abs(span[0] - was.start)), fix_cell(was.fix))
    old = was.decision.finding or marker.diagnose(essay, *edit)
    new = Finding(*edit, old.rule, old.verdict, "pointer")
    corrections = {code: Finding.of(each) for code, each in essay.found.items() if each.found_by == "correction"}
    return None if any(overlapping(new, corrections)) else new


def _with_neighbours(text: str, start: int, end: int) -> str:
    before, after = text[max(start - _REACH, 0) : start].split()[-1:], text[end : end + _REACH].split()[:1]
    return " ".join([*before, f"[{text[start:end].strip() or INSERTION_MARK}]", *after])


def _is_of(review: SavedReview, essay: Essay) -> bool:
    return any(each["code"] == essay.code and each["words"] == exact_code(essay.text) for each in review.decisions)
